import { SHORTEST_TIME } from "../../../../core/fields/field";
import { HASTE } from "../fields";
import type { Skill } from "../rules/records";
import { statIndex, type Profile } from "../rules/stats";
import type { Fighter } from "./fighter";
import type { Account } from "./ledger";
import type { Scene } from "./scene";

const HASTE_STAT = statIndex(HASTE);

/** What a cast takes. */
type Price = Readonly<Record<keyof Skill["price"], number>>;

const NO_PRICE: Price = { cost: NaN, cast: NaN, interval: NaN, cooldown: NaN, hits: 0, magazine: 0, reload: NaN };

function priceOf({ price }: Skill, scene: Scene): Price {
  const pace = 1 + (scene.stats.values[HASTE_STAT] ?? 0);
  const cast = price.cast.at(scene) / pace;
  return {
    cost: price.cost.at(scene),
    cast: scene.clock.countsTurns ? Math.ceil(cast) : cast,
    interval: Math.max(price.interval.at(scene) / pace, SHORTEST_TIME),
    cooldown: price.cooldown.at(scene),
    hits: Math.round(price.hits.at(scene)),
    magazine: Math.round(price.magazine.at(scene)),
    reload: price.reload.at(scene),
  };
}

/** A skill in one fighter's hands. */
export class Move {
  readyAt = 0;
  /** Casts so far, for the magazine. */
  fired = 0;
  startedAt = 0;
  price = NO_PRICE;
  /** The stats for which the price holds. */
  pricedFor: Profile | undefined = undefined;
  private readonly prices = new WeakMap<Profile, Price>();

  constructor(
    readonly skill: Skill,
    readonly account: Account,
    public target: Fighter,
  ) {}

  /** Silence leaves a unit what is free and has no cooldown: its plain attack. */
  get canBeSilenced(): boolean {
    return this.price.cost > 0 || this.price.cooldown > 0;
  }

  reset(): void {
    this.readyAt = this.fired = 0;
  }

  reprice(scene: Scene): void {
    const known = this.prices.get(scene.stats);
    this.price = known ?? priceOf(this.skill, scene);
    if (this.skill.priceVaries) return;
    this.pricedFor = scene.stats;
    if (!known) this.prices.set(scene.stats, this.price);
  }
}
