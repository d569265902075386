// What a fighter can use up.
import { capsOf, startsOf } from "../fields";
import { badInput } from "../problems";
import { NO_PROFILE } from "../rules/stats";
import type { Unit } from "../rules/unit";

/** What a fighter or a team has of one resource. */
export class Pool {
  amount = NaN;
  /** Of a team's: what those who have already chosen in this instant are about to pay. */
  promised = NaN;
  /** The most that it holds, under the profile of this id. */
  most = NaN;
  mostIsFor = NO_PROFILE;

  constructor(
    readonly start: number,
    /** Of a team's: the most for a member whose own row gives none. */
    readonly teamsMost = Infinity,
  ) {}
}

/** What any of a team's units gives under one of these names holds for all of them. 0 if none does. */
function agreedBy(units: readonly Unit[], names: readonly string[]): number {
  const valueOf = (unit: Unit): number =>
    names.map((name) => Number(unit.named(name)(unit.profile))).find(Boolean) ?? 0;
  const [one, ...others] = units.filter(valueOf);
  const other = one && others.find((each) => valueOf(each) !== valueOf(one));
  if (!other) return one ? valueOf(one) : 0;
  const values = [valueOf(one), valueOf(other)];
  throw badInput("teamDisagrees", { name: names[0] ?? "", values, one: one.row.place, other: other.row.place });
}

export function poolOfTeam(units: readonly Unit[], resource: string): Pool {
  return new Pool(agreedBy(units, startsOf(resource)), agreedBy(units, capsOf(resource)) || Infinity);
}

/** When an effect's internal cooldown ends for one fighter, and how often it has fired. */
export class Usage {
  readyAt = NaN;
  count = 0;

  constructor(readonly effect: number) {
    this.reset();
  }

  reset(): void {
    this.readyAt = this.count = 0;
  }
}
