import fc from "fast-check";
import { PRESETS } from "../../src/families/damage/engine/presets";
import { DOT_REAPPLY } from "../../src/core/fields/combat";

const { constantFrom: oneOf, integer, record } = fc;
const percent = (min: number, max: number) => integer({ min, max }).map((value) => value / 100);
const sometimes = <Value>(arbitrary: fc.Arbitrary<Value>) => fc.option(arbitrary, { nil: undefined, freq: 2 });

export const merge = (...parts: fc.Arbitrary<object>[]) => fc.tuple(...parts).map((all) => Object.assign({}, ...all));

/** A hit of about 20 to 150 under any preset. */
export const RULES = record({
  formula: oneOf(...PRESETS.map(({ name }) => name)),
  atk: integer({ min: 80, max: 120 }),
  def: integer({ min: -5, max: 30 }),
  level: integer({ min: 10, max: 60 }),
  "target.level": integer({ min: 10, max: 60 }),
  pen: sometimes(integer({ min: 1, max: 10 })),
  true_dmg: sometimes(integer({ min: 1, max: 9 })),
  round: oneOf("none", "floor", "round", "ceil"),
});

export const CRITS = record({
  crit_rate: percent(15, 60),
  crit_mult: oneOf(1.5, 1.75, 2, 3),
  hit_rate: sometimes(percent(60, 95)),
  roll: oneOf("waterfall", "table"),
});

export const OTHER_ROLLS = record({
  dodge: sometimes(percent(1, 15)),
  block: sometimes(percent(1, 15)),
  block_mult: oneOf(0, 0.3, 0.5),
  pierce: sometimes(percent(1, 20)),
  order: sometimes(oneOf("crit,block", "pierce,miss", "block,dodge,crit")),
});

export const DICE = record({ flat: sometimes(oneOf("1d4", "2d3+1")), hits: sometimes(oneOf(2, 3, "1d3", "1d3-1")) });
export const SPREADS = record({ spread: sometimes(percent(2, 30)) });

export const LUCK = record({
  luck: oneOf("pity", "dynamic", "mirror", "prd", "bag", "even", "p/2+streak/5", "IF(crits<attacks*p,0.8,0.1)"),
  pity: sometimes(integer({ min: 7, max: 9 })),
});

export const TIMINGS = record({
  interval: oneOf(0.5, 0.7, 1, "1/3", 1.5),
  cast: sometimes(oneOf(0.25, 0.5)),
  magazine: sometimes(integer({ min: 2, max: 4 })),
  reload: oneOf(0.5, 1.3, 3),
});

export const DOTS = record({
  dot_mult: percent(40, 90),
  dot_chance: oneOf(0.2, 0.5, 1),
  dot_duration: oneOf(0.5, 1, 2, 2.5, 4),
  dot_interval: oneOf(0.3, 0.5, 1, 1.5),
  dot_reapply: oneOf(...DOT_REAPPLY.choices),
  dot_stacks: sometimes(integer({ min: 1, max: 3 })),
});
