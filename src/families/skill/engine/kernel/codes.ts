// What the kernel and its host agree on. This file is both TypeScript and AssemblyScript.

/** The kernel plays this many runs at once, one in each lane of a vector. Together they are a group. */
export const LANES = 4;
export const MOST_BLOWS = 65_536;
/** A blow's code is its number times the first, plus the second if it lands. */
export const BLOW_BYTES = 32;
export const LANDS = 16;
/** The table of a method of luck has two to this power entries. */
export const LUCK_TABLE_BITS = 18;

export enum Roll {
  outcome,
  crit,
  critDice,
  spread,
  dot,
}

export enum Rounding {
  none,
  floor,
  round,
  ceil,
}

/** How crits are dealt: each by itself, by a table over the counts so far, or by the host's dealers. */
export enum Dealing {
  plain,
  table,
  host,
}

export enum Reapply {
  none,
  refresh,
  extend,
  pandemic,
  ignore,
  stack,
  independent,
}
