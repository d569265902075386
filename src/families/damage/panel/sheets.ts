import { translator, type Language } from "../../../core/messages/catalog";
import { AMOUNT, bold, formatted, headerLanguage, layOut } from "../../../pane/work/sheet-parts";
import { areaAddress, cellAddress } from "../../../tables/address";
import type { SheetDescription, Style } from "../../../workbook/insert-sheet";
import type { Entry } from "../../../workbook/workbook";
import { COMBAT } from "../../skill/engine/vocabulary";
import { DAMAGE_PANE_TEXTS } from "../texts";
import { AXES, FIGURES, STEPS, type Sweep } from "./curves";
import { type Rule, type Scenario, isUnedited, labelOfSetting, type Pair } from "./scenario";

const PLAIN_NUMBER = /^-?\d+(\.\d+)?(e[+-]?\d+)?%?$/i;

interface Block {
  /** Of the names and values. */
  readonly address: string;
  /** The cell of each field's value. */
  readonly cells: ReadonlyMap<string, string>;
}

/** A function's first arguments beat its settings, so each must be the cell that would have won among them. */
function cellOf(field: string, rule: Block, shared: Block): string {
  return rule.cells.get(field) ?? shared.cells.get(field) ?? "";
}

/** Blocks of settings, one under another in columns A to C: a label, a name and a value. */
class Blocks {
  readonly rows: Entry[][] = [];
  readonly styles: Style[] = [];

  constructor(private readonly language: Language) {}

  add(title: string, pairs: readonly Pair[]): Block {
    const cells = new Map<string, string>();
    if (this.rows.length > 0) this.rows.push([]);
    this.styles.push(bold(cellAddress(this.rows.length, 0)));
    const top = this.rows.push([title]);
    for (const [name, text] of pairs) {
      const isPercent = text.endsWith("%");
      const value = PLAIN_NUMBER.test(text) ? Number.parseFloat(text) / (isPercent ? 100 : 1) : text;
      const area = { top: this.rows.length, left: 2, rows: 1, columns: 1 };
      if (isPercent && value !== text) this.styles.push({ area, numberFormat: "0.0#%" });
      cells.set(COMBAT.find(name)?.name ?? name, areaAddress(area));
      this.rows.push([labelOfSetting(name)?.[this.language] ?? null, name, value]);
    }
    return { address: areaAddress({ top, left: 1, rows: pairs.length, columns: 2 }), cells };
  }
}

const INPUT_WIDTHS = [22, 14, 26, 2];
const CHART_ROWS = 16;
/** A chart is as wide as its table, unless that is narrower than this. */
const LEAST_CHART_COLUMNS = 6;

/** A chart over a table for each figure, as formulas over the blocks of settings. */
export function curvesSheet(
  { scenario, axis, from, to }: Sweep,
  language: Language,
  canChart: boolean,
): SheetDescription {
  const t = translator(DAMAGE_PANE_TEXTS, language);
  const axisName = AXES[axis].label[language];
  const blocks = new Blocks(language);
  blocks.rows.push([axisName], [t("from"), null, from], [t("to"), null, to]);
  const shared = blocks.add(t("fight"), scenario.shared);
  const ruleBlocks = scenario.rules.map(({ name, settings }) => blocks.add(name, settings));
  const top = canChart ? CHART_ROWS + 1 : 1;
  const columns = 1 + ruleBlocks.length;
  const width = Math.max(columns, canChart ? LEAST_CHART_COLUMNS : 0);

  const tables = FIGURES.map(({ id, name, takes, picks, format }, index) => {
    const left = INPUT_WIDTHS.length + index * (width + 1);
    const xs = areaAddress({ top: top + 1, left, rows: STEPS + 1, columns: 1 });
    const isPositional = takes.some((field) => field === axis);
    const named = [...picks.map((text) => `"${text}"`), ...(isPositional ? [] : [`"${axis}"`, xs])];
    const curves = ruleBlocks.map((block) => {
      const positional = takes.map((field) => (field === axis ? xs : cellOf(field, block, shared)));
      return { formula: `=${name}(${[...positional, shared.address, block.address, ...named].join()})` };
    });
    const rows = Array.from({ length: STEPS + 1 }, (_, step) => [
      { formula: `=$C$2+($C$3-$C$2)*${step}/${STEPS}` },
      ...(step === 0 ? curves : []),
    ]);
    const data = { top, left, rows: STEPS + 2, columns };
    const place = { top: 0, left, rows: CHART_ROWS, columns: width };
    return {
      cells: [[t(id)], [axisName, ...scenario.rules.map((rule) => rule.name)], ...rows],
      address: cellAddress(top - 1, left),
      chart: { type: "line" as const, title: t(id), data, place, xTitle: axisName },
      styles: [
        { area: { top: top + 1, left, rows: STEPS + 1, columns: 1 }, numberFormat: AMOUNT },
        { area: { top: top - 1, left, rows: 2, columns }, bold: true },
        { area: { top: top + 1, left: left + 1, rows: STEPS + 1, columns: columns - 1 }, numberFormat: format },
      ],
    };
  });
  return {
    name: t("curvesSheet"),
    cells: layOut({ A1: blocks.rows, ...Object.fromEntries(tables.map(({ address, cells }) => [address, cells])) }),
    styles: [bold("A1"), ...blocks.styles, ...tables.flatMap(({ styles }) => styles)],
    columnWidths: [...INPUT_WIDTHS, ...tables.flatMap(() => [...new Array<number>(width).fill(12), 2])],
    charts: tables.map(({ chart }) => chart),
  };
}

/** More than the rows that DMG.EXPLAIN spills, among which are both amounts and factors. */
const MOST_STEPS = 100;
const STEP_FORMAT = "#,##0.00##";

/** The rule as a block of settings, with a hit worked through beside it. */
export function blockSheet(
  { shared }: Scenario,
  { index, name, typed, settings }: Rule,
  language: Language,
): SheetDescription {
  const t = translator(DAMAGE_PANE_TEXTS, language);
  const blocks = new Blocks(language);
  const block = blocks.add(name, settings);
  const preset = COMBAT.preset(typed.preset);
  const source = preset && isUnedited(typed, preset) ? preset.source : "";
  blocks.rows.push([], [t("blockHint", { block: block.address })], ...(source ? [[t("source"), source]] : []));
  const combatants = blocks.add(t("fight"), shared);
  const args = [cellOf("atk", block, combatants), cellOf("def", block, combatants), combatants.address, block.address];
  const columns = `"columns","note,step,value"${headerLanguage(language)}`;
  blocks.rows.push([], [t("steps")], [{ formula: `=DMG.EXPLAIN(${args.join()},${columns})` }]);
  return {
    name: t("blockSheet", { name: preset?.name ?? index + 1 }),
    cells: blocks.rows,
    styles: [
      ...blocks.styles,
      bold(`A${blocks.rows.length - 1}:C${blocks.rows.length}`),
      formatted(`C${blocks.rows.length + 1}:C${blocks.rows.length + MOST_STEPS}`, STEP_FORMAT),
    ],
    columnWidths: [42, 20, 48],
  };
}
