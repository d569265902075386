import { f64x2, v128, type Assembler, type Code, type Local } from "./assembler";
import { AT } from "./layout";

/** The clock of a refreshed damage over time, as `createDotClock` keeps it, for two runs at once and without a branch. */
export class LaneRefresh {
  private readonly start: Local;
  private readonly expiry: Local;
  private readonly banked: Local;
  private readonly restarts: Local;

  constructor(assembler: Assembler) {
    this.start = assembler.local("v128");
    this.expiry = assembler.local("v128");
    this.banked = assembler.local("v128");
    this.restarts = assembler.local("v128");
  }

  /** `applies` is all ones in the lanes where the hit applies it. */
  apply(applies: Code, time: Code): Code {
    const { start, expiry, banked, restarts } = this;
    return [
      restarts.set(v128.and(applies, f64x2.atLeast(f64x2.multiply(time, v128.load(AT.stretch)), expiry.get))),
      banked.set(f64x2.add(banked.get, v128.and(restarts.get, this.beatsBy(time)))),
      start.set(v128.select(time, start.get, restarts.get)),
      expiry.set(f64x2.max(expiry.get, v128.and(applies, f64x2.add(time, v128.load(AT.dotDuration))))),
    ].flat();
  }

  ticksBy(time: Code): Code {
    return f64x2.add(this.banked.get, this.beatsBy(time));
  }

  private beatsBy(time: Code): Code {
    const end = f64x2.multiply(f64x2.min(time, this.expiry.get), v128.load(AT.stretch));
    return f64x2.floor(f64x2.divide(f64x2.subtract(end, this.start.get), v128.load(AT.dotInterval)));
  }
}
