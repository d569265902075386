import { Assembler, f64x2, i32, i32x4, repeat, v128, type Code, type Local } from "./assembler";
import { LaneDraws } from "./lane-draws";
import { LaneRefresh } from "./lane-refresh";
import { AT, HITS_A_WORD, VECTOR_BYTES } from "./layout";

/** What decides a kernel's code. Every chance and amount is read from memory, so most rows of a table share one. */
export interface Shape {
  /** Whether each blow that is no crit lands. */
  readonly plainLands: readonly boolean[];
  readonly firstAfterCrit: number;
  readonly critBlows: number;
  readonly spreads: boolean;
  readonly hitsOnce: boolean;
  /** A refreshed one is counted here. For any other, the hits that apply it are noted. */
  readonly dot: "none" | "refresh" | "noted";
}

const HALVES = [0, 1] as const;
type Half = (typeof HALVES)[number];
const VECTOR_SHIFT = i32.of(Math.log2(VECTOR_BYTES));

/**
 * Four fights at once, one in each lane. Each lane does the operations of `ScalarPlayer` in the same order, so it
 * gives the same bits. Damage is in doubles, so its four lanes take two vectors, or halves.
 */
class CastKernel {
  private readonly assembler = new Assembler();
  private readonly vector = (): Local => this.assembler.local("v128");
  private readonly pair = (): [Local, Local] => [this.vector(), this.vector()];

  private readonly draws = new LaneDraws(this.assembler);
  private readonly clocks = [new LaneRefresh(this.assembler), new LaneRefresh(this.assembler)] as const;
  private readonly cast = this.assembler.local("i32");
  private readonly hit = this.assembler.local("i32");
  private readonly blow = this.vector();
  private readonly landed = this.vector();
  private readonly damage = this.pair();
  private readonly sums = { total: this.pair(), squares: this.pair(), min: this.pair(), max: this.pair() };
  private readonly landedHits = this.vector();
  private readonly crits = this.vector();

  constructor(private readonly shape: Shape) {}

  module(): Uint8Array<ArrayBuffer> {
    const { assembler, sums, draws, shape } = this;
    const eachHit = [this.pickPlainBlow(), this.rollCrit(), this.addDamage(), this.rollDot(), draws.nextHit()];
    const ofHalf = (half: Half): Code[] => [
      ...(["total", "squares", "min", "max"] as const).map((name) =>
        v128.store(AT[name] + half * VECTOR_BYTES, sums[name][half].get),
      ),
      shape.dot === "refresh"
        ? v128.store(AT.ticks + half * VECTOR_BYTES, this.clocks[half].ticksBy(v128.load(AT.length)))
        : [],
    ];
    return assembler.module(
      draws.startRuns(),
      ...sums.min.map((min) => min.set(v128.load(AT.infinity))),
      repeat(
        this.cast,
        i32.load(AT.casts),
        ...this.damage.map((half) => half.set(i32x4.splat(i32.of(0)))),
        ...(shape.hitsOnce ? eachHit : [repeat(assembler.local("i32"), i32.load(AT.hitsACast), ...eachHit)]),
        ...HALVES.map((half) => this.addCast(half)),
      ),
      ...HALVES.flatMap(ofHalf),
      v128.store(AT.landedHits, this.landedHits.get),
      v128.store(AT.crits, this.crits.get),
    );
  }

  /** From the last blow, one step back for each threshold that the draw is below. */
  private pick(blow: Local, lastAt: number, thresholdsAt: number, count: number): Code {
    const steps = Array.from({ length: count - 1 }, (_, index) =>
      this.draws.isBelow(thresholdsAt + index * VECTOR_BYTES),
    );
    return blow.set(steps.reduce((sum, step) => i32x4.add(sum, step), v128.load(lastAt)));
  }

  private pickPlainBlow(): Code {
    const { draws, landed } = this;
    const { plainLands } = this.shape;
    const flips = plainLands
      .slice(0, -1)
      .flatMap((lands, index) =>
        lands === plainLands[index + 1] ? [] : [draws.isBelow(AT.plainThresholds + index * VECTOR_BYTES)],
      );
    return [
      plainLands.length > 1 ? draws.drawFor("outcome") : [],
      this.pick(this.blow, AT.lastPlain, AT.plainThresholds, plainLands.length),
      landed.set(flips.reduce((sum, flip) => v128.xor(sum, flip), i32x4.splat(i32.of(-Number(plainLands.at(-1)))))),
    ].flat();
  }

