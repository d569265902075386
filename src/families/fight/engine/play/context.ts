import type { Flag } from "../rules/flag";
import type { Combatant, FormulaContext } from "../rules/names";
import type { Credited, Skill } from "../rules/records";
import type { Profile } from "../rules/stats";
import type { Clock } from "./clock";

export const NO_SOURCE: Credited = { index: -1, id: "", kind: "passive" };

/** What a context can ask of the fight as a whole. */
export interface Scene<Party extends Combatant, Active> {
  readonly clock: Clock;
  /** The context that was last opened. It is followed only while a survey asks who is rolling. */
  atWork: Context<Party, Active> | undefined;
  enemyIn(context: Context<Party, Active>): Party;
  enemyCount(of: Party): number;
  allyCount(of: Party): number;
}

/**
 * Who is doing what to whom: all that a formula or an effect can see. Each skill in a fighter's hands and each status
 * has its own, so that little of it changes from one use to the next, and an impact need only point to it.
 */
export class Context<Party extends Combatant, Active> implements FormulaContext {
  /** The caster's, which for a tick are those from when the status was applied. */
  stats: Profile;
  /** Whoever has the skill, passive or status. */
  holder: Party;
  target: Party;
  /** The other party to what happened: the skill's target, the attacker, the killer. */
  other: Party | undefined = undefined;
  /** For the statistics, which would otherwise look theirs up at every event. */
  account: unknown = undefined;
  /** Of the hit that it is about. */
  damage = NaN;
  stacks = 1;
  // Whoever sets one of the next three puts it back, which spares every cast and tick from doing so.
  /** Where the holder only saw it happen to an ally or an enemy: the party that is not `other`. */
  third: Party | undefined = undefined;
  /** The part that each target gets of a skill that is split. */
  share = NaN;
  /** Whether it stems from a cast that an effect set off, and so may set off no other. */
  stopsCasts: Flag = 0;

  constructor(
    private readonly scene: Scene<Party, Active>,
    public caster: Party,
    /** The skill, status or passive that is at work. */
    public source: Credited,
    readonly skill?: Skill,
    readonly active?: Active,
  ) {
    this.stats = caster.unit.profile;
    this.holder = this.target = caster;
    this.reset();
  }

  get clock(): Clock {
    return this.scene.clock;
  }

  get enemy(): Party {
    return this.scene.enemyIn(this);
  }

  get enemies(): number {
    return this.scene.enemyCount(this.caster);
  }

  get allies(): number {
    return this.scene.allyCount(this.caster);
  }

  /** Call it before each use. */
  open(stats: Profile): this {
    this.stats = stats;
    if (this.scene.atWork !== undefined) this.scene.atWork = this;
    this.other = undefined;
    this.damage = 0;
    return this;
  }

  /** A fight that was refused halfway may have left anything behind. */
  reset(): void {
    this.third = undefined;
    this.stopsCasts = 0;
    this.share = 1;
  }
}
