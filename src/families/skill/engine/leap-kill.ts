import { meanOf, type Distribution } from "../../../core/formula/dice";
import { pickerOf, type Picker } from "../../../core/random/picker";
import { Stream } from "../../../core/random/streams";
import type { Swings } from "../../../core/stats/swings";
import { ceilForgiving, TOLERANCE } from "../../../core/tolerance";
import { allBlows, totalChance, type Blow } from "../../damage/engine/attack";
import { momentsOf, normalised, piecesOf } from "../../damage/engine/exact/pieces";
import { rounded } from "../../damage/engine/rounding";
import { LEAST_BLOWS_TO_KILL } from "./extrapolate-kill";
import type { Skill } from "./model";
import { landingTime } from "./timing";

/** The mean damage of a hit, counting no blow as more than the HP. */
export function usefulDamage({ attack }: Skill, hp: number): number {
  return allBlows(attack).reduce((sum, { chance, scaled, fixed }) => sum + chance * Math.min(scaled + fixed, hp), 0);
}

/** Each hit must be independent of the others, and where their number is rolled, one cast a small part of the kill. */
export function canLeap({ dot, luck, hits }: Skill, hitsToKill: number): boolean {
  return !dot && !luck && (hits.length === 1 || (hits.at(-1)?.value ?? 0) * LEAST_BLOWS_TO_KILL <= hitsToKill);
}

/**
 * Plays a long kill by leaping from one large blow to the next, so that waiting for a rare crit costs nothing. The
 * hits in between are geometric in number, and each so small a part of the HP that their sum is normal.
 */
export class LeapingKills {
  /** The leaps of a kill, about. */
  readonly cost: number;
  /** How far the normal curve may put the mean time off: the overshoot of a last small blow, and one cycle. */
  readonly bias: number;
  private readonly large: readonly Blow[];
  private readonly largeChance: number;
  private readonly largePicker: Picker;
  private readonly small: { readonly mean: number; readonly sd: number };
  private readonly hitsACast: { readonly mean: number; readonly sd: number };
  private readonly hpPicker: Picker;
  private readonly hitsToKill: number;
  private readonly draws: Readonly<Record<"hp" | "gap" | "large" | "spread" | "small" | "hits", Stream>>;

  constructor(
    private readonly skill: Skill,
    private readonly hp: Distribution,
    seed: string,
  ) {
    const { attack, hits, timing } = skill;
    const isLarge = ({ scaled, fixed }: Blow): boolean => LEAST_BLOWS_TO_KILL * (scaled + fixed) > (hp[0]?.value ?? 0);
    const blows = allBlows(attack);
    this.large = blows.filter(isLarge);
    this.largeChance = totalChance(this.large);
    this.largePicker = pickerOf(this.large.map(({ chance }) => ({ chance: chance / this.largeChance })));
    const others = blows.filter((blow) => !isLarge(blow));
    const { mean, variance } = momentsOf(normalised(piecesOf(others, attack)));
    this.small = { mean, sd: Math.sqrt(variance) };
    const meanHits = meanOf(hits);
    const hitsVariance = hits.reduce((sum, { value, chance }) => sum + chance * (value - meanHits) ** 2, 0);
    this.hitsACast = { mean: meanHits, sd: Math.sqrt(hitsVariance) };
    this.hpPicker = pickerOf(hp);
    this.hitsToKill = meanOf(hp) / usefulDamage(skill, meanOf(hp));
    this.cost = 1 + this.hitsToKill * this.largeChance;
    const shareOfSmall = (mean * this.hitsToKill) / meanOf(hp);
    const overshoot = (variance > 0 ? (shareOfSmall * variance) / mean ** 2 : 0) + hitsVariance / meanHits;
    this.bias = overshoot > 0 ? timing.cycle * (1 + overshoot / meanHits / timing.magazine) : 0;
    const stream = (kind: string): Stream => new Stream(seed, kind);
    this.draws = {
      hp: stream("hp"),
      gap: stream("gap"),
      large: stream("outcome"),
      spread: stream("spread"),
      small: stream("small"),
      hits: stream("hits"),
    };
  }

  /** A large blow saves its share of the kill, and a face of the HP's dice costs or saves its own. */
  get swings(): Swings {
    const { hitsToKill, hitsACast, skill } = this;
    const [time, hp] = [landingTime(skill.timing, Math.floor(hitsToKill / hitsACast.mean)), meanOf(this.hp)];
    const blows = this.large.map(({ outcome, chance, scaled, fixed }, index) => ({
      key: `${outcome} ${index}`,
      rate: chance * hitsToKill,
      size: -time * Math.min(1, (scaled + fixed) / hp),
    }));
    const faces = this.hp.map(({ value, chance }, index) => ({
      key: `hp ${index}`,
      rate: chance,
      size: time * (value / hp - 1),
    }));
    return { single: [...blows, ...faces], streaks: [] };
  }

  /** The time of the killing blow. */
  play(run: number): number {
    const { draws, hitsACast } = this;
    for (const stream of Object.values(draws)) stream.startRun(run);
    const hits = this.hitsUntil(this.hp[this.hpPicker.pick(draws.hp.draw(0))]?.value ?? 0);
    const casts = hits / hitsACast.mean;
    const scatter = (Math.sqrt(casts) * hitsACast.sd * draws.hits.normal(0)) / hitsACast.mean;
    return landingTime(this.skill.timing, Math.max(1, ceilForgiving(casts + scatter)) - 1);
  }

  private hitsUntil(hp: number): number {
    const { draws, small } = this;
    const { spread, rounding } = this.skill.attack;
    let [hits, left, strides] = [0, hp * (1 - TOLERANCE), 0];
    for (let leap = 0; left > 0; leap++) {
      const uniform = draws.gap.uniform(leap);
      let gap = this.largeChance > 0 ? Math.floor(Math.log(uniform) / Math.log1p(-this.largeChance)) : Infinity;
      while (gap > 0) {
        const stride = Math.min(gap, Math.ceil(left / small.mean));
        const scatter = small.sd > 0 ? Math.sqrt(stride) * small.sd * draws.small.normal(2 * strides++) : 0;
        const dealt = stride * small.mean + scatter;
        if (dealt >= left) return hits + Math.ceil((stride * left) / dealt);
        [hits, left, gap] = [hits + stride, left - dealt, gap - stride];
      }
      const { scaled, fixed } = this.large[this.largePicker.pick(draws.large.draw(leap))] as Blow;
      left -= rounded(scaled * (1 + spread * (2 * draws.spread.uniform(leap) - 1)) + fixed, rounding);
      hits++;
    }
    return hits;
  }
}
