// Cells of Effects that would play as something other than what they were surely meant to say.
import type { NumberField } from "../../../../core/fields/field";
import { isPercentText } from "../../../../core/fields/numbers";
import { excerpt } from "../../../../core/messages/phrase";
import { AMOUNT, DURATION } from "../fields";
import { badInput } from "../problems";
import type { Kind } from "./choices";
import type { Effect } from "./records";
import type { Row } from "./row";

/** What a share is most likely of. */
const WHOLES: Partial<Record<Kind, string>> = {
  damage: "atk",
  heal: "target.max_hp",
  shield: "target.max_hp",
  cooldown: "cooldown.ID",
};

/** A heal of `30%` would be 0.3 HP. `addedTo` is the stat of a flat modifier. */
export function refusePercentOfNothing(effect: Row, kind: Kind, addedTo: NumberField | undefined): void {
  const [text = "", whole] = [effect.text(AMOUNT), WHOLES[kind]];
  if (!isPercentText(text)) return;
  const params = { subject: effect.subject(AMOUNT), text: excerpt(text) };
  if (whole) throw badInput("percentOfNothing", { ...params, whole });
  if (addedTo?.isAmount) throw badInput("percentAddedFlat", { ...params, stat: addedTo.name });
}

/** Only a summon has a duration of its own. One that repeats its status's does no harm. */
export function refuseIdleDuration({ row, kind, status }: Effect): void {
  if (kind === "summon" || kind === "custom") return;
  const duration = row.number(DURATION);
  if (duration === undefined || duration === -1 || duration === status?.row.number(DURATION)) return;
  throw badInput("durationUnused", { subject: row.subject(DURATION), kind });
}
