import { excerpt, type Param, type Phrase } from "../../../core/messages/phrase";
import { Problem } from "../../../core/messages/problem";
import { compareText, nameKey, nearestName } from "../../../core/names";
import { conditionsIn, effectsIn, type WrittenEffect } from "./clauses";
import { bindFormula, compile } from "./expression";
import type { StoryColumn } from "./fields";
import { Faults, FaultyStory, type Line, type Manuscript, type LineRemark } from "./lines";
import { badInput, phrase } from "./problems";
import { readNodes, Roster, type Nodes } from "./read-nodes";
import { formulasOf, itemAt, NO_ENDING, type Choice, type Edge, type Logic, type Script } from "./script";
import { readWeights, type WrittenWeight } from "./weights";

const MOST_VARIABLES = 2000;

export interface ReadScript {
  readonly script: Script;
  readonly variables: Roster;
  readonly lines: readonly Line[];
  /** The line that each node first stands on, and that each choice does. */
  readonly nodeLines: readonly number[];
  readonly choiceLines: readonly number[];
  /** What is allowed, but most likely not meant. */
  readonly notes: readonly LineRemark[];
}

function destinationOf(line: Line, { roster, nodes }: Nodes): number | undefined {
  const { goto, when, effects, choice } = line;
  if (goto === undefined) {
    const isEnding = nodes[roster.find(line.node ?? "") ?? -1]?.ending !== NO_ENDING;
    if (isEnding && when !== undefined) throw badInput("storyEndingHasWhen", { subject: line.subject("when") });
    if (isEnding || (when ?? effects ?? choice) === undefined) return undefined;
    throw badInput("storyNoGoto", { subject: line.subject("goto") });
  }
  const node = roster.find(goto);
  if (node !== undefined) return node;
  const nearest = excerpt(nearestName(goto, roster.names) ?? "");
  throw badInput("storyNoSuchNode", { subject: line.subject("goto"), text: excerpt(goto), nearest });
}

function readEffects(lines: readonly Line[], variables: Roster, faults: Faults): WrittenEffect[][] {
  return lines.map((line, index) => {
    const read = faults.check(index, "effects", () => effectsIn(line.effects ?? "", () => line.subject("effects")));
    for (const { name } of read ?? []) variables.add(name);
    return read ?? [];
  });
}

function logicOf(line: Line, index: number, written: WrittenEffect[], variables: Roster, faults: Faults): Logic {
  const when = (): Param => line.subject("when");
  const conditions = faults.check(index, "when", () =>
    conditionsIn(line.when ?? "", when).map((text) => bindFormula(text, variables, line, when)),
  );
  const effects = faults.check(index, "effects", () =>
    written.map(({ name, operator, formula }) => ({
      variable: variables.add(name),
      operator,
      formula: bindFormula(formula, variables, line, () => line.subject("effects")),
    })),
  );
  return { conditions: conditions ?? [], effects: effects ?? [] };
}

function weightOf(line: Line, { column, formula: text }: WrittenWeight, variables: Roster): Logic["weight"] {
  const formula = bindFormula(text, variables, line, () => line.subject(column));
  const value = formula.inputs.length === 0 ? compile(formula).evaluate(new Float64Array()) : 0;
  if (value < 0) throw badInput("storyNegativeWeight", { subject: line.subject(column), value });
  return { column, formula };
}

/** Its text, with the values of the cells and settings that it names. The order of the rows does not change it. */
function keyOf({ when, effects }: Line, logic: Logic, weight: WrittenWeight | undefined): string {
  const withConstants = formulasOf(logic).filter(({ names, inputs }) => names.length > new Set(inputs).size);
  return JSON.stringify([when, effects, withConstants.map(({ root }) => root), ...(weight ? [weight] : [])]);
}

/** Where an item stands in a list that holds each key once. */
function indexOf<Key, Item>(indexes: Map<Key, number>, items: Item[], key: Key, item: Item): number {
  const index = indexes.get(key) ?? items.push(item) - 1;
  indexes.set(key, index);
  return index;
}

