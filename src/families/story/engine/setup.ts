import type { TextField } from "../../../core/fields/field";
import { RUNS, SEED } from "../../../core/fields/run";
import { isBlankGiven, subjectOf } from "../../../core/fields/source";
import type { Values } from "../../../core/fields/values";
import type { Use, Value } from "../../../core/formula/bound";
import type { Phrase } from "../../../core/messages/phrase";
import { excerpt } from "../../../core/messages/phrase";
import { nameKey, splitList } from "../../../core/names";
import { bindFormula } from "./expression";
import { GOAL, MAX_STATES, MAX_STEPS, MIN_COVERAGE, MIN_ENTROPY } from "./fields";
import { mixIn, STRATEGIES, type Mix } from "./mix";
import { badInput, phrase } from "./problems";
import type { ReadScript } from "./read-script";
import { formulasOf, type Logic, type StoryFormula } from "./script";

export const USUAL_RUNS = 5000;
export const USUAL_MIX_RUNS = 3000;
const MOST_PATHS = 1_000_000;
/** Some minutes of one worker, if every path were to run to the limit. */
const MOST_STEPS = 2e9;
const MOST_MIXES = 200;

/** A story with the settings that it is played under. */
export interface Setup extends ReadScript {
  readonly goal: StoryFormula | undefined;
  readonly seed: string;
  /** If it was given. */
  readonly runs: number | undefined;
  readonly maxSteps: number;
  readonly maxStates: number;
  readonly minCoverage: number;
  readonly minEntropy: number;
}

/** A setting under a name of the designer's own. */
export function ownSetting(values: Values, name: string, use?: Use): Value | undefined {
  return values.inputs.variable(nameKey(name))?.isColumn === false ? values.lookUp(name, use) : undefined;
}

function readGoal(values: Values, { variables }: ReadScript): StoryFormula | undefined {
  const formula = values.text(GOAL);
  if (formula === undefined) return undefined;
  const subject = values.subject(GOAL);
  const lookUp = (name: string, use: Use): Value | undefined => ownSetting(values, name, use);
  return { ...bindFormula(formula, variables, { lookUp, tables: values.inputs.tables }, () => subject), subject };
}

export function mostPaths(maxSteps: number): number {
  return Math.min(MOST_PATHS, Math.floor(MOST_STEPS / maxSteps));
}

export function readSetup(read: ReadScript, values: Values): Setup {
  const [runs, maxSteps] = [values.given(RUNS), values.number(MAX_STEPS)];
  const limit = mostPaths(maxSteps);
  if (runs !== undefined && runs > limit) {
    throw badInput("aboveLimit", { subject: values.subject(RUNS), value: runs, limit });
  }
  return {
    ...read,
    goal: readGoal(values, read),
    seed: values.text(SEED) ?? "",
    runs,
    maxSteps,
    maxStates: values.number(MAX_STATES),
    minCoverage: values.number(MIN_COVERAGE),
    minEntropy: values.number(MIN_ENTROPY),
  };
}

/** Whether a setting of this name would do anything. */
export function isNameInUse({ variables, script }: Setup, name: string): boolean {
  const reads = (logic: Logic): boolean => formulasOf(logic).some(({ names }) => names.includes(nameKey(name)));
  return variables.find(name) !== undefined || script.logics.some(reads);
}

/** With one variable there is nothing else that greedy players could be after. */
export function goalInDoubt({ goal, script }: Setup): Phrase | undefined {
  return goal || script.variables.length <= 1 ? undefined : phrase("storyNoGoal");
}

/** A list of mixes, or a range with one in each cell or with three weights in each row. `undefined` if none is given. */
export function readMixes(values: Values, field: TextField): Mix[] | undefined {
  const source = values.inputs.layersOf(field.name)[0]?.source;
  if (!source) return undefined;
  const mixes: Mix[] = [];
  for (let row = 0; row < source.rows; row++) {
    const cells = Array.from({ length: source.columns }, (_, column) => source.at(row, column));
    const filled = cells.filter((cell) => cell !== 0 && !isBlankGiven(cell));
    const subject = subjectOf(field.name, source, row, 0);
    const areWeights = cells.length === STRATEGIES.length && filled.some((cell) => typeof cell === "number");
    const texts = (areWeights ? cells : filled).map((cell) => {
      if (typeof cell === "object" && cell) throw badInput("holdsError", { subject, error: cell.error });
      return isBlankGiven(cell) ? "0" : String(cell);
    });
    for (const text of areWeights ? [texts.join("/")] : texts.flatMap(splitList)) {
      if (mixes.push(mixIn(text, subject)) > MOST_MIXES) throw badInput("storyTooManyMixes", { limit: MOST_MIXES });
    }
  }
  return mixes.length > 0 ? mixes : undefined;
}

/** A setting with a variable's name is its value at the start. */
export function initialValueIn(values: Values, variable: string): number | undefined {
  const value = ownSetting(values, variable);
  if (typeof value === "string") throw badInput("notANumber", { subject: excerpt(variable), text: excerpt(value) });
  return value;
}
