import { excerpt } from "../../../../core/messages/phrase";
import { BY, TARGETS } from "../fields";
import { badInput } from "../problems";
import { AIM_PARTS, AIMS } from "./choices";
import { flag } from "./flag";
import type { Amount, FightFormulas } from "./formulas";
import type { Aim } from "./records";
import type { Row } from "./row";

/** Where a row goes if its `target` is blank. */
export type UsualAim = Aim["side"] | "dead";

/** Most rows aim alike. Sharing their aims keeps those in the processor's cache. */
const PLAIN_AIMS = new Map<string, Aim>();

function rankingOf(formulas: FightFormulas, row: Row, pick: Aim["pick"]): Amount | undefined {
  const [text, subject] = [row.text(BY), row.subject(BY)];
  if (text === undefined) return undefined;
  if (pick === "lowest" || pick === "highest") return formulas.ranking(row, text, subject);
  // Any other text may be a note of the designer's own, such as an author's name.
  if (/target\./i.test(text)) throw badInput("nothingToRank", { subject, text: excerpt(text) });
  return undefined;
}

function aimFrom(side: Aim["side"], pick: Aim["pick"], isOfSkill: boolean, most?: Amount, by?: Amount): Aim {
  const [isAtHolder, isAtOther] = [flag(side === "holder"), flag(side === "other")];
  const isAtFirstEnemy = flag(side === "enemies" && pick === "first");
  const takesSeveral = flag((pick === "all" || most !== undefined) && (side === "enemies" || side === "allies"));
  const heedsTaunts = flag(isOfSkill && side === "enemies" && !takesSeveral);
  return { side, pick, most, by, isAtHolder, isAtOther, isAtFirstEnemy, takesSeveral, heedsTaunts };
}

export function aimOf(formulas: FightFormulas, row: Row, usual: UsualAim): Aim {
  const name = row.choice(AIMS);
  const [side, pick] = name ? AIM_PARTS[name] : usual === "dead" ? AIM_PARTS.dead_ally : [usual, "first" as const];
  const given = formulas.amount(row, TARGETS);
  const most = given?.constant === 1 && pick !== "all" ? undefined : given;
  const aim = aimFrom(side, pick, row.table === "skills", most, rankingOf(formulas, row, pick));
  if (most || aim.by) return aim;
  const key = `${side} ${pick} ${aim.heedsTaunts}`;
  return PLAIN_AIMS.get(key) ?? (PLAIN_AIMS.set(key, aim), aim);
}

export const AT_HOLDER = aimFrom("holder", "first", false);
