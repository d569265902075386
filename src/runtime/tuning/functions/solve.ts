import { numberField } from "../../../core/fields/field";
import { STAT } from "../../../core/fields/run";
import { solve } from "../solve";
import { isFailure, type Failure } from "../../../core/messages/problem";
import { badInput } from "../problems";
import { oneOf, resultColumns } from "../../../tables/result-columns";
import type { Declaration, Row, Runtime, TableCall } from "../../functions/declaration";
import { errorCell, FIELD, FIELD_NAME, SLASH, TABLE } from "./call";
import { GOAL, studyOf, type Studies } from "./study";

const LOW = numberField("low", { en: "Least value to try", zh: "取值下限" }, { min: -Infinity });
const HIGH = numberField("high", { en: "Greatest value to try", zh: "取值上限" }, { min: -Infinity, zero: "unset" });

async function solveBody(studies: Studies, call: TableCall, runtime: Runtime): Promise<Row[]> {
  const { values } = call;
  const tunable = studies.tunableOf(call);
  const field = tunable.knob(values.text(FIELD_NAME) ?? "");
  const study = studyOf(tunable, call, [field]);
  const [goal] = values.inputs.layersOf(GOAL.name);
  if (!tunable.goalOf && goal && goal.source.rows * goal.source.columns > 1) {
    throw badInput("oneValueOnly", { name: GOAL.name, rows: goal.source.rows, columns: goal.source.columns });
  }
  const { goalOf = () => values.number(GOAL) } = tunable;
  const results = await solve(
    study,
    { field, goalOf, low: values.optional(LOW), high: values.optional(HIGH) },
    runtime,
  );
  return results.map((result, index): Row => {
    const id = study.subjects[index]?.id;
    if (isFailure(result)) return { id, value: result, achieved: result };
    const { current, note, outcome, error } = result;
    const unreached: Failure | undefined = note && { kind: "#N/A", phrase: note };
    const achieved = Number.isFinite(result.achieved) ? result.achieved : unreached;
    return {
      id,
      value: outcome === "unreached" ? unreached : result.value,
      achieved,
      current,
      note,
      err: errorCell(error),
    };
  });
}

export const solveFunction = (studies: Studies): Declaration => ({
  kind: "simulatedTable",
  name: "SIM.SOLVE",
  help: {
    en: "Works back from a goal: for each row, the value of a field that meets it, such as the multiplier for 2,000 DPS.",
    zh: "按目标反推：为每一行求出达到目标所需的字段取值，例如 DPS 达到 2000 所需的倍率。",
  },
  parameters: [
    TABLE,
    FIELD,
    {
      field: STAT,
      help: {
        en: 'The result to aim at, such as "dps", "ttk_p90", a fight\'s "win_rate" or a draft\'s "completion".',
        zh: '要达标的指标，例如 "dps"、"ttk_p90"，战斗的 "win_rate"、选卡的 "completion"。',
      },
    },
    {
      field: GOAL,
      help: {
        en: "The value that the result should reach: a number, a column beside the table, or a column's name.",
        zh: "目标值：数字、与表格对齐的一列，或列名。",
      },
    },
  ],
  vocabulary: studies.vocabulary.with([FIELD_NAME, GOAL, LOW, HIGH]),
  columns: resultColumns({ id: "编号", value: ["取值", "amount"], achieved: ["达到", "amount"] }),
  extraColumn: oneOf(resultColumns({ current: ["现值", "amount"], err: ["误差", "amount"], note: "说明" })),
  example: { formula: `=SIM.SOLVE(${SLASH}, "mult", "dps", 2000)`, column: "value", gives: 4 },
  body: (call, runtime) => solveBody(studies, call, runtime),
});
