import { nearlyEqual } from "../../core/tolerance";
import type { Figure } from "./subject";

/** `jump`: the figure leaps here. `starts`, `stops`: it is level up to here, or from here on. */
export interface Breakpoint {
  readonly kind: "jump" | "starts" | "stops";
  readonly value: number;
  /** The figure just below the value, and just above it. */
  readonly before: number;
  readonly after: number;
}

export interface Sample {
  readonly value: number;
  /** Missing where the value gives no figure. */
  readonly figure: Pick<Figure, "value" | "error"> | undefined;
}

export type Sampler = (value: number) => Promise<Sample>;

/** A breakpoint is located to this share of the swept range. */
const RESOLUTION = 1e-6;
/** A slope falls below this share of a stretch's change after two halvings. A jump never does. */
const LEAST_SHARE_OF_STRETCH = 0.3;
/** Smaller leaps do not show on a chart: rounded damage makes hundreds. */
const LEAST_SHARE_OF_CURVE = 0.005;

function heightOf({ figure }: Sample): number {
  return figure?.value ?? NaN;
}

function change(a: Sample, b: Sample): number {
  return Math.abs(heightOf(b) - heightOf(a)) || 0;
}

function isLevel(a: Sample, b: Sample): boolean {
  return nearlyEqual(heightOf(a), heightOf(b));
}

/** The number with the fewest digits from one value to the next, so that a jump at 250 is not reported at 250.0003. */
function roundestIn(low: number, high: number): number {
  if (low <= 0 && high >= 0) return 0;
  for (let digits = 1; digits < 16; digits++) {
    const rounded = Number(((low + high) / 2).toPrecision(digits));
    if (rounded >= low && rounded <= high) return rounded;
  }
  return high;
}

class Curve {
  private readonly narrowest: number;
  private readonly height: number;

  constructor(
    private readonly samples: readonly Sample[],
    private readonly sample: Sampler,
    private readonly isWhole: boolean,
  ) {
    const heights = samples.flatMap(({ figure }) => figure?.value ?? []);
    this.height = Math.max(...heights) - Math.min(...heights);
    this.narrowest = isWhole ? 1 : RESOLUTION * ((samples.at(-1)?.value ?? 0) - (samples[0]?.value ?? 0));
  }

  /**
   * Also those larger than `known`, however many share a stretch. In a field of whole numbers every step is a leap, so
   * none is worth marking.
   */
  async jumps(known = Infinity): Promise<Breakpoint[]> {
    const stretches = this.samples.slice(1).map((right, index) => {
      const left = this.samples[index] as Sample;
      // The lesser, since a percentile that stands on the edge of a jump has the whole jump as its error.
      const noise = 2 * Math.min(left.figure?.error || 0, right.figure?.error || 0);
      const ofStretch = Math.min(known, LEAST_SHARE_OF_STRETCH * change(left, right));
      const least = Math.max(ofStretch, LEAST_SHARE_OF_CURVE * this.height, noise);
      return this.isWhole || isLevel(left, right) ? Promise.resolve([]) : this.jumpsWithin(left, right, least);
    });
    return (await Promise.all(stretches)).flat();
  }

  /** Where a level stretch at one end of the curve gives way, unless it does so by one of `jumps`. */
  async edge(kind: "starts" | "stops", jumps: readonly Breakpoint[]): Promise<Breakpoint[]> {
    const inward = kind === "starts" ? this.samples : this.samples.toReversed();
    const end = inward[0] as Sample;
    const index = inward.findIndex((each) => !isLevel(end, each));
    let [level, other] = [inward[index - 1], inward[index]];
    if (index < 2 || !level || !other?.figure) return [];
    while (Math.abs(other.value - level.value) > this.narrowest) {
      const middle = await this.between(level, other);
      [level, other] = isLevel(end, middle) ? [middle, other] : [level, middle];
    }
    const [low, high] = [Math.min(level.value, other.value), Math.max(level.value, other.value)];
    const value = this.isWhole ? level.value : roundestIn(low, high);
    return jumps.some((jump) => Math.abs(jump.value - value) <= 2 * this.narrowest)
      ? []
      : [{ kind, value, before: heightOf(end), after: heightOf(end) }];
  }

  private between(a: Sample, b: Sample): Promise<Sample> {
    const middle = (a.value + b.value) / 2;
    return this.sample(this.isWhole ? Math.floor(middle) : middle);
  }

  private async jumpsWithin(left: Sample, right: Sample, least: number): Promise<Breakpoint[]> {
    if (!(change(left, right) > least)) return [];
    if (right.value - left.value <= this.narrowest) {
      return [
        { kind: "jump", value: roundestIn(left.value, right.value), before: heightOf(left), after: heightOf(right) },
      ];
    }
    const middle = await this.between(left, right);
    return (await Promise.all([this.jumpsWithin(left, middle, least), this.jumpsWithin(middle, right, least)])).flat();
  }
}

/** Looks between ascending samples, by halving, for where a curve leaps or levels off. The same value must give the same figure. */
export async function breakpointsOf(
  samples: readonly Sample[],
  sample: Sampler,
  isWhole: boolean,
): Promise<Breakpoint[]> {
  const curve = new Curve(samples, sample, isWhole);
  // One jump shows how high a staircase's steps are, and so tells its steep part from a slope.
  const heights = (await curve.jumps()).map(({ before, after }) => Math.abs(after - before));
  const jumps = heights.length > 0 ? await curve.jumps(Math.min(...heights) / 2) : [];
  const edges = await Promise.all([curve.edge("starts", jumps), curve.edge("stops", jumps)]);
  return [...jumps, ...edges.flat()].sort((a, b) => a.value - b.value);
}
