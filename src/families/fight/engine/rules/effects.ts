import { excerpt } from "../../../../core/messages/phrase";
import { badInput } from "../problems";
import { refuseLikelyPercent } from "../../../../core/fields/bounds";
import { TYPE } from "../../../../core/fields/combat";
import { nameKey } from "../../../../core/names";
import * as fields from "../fields";
import { Amount } from "./formulas";
import { AIMS, MODES, TRIGGERS, type AimName, type Trigger } from "./choices";
import { HitRule } from "./hit-rule";
import { KINDS, TRAITS, type Kind } from "./kinds";
import { READS } from "./names";
import type { Aim, CustomBehaviour, Effect } from "./records";
import type { Row } from "./row";
import type { Rulebook } from "./rulebook";

const AIM_PARTS: Readonly<Record<AimName, readonly [Aim["side"], Aim["pick"]]>> = {
  enemy: ["enemies", "first"],
  random_enemy: ["enemies", "random"],
  lowest_enemy: ["enemies", "lowest"],
  all_enemies: ["enemies", "all"],
  self: ["holder", "first"],
  ally: ["allies", "first"],
  random_ally: ["allies", "random"],
  lowest_ally: ["allies", "lowest"],
  all_allies: ["allies", "all"],
  caster: ["caster", "first"],
};

export function readAim(book: Rulebook, row: Row, usualSide: Aim["side"]): Aim {
  const name = row.choice(AIMS);
  const [side, pick] = name ? AIM_PARTS[name] : [usualSide, "first" as const];
  const most = book.formulas.amount(row, fields.TARGETS);
  return { side, pick, most: most?.constant === 1 && pick !== "all" ? undefined : most };
}

export function readKind(book: Rulebook, row: Row): Kind {
  if (book.customKinds.has(nameKey(row.text(KINDS) ?? ""))) return "custom";
  const kind = row.choice(KINDS, [...book.customKinds.keys()]);
  if (kind) return kind;
  throw badInput("cellNeeded", { subject: row.subject(KINDS), examples: KINDS.choices });
}

export function readTrigger(row: Row): Trigger | undefined {
  return row.choice(TRIGGERS);
}

export function resourceKey(text: string | undefined): string {
  return text === undefined || fields.FIGHT.find(text) === fields.MANA ? fields.MANA.name : nameKey(text);
}

function readStat(book: Rulebook, row: Row, kind: Kind): number {
  const { glossary } = book.formulas;
  const text = row.text(fields.STAT);
  if (kind === "resource") return glossary.resources.indexOf(resourceKey(text));
  if (kind !== "modify") return -1;
  if (text === undefined) throw badInput("cellNeeded", { subject: row.subject(fields.STAT), examples: ["atk", "def"] });
  const stat = glossary.statNamed(nameKey(text));
  if (stat >= 0) return stat;
  if (glossary.resources.includes(nameKey(text))) {
    throw badInput("resourceModified", { subject: row.subject(fields.STAT), text: excerpt(text) });
  }
  throw badInput("notAStat", {
    subject: row.subject(fields.STAT),
    text: excerpt(text),
    nearest: book.nearestStat(text),
  });
}

function countsStatuses(kind: Kind): boolean {
  return TRAITS[kind].amount === "count";
}

function readStatus(book: Rulebook, row: Row, kind: Kind): Effect["status"] {
  const id = kind === "custom" ? undefined : row.text(fields.STATUS);
  if (id !== undefined && !countsStatuses(kind)) {
    throw badInput("statusUnused", { subject: row.subject(fields.STATUS), text: excerpt(id), kind });
  }
  if (id !== undefined) return book.status(id, row.subject(fields.STATUS));
  if (kind === "status") throw badInput("statusNeeded", { subject: row.subject(fields.STATUS) });
  return undefined;
}

function readCustom(book: Rulebook, row: Row): CustomBehaviour | undefined {
  const act = book.customKinds.get(nameKey(row.text(KINDS) ?? ""));
  const subject = row.subject(KINDS);
  const compiled = new Map<string, Amount>();
  const formula = (text: string): Amount => {
    const amount = compiled.get(text) ?? book.formulas.compile(row, text, subject);
    compiled.set(text, amount);
    return amount;
  };
  return act && { act, formula, status: (id) => book.status(id, subject) };
}

