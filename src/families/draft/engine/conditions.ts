import { badInput, phrase } from "./problems";
import { numberInText } from "../../../core/fields/numbers";
import { compileNumber, compileValue, unknownName } from "../../../core/formula/compile";
import type { Evaluate, Fault, Scope, Value } from "../../../core/formula/compile";
import { totalOf } from "../../../core/formula/dice";
import { blamedOn, refuseLoop } from "../../../core/formula/errors";
import { nameKey } from "../../../core/names";
import { Stream } from "../../../core/random/streams";
import type { Holdings } from "./holdings";
import type { Draft, Item, Written } from "./model";

export const TOTAL_PREFIX = "total.";
const COUNTERS = ["pick", "held", "copies"];
/** More than a formula of the greatest length can roll. */
const ROLLS_A_PICK = 4096;

export function followsTheRun(name: string): boolean {
  return COUNTERS.includes(name) || /^(id|tag|kind|source|total)\./.test(name);
}

/** Where a run stands. Without a `run` it is a state to be solved exactly, and no die can be rolled. */
export interface Moment {
  run: number | undefined;
  pick: number;
}

/** An item's factor from its `when` and `boost`. */
export type Condition = () => number;

/** Compiles `when`, `boost` and the designer's own settings over the state of a run. */
export class Conditions {
  private readonly labels: ReadonlyMap<string, number>;
  private readonly parts = new Map<string, Evaluate<Moment>>();
  private readonly chain: string[] = [];

  constructor(
    private readonly draft: Draft,
    private readonly holdings: Holdings,
    private readonly moment: Moment,
  ) {
    this.labels = new Map(draft.pool.labels.map(({ name }, index) => [name, index]));
  }

  /** With no `boost`, `when` decides whether the item is offered at all. */
  of(item: Item, index: number): Condition | undefined {
    const { when, boost } = item;
    if (!when && !boost) return undefined;
    const owner = nameKey(String(item.id));
    const holds = when && this.compiled(when, `when ${owner}`, compileNumber, index);
    const typed = boost && numberInText(boost.formula, "multiplier")?.value;
    const size =
      boost && typed === undefined ? this.compiled(boost, `boost ${owner}`, compileNumber, index) : undefined;
    const checked = (value: number): number => {
      if (value >= 0) return value;
      throw badInput("belowLeast", { subject: boost?.subject ?? "", value, least: 0 });
    };
    checked(typed ?? 0);
    if (!boost) return () => Number(holds?.(this.moment) !== 0);
    if (!this.draft.rules.boosts) return undefined;
    return () => (holds?.(this.moment) === 0 ? 1 : checked(typed ?? size?.(this.moment) ?? 1));
  }

  /** A roll depends on the run, the pick and the formula alone, so it is the same however often it is read. */
  private compiled<Result>(
    { formula, subject }: Written,
    owner: string,
    compile: (formula: string, scope: Scope<Moment>) => Evaluate<Moment, Result>,
    item?: number,
  ): Evaluate<Moment, Result> {
    let stream: Stream | undefined;
    let rolls = 0;
    const scope: Scope<Moment> = {
      bind: ({ name }, fault) => this.bind(name, fault, item),
      roll: ({ run, pick }, dice, fault) => {
        if (run === undefined) throw fault(phrase("draftNoDice"));
        (stream ??= new Stream(this.draft.seed, `draft ${owner}`)).startRun(run);
        return totalOf(dice, stream.draw(pick * ROLLS_A_PICK + rolls++));
      },
    };
    try {
      const evaluate = compile(formula, scope);
      return (moment) => {
        rolls = 0;
        try {
          return evaluate(moment);
        } catch (thrown) {
          throw blamedOn(subject, thrown);
        }
      };
    } catch (thrown) {
      throw blamedOn(subject, thrown);
    }
  }

  private bind(name: string, fault: Fault, item: number | undefined): Evaluate<Moment> {
    const [{ holdings }, { pool, own }, key] = [this, this.draft, nameKey(name)];
    if (key === "pick") return ({ pick }) => pick;
    if (key === "held") return () => holdings.size;
    const label = key === "copies" ? item : this.labels.get(key);
    if (label !== undefined) return () => holdings.counts[label] ?? 0;
    const named = <Meaning>(among: readonly (readonly [string, Meaning])[] = []): Meaning | undefined =>
      among.find(([each]) => each === key)?.[1];
    if (key.startsWith(TOTAL_PREFIX) && named(pool.items[0]?.constants) !== undefined) {
      const amounts = pool.items.map(({ constants }) => Number(named(constants)));
      return () => holdings.items.reduce((sum, held) => sum + (amounts[held] ?? 0) * (holdings.counts[held] ?? 0), 0);
    }
    const [value, part] = [named(own.constants) ?? named(pool.items[item ?? -1]?.constants), named(own.parts)];
    if (value !== undefined) return () => value;
    if (part) return this.parts.get(key) ?? this.compilePart(key, part, fault);
    if (!followsTheRun(key)) throw fault(phrase("draftNeedsSetting", { name: key }));
    throw fault(unknownName(name, ["pick", "held", ...this.labels.keys()]));
  }

  /** A setting has one value a pick, which every item reads. */
  private compilePart(name: string, part: Written, fault: Fault): Evaluate<Moment> {
    const { chain } = this;
    refuseLoop(chain, name, fault);
    chain.push(name);
    const evaluate = this.compiled(part, name, compileValue);
    chain.pop();
    const kept: Moment & { value: Value } = { run: undefined, pick: 0, value: 0 };
    const read = (moment: Moment): Value => {
      if (kept.run !== moment.run || kept.pick !== moment.pick)
        Object.assign(kept, moment, { value: evaluate(moment) });
      return kept.value;
    };
    this.parts.set(name, read);
    return read;
  }
}
