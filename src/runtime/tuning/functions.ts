// The four cell functions.
import { refuseLikelyPercent } from "../../core/fields/bounds";
import { numberField, textField, type NumberField } from "../../core/fields/field";
import { numberInText } from "../../core/fields/numbers";
import { STAT } from "../../core/fields/run";
import { excerpt } from "../../core/messages/phrase";
import { attempt, isFailure, Problem, type Failure } from "../../core/messages/problem";
import { nameKey, splitList } from "../../core/names";
import { isBlank, textOf, type Grid } from "../../tables/cells";
import { chineseOf, ID_COLUMN, oneOf, resultColumns } from "../../tables/result-columns";
import type { Family, Topic } from "../family/family";
import { rangeSetting } from "../functions/arguments/ranges";
import type { Declaration, FieldParameter, RangeParameter, Row, Runtime, TableCall } from "../functions/declaration";
import { GOAL, Studies, studyOf } from "./call";
import { compare, shareChanged } from "./compare";
import { eachOf, partOfRun } from "./each";
import { badInput, missingFigure } from "./problems";
import { rounded, searchIn, SHARE_OF_SEARCH, stepIn, type Rounded } from "./rounding";
import { Scale, tableOfKnob, type Amount } from "./scale";
import { solve, type Solved } from "./solve";
import type { Study, Tunable } from "./subject";
import { sweep, type Axis } from "./sweep";
import { VERDICT_TEXTS } from "./verdicts";
import { weights, type Weighed } from "./weights";

const FIELD_NAME = textField("field", { en: "Field to change", zh: "要调整的字段" });

const TABLE: RangeParameter = {
  name: "table",
  help: {
    en: 'A skill table, item pool or story, with its header. For a fight, give Units here and add "skills" and the Skills table.',
    zh: '含表头的技能表、道具池或剧情表。要调整战斗，请在这里给出单位表，并用设置 "skills" 给出技能表。',
  },
};
const FIELD: FieldParameter = {
  field: FIELD_NAME,
  help: {
    en: 'The field, column or setting to change, in quotes, such as "mult". "slash.cooldown" is that of the row slash.',
    zh: '要调整的字段、列或设置，需加引号，例如 "mult"。"slash.cooldown" 指 slash 这一行的字段。',
  },
};

const VERDICTS = chineseOf({ ...VERDICT_TEXTS, none: VERDICT_TEXTS.noEffect });

/** The table of the examples. */
const SLASH = '{"id","atk","mult","interval";"slash",1000,1.8,2}';

function amountIn(text: string, scale: Scale): Amount {
  const amount = attempt(() => scale.amountIn(text));
  if (!amount || isFailure(amount)) throw badInput("notANumber", { subject: scale.knob.name, text: excerpt(text) });
  return amount;
}

function errorCell(error: number | undefined): number | Failure | undefined {
  return Number.isNaN(error) ? missingFigure("errorUnknown") : error;
}

const LOW = numberField("low", { en: "Least value to try", zh: "取值下限" }, { min: -Infinity });
const HIGH = numberField("high", { en: "Greatest value to try", zh: "取值上限" }, { min: -Infinity, zero: "unset" });

const ROUND_TO = numberField("round_to", { en: "Round to a step of", zh: "取整步长" }, { zero: "unset" });

/** A field's own name asks for its values, and its column's header for the column's. */
function scalesOf(tunable: Tunable, name: string): { ofColumn: Scale; asked: Scale } {
  const knob = tunable.knob(name);
  const ofColumn = new Scale(knob, tableOfKnob(tunable, knob));
  const typed = name.slice(name.lastIndexOf(".") + 1);
  const field = knob.at?.field ?? knob;
  const isFieldName = typeof field !== "string" && typed.trim().toLowerCase() === field.name;
  const isHeader = ofColumn.column?.column.names.some((each) => nameKey(each) === nameKey(typed));
  return { ofColumn, asked: isHeader && !isFieldName ? ofColumn : new Scale(knob) };
}

/** A limit or a step, as it would be typed in the pane. A number is in the unit that was asked for. */
function typedIn({ values }: TableCall, setting: NumberField, { knob }: Scale): string {
  const text = textOf(values.inputs.layersOf(setting.name)[0]?.source.at(0, 0));
  return (numberInText(text, knob.quantity) ?? numberInText(text, "seconds"))?.hasUnit
    ? text
    : String(values.optional(setting) ?? "");
}

function solvedRow(solved: Solved, asked: Scale): Row {
  const { current, note, outcome, error } = solved;
  const unreached: Failure | undefined = note && { kind: "#N/A", phrase: note };
  const shown = (value: number | undefined): number | undefined =>
    value === undefined || !asked.column ? value : asked.toShown(value);
  return {
    value: outcome === "unreached" ? unreached : shown(solved.value),
    achieved: Number.isFinite(solved.achieved) ? solved.achieved : unreached,
    current: shown(current),
    note,
    err: errorCell(error),
  };
}

