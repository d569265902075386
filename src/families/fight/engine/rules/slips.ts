// Cells of Effects that would play as something other than what they were surely meant to say.
import type { NumberField } from "../../../../core/fields/field";
import { isPercentText } from "../../../../core/fields/numbers";
import { excerpt } from "../../../../core/messages/phrase";
import { attempt } from "../../../../core/messages/problem";
import { nameKey, splitList } from "../../../../core/names";
import { AMOUNT, DURATION, EFFECTS, FIGHT, isInPoints, MANA, STAT } from "../fields";
import { badInput } from "../problems";
import type { Kind } from "./choices";
import type { Effect } from "./records";
import type { Row, Rows } from "./row";

/** What a share is most likely of. */
const WHOLES: Partial<Record<Kind, string>> = {
  damage: "atk",
  heal: "target.max_hp",
  shield: "target.max_hp",
  cooldown: "cooldown.ID",
};

/** A heal of `30%` would be 0.3 HP. `addedTo` is the stat of a flat modifier. */
export function refusePercentOfNothing(effect: Row, kind: Kind, addedTo: NumberField | undefined): void {
  const text = effect.text(AMOUNT);
  if (!isPercentText(text)) return;
  // A resource of the designer's own may well be a gauge that runs to 100%.
  const isMana = kind === "resource" && FIGHT.find(effect.text(STAT) ?? MANA.name) === MANA;
  const whole = isMana ? "target.max_mana" : WHOLES[kind];
  const params = { subject: effect.subject(AMOUNT), text: excerpt(text) };
  if (whole) throw badInput("percentOfNothing", { ...params, whole });
  if (addedTo && isInPoints(addedTo)) throw badInput("percentAddedFlat", { ...params, stat: addedTo.name });
}

/** Only a summon has a duration of its own. One that repeats that of a status which it applies, or is held by, does no harm. */
export function refuseIdleDuration({ row, kind, status }: Effect, statuses: Rows): void {
  if (kind === "summon" || kind === "custom") return;
  const duration = row.number(DURATION);
  if (duration === undefined || duration === -1 || duration === status?.row.number(DURATION)) return;
  const holdsIt = (each: Row): boolean => splitList(each.text(EFFECTS) ?? "").some((id) => nameKey(id) === row.key);
  if (statuses.all.some((each) => attempt(() => holdsIt(each) && each.number(DURATION)) === duration)) return;
  throw badInput("durationUnused", { subject: row.subject(DURATION), kind });
}
