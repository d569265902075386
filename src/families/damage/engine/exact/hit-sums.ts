import { COSTLY_STEP, type Budget } from "./budget";
import { fourierTransform, type Spectrum } from "./fourier";
import { binnedLattice, exactLattice, type Lattice } from "./lattice";
import { below, chanceOfAll, momentsOf, reachOf, type Moments, type Piece } from "./pieces";
import {
  audibleWaves,
  chanceBetween,
  chancesFrom,
  COST_OF_A_WAVE,
  costOfTransform,
  hitsToSilence,
  type WaveSum,
} from "./waves";

/** The cells over which a binned sum of hits is spread. */
export const USUAL_CELLS = 2 ** 16;
const FEWEST_BINS = 256;
/** Room for rounding both ends of the window outwards. */
const SPARE_CELLS = 8;
/** Raising a wave to a power multiplies its rounding error, so a chance is known to this for each hit. */
const NOISE_A_HIT = 1e-15;
const NOISE_OF_A_SUM = 5e-14;

/** The most cells that one hit may span, if a sum of up to `hits` hits is to fit in `cells`. */
function cellsOfAHit(moments: Moments, hits: number, cells: number): number {
  const [low, high] = reachOf(moments, hits);
  return Math.floor((cells - SPARE_CELLS) / Math.max(1, (high - low) / (moments.most - moments.least) || 1));
}

interface Asked extends WaveSum {
  /** The cost of the questions so far. When it reaches that of a transform, `table` answers the rest. */
  spent: number;
  table?: (end: number) => number;
}

/**
 * The distribution of the damage of any number of hits. One hit is transformed once; n hits are its nth power, in which
 * most waves have died out. So a chance costs no more after ten thousand hits than after ten.
 */
export class HitSums {
  private readonly moments: Moments;
  private readonly size: number;
  private readonly spectrum: Spectrum;
  private asked: Asked | undefined;

  private constructor(
    private readonly pieces: readonly Piece[],
    private readonly lattice: Lattice & { readonly isBinned: boolean },
    private readonly mostHits: number,
    private readonly budget: Budget,
  ) {
    this.moments = momentsOf(pieces);
    const [low, high] = reachOf(this.moments, mostHits);
    const cells = Math.max((high - low) / lattice.unit, lattice.chances.length) + SPARE_CELLS / 2;
    this.size = 2 ** Math.ceil(Math.log2(cells));
    budget.spend(costOfTransform(this.size));
    const chances = new Float64Array(this.size);
    chances.set(lattice.chances);
    this.spectrum = fourierTransform(chances, "real");
  }

  /** If the values lie on a lattice on which a sum of `mostHits` hits fits in `cells`. */
  static exact(pieces: readonly Piece[], mostHits: number, cells: number, budget: Budget): HitSums | undefined {
    const lattice = exactLattice(pieces, cellsOfAHit(momentsOf(pieces), mostHits, cells));
    return lattice && new HitSums(pieces, { ...lattice, isBinned: false }, mostHits, budget);
  }

  static binned(pieces: readonly Piece[], mostHits: number, budget: Budget): HitSums {
    const bins = Math.max(FEWEST_BINS, cellsOfAHit(momentsOf(pieces), mostHits, USUAL_CELLS));
    return new HitSums(pieces, { ...binnedLattice(pieces, bins), isBinned: true }, mostHits, budget);
  }

  /** At most what it costs to ask some `questions` of every number of hits from `fewestHits` up. */
  costFrom(fewestHits: number, questions: number): number {
    const waves = audibleWaves(this.spectrum, fewestHits);
    const heard = waves.reduce((sum, wave) => sum + Math.min(this.mostHits, hitsToSilence(wave)) - fewestHits + 1, 0);
    const byTransforms = (this.mostHits - fewestHits + 1) * 3 * costOfTransform(this.size);
    return Math.min(COST_OF_A_WAVE * questions * heard, byTransforms);
  }

  /** The chance that `hits` hits deal less than `damage`. From one call to the next, `hits` must not fall. */
  chanceBelow(hits: number, damage: number): number {
    const [low, high] = reachOf(this.moments, hits);
    this.budget.spend(COSTLY_STEP);
    if (damage > high) return 1;
    if (damage <= low) return 0;
    if (hits === 1) return chanceOfAll(below(this.pieces, damage));
    const { origin, unit, isBinned } = this.lattice;
    const start = Math.floor((low - hits * origin) / unit) - 1;
    const place = (damage - hits * origin) / unit;
    // A binned cell stands for the damage within half a cell of it.
    const chance = this.chanceOfCells(hits, start, isBinned ? place + 0.5 : Math.ceil(place));
    const noise = NOISE_OF_A_SUM + NOISE_A_HIT * hits;
    return chance < noise ? 0 : chance > 1 - noise ? 1 : chance;
  }

  private chanceOfCells(hits: number, start: number, end: number): number {
    const { size, spectrum, budget } = this;
    if (this.asked?.hits !== hits) {
      const waves = this.asked
        ? this.asked.waves.filter((wave) => hitsToSilence(wave) > hits)
        : audibleWaves(spectrum, hits);
      this.asked = { waves, hits, size, spent: 0 };
    }
    const { asked } = this;
    if (asked.table) return asked.table(end);
    const cost = COST_OF_A_WAVE * asked.waves.length;
    if ((asked.spent += cost) < costOfTransform(size)) {
      budget.spend(cost);
      return chanceBetween(asked, start, end);
    }
    budget.spend(costOfTransform(size) + cost / 2);
    asked.table = chancesFrom(asked, start);
    return asked.table(end);
  }
}
