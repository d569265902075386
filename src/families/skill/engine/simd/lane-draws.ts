import { HIT_ROLLS } from "../hit-table";
import { i32, i32x4, v128, type Assembler, type Code, type Local } from "./assembler";
import { AT, VECTOR_BYTES } from "./layout";

function keyAt(start: number, roll: number, half: 0 | 1): number {
  return start + (2 * roll + half) * VECTOR_BYTES;
}

/** The draws of `Stream`, for four runs at once. */
export class LaneDraws {
  /** Holds the last draw. */
  readonly draw: Local;
  /** The hit's number times the golden step. */
  private readonly counter: Local;
  private readonly runHash: Local;
  private readonly drawn = new Set<number>();

  constructor(assembler: Assembler) {
    this.draw = assembler.local("v128");
    this.counter = assembler.local("v128");
    this.runHash = assembler.local("v128");
  }

  /** For the rolls that have been drawn so far, so it is made last. */
  startRuns(): Code {
    const { draw, runHash } = this;
    const runs = v128.load(AT.runs);
    const keysOf = (roll: number): Code[] => [
      this.scramble(i32x4.add(v128.load(keyAt(AT.seedKeys, roll, 0)), i32x4.multiply(runs, v128.load(AT.goldenStep)))),
      v128.store(keyAt(AT.runKeys, roll, 0), draw.get),
      this.scramble(v128.xor(v128.load(keyAt(AT.seedKeys, roll, 1)), runHash.get)),
      v128.store(keyAt(AT.runKeys, roll, 1), draw.get),
    ];
    return [this.scramble(runs), runHash.set(draw.get), ...[...this.drawn].flatMap(keysOf)].flat();
  }

  drawFor(roll: (typeof HIT_ROLLS)[number]): Code {
    this.drawn.add(HIT_ROLLS.indexOf(roll));
    const key = (half: 0 | 1): Code => v128.load(keyAt(AT.runKeys, HIT_ROLLS.indexOf(roll), half));
    const { draw, counter } = this;
    return [
      ...this.scramble(i32x4.add(key(0), counter.get), key(1)),
      ...draw.set(i32x4.shiftRight(draw.get, i32.of(2))),
    ];
  }

  /** -1 in the lanes whose last draw is below the threshold stored there. */
  isBelow(thresholdAt: number): Code {
    return i32x4.below(this.draw.get, v128.load(thresholdAt));
  }

  nextHit(): Code {
    return this.counter.set(i32x4.add(this.counter.get, v128.load(AT.goldenStep)));
  }

  /** `salt` enters between the two multiplications. */
  private scramble(bits: Code, salt?: Code): Code {
    const { draw } = this;
    const folded = (shift: number): Code => v128.xor(draw.get, i32x4.shiftRight(draw.get, i32.of(shift)));
    return [
      draw.set(bits),
      draw.set(i32x4.multiply(folded(16), v128.load(AT.mixers))),
      salt ? draw.set(v128.xor(draw.get, salt)) : [],
      draw.set(i32x4.multiply(folded(15), v128.load(AT.mixers + VECTOR_BYTES))),
      draw.set(folded(15)),
    ].flat();
  }
}
