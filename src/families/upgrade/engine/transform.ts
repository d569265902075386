// The Laplace transform of what a climb spends, by the elimination of `moments.ts` in complex numbers. Read it as a game
// in which spending x is survived with the "chance" exp(-s x). What is lost so is carried along, and never found by
// subtraction, which would cancel all digits on a long ladder.
import type { Work } from "../../../core/work";
import { breakPriceOf, leavingOf, priceOf, type Climb, type PlannedRung } from "./climb";

/** A complex number for each frequency, as its real part and then its imaginary part. */
type Wave = Float64Array;

/** The transform is taken at `damping + i * k * pitch`, for each k below `count`. */
interface Frequencies {
  readonly count: number;
  readonly damping: number;
  readonly pitch: number;
}

function addProduct(into: Wave, a: Wave, b: Wave, factor = 1): Wave {
  for (let at = 0; at < into.length; at += 2) {
    const ar = factor * (a[at] ?? 0);
    const ai = factor * (a[at + 1] ?? 0);
    const br = b[at] ?? 0;
    const bi = b[at + 1] ?? 0;
    into[at] = (into[at] ?? 0) + ar * br - ai * bi;
    into[at + 1] = (into[at + 1] ?? 0) + ar * bi + ai * br;
  }
  return into;
}

function multiply(into: Wave, by: Wave): Wave {
  for (let at = 0; at < into.length; at += 2) {
    const real = into[at] ?? 0;
    const imaginary = into[at + 1] ?? 0;
    into[at] = real * (by[at] ?? 0) - imaginary * (by[at + 1] ?? 0);
    into[at + 1] = real * (by[at + 1] ?? 0) + imaginary * (by[at] ?? 0);
  }
  return into;
}

function invert(wave: Wave): Wave {
  for (let at = 0; at < wave.length; at += 2) {
    const real = wave[at] ?? 0;
    const imaginary = wave[at + 1] ?? 0;
    const scale = 1 / (real * real + imaginary * imaginary);
    wave[at] = real * scale;
    wave[at + 1] = -imaginary * scale;
  }
  return wave;
}

function addScaled(into: Wave, wave: Wave, factor: number): Wave {
  if (factor !== 0) for (let at = 0; at < into.length; at++) into[at] = (into[at] ?? 0) + factor * (wave[at] ?? 0);
  return into;
}

/** Sets `into` to `constant + factor * wave`. They may be the same. */
function setLinear(into: Wave, constant: number, factor: number, wave: Wave): Wave {
  for (let at = 0; at < into.length; at += 2) {
    into[at] = constant + factor * (wave[at] ?? 0);
    into[at + 1] = factor * (wave[at + 1] ?? 0);
  }
  return into;
}

/** Sets `into` to `1 - exp(-s * price)`. Each frequency follows from the last by one small turn. */
function setLoss(into: Wave, price: number, { damping, pitch }: Frequencies): Wave {
  const turnReal = 2 * Math.sin((pitch * price) / 2) ** 2;
  const turnImaginary = Math.sin(pitch * price);
  let real = -Math.expm1(-damping * price);
  let imaginary = 0;
  for (let at = 0; at < into.length; at += 2) {
    into[at] = real;
    into[at + 1] = imaginary;
    const kept = 1 - real;
    real += kept * turnReal + imaginary * turnImaginary;
    imaginary += kept * turnImaginary - imaginary * turnReal;
  }
  return into;
}

/** From some level until the player is at the level in hand, or has leapt over it, or is lost. */
interface Way {
  here: Wave;
  over: Wave;
  readonly lost: Wave;
}

const EXITS = ["success", "great", "fall", "break"] as const;
type Visit = Record<(typeof EXITS)[number] | "lost", Wave>;

class Transformer {
  /** By the position that each starts from, for as long as some higher level leads back there. */
  readonly ways = new Map<number, Way>();
  private readonly visit: Visit;
  private readonly reaching: Wave;
  private readonly loss: Wave;
  private readonly kept: Wave;
  private readonly spare: Wave;

  constructor(
    private readonly frequencies: Frequencies,
    private readonly measure: string,
  ) {
    const wave = (): Wave => new Float64Array(2 * frequencies.count);
    this.visit = { success: wave(), great: wave(), fall: wave(), break: wave(), lost: wave() };
    [this.reaching, this.loss, this.kept, this.spare] = [wave(), wave(), wave(), wave()];
  }

  /** Takes every way one level further. With `startsWay`, one begins here. */
  *pass(rung: PlannedRung, position: number, startsWay: boolean, shareDone: number): Work<void> {
    yield* this.visitTo(rung, shareDone);
    const { success: one, great: two, lost, fall, break: broken } = this.visit;
    for (const [exit, back] of [
      [fall, this.ways.get(rung.fallsTo)],
      [broken, this.ways.get(rung.breaksTo)],
    ] as const) {
      if (back) addProduct(one, exit, back.over);
      if (back) addProduct(lost, exit, back.lost);
    }
    this.spare.set(one);
    const perPassage = invert(addScaled(addScaled(this.spare, two, 1), lost, 1));
    for (const wave of [one, two, lost]) multiply(wave, perPassage);
    for (const way of this.ways.values()) {
      addProduct(way.lost, way.here, lost);
      [way.here, way.over] = [addProduct(way.over, way.here, one), multiply(way.here, two)];
    }
    if (startsWay) this.ways.set(position, { here: one.slice(), over: two.slice(), lost: lost.slice() });
  }

  private *visitTo(rung: PlannedRung, shareDone: number): Work<void> {
    const { visit, reaching, loss, kept, spare, frequencies, measure } = this;
    for (const wave of Object.values(visit)) wave.fill(0);
    setLinear(reaching, 1, 0, visit.lost);
    let [staying, price] = [1, NaN];
    for (const each of rung.tries) {
      if (price !== priceOf(rung, each, measure)) {
        price = priceOf(rung, each, measure);
        setLinear(kept, 1, -1, setLoss(loss, price, frequencies));
      }
      const repeats = each === rung.tries.at(-1) && each.stay > 0;
      if (repeats) multiply(reaching, invert(setLinear(spare, leavingOf(each), each.stay, loss)));
      if (price > 0) {
        addProduct(visit.lost, reaching, loss, staying);
        multiply(reaching, kept);
      }
      for (const exit of EXITS) addScaled(visit[exit], reaching, staying * each[exit]);
      staying *= each.stay;
      yield shareDone;
    }
    if (rung.break === 0) return;
    addProduct(visit.lost, visit.break, setLoss(loss, breakPriceOf(rung, measure), frequencies));
    multiply(visit.break, setLinear(spare, 1, -1, loss));
  }
}

/** The mean of `exp(-s * spent)` at each frequency s. */
export function* transformOf({ rungs, start }: Climb, measure: string, frequencies: Frequencies): Work<Wave> {
  const lastNeeded = new Map<number, number>();
  for (const [position, rung] of rungs.entries()) {
    lastNeeded.set(rung.fallsTo, position);
    if (rung.break > 0) lastNeeded.set(rung.breaksTo, position);
  }
  lastNeeded.set(start, rungs.length);
  const transformer = new Transformer(frequencies, measure);
  const { ways } = transformer;
  for (const [position, rung] of rungs.entries()) {
    const isNeededLater = (from: number): boolean => (lastNeeded.get(from) ?? 0) > position;
    yield* transformer.pass(rung, position, isNeededLater(position), position / rungs.length);
    for (const from of ways.keys()) if (!isNeededLater(from)) ways.delete(from);
  }
  const { here, over } = ways.get(start) as Way;
  return addScaled(here, over, 1);
}