/** How a skill, status or unit uses an effect. */
interface Use {
  /** Where it goes if its `target` is blank. */
  readonly side: Aim["side"];
  /** Whether a skill deals it directly. */
  readonly isDirect?: boolean;
  readonly lasts?: boolean;
  /** A passive that ticks does so at its `icd`, which then need not be checked. */
  readonly ignoresIcd?: boolean;
}

const FOLLOWS_THE_FIGHT = READS.state | READS.clock;

/** A blank is one stack, or every status. A formula that comes to 0 is none. */
function readAmount({ formulas }: Rulebook, row: Row, kind: Kind): Amount {
  const amount = formulas.amount(row, fields.AMOUNT) ?? new Amount(0);
  return amount.constant === 0 && countsStatuses(kind) ? new Amount(kind === "status" ? 1 : Infinity) : amount;
}

/** With no such column at all, its header is most likely misspelt, and the effect would do nothing. */
export function refuseMissingAmount(book: Rulebook, row: Row): void {
  const kind = readKind(book, row);
  if (kind === "custom" || countsStatuses(kind) || row.fields.has(fields.AMOUNT.name)) return;
  throw badInput("amountNeeded", { row: row.place, kind });
}

export function readEffect(book: Rulebook, row: Row, use: Use): Effect {
  const { formulas } = book;
  const kind = readKind(book, row);
  const amount = readAmount(book, row, kind);
  const [chance, icd] = [formulas.amount(row, fields.CHANCE), formulas.amount(row, fields.ICD)];
  const when = formulas.condition(row);
  const lasts = use.lasts ?? false;
  if (TRAITS[kind].amount === "size" && (amount.constant ?? 0) < 0) {
    throw badInput("belowLeast", { subject: row.subject(fields.AMOUNT), value: amount.constant ?? 0, least: 0 });
  }
  if (kind === "damage") row.choice(TYPE);
  const [stat, mode] = [readStat(book, row, kind), row.choice(MODES) ?? "flat"];
  const addedTo = kind === "modify" && mode === "flat" ? fields.STAT_FIELDS[stat] : undefined;
  if (addedTo) refuseLikelyPercent(addedTo, amount.constant ?? 0, () => row.subject(fields.AMOUNT));
  return {
    row,
    index: book.indexOf(row),
    kind,
    aim: readAim(book, row, use.side),
    amount,
    chance: chance?.constant === 1 ? undefined : chance,
    when,
    icd: icd?.constant === 0 || use.ignoresIcd ? undefined : icd,
    isHit: row.flag(fields.PROCS) || (use.isDirect ?? false),
    isDirect: use.isDirect ?? false,
    lasts,
    isWatched: lasts && kind === "modify" && ((amount.reads | (when?.reads ?? 0)) & FOLLOWS_THE_FIGHT) !== 0,
    growsWithStacks: !countsStatuses(kind) && (amount.reads & READS.stacks) === 0,
    hit: kind === "damage" ? new HitRule({ ...book.hitContext, row, form: "effect", amount }) : undefined,
    status: readStatus(book, row, kind),
    stat,
    mode,
    custom: readCustom(book, row),
  };
}

/** Damage goes to an enemy and help to one's own side, whatever the skill or the event is about. */
export function usualSide(kind: Kind, isAboutAFriend: boolean): Aim["side"] {
  const { goesTo } = TRAITS[kind];
  if (goesTo === "enemy") return "enemies";
  return goesTo === "friend" && !isAboutAFriend ? "holder" : "other";
}

export function refuseTrigger(row: Row, user: Row, allowed: readonly Trigger[]): void {
  const trigger = readTrigger(row);
  if (trigger && !allowed.includes(trigger)) {
    throw badInput("triggerDoesNotSuit", { subject: row.subject(TRIGGERS), trigger, user: user.place, allowed });
  }
}
