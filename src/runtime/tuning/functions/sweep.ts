import { textField } from "../../../core/fields/field";
import { splitList } from "../../../core/names";
import type { Knob } from "../subject";
import { sweep, type Axis } from "../sweep";
import { isFailure } from "../../../core/messages/problem";
import { badInput } from "../problems";
import { isBlank, textOf, type Grid } from "../../../tables/cells";
import { ID_COLUMN } from "../../../tables/result-columns";
import type { Declaration, Row, Runtime, TableCall } from "../../functions/declaration";
import { FIELD, FIELD_NAME, numberIn, SLASH, TABLE } from "./call";
import { rangeSetting, studyOf, type Studies } from "./study";

const SECOND_FIELD = textField("field2", { en: "Second field", zh: "第二个字段" });
const SECOND_VALUES = textField("values2", { en: "Its values", zh: "第二个字段的取值" }, { holds: "list" });

function axisOf(field: Knob, grid: Grid | undefined): Axis {
  const cells = grid?.cells.flat().filter((cell) => !isBlank(cell)) ?? [];
  const texts = cells.length === 1 ? splitList(textOf(cells[0])) : cells.map(textOf);
  if (texts.length === 0) throw badInput("noValuesToSweep", { field: field.name });
  return { field, values: texts.map((text) => numberIn(text, field)) };
}

/** The keys of a sweep's row that hold its figures, and the values that they were taken at. */
const FIGURE_KEY = "at ";

async function sweepBody(studies: Studies, call: TableCall, runtime: Runtime): Promise<Row[]> {
  const [tunable, secondName] = [studies.tunableOf(call), call.values.text(SECOND_FIELD)];
  const first = axisOf(tunable.knob(call.values.text(FIELD_NAME) ?? ""), call.ranges.values);
  const second =
    secondName === undefined ? undefined : axisOf(tunable.knob(secondName), rangeSetting(call, SECOND_VALUES.name));
  const study = studyOf(tunable, call, second ? [first.field, second.field] : [first.field]);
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

export const sweepFunction = (studies: Studies): Declaration => ({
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
