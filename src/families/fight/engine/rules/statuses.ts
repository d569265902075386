import { badInput } from "../problems";
import * as fields from "../fields";
import { Amount } from "./formulas";
import { CONTROLS, ON, REAPPLIES, TRIGGERS } from "./choices";
import { readEffect, readKind, readTrigger, refuseTrigger, usualSide } from "./effects";
import { TRAITS } from "./kinds";
import { Triggers, type Status } from "./records";
import type { Row } from "./row";
import type { Rulebook } from "./rulebook";

/** Its effects are added by `addEffects`, once it is known, since they may apply the status itself. */
export function readStatus(book: Rulebook, row: Row): Status {
  const { formulas } = book;
  const duration = formulas.amount(row, fields.DURATION);
  const mostStacks = formulas.amount(row, fields.STACKS);
  const canStack = mostStacks !== undefined && mostStacks.constant !== 1;
  return {
    index: book.indexOf(row),
    id: row.id,
    kind: "status",
    row,
    duration: (duration?.constant ?? 0) < 0 ? undefined : duration,
    tick: formulas.amount(row, fields.TICK),
    mostStacks,
    reapply: row.choice(REAPPLIES) ?? (canStack ? "stack" : "refresh"),
    control: row.choice(CONTROLS),
    isLive: row.flag(fields.LIVE),
    triggers: new Triggers(),
  };
}

export function addEffects(book: Rulebook, { row, tick, triggers }: Status): void {
  for (const effect of book.effectsOf(row, fields.EFFECTS)) {
    const [{ inStatus }, trigger] = [TRAITS[readKind(book, effect)], readTrigger(effect)];
    if (trigger === "tick" && !tick)
      throw badInput("tickNeeded", { subject: row.subject(fields.TICK), effect: effect.place });
    const usual = tick && inStatus === "ticks" ? "tick" : "start";
    const lasts = trigger === undefined && inStatus === "lasts";
    triggers.add(ON[trigger ?? usual], readEffect(book, effect, { side: "holder", lasts }));
  }
}

const OF_A_PASSIVE = TRIGGERS.choices.filter((trigger) => trigger !== "expiry");

/** A passive is a permanent status with one effect, which its unit has from the start. */
export function readPassive(book: Rulebook, row: Row, unit: Row): Status {
  refuseTrigger(row, unit, OF_A_PASSIVE);
  const [kind, trigger] = [readKind(book, row), readTrigger(row)];
  const icd = book.formulas.amount(row, fields.ICD);
  const ticks = trigger === "tick";
  const side = kind === "modify" ? "holder" : usualSide(kind, false);
  const lasts = trigger === undefined && kind === "modify";
  const triggers = new Triggers();
  triggers.add(ON[trigger ?? "start"], readEffect(book, row, { side, lasts, ignoresIcd: ticks }));
  return {
    index: book.indexOf(row),
    id: row.id,
    kind: "passive",
    row,
    duration: undefined,
    tick: ticks ? (icd && icd.constant !== 0 ? icd : new Amount(1)) : undefined,
    mostStacks: undefined,
    reapply: "independent",
    control: undefined,
    isLive: true,
    triggers,
  };
}