  private rollCrit(): Code {
    const { blow, landed, draws } = this;
    const { critBlows, firstAfterCrit } = this.shape;
    if (critBlows === 0) return [];
    const [stopsShort, isCrit, critBlow] = [this.vector(), this.vector(), this.vector()];
    return [
      firstAfterCrit > 0 ? stopsShort.set(draws.isBelow(AT.plainThresholds + (firstAfterCrit - 1) * VECTOR_BYTES)) : [],
      draws.drawFor("crit"),
      isCrit.set(v128.andNot(draws.isBelow(AT.critThreshold), stopsShort.get)),
      critBlows > 1 ? draws.drawFor("critDice") : [],
      this.pick(critBlow, AT.lastBlow, AT.critThresholds, critBlows),
      blow.set(v128.select(critBlow.get, blow.get, isCrit.get)),
      landed.set(v128.or(landed.get, isCrit.get)),
      this.crits.set(i32x4.subtract(this.crits.get, isCrit.get)),
    ].flat();
  }

  private addDamage(): Code {
    const { blow, draws, damage, landedHits } = this;
    const { spreads } = this.shape;
    const [first, second] = this.pair();
    const ofHalf = (half: Half): Code => {
      const draw = f64x2.fromLowIntegers(
        half === 0 ? draws.draw.get : v128.halves(1, 1)(draws.draw.get, draws.draw.get),
      );
      const [least, perDraw] = [v128.halves(0, 2)(first.get, second.get), v128.halves(1, 3)(first.get, second.get)];
      const dealt = spreads ? f64x2.add(least, f64x2.multiply(perDraw, draw)) : least;
      return [
        first.set(v128.load(AT.blows, i32x4.lane(2 * half, blow.get))),
        second.set(v128.load(AT.blows, i32x4.lane(2 * half + 1, blow.get))),
        damage[half].set(this.shape.hitsOnce ? dealt : f64x2.add(damage[half].get, dealt)),
      ].flat();
    };
    return [
      landedHits.set(i32x4.subtract(landedHits.get, this.landed.get)),
      blow.set(i32x4.shiftLeft(blow.get, VECTOR_SHIFT)),
      spreads ? draws.drawFor("spread") : [],
      ...HALVES.map(ofHalf),
    ].flat();
  }

  private rollDot(): Code {
    const { draws, shape } = this;
    if (shape.dot === "none") return [];
    const [applies, time] = this.pair();
    const refresh = [
      time.set(v128.load(AT.times, i32.shiftLeft(this.cast.get, VECTOR_SHIFT))),
      ...HALVES.map((half) => this.clocks[half].apply(i32x4.widen(half, applies.get), time.get)),
    ];
    return [
      draws.drawFor("dot"),
      applies.set(v128.and(this.landed.get, draws.isBelow(AT.dotThreshold))),
      ...(shape.dot === "refresh" ? refresh : this.noteApplication(applies.get)),
    ].flat();
  }

  private noteApplication(applies: Code): Code[] {
    const { hit } = this;
    const word = i32.shiftLeft(i32.shiftRight(hit.get, i32.of(Math.log2(HITS_A_WORD))), VECTOR_SHIFT);
    const bit = v128.and(applies, i32x4.splat(i32.shiftLeft(i32.of(1), hit.get)));
    return [
      v128.store(AT.applications, v128.or(v128.load(AT.applications, word), bit), word),
      hit.set(i32.add(hit.get, i32.of(1))),
    ];
  }

  private addCast(half: Half): Code {
    const { total, squares, min, max } = this.sums;
    const [damage, deviation] = [this.damage[half].get, this.vector()];
    return [
      total[half].set(f64x2.add(total[half].get, damage)),
      deviation.set(f64x2.subtract(damage, v128.load(AT.origin))),
      squares[half].set(f64x2.add(squares[half].get, f64x2.multiply(deviation.get, deviation.get))),
      min[half].set(f64x2.min(min[half].get, damage)),
      max[half].set(f64x2.max(max[half].get, damage)),
    ].flat();
  }
}

/** Throws where the host has no WebAssembly SIMD, or forbids compiling it. */
export function compileCastKernel(shape: Shape, memory: WebAssembly.Memory): () => void {
  const module = new WebAssembly.Module(new CastKernel(shape).module());
  return new WebAssembly.Instance(module, { host: { memory } }).exports.run as () => void;
}
