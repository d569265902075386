import { badInput } from "../problems";
import { nameKey } from "../../../../core/names";
import { MOST_FIGHTERS } from "../fields";
import type { Match } from "../model";
import type { EffectKinds } from "../rules/records";
import { Rulebook } from "../rules/rulebook";
import type { Unit } from "../rules/unit";
import type { Terms } from "../terms";
import { Clock } from "./clock";
import { Fighter, type ResourceRange, type Side } from "./fighter";
import { Account, Ledger } from "./ledger";
import { Luck } from "./luck";
import { Scene } from "./scene";
import { Stage } from "./stage";

interface Muster {
  readonly stage: Stage;
  readonly ledgers: readonly Ledger[];
}

/** A resource starts at the unit's column of that name, and is held to its column `max_` and the name. */
function rangeOf(unit: Unit, resource: string): ResourceRange {
  return { start: Number(unit.named(resource)(unit.profile)) || 0, most: unit.named(`max_${resource}`) };
}

function refuseCrowd(count: number): void {
  if (count > MOST_FIGHTERS) throw badInput("tooManyFighters", { count, limit: MOST_FIGHTERS });
}

/** Compiles a match, and makes its fighters. */
export function muster(match: Match, { sampling, countsTurns }: Terms, effectKinds?: EffectKinds): Muster {
  // Each row is at least one fighter, and compiling thousands of them takes seconds.
  refuseCrowd(match.teams.reduce((sum, { units }) => sum + units.length, 0));
  const book = new Rulebook(match, effectKinds);
  refuseCrowd(book.kits.reduce((sum, { unit }) => sum + unit.copies, 0));
  const { glossary } = book.formulas;
  const clock = new Clock(countsTurns);
  const sides = match.teams.map((): Side => ({ members: [], allies: [], enemies: [], everyEnemy: [], seat: 0 }));
  const ledgers = book.kits.map((kit) => new Ledger(kit));
  const copiesSoFar = new Map<string, number>();
  let made = 0;
  const fighters = ledgers.flatMap((ledger) => {
    const { unit } = ledger.kit;
    const { id } = unit.row;
    const isAlone = unit.copies === 1 && book.kits.filter((kit) => kit.unit.row === unit.row).length === 1;
    const ranges = glossary.resources.map((resource) => rangeOf(unit, resource));
    return Array.from({ length: unit.copies }, () => {
      const copy = (copiesSoFar.get(id) ?? 0) + 1;
      copiesSoFar.set(id, copy);
      const luck = new Luck(clock, sampling.seed, `${nameKey(id)}#${copy}`);
      return new Fighter(made++, isAlone ? id : `${id}#${copy}`, ledger, sides[unit.team] as Side, luck, ranges);
    });
  });
  const nobody = new Account({ index: -1, id: "", kind: "passive" });
  return { stage: new Stage(clock, new Scene(clock, fighters[0] as Fighter, nobody), fighters, sides), ledgers };
}
