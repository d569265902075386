// How likely a random player is to take each choice, as the table writes it.
import { numberInText } from "../../../core/fields/numbers";
import { nameKey } from "../../../core/names";
import { TOLERANCE } from "../../../core/tolerance";
import type { Faults, Line, Manuscript } from "./lines";
import { badInput } from "./problems";
import { itemAt } from "./script";

type WeightColumn = "weight" | "chance";

export interface WrittenWeight {
  readonly column: WeightColumn;
  readonly formula: string;
}

export const USUAL_WEIGHT = 1;

const NEVER = ["never", "从不"];

/** What the chances of a node's other choices leave of 100%. `undefined` if they are formulas, or on another scale. */
function chanceLeft(cells: readonly (string | undefined)[]): number | undefined {
  const taken = cells.reduce((sum, cell) => sum + (cell === undefined ? 0 : (numberInText(cell)?.value ?? NaN)), 0);
  if (!(taken <= 1 + TOLERANCE)) return undefined;
  return taken < 1 - TOLERANCE ? 1 - taken : 0;
}

/** Of the choices of one node. A blank weight is 1, and blank chances share what the others leave. */
function weightsAtNode(
  choices: readonly Line[],
  column: WeightColumn,
  blanksArriveAsZero: boolean,
): (choice: number) => string | undefined {
  const cells = choices.map((line) => (NEVER.includes(nameKey(line[column] ?? "")) ? "0" : line[column]));
  if (cells.every((cell) => cell === undefined) || cells.every((cell) => cell === "0")) return () => undefined;
  const left = chanceLeft(cells);
  const blanks = cells.filter((cell) => cell === undefined).length;
  return (choice) => {
    const line = itemAt(choices, choice);
    if (blanksArriveAsZero && line[column] === "0" && (column === "weight" || left !== 0)) {
      throw badInput("storyZeroOrBlank", { subject: line.subject(column) });
    }
    const written = cells[choice] ?? (column === "weight" ? String(USUAL_WEIGHT) : undefined);
    if (written !== undefined) return written;
    if (left === undefined) throw badInput("storyBlankChance", { subject: line.subject(column) });
    return String(left / blanks);
  };
}

/** By line. There is none where a node's choices are taken evenly. */
export function readWeights(
  { lines, blanksArriveAsZero = false }: Manuscript,
  faults: Faults,
): (WrittenWeight | undefined)[] {
  const weights = lines.map((): WrittenWeight | undefined => undefined);
  const byNode = new Map<string, number[]>();
  lines.forEach(({ node = "", goto }, line) => {
    const choices = byNode.get(nameKey(node)) ?? [];
    if (goto !== undefined) choices.push(line);
    byNode.set(nameKey(node), choices);
  });
  for (const indexes of byNode.values()) {
    const choices = indexes.map((line) => itemAt(lines, line));
    const has = (column: WeightColumn): boolean => choices.some((line) => (line[column] ?? "0") !== "0");
    const column = has("chance") || (!has("weight") && choices.some(({ chance }) => chance)) ? "chance" : "weight";
    const weightOf = weightsAtNode(choices, column, blanksArriveAsZero);
    indexes.forEach((index, choice) => {
      const line = itemAt(lines, index);
      const formula = faults.check(index, column, () => {
        if (column === "weight" || (line.weight ?? "0") === "0") return weightOf(choice);
        throw badInput("storyWeightAndChance", { subject: line.subject("weight") });
      });
      if (formula !== undefined) weights[index] = { column, formula };
    });
  }
  return weights;
}
