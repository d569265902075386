import type { Formula } from "../../../core/formula/bound";

/** Its inputs are variables. All else that it names, the row's other cells and settings, has become a constant. */
export type StoryFormula = Formula<number>;

export type Assignment = "=" | "+=" | "-=" | "*=" | "/=";

export interface Effect {
  readonly variable: number;
  readonly operator: Assignment;
  readonly formula: StoryFormula;
}

/** When a choice is open, and what it does. Choices that are alike in this share one. */
export interface Logic {
  /** All must hold. */
  readonly conditions: readonly StoryFormula[];
  readonly effects: readonly Effect[];
  /** Against the node's other open choices, for random players. Without one it is 1. */
  readonly weight?: { readonly column: "weight" | "chance"; readonly formula: StoryFormula };
}

export function formulasOf({ conditions, effects, weight }: Logic): StoryFormula[] {
  return [...conditions, ...effects.map(({ formula }) => formula), ...(weight ? [weight.formula] : [])];
}

export function isWeighted({ logics }: Script): boolean {
  return logics.some(({ weight }) => weight);
}

export interface Choice {
  readonly from: number;
  readonly to: number;
  /** Choices between the same two nodes share an edge. */
  readonly edge: number;
  readonly label: string;
  readonly logic: number;
  /** Its place among its node's choices, in an order that sorting the rows does not change. */
  readonly rank: number;
}

export const NO_ENDING = -1;

export interface StoryNode {
  readonly name: string;
  readonly ending: number;
}

export interface Edge {
  readonly from: number;
  readonly to: number;
}

export interface Variable {
  readonly name: string;
  readonly initial: number;
}

/** A story as plain data, which can travel to a worker. Its parts refer to each other by index, and keep input order. */
export interface Script {
  readonly start: number;
  readonly nodes: readonly StoryNode[];
  readonly choices: readonly Choice[];
  readonly logics: readonly Logic[];
  readonly edges: readonly Edge[];
  readonly endings: readonly string[];
  readonly variables: readonly Variable[];
}

/** For an index that the script itself gave out. Hot loops index directly, since this one function sees every kind of array. */
export function itemAt<Item>(items: ArrayLike<Item>, index: number): Item {
  return items[index] as Item;
}