/** `keys` say what each choice is, in words that do not depend on its row. */
function ranked(choices: readonly Omit<Choice, "rank">[], keys: readonly string[]): Choice[] {
  const [counts, ranks] = [new Map<number, number>(), choices.map(() => 0)];
  const byKey = (a: number, b: number): number => compareText(itemAt(keys, a), itemAt(keys, b));
  for (const choice of [...choices.keys()].sort(byKey)) {
    const { from } = itemAt(choices, choice);
    ranks[choice] = counts.get(from) ?? 0;
    counts.set(from, itemAt(ranks, choice) + 1);
  }
  return choices.map((choice, index) => ({ ...choice, rank: itemAt(ranks, index) }));
}

function choicesAfterEndings({ nodes, choices }: Script, lines: readonly Line[], choiceLines: number[]): LineRemark[] {
  return choices.flatMap(({ from }, choice): LineRemark[] => {
    const [{ name, ending }, line] = [itemAt(nodes, from), itemAt(choiceLines, choice)];
    if (ending === NO_ENDING) return [];
    const params = { subject: itemAt(lines, line).subject("goto"), node: excerpt(name) };
    return [{ line, column: "goto", phrase: phrase("storyChoiceAfterEnding", params) }];
  });
}

/** Throws a `FaultyStory` that lists the bad cells. */
export function readScript(manuscript: Manuscript): ReadScript {
  const { lines } = manuscript;
  if (lines.length === 0) throw badInput("storyEmpty");
  const [faults, roster] = [new Faults(), new Roster()];
  const known = readNodes(manuscript, faults);
  const { nodes, endings, nodeLines } = known;
  const effects = readEffects(lines, roster, faults);
  if (roster.names.length > MOST_VARIABLES) {
    throw badInput("storyTooManyVariables", { count: roster.names.length, limit: MOST_VARIABLES });
  }

  const weights = readWeights(manuscript, faults);
  const choices: Omit<Choice, "rank">[] = [];
  const [edges, logics, keys, choiceLines]: [Edge[], Logic[], string[], number[]] = [[], [], [], []];
  const [edgeByEnds, logicByText] = [new Map<number, number>(), new Map<string, number>()];
  lines.forEach((line, index) => {
    const from = known.roster.find(line.node ?? "");
    const to = faults.check(index, "goto", () => destinationOf(line, known));
    const written = weights[index];
    const weight = written && faults.check(index, written.column, () => weightOf(line, written, roster));
    const logic = { ...logicOf(line, index, itemAt(effects, index), roster, faults), ...(weight && { weight }) };
    if (from === undefined || to === undefined) return;
    const [{ name }, text] = [itemAt(nodes, to), keyOf(line, logic, written)];
    const [label, edge] = [line.choice ?? name, indexOf(edgeByEnds, edges, from * nodes.length + to, { from, to })];
    choices.push({ from, to, edge, label, logic: indexOf(logicByText, logics, text, logic) });
    keys.push([nameKey(name), line.choice, text].join("\n"));
    choiceLines.push(index);
  });
  faults.refuse();

  const start = manuscript.start === undefined ? 0 : known.roster.find(manuscript.start);
  if (start === undefined) throw badInput("storyNoSuchStart", { text: excerpt(manuscript.start ?? "") });
  const variables = roster.names.map((name) => ({ name, initial: manuscript.initialValue(name) ?? 0 }));
  const script = { start, nodes, choices: ranked(choices, keys), logics, edges, endings, variables };
  return {
    script,
    variables: roster,
    lines,
    nodeLines,
    choiceLines,
    notes: choicesAfterEndings(script, lines, choiceLines),
  };
}

/** A formula that fails in play is blamed on a choice, by number. This names its cell instead. */
export function withCellNamed({ lines, choiceLines }: ReadScript, thrown: unknown): unknown {
  if (!(thrown instanceof Problem)) return thrown;
  const { params } = thrown.phrase;
  const blamed = params.subject as Phrase | undefined;
  if (blamed?.code !== "storyChoiceCell") return thrown;
  const [line, column] = [itemAt(choiceLines, Number(blamed.params.choice)), blamed.params.column as StoryColumn];
  const subject = itemAt(lines, line).subject(column);
  return new FaultyStory([{ line, column, phrase: { ...thrown.phrase, params: { ...params, subject } } }]);
}
