// Slow and obvious: every hit is followed one at a time, with no lattice, transform, renewal or closed form.
import { allBlows, type Attack, type Blow } from "../../src/families/damage/engine/attack";
import { lands } from "../../src/families/damage/engine/rolls";
import { rounded } from "../../src/families/damage/engine/rounding";
import { createDealer } from "../../src/families/luck/engine/dealer";
import { createDotClock } from "../../src/families/skill/engine/dot-clock";
import type { Cast, Skill } from "../../src/families/skill/engine/model";
import { castsWithin, landingTime } from "../../src/families/skill/engine/timing";

type Chances = Map<number, number>;

function add(chances: Chances, value: number, chance: number) {
  const key = Number(value.toPrecision(14));
  chances.set(key, (chances.get(key) ?? 0) + chance);
}

const damageOf = ({ scaled, fixed }: Blow, attack: Attack) => rounded(scaled + fixed, attack.rounding);

/** A rounded spread is cut wherever its whole number may change. */
function hitChances(attack: Attack): Chances {
  const chances = new Map();
  for (const blow of allBlows(attack)) {
    const [low, high] = [-1, 1].map((side) => blow.scaled * (1 + side * attack.spread) + blow.fixed);
    if (low === high) add(chances, damageOf(blow, attack), blow.chance);
    for (let from = low; from < high;) {
      const to = Math.min(high, Math.floor(2 * from + 1) / 2);
      add(chances, rounded((from + to) / 2, attack.rounding), (blow.chance * (to - from)) / (high - low));
      from = to;
    }
  }
  return chances;
}

function convolved(a: Chances, b: Chances): Chances {
  const chances = new Map();
  for (const [x, p] of a) for (const [y, q] of b) add(chances, x + y, p * q);
  return chances;
}

export function twinCast({ attack, hits }: Cast): Chances {
  const [hit, cast] = [hitChances(attack), new Map()];
  for (const { value: count, chance } of hits) {
    let total = new Map([[0, chance]]);
    for (let each = 0; each < count; each++) total = convolved(total, hit);
    for (const [damage, share] of total) add(cast, damage, share);
  }
  return cast;
}

/** The chance that the target lives after 0, 1, 2… casts. */
export function twinAlive(cast: Cast, hp: number): number[] {
  const perCast = twinCast(cast);
  const alive = [1];
  for (let totals = new Map([[0, 1]]); alive.at(-1) > 1e-14;) {
    totals = new Map([...convolved(totals, perCast)].filter(([total]) => total < hp * (1 - 1e-12)));
    alive.push([...totals.values()].reduce((sum, chance) => sum + chance, 0));
  }
  return alive;
}

/** The chance that n draws, each uniform from 0 to 1, sum to less than x. */
export function irwinHall(n: number, x: number): number {
  if (x <= 0 || x >= n) return Number(x > 0);
  if (n === 1) return x;
  return (x * irwinHall(n - 1, x) + (n - x) * irwinHall(n - 1, x - 1)) / n;
}

interface Path {
  readonly chance: number;
  readonly damage: number;
  readonly crits: readonly boolean[];
  /** The casts at which the damage over time was applied. */
  readonly applied: readonly number[];
}

function critChanceAfter({ attack, luck }: Cast, crits: readonly boolean[]): number {
  if (!luck) return attack.critChance;
  const dealer = createDealer(luck);
  for (const crit of crits) dealer.next(crit ? -1 : 2);
  dealer.next(0);
  return dealer.chance;
}

function afterHit(skill: Cast & Partial<Skill>, path: Path, cast: number): Path[] {
  const { attack, dot } = skill;
  const critChance = critChanceAfter(skill, path.crits);
  const reaches = attack.afterCrit.reduce((sum, { chance }) => sum + chance, 0);
  const ways = [
    ...attack.beforeCrit.map((blow) => ({ blow, weight: 1, rolled: [] })),
    ...attack.crits.map((blow) => ({ blow, weight: reaches * critChance, rolled: [true] })),
    ...attack.afterCrit.map((blow) => ({ blow, weight: 1 - critChance, rolled: [false] })),
  ];
  return ways.flatMap(({ blow, weight, rolled }) => {
    const [chance, applies] = [path.chance * blow.chance * weight, lands(blow.outcome) ? (dot?.chance ?? 0) : 0];
    const next = { damage: path.damage + damageOf(blow, attack), crits: [...path.crits, ...rolled] };
    return [
      { ...next, chance: chance * applies, applied: [...path.applied, cast] },
      { ...next, chance: chance * (1 - applies), applied: path.applied },
    ].filter((each) => each.chance > 0);
  });
}

/** Every way that some casts can go. */
export function everyPath(skill: Cast & Partial<Skill>, casts: number): Path[] {
  let paths: Path[] = [{ chance: 1, damage: 0, crits: [], applied: [] }];
  for (let cast = 0; cast < casts; cast++) {
    paths = skill.hits.flatMap(({ value, chance }) => {
      let longer = paths.map((path) => ({ ...path, chance: path.chance * chance }));
      for (let hit = 0; hit < value; hit++) longer = longer.flatMap((path) => afterHit(skill, path, cast));
      return longer;
    });
  }
  return paths;
}

export function twinDps(skill: Skill, length: number): number {
  let total = 0;
  for (const { chance, damage, applied } of everyPath(skill, castsWithin(skill.timing, length))) {
    const clock = skill.dot && createDotClock(skill.dot);
    for (const cast of applied) clock.apply(landingTime(skill.timing, cast));
    total += chance * (damage + (clock ? skill.dot.damage * clock.ticksBy(length) : 0));
  }
  return total / length;
}
