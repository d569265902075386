import { refuseLikelyPercent } from "../../../core/fields/bounds";
import { textField } from "../../../core/fields/field";
import { splitList } from "../../../core/names";
import type { Tunable } from "../subject";
import { weights, type Weighed } from "../weights";
import { isFailure } from "../../../core/messages/problem";
import { badInput, missingFigure } from "../problems";
import { resultColumns } from "../../../tables/result-columns";
import type { Declaration, Row, Runtime, TableCall } from "../../functions/declaration";
import { errorCell, numberIn, SLASH, TABLE } from "./call";
import { studyOf, type Studies } from "./study";

const FIELDS = textField("fields", { en: "Fields to weigh", zh: "要估值的字段" }, { holds: "list" });

/** `pen:10` prices ten points. */
function weighedIn(text: string | undefined, tunable: Tunable): Weighed[] {
  if (text === undefined) return tunable.usualKnobs().map((field) => ({ field }));
  return splitList(text).map((item) => {
    const [name = "", amount] = item.split(/[:：]/);
    const field = tunable.knob(name);
    const point = amount === undefined ? undefined : numberIn(amount, field);
    if (point === 0) throw badInput("pointIsZero", { field: field.name });
    if (point !== undefined) refuseLikelyPercent(field, point, () => field.name);
    return { field, point };
  });
}

async function weightsBody(studies: Studies, call: TableCall, runtime: Runtime): Promise<Row[]> {
  const tunable = studies.tunableOf(call);
  const weighed = weighedIn(call.values.text(FIELDS), tunable);
  if (weighed.length === 0) throw badInput("nothingToWeigh");
  const study = studyOf(
    tunable,
    call,
    weighed.map(({ field }) => field),
  );
  return (await weights(study, weighed, runtime)).map(({ subject, field, weight }) => {
    const lead = { id: subject.id, field: field.name };
    if (isFailure(weight))
      return { ...lead, gain: weight, err: weight, worth: weight, worth_err: weight, verdict: weight };
    const { point, gain, error, worth, worthError, verdict } = weight;
    const unpriced = study.pricedIn && missingFigure("attackPricesNothing");
    return {
      ...lead,
      point,
      gain,
      err: errorCell(error),
      worth: worth ?? unpriced,
      worth_err: errorCell(worthError) ?? unpriced,
      verdict,
    };
  });
}

export const weightsFunction = (studies: Studies): Declaration => ({
  kind: "simulatedTable",
  name: "SIM.WEIGHTS",
  help: {
    en: "Stat weights: how much DPS one more point of each field adds to each row, and how much attack that is worth.",
    zh: "属性权重：每个字段增加一点，能给每一行带来多少 DPS，折合多少攻击力。",
  },
  parameters: [TABLE],
  vocabulary: studies.vocabulary.with([FIELDS]),
  columns: resultColumns({
    id: "编号",
    field: "字段",
    point: ["一点", "amount"],
    gain: ["收益", "amount"],
    err: ["误差", "amount"],
    worth: ["折合攻击", "amount"],
    worth_err: ["折合误差", "amount"],
    verdict: "结论",
  }),
  example: { formula: `=SIM.WEIGHTS(${SLASH}, "fields", "dmg_bonus")`, column: "worth", gives: 10 },
  body: (call, runtime) => weightsBody(studies, call, runtime),
});
