import * as fields from "../../core/fields/combat";
import type { Field } from "../../core/fields/field";
import { translator, type Language } from "../../core/messages/catalog";
import { AMOUNT, area, bold, formatted, layOut } from "../../pane/work/sheet-parts";
import type { SheetDescription } from "../../workbook/insert-sheet";
import type { Entry } from "../../workbook/workbook";
import { DAMAGE_PANE_TEXTS } from "./texts";

const COLUMNS = [fields.HP, fields.DEF, fields.DODGE, fields.ATK, fields.INTERVAL, fields.CRIT_RATE];
const CLASSES = [
  ["warrior", 1200, 90, 0, 110, 1.2, 0.1],
  ["rogue", 800, 45, 0.25, 62, 0.6, 0.35],
  ["mage", 650, 25, 0, 210, 1.8, 0.15],
  ["archer", 780, 40, 0.1, 95, 0.9, 0.25],
] as const;
const LEVELS = [1, 10, 20, 30, 40, 50, 60];

/** A function and its first arguments, given a class's row and a way to grow a stat to each level. */
type CallOfClass = (row: number, grown: (cell: string) => string) => readonly string[];

const EHP_CALL: CallOfClass = (row, grown) => ["EHP", grown(`B${row}`), grown(`C${row}`), `"dodge",D${row}`];
const TTK_CALL: CallOfClass = (row, grown) => [
  "TTK.HITS",
  ...["$B$7", `E${row}`, "$C$7"].map(grown),
  `"dodge",$D$7,"interval",F${row},"crit_rate",G${row},"stat","ttk"`,
];

/** One formula a class, which spills down the levels. `top` is the row of the header. */
function levelGrid(top: number, callOf: CallOfClass, language: Language): Entry[][] {
  const levels = `$A$${top + 1}:$A$${top + LEVELS.length}`;
  const formulas = CLASSES.map((_, index) => {
    const [name, ...args] = callOf(index + 2, (cell) => `${cell}*(1+$K$7*(${levels}-1))`);
    return { formula: `=${name}(${args.join()},"level",${levels},$J$2:$K$5)` };
  });
  return [
    [fields.LEVEL.label[language], ...CLASSES.map((_, index) => ({ formula: `=A${index + 2}` }))],
    ...LEVELS.map((level, index) => [level, ...(index === 0 ? formulas : [])]),
  ];
}

export function damageSheet(language: Language): SheetDescription {
  const t = translator(DAMAGE_PANE_TEXTS, language);
  const setting = ({ name, label }: Field, value: Entry): Entry[] => [label[language], name, value];
  const xTitle = fields.LEVEL.label[language];
  return {
    name: t("exampleSheet"),
    cells: layOut({
      A1: [
        [t("exampleClasses"), ...COLUMNS.map(({ label }) => label[language])],
        ...CLASSES.map(([name, ...stats]) => [t(name), ...stats]),
        [],
        [t("exampleMonster"), 900, 60, 0.05],
      ],
      I1: [
        [t("exampleRule")],
        setting(fields.FORMULA, "raw*k/(k+def)"),
        setting(fields.K, "150+12*level"),
        setting(fields.MAX_REDUCTION, 0.75),
        setting(fields.CRIT_MULT, 2),
        [],
        [t("exampleGrowth"), null, 0.15],
      ],
      A9: [[t("exampleEhp")], ...levelGrid(10, EHP_CALL, language)],
      A19: [[t("exampleTtk")], ...levelGrid(20, TTK_CALL, language)],
    }),
    styles: [
      ...["A1:K1", "A9:E10", "A19:E20"].map(bold),
      ...["D2:D7", "G2:G5", "K4", "K7"].map((address) => formatted(address, "0%")),
      formatted("B11:E17", AMOUNT),
      formatted("B21:E27", "0.00"),
    ],
    columnWidths: [10, 11, 11, 13, 11, 14, 11, 2, 16, 14, 14],
    charts: [
      { type: "line", title: t("exampleEhp"), data: area("A10:E17"), place: area("G9:K22"), xTitle },
      { type: "line", title: t("exampleTtk"), data: area("A20:E27"), place: area("G23:K36"), xTitle },
    ],
  };
}
