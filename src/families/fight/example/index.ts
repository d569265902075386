import { TABLE_NAMES, type TableName } from "../engine/model";
import { translator, type Language } from "../../../core/messages/catalog";
import { FIGHT_EXAMPLE_TEXTS } from "./texts";
import { columnLetters } from "../../../tables/address";
import { freeSheetName, type SheetDescription } from "../../../workbook/insert-sheet";
import { bold, formatted, headerLanguage, layOut } from "../../../pane/work/sheet-parts";
import { rulesInChinese, tableInChinese } from "./in-chinese";
import { FIGHT_TABLES, PVE_RULES, PVP_RULES } from "./tables";
import { widthOfText } from "../../../runtime/example-headers";

const SHARES = ["crit_rate", "dodge", "chance", "mult"];

function tableSheet(table: TableName, language: Language): SheetDescription {
  const [header = [], ...rows] = FIGHT_TABLES[table];
  const names = header.map(String);
  const given = [names, ...rows.map((row) => names.map((_, index) => row[index] ?? ""))];
  const cells = language === "zh" ? tableInChinese(table, given) : given;
  const shares = names.flatMap((name, left) => (SHARES.includes(name) ? columnLetters(left) : []));
  return {
    name: FIGHT_EXAMPLE_TEXTS[table][language],
    cells: cells.map((row) => row.map((cell) => (cell === "" ? null : cell))),
    styles: [
      bold(`A1:${columnLetters(names.length - 1)}1`),
      ...shares.map((column) => formatted(`${column}2:${column}${cells.length}`, "0%")),
    ],
    columnWidths: names.map((_, index) => 2 + Math.max(5, ...cells.map((row) => widthOfText(row[index])))),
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
      ...["B3:B4", "B10:D15", "B19:F23"].map((address) => formatted(address, "0%")),
      formatted("E10:G15", "#,##0"),
    ],
    columnWidths: [13, 10, 10, 12, 10, 10, 10],
  };
}

/** `taken` are the sheets that the workbook already has, around which the new ones will be named. */
export function fightSheets(language: Language, taken: readonly string[] = []): SheetDescription[] {
  return [...TABLE_NAMES.map((table) => tableSheet(table, language)), rulesSheet(language, taken)];
}
