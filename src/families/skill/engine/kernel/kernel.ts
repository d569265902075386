import { KERNEL_BASE64 } from "./binary";
import type { Dealing, Reapply, Roll, Rounding } from "./codes";

/** A skill row as the kernel holds it. Chances are thresholds of a draw. */
export interface Row {
  readonly hitsACast: number;
  readonly period: number;
  readonly castTime: number;
  readonly magazine: number;
  readonly cycle: number;

  readonly plainBlows: number;
  readonly critBlows: number;
  readonly firstAfterCrit: number;
  readonly critThreshold: number;
  readonly spreads: number;
  readonly rounding: Rounding;

  readonly dealing: Dealing;
  readonly forcingStreak: number;
  /** A count from this one up is all alike to the method of luck. One that it does not read takes no bits. */
  readonly attacksToldApart: number;
  readonly critsToldApart: number;
  readonly streaksToldApart: number;
  readonly bitsACount: number;

  readonly reapply: Reapply;
  readonly dotThreshold: number;
  readonly dotDamage: number;
  readonly dotDuration: number;
  readonly dotInterval: number;
  readonly mostStacks: number;
  /** What `pandemic` may carry over. */
  readonly mostCarried: number;
}

/** The rules that the kernel leaves to the scalar player's own objects. */
export interface Host {
  /** Asked once for each entry of the table of a method of luck, and each time for counts that lie outside it. */
  critThresholdAt(attacks: number, crits: number, streak: number): number;
  dealsCrit(lane: number, draw: number): boolean;
  /** For applications that each have a clock of their own. */
  applyDot(lane: number, time: number): void;
}

interface Calls {
  readonly setKeys: (roll: Roll, low: number, high: number) => void;
  /** After `setRow`, once `thresholds`, `codes` and `blows` are filled. */
  readonly startRow: () => void;
  /** `firstRun` is a multiple of the lanes. A kill also needs `lethals`. */
  readonly startFights: (firstRun: number) => void;
  /** Plays on to so many casts, for `totals`, `squares`, `mins`, `maxes`, `landedHits` and `crits`. */
  readonly tallyUpTo: (casts: number, origin: number) => void;
  /** Plays the start of kills without looking for a death. Gives 0 if one may have come, and they must start again. */
  readonly surviveUpTo: (casts: number) => number;
  /** Plays on to so many casts, or until all four targets are dead, for `killTimes` and `castsPlayed`. */
  readonly killUpTo: (casts: number, expectedHits: number) => void;
  /** For `ticks`, and for `killTimes`. `time` is at or after the last cast played. */
  readonly countTicks: (time: number) => void;
  readonly killByTicks: (time: number) => void;
}

const DOUBLES = [
  "totals",
  "squares",
  "mins",
  "maxes",
  "ticks",
  "killTimes",
  "castsPlayed",
  "lethals",
  "blows",
] as const;
const INTEGERS = ["landedHits", "crits", "thresholds", "codes"] as const;

/** The WebAssembly that plays four fights at once. A thread has one, so that all its rows share the luck it keeps. */
export class Kernel {
  /** Whose row it holds. */
  host: Host | undefined = undefined;
  readonly calls: Calls;
  /** Each starts where that table or figure does. A figure has an entry for each lane. */
  readonly doubles: Readonly<Record<(typeof DOUBLES)[number], Float64Array>>;
  readonly integers: Readonly<Record<(typeof INTEGERS)[number], Int32Array>>;
  private readonly exports: WebAssembly.Exports;

  constructor() {
    const host: Host & WebAssembly.ModuleImports = {
      critThresholdAt: (attacks: number, crits: number, streak: number) =>
        this.host?.critThresholdAt(attacks, crits, streak) ?? 0,
      dealsCrit: (lane: number, draw: number) => this.host?.dealsCrit(lane, draw) ?? false,
      applyDot: (lane: number, time: number) => this.host?.applyDot(lane, time),
    };
    const bytes = Uint8Array.from(atob(KERNEL_BASE64), (letter) => letter.charCodeAt(0));
    this.exports = new WebAssembly.Instance(new WebAssembly.Module(bytes), { host }).exports;
    this.calls = this.exports as unknown as Calls;
    this.doubles = this.views(DOUBLES, Float64Array);
    this.integers = this.views(INTEGERS, Int32Array);
  }

  setRow(row: Row): void {
    for (const [name, value] of Object.entries(row)) this.global(name).value = value as number;
  }

  private global(name: string): WebAssembly.Global {
    return this.exports[name] as WebAssembly.Global;
  }

  private views<Name extends string, View>(
    names: readonly Name[],
    View: new (buffer: ArrayBuffer, offset: number) => View,
  ): Record<Name, View> {
    const { buffer } = this.exports.memory as WebAssembly.Memory;
    const views = names.map((name) => [name, new View(buffer, this.global(name).value as number)]);
    return Object.fromEntries(views) as Record<Name, View>;
  }
}

let kernel: Kernel | null | undefined;

/** `undefined` where the host has no WebAssembly SIMD, or a policy forbids compiling it. */
export function sharedKernel(): Kernel | undefined {
  try {
    if (kernel === undefined) kernel = new Kernel();
  } catch {
    kernel = null;
  }
  return kernel ?? undefined;
}
