import seedrandom from "seedrandom";
import { Inputs } from "../../core/fields/inputs";
import { SEED } from "../../core/fields/run";
import { constantSource, matrixSource } from "../../core/fields/source";
import { Values } from "../../core/fields/values";
import { Vocabulary } from "../../core/fields/vocabulary";
import { createDealer } from "../../families/luck/engine/dealer";
import { LUCK_FIELDS, P } from "../../families/luck/engine/fields";
import { readLuck } from "../../families/luck/engine/read";
import { cellOf, settingsOf, type Settings } from "./internal/arguments";
import { withWording } from "./internal/wording";
import type { LuckSettings } from "./types";

export interface CritRoll {
  readonly crit: boolean;
  /** The chance that the attack had. */
  readonly chance: number;
  /** Whether the guarantee decided it, so that no number was drawn. */
  readonly forced: boolean;
}

export interface CritRoller {
  /** Rolls the next attack. */
  next(): CritRoll;
  /** Starts another fight: the counts go back to 0, and the random numbers run on. */
  reset(): void;
}

const VOCABULARY = new Vocabulary([P, ...LUCK_FIELDS, SEED]);

function valuesOf(p: number, settings: Settings): Values {
  const inputs = new Inputs(VOCABULARY);
  for (const [name, cells] of settingsOf({ vocabulary: VOCABULARY, settings })) inputs.set(name, matrixSource(cells));
  if (p !== undefined) inputs.give(P, constantSource(cellOf(p, P.name)), "row");
  inputs.refuseUnknownNames();
  return new Values(inputs);
}

/**
 * Deals crits at the rate `p`, one attack at a time, as DYNCRIT.SEQ does. `random` gives numbers from 0 up to, but not
 * including, 1, and takes the place of the seed: with a game's own generator, the two can be compared roll by roll.
 */
export function createCritRoller(p: number, settings: LuckSettings = {}, random?: () => number): CritRoller {
  const worded = <Result>(work: () => Result): Result => withWording(settings.language, work);
  const values = worded(() => valuesOf(p, { ...settings }));
  const dealer = worded(() => createDealer(readLuck(values, values.number(P), "dynamic")));
  const draw = random ?? seedrandom(worded(() => values.text(SEED)));
  return {
    next() {
      const forced = dealer.isForced;
      return { crit: worded(() => dealer.next(forced ? 0 : draw())), chance: dealer.chance, forced };
    },
    reset: () => dealer.reset(),
  };
}
