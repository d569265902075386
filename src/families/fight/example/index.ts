import { translator, type Language } from "../../../core/messages/catalog";
import { AMOUNT, bold, formatted, headerLanguage, layOut, PERCENT } from "../../../pane/work/sheet-parts";
import { columnLetters } from "../../../tables/address";
import { freeSheetName, type SheetDescription } from "../../../workbook/insert-sheet";
import { TABLE_NAMES, type TableName } from "../engine/model";
import { rulesInChinese, tableInChinese } from "./in-chinese";
import { KIT_RULES, KIT_TABLES } from "./kits";
import { FIGHT_TABLES, PVE_RULES, PVP_RULES, type Line } from "./tables";
import { FIGHT_EXAMPLE_TEXTS } from "./texts";

const SHARES = ["crit_rate", "dodge", "chance", "mult"];

const ROWS_A_KIT = 6;

type Block = Parameters<typeof layOut>[0][string];

function cellsOf(tables: typeof FIGHT_TABLES, table: TableName, language: Language): (Line[number] | null)[][] {
  const given = tables[table].map((row) => (tables[table][0] ?? []).map((_, index) => row[index] ?? ""));
  const cells = language === "zh" ? tableInChinese(table, given) : given;
  return cells.map((row) => row.map((cell) => (cell === "" ? null : cell)));
}

function tableSheet(table: TableName, language: Language): SheetDescription {
  const [names, cells] = [(FIGHT_TABLES[table][0] ?? []).map(String), cellsOf(FIGHT_TABLES, table, language)];
  const shares = names.flatMap((name, left) => (SHARES.includes(name) ? columnLetters(left) : []));
  return {
    name: FIGHT_EXAMPLE_TEXTS[table][language],
    cells,
    styles: [
      bold(`A1:${columnLetters(names.length - 1)}1`),
      ...shares.map((column) => formatted(`${column}2:${column}${cells.length}`, "0%")),
    ],
  };
}

/** Rows to spare below each table, so that a designer can add some. */
const LAST_ROW = 60;

function rulesSheet(language: Language, taken: readonly string[]): SheetDescription {
  const t = translator(FIGHT_EXAMPLE_TEXTS, language);
  const block = (rules: typeof PVE_RULES): typeof PVE_RULES => (language === "zh" ? rulesInChinese(rules) : rules);
  const tables = TABLE_NAMES.map(
    (table) =>
      `'${freeSheetName(t(table), taken)}'!A1:${columnLetters((FIGHT_TABLES[table][0]?.length ?? 1) - 1)}${LAST_ROW}`,
  ).join(",");
  const [pve, pvp] = [`A2:B${PVE_RULES.length + 1}`, `D2:E${PVP_RULES.length + 1}`];
  const columns = "id,win_rate,win_err,survival,time,dps,healing";
  return {
    name: t("rules"),
    cells: layOut({
      A1: [[t("pve")], ...block(PVE_RULES)],
      D1: [[t("pvp")], ...block(PVP_RULES)],
      A8: [
        [t("raid")],
        [{ formula: `=FIGHT(${tables},${pve},"runs",200,"columns","${columns}"${headerLanguage(language)})` }],
      ],
      A17: [
        [t("duels")],
        [{ formula: `=FIGHT.MATRIX(${tables},${pve},${pvp},"runs",100${headerLanguage(language)})` }],
      ],
    }),
    styles: [
      ...["A1:D1", "A8:G9", "A17:F18"].map(bold),
      ...["B10:D15", "B19:F23"].map((address) => formatted(address, PERCENT)),
      formatted("B3:B4", "0%"),
      formatted("E10:G15", AMOUNT),
    ],
    columnWidths: [13, 10, 10, 12, 10, 11, 12],
  };
}

/** Each kit's settings and results stand at the top, and the four tables that they share below. */
function kitsSheet(language: Language): SheetDescription {
  const t = translator(FIGHT_EXAMPLE_TEXTS, language);
  const kits = Object.entries(KIT_RULES) as [keyof typeof KIT_RULES, readonly Line[]][];
  let top = kits.length * ROWS_A_KIT + 2;
  const tables = TABLE_NAMES.map((table) => {
    const cells = cellsOf(KIT_TABLES, table, language);
    const [first, right] = [top, columnLetters((cells[0]?.length ?? 1) - 1)];
    top += cells.length + 2;
    return { table, cells, first, header: `A${first - 1}:${right}${first}`, range: `A${first}:${right}${top - 3}` };
  });
  const blocks = kits.flatMap(([kit, rules], index): [string, Block][] => {
    const row = index * ROWS_A_KIT + 1;
    const given = `${tables.map(({ range }) => range).join()},A${row + 1}:B${row + rules.length}`;
    const formula = `=FIGHT(${given},"runs",200,"columns","id,damage,taken,survival"${headerLanguage(language)})`;
    return [
      [`A${row}`, [[t(kit)], ...(language === "zh" ? rulesInChinese(rules) : rules)]],
      [`E${row}`, [[{ formula }]]],
    ];
  });
  const ofTables = tables.map(({ table, cells, first }): [string, Block] => [
    `A${first - 1}`,
    [[`# ${t(table)}`], ...cells],
  ]);
  return {
    name: t("kits"),
    cells: layOut(Object.fromEntries([...blocks, ...ofTables])),
    styles: [
      ...tables.map(({ header }) => bold(header)),
      ...kits.flatMap((_, index) => {
        const row = index * ROWS_A_KIT + 1;
        return [
          bold(`A${row}:H${row}`),
          formatted(`F${row + 1}:G${row + 4}`, AMOUNT),
          formatted(`H${row + 1}:H${row + 4}`, PERCENT),
        ];
      }),
    ],
    columnWidths: [14, 11, 12, 10, 12, 12, 10, 21, 16, 14, 14, 13, 16, 24],
  };
}

/** `taken` are the sheets that the workbook already has, around which the new ones will be named. */
export function fightSheets(language: Language, taken: readonly string[] = []): SheetDescription[] {
  return [...TABLE_NAMES.map((table) => tableSheet(table, language)), rulesSheet(language, taken), kitsSheet(language)];
}