function roundedRow({ shown, achieved, other, note }: Rounded, inAskedUnit: (shown: number) => number): Row {
  return {
    value: inAskedUnit(shown),
    achieved: achieved.value,
    note,
    err: errorCell(achieved.error),
    other: other && inAskedUnit(other.shown),
    other_achieved: other?.achieved.value,
  };
}

async function solveBody(studies: Studies, call: TableCall, runtime: Runtime): Promise<Row[]> {
  const { values } = call;
  const tunable = studies.tunableOf(call);
  const { asked, ofColumn } = scalesOf(tunable, values.text(FIELD_NAME) ?? "");
  const field = asked.knob;
  const study = studyOf(tunable, call, [field]);
  const [goal] = values.inputs.layersOf(GOAL.name);
  if (!tunable.goalOf && goal && goal.source.rows * goal.source.columns > 1) {
    throw badInput("oneValueOnly", { name: GOAL.name, rows: goal.source.rows, columns: goal.source.columns });
  }
  const { goalOf = () => values.number(GOAL) } = tunable;
  const limits = asked.limitsIn(typedIn(call, LOW, asked), typedIn(call, HIGH, asked));
  const typedStep = stepIn(typedIn(call, ROUND_TO, asked), asked);
  const scale = ofColumn.isWholeColumn ? ofColumn : asked;
  const step = typedStep && { ...typedStep, isOfField: typedStep.isOfField || scale !== asked };
  const inAskedUnit = (shown: number): number => asked.toShown(scale.toField(shown));
  const results = await solve(study, { ...searchIn(asked), ...limits, goalOf }, partOfRun(runtime, 0, SHARE_OF_SEARCH));
  const rows = await eachOf(
    study.subjects.map((subject, index) => ({ subject, solved: results[index] as Solved | Failure })),
    partOfRun(runtime, SHARE_OF_SEARCH, 1),
    async ({ subject, solved }): Promise<Row> => {
      if (isFailure(solved)) throw new Problem(solved);
      const exact = solvedRow(solved, asked);
      // The edge of a jump is rounded too, or 249.99999 would show as 250, which lies on its other side.
      const needsRounding = solved.outcome === "met" ? (step ?? scale.column) : solved.outcome === "stepped";
      if (!needsRounding) return exact;
      return {
        ...exact,
        ...roundedRow(await rounded(subject, solved, { ...limits, scale, step }, runtime), inAskedUnit),
      };
    },
  );
  return rows.map((row, index) => ({
    id: study.subjects[index]?.id,
    ...(isFailure(row) ? { value: row, achieved: row } : row),
  }));
}

const solveFunction = (studies: Studies): Declaration => ({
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
  vocabulary: studies.vocabulary.with([FIELD_NAME, GOAL, LOW, HIGH, ROUND_TO]),
  columns: resultColumns({ id: "编号", value: ["取值", "amount"], achieved: ["达到", "amount"] }),
  extraColumn: oneOf(
    resultColumns({
      current: ["现值", "amount"],
      err: ["误差", "amount"],
      note: "说明",
      other: ["另一侧取值", "amount"],
      other_achieved: ["另一侧达到", "amount"],
    }),
  ),
  example: { formula: `=SIM.SOLVE(${SLASH}, "mult", "dps", 2000)`, column: "value", gives: 4 },
  body: (call, runtime) => solveBody(studies, call, runtime),
});

const SECOND_FIELD = textField("field2", { en: "Second field", zh: "第二个字段" });
const SECOND_VALUES = textField("values2", { en: "Its values", zh: "第二个字段的取值" }, { holds: "list" });

function axisOf(tunable: Tunable, name: string, grid: Grid | undefined): Axis {
  const scale = scalesOf(tunable, name).asked;
  const cells = grid?.cells.flat().filter((cell) => !isBlank(cell)) ?? [];
  const texts = cells.length === 1 ? splitList(textOf(cells[0])) : cells.map(textOf);
  if (texts.length === 0) throw badInput("noValuesToSweep", { field: scale.knob.name });
  return { scale, values: texts.map((text) => scale.shownOf(amountIn(text, scale))) };
}

/** The keys of a sweep's row that hold its figures, and the values that they were taken at. */
const FIGURE_KEY = "at ";

async function sweepBody(studies: Studies, call: TableCall, runtime: Runtime): Promise<Row[]> {
  const [tunable, secondName] = [studies.tunableOf(call), call.values.text(SECOND_FIELD)];
  const first = axisOf(tunable, call.values.text(FIELD_NAME) ?? "", call.ranges.values);
  const second =
    secondName === undefined ? undefined : axisOf(tunable, secondName, rangeSetting(call, SECOND_VALUES.name));
  const study = studyOf(tunable, call, second ? [first.scale.knob, second.scale.knob] : [first.scale.knob]);
  return (await sweep(study, first, second, runtime)).map(({ subject, second: value2, figures }) => ({
    id: subject.id,
    value2,
    ...Object.fromEntries(
      figures.map((figure, index) => [
        `${FIGURE_KEY}${index} ${first.values[index]}`,
        isFailure(figure) ? figure : figure.value,
      ]),
    ),
  }));
}

