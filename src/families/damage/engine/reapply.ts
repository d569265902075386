import type { DOT_REAPPLY } from "../../../core/fields/combat";

export type Reapply = (typeof DOT_REAPPLY.choices)[number];

/** The share of the duration that `pandemic` carries over, as in World of Warcraft. */
export const PANDEMIC_SHARE = 0.3;

/**
 * Applies a status or a damage over time again while it is `live`, and says whether that counted. Under `independent`
 * nothing is applied again, since each application is a thing of its own.
 */
export function reapplied(
  live: { expiry: number; stacks: number },
  reapply: Reapply,
  now: number,
  { duration, mostStacks }: { readonly duration: number; readonly mostStacks: number },
  addedStacks = 1,
): boolean {
  if (reapply === "ignore") return false;
  if (reapply === "stack") live.stacks = Math.min(live.stacks + addedStacks, mostStacks);
  if (reapply === "extend") live.expiry += duration;
  else if (reapply !== "pandemic") live.expiry = now + duration;
  else live.expiry = now + duration + Math.min(live.expiry - now, PANDEMIC_SHARE * duration);
  return true;
}
