import { translator, type Language } from "../../core/messages/catalog";
import { AMOUNT, bold, formatted, headerLanguage, layOut, PERCENT } from "../../pane/work/sheet-parts";
import { headersIn } from "../../runtime/example-headers";
import type { SheetDescription } from "../../workbook/insert-sheet";
import { DROP_FIELDS } from "./engine/fields";
import { LOOT_NAMES, LOOT_TEXTS } from "./texts";

type Name = keyof typeof LOOT_NAMES;

const _ = null;
const ROWS: readonly (readonly [Name, Name, ...(number | null)[]])[] = [
  ["boss", "gold", _, 1, 10, 30],
  ["boss", "gem", _, 0.25, 1, 3],
  ["boss", "gear", _, 0.4, 1, 2],
  ["boss", "mount", _, 0.001, 1, 1],
  ["gear", "nothing", 50, _, _, _, 2],
  ["gear", "helm", 30, _, 1, 1],
  ["gear", "boots", 15, _, 1, 1],
  ["gear", "rare", 5, _, 1, 1],
  ["rare", "blade", 1, _, 1, 1, 1],
  ["rare", "ring", 3, _, 1, 1],
];
const SET: readonly Name[] = ["helm", "boots", "ring", "blade"];

export function lootSheet(language: Language): SheetDescription {
  const t = translator(LOOT_TEXTS, language);
  const named = (name: Name): string => (language === "zh" ? LOOT_NAMES[name] : name);
  const collect = (more: string): { formula: string } => ({ formula: `=LOOT.COLLECT(A1:G11,A2,M2:M5${more})` });
  return {
    name: t("tab"),
    cells: layOut({
      A1: [
        headersIn(language, DROP_FIELDS),
        ...ROWS.map(([group, entry, ...rest]) => [named(group), named(entry), ...rest]),
      ],
      I1: [[{ formula: `=LOOT.YIELD(A1:G11,A2${headerLanguage(language)})` }]],
      M1: [[t("exampleSet")], ...SET.map((name) => [named(name)])],
      M7: [
        [t("examplePerDay"), 3],
        [t("exampleRolls"), collect("")],
        [t("exampleP90"), collect(',"stat","p90"')],
        [t("exampleDays"), collect(',"stat","days","per_day",N7')],
      ],
    }),
    styles: [
      bold("A1:N1"),
      ...["D2:D11", "K2:K11"].map((address) => formatted(address, PERCENT)),
      formatted("J2:J11", "0.00##"),
      ...["N8", "N10"].map((address) => formatted(address, AMOUNT)),
    ],
    columnWidths: [9, 9, 8, 9, 9, 9, 9, 2, 9, 10, 10, 2, 20, 9],
  };
}