const sweepFunction = (studies: Studies): Declaration => ({
  kind: "simulatedTable",
  name: "SIM.SWEEP",
  help: {
    en: 'Tries several values of one field, and gives each row\'s DPS (or another "stat") at each value.',
    zh: '扫描：让一个字段依次取多个值，给出每一行的 DPS（或 "stat" 指定的指标）。',
  },
  parameters: [
    TABLE,
    FIELD,
    {
      name: "values",
      holds: "numbers",
      help: {
        en: "The values to try: a range, or a list such as {0,500,1000}.",
        zh: "要尝试的取值：区域，或 {0,500,1000} 这样的列表。",
      },
    },
  ],
  vocabulary: studies.vocabulary.with([FIELD_NAME, SECOND_FIELD, SECOND_VALUES]),
  columns: [ID_COLUMN, { name: "value2", zh: "第二个取值", unit: "amount", onlyIfFilled: true }],
  columnsOfRows: ([row = {}]) =>
    Object.keys(row)
      .filter((name) => name.startsWith(FIGURE_KEY))
      .map((name) => ({ name, header: Number(name.split(" ").at(-1)) })),
  example: { formula: `=SIM.SWEEP(${SLASH}, "def", {0,500,1000})`, column: "500", gives: 600 },
  body: (call, runtime) => sweepBody(studies, call, runtime),
});

const FIELDS = textField("fields", { en: "Fields to weigh", zh: "要估值的字段" }, { holds: "list" });

/** `pen:10` prices ten points. */
function weighedIn(text: string | undefined, tunable: Tunable): Weighed[] {
  if (text === undefined) return tunable.usualKnobs().map((field) => ({ field }));
  return splitList(text).map((item) => {
    const [name = "", amount] = item.split(/[:：]/);
    const scale = scalesOf(tunable, name).asked;
    const [field, point] = [scale.knob, amount === undefined ? undefined : scale.changeOf(amountIn(amount, scale))];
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

const weightsFunction = (studies: Studies): Declaration => ({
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
    verdict: ["结论", VERDICTS],
  }),
  example: { formula: `=SIM.WEIGHTS(${SLASH}, "fields", "dmg_bonus")`, column: "worth", gives: 10 },
  body: (call, runtime) => weightsBody(studies, call, runtime),
});

async function compareBody(studies: Studies, call: TableCall, runtime: Runtime): Promise<Row[]> {
  const version = (name: string): Study => studyOf(studies.tunableOf(call, name), call, [], true);
  return (await compare(version("before"), version("after"), runtime)).map((row) => {
    const share = shareChanged(row);
    return { ...row, err: errorCell(row.error), change_pct: Number.isFinite(share) ? share : undefined };
  });
}

const compareFunction = (studies: Studies): Declaration => ({
  kind: "simulatedTable",
  name: "SIM.COMPARE",
  help: {
    en: "Compares two versions of a table by id, on the same random rolls: each row's change in DPS, its error and a verdict.",
    zh: "按编号对比表格的两个版本（使用相同的随机数），给出每行的 DPS 变化、误差和结论。",
  },
  parameters: [
    { name: "before", help: { en: "The old table, with its header.", zh: "旧版表格，包含表头。" } },
    { name: "after", help: { en: "The new table, with its header.", zh: "新版表格，包含表头。" } },
  ],
  vocabulary: studies.vocabulary.with(studies.afterFields),
  columns: resultColumns({
    id: "编号",
    before: ["修改前", "amount"],
    after: ["修改后", "amount"],
    change: ["变化", "amount"],
    err: ["误差", "amount"],
    verdict: ["结论", VERDICTS],
  }),
  extraColumn: oneOf(resultColumns({ change_pct: ["变化比例", "share"] })),
  example: { formula: `=SIM.COMPARE(${SLASH}, ${SLASH.replace("1.8", "2")})`, column: "change", gives: 100 },
  body: (call, runtime) => compareBody(studies, call, runtime),
});

export function tuningTopic(families: readonly Family[]): Topic {
  const studies = new Studies(families);
  return {
    title: { en: "Tuning", zh: "调参" },
    words: { en: "goal seek what-if data table sensitivity diff", zh: "求解 单变量求解 模拟运算表 敏感度 定价" },
    functions: [solveFunction, sweepFunction, weightsFunction, compareFunction].map((declare) => declare(studies)),
    exampleNames: { slash: "劈砍" },
  };
}
