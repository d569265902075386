// A saved mapping whose column has since been renamed or deleted.
import { parseSettingName, type Inputs } from "../../core/fields/inputs";
import { quoteName, spellName, tryParseFormula } from "../../core/formula/parse";
import { nodesOf } from "../../core/formula/tree";
import { excerpt } from "../../core/messages/phrase";
import { nameKey } from "../../core/names";
import { spellingsOf } from "../headers";
import { phrase } from "../problems";
import type { SourceColumn } from "../settings";
import { isUnfilled, statedUnit } from "./candidates";
import type { Answer, ColumnChoice, Mapping, Question } from "./mapping";

const MOST_OFFERED = 3;

interface Loss {
  readonly name: string;
  /** The same choice over another column. */
  readonly movedTo: (column: SourceColumn) => Pick<Answer, "unit" | "formula">;
}

function withNameReplaced(formula: string, name: string, header: string): string {
  const tree = tryParseFormula(formula);
  if (!tree) return spellName(header);
  const lastFirst = nodesOf(tree, "name")
    .filter((node) => nameKey(node.name) === nameKey(name))
    .sort((a, b) => b.at - a.at);
  return lastFirst.reduce((text, { at, quoted, name: written }) => {
    const end = at - 1 + (quoted ? quoteName(written) : written).length;
    return text.slice(0, at - 1) + spellName(header) + text.slice(end);
  }, formula);
}

function lossOfColumn({ column: name, unit }: ColumnChoice, columns: readonly SourceColumn[]): Loss | undefined {
  if (columns.some(({ header }) => nameKey(header) === nameKey(name))) return undefined;
  return { name, movedTo: (column) => ({ unit: statedUnit(column) === "plain" ? unit : statedUnit(column) }) };
}

/** Only a name that was a header when the mapping was saved counts, since any other may be a setting's or a slip. */
function lossInFormula(formula: string, inputs: Inputs, settled: readonly string[]): Loss | undefined {
  const tree = tryParseFormula(formula);
  const isLost = (name: string): boolean =>
    !inputs.variable(nameKey(name)) &&
    settled.some((header) => spellingsOf(header).some((spelling) => nameKey(spelling) === nameKey(name))) &&
    // A field's name goes on meaning the field, whichever column gives it now.
    !inputs.layersOf(inputs.vocabulary.find(name)?.name ?? "").some(({ tier }) => tier !== "mapping");
  const name = (tree ? nodesOf(tree, "name").map((node) => node.name) : [formula]).find(isLost);
  if (name === undefined) return undefined;
  return { name, movedTo: ({ header }) => ({ unit: "plain", formula: withNameReplaced(formula, name, header) }) };
}

/** Asks about each of `chosen` that reads a lost column, and offers the columns that are new since in its place. */
export function lostColumnQuestions(
  chosen: Mapping,
  columns: readonly SourceColumn[],
  inputs: Inputs,
  settled: readonly string[] | undefined,
): Question[] {
  return Object.entries(chosen).flatMap(([target, choice]) => {
    const { field } = parseSettingName(target, inputs.vocabulary);
    if (!choice || (!field && target !== "where")) return [];
    const loss =
      "column" in choice ? lossOfColumn(choice, columns) : lossInFormula(choice.formula, inputs, settled ?? []);
    if (!loss) return [];
    const added = columns.filter((column) => settled?.includes(column.header) === false && !column.isNote);
    const answers = added
      .filter((column) => !isUnfilled(column))
      .slice(0, MOST_OFFERED)
      .map((column) => ({ target, column: column.header, ...loss.movedTo(column) }));
    const reason = phrase("columnGone", { column: excerpt(loss.name), field: target });
    return { field, lost: { target, header: loss.name }, reason, answers, columns: [] };
  });
}
