import { excerpt } from "../../../core/messages/phrase";
import { badInput } from "./problems";
import type { TextField } from "../../../core/fields/field";
import type { Values } from "../../../core/fields/values";
import { ticketsOf } from "./bag";
import { BAG, BUILD, CLASH, COMBO, EVOLVE, GUARANTEE, LEAN, LOCKED, OFF_BUILD, OFFER, OUTSIDER } from "./fields";
import { OWNED, PICKS, PLAYER, PURE, REROLLS, SCHOOL, SHOP_LOCKS, SNOWBALL, SOURCES, SYNERGY } from "./fields";
import { itemAt, labelAt, withParts, type Pool, type Quota, type Rules } from "./model";
import { SCHOOLS } from "./presets";
import { merged, readQuotas, type QuotaList } from "./quotas";
import { canBeKept } from "./timers";

const MOST_GUARANTEES = 100;
const ROWS_SHOWN = 5;

function listIn(values: Values, field: TextField): QuotaList {
  return { text: values.text(field) ?? "", subject: values.subject(field) };
}

/** A school's guarantee is for a kind that this pool may not have. */
export function isSchoolsGuarantee(values: Values): boolean {
  const text = values.text(GUARANTEE);
  return text !== undefined && values.inputs.vocabulary.preset(values.text(SCHOOL) ?? "")?.values.guarantee === text;
}

function readGuarantees(values: Values, pool: Pool): Quota[] {
  const list = { ...listIn(values, GUARANTEE), needsCounts: true, isLenient: isSchoolsGuarantee(values) };
  const [guarantees, offer] = [merged(readQuotas(pool, list), Math.min), values.number(OFFER)];
  const { subject } = list;
  if (guarantees.length > MOST_GUARANTEES) {
    throw badInput("draftTooManyGuarantees", { subject, count: guarantees.length, limit: MOST_GUARANTEES });
  }
  if (!canBeKept(guarantees, offer)) throw badInput("draftGuaranteesCrowd", { subject, offer });
  const empty = guarantees
    .map(({ label }) => labelAt(pool, label))
    .find(({ members }) => members.every((item) => itemAt(pool, item).weight === 0));
  if (empty && !list.isLenient) throw badInput("draftGuaranteeEmpty", { subject, name: excerpt(empty.name) });
  return guarantees;
}

function readBuild(values: Values, pool: Pool): Quota[] {
  const named = readQuotas(pool, listIn(values, BUILD));
  const items = named.map(({ label }) => label).filter((label) => label < pool.items.length);
  return merged([...named, ...withParts(pool, items).map((label) => ({ label, count: 1 }))], Math.max);
}

function readOwned(values: Values, pool: Pool): number[] {
  const list = { ...listIn(values, OWNED), onlyIds: true };
  const owned = readQuotas(pool, list).flatMap(({ label, count }) => new Array<number>(count).fill(label));
  const copies = new Int32Array(pool.items.length);
  for (const index of owned) {
    const { max, subject: item } = itemAt(pool, index);
    copies[index] = (copies[index] ?? 0) + 1;
    if (copies[index] > max) throw badInput("draftOwnsTooMany", { subject: list.subject, item, max });
  }
  return owned;
}

function refuseSmallPool({ items, rowOrder }: Pool, { offer, locked, owned }: Rules): void {
  const held = new Set(owned);
  const rows = rowOrder.flatMap((index) => items[index] ?? []);
  const out = rows.filter(({ weight, requires }) => weight === 0 || (!locked && !requires.every((id) => held.has(id))));
  const count = rows.length - out.length;
  if (count >= offer) return;
  if (out.length === 0) throw badInput("draftPoolTooSmall", { count, offer, last: rows.at(-1)?.subject ?? "" });
  throw badInput("draftPoolTooClosed", { count, offer, items: out.slice(0, ROWS_SHOWN).map(({ subject }) => subject) });
}

/** The same game and player with nothing that steers a draw. What cannot be offered still cannot. */
export function pureRules(rules: Rules): Rules {
  return {
    ...rules,
    synergy: 1,
    clash: 1,
    combo: 1,
    locked: Number(rules.locked > 0),
    sources: Infinity,
    boosts: false,
    evolve: false,
    guarantees: [],
    offBuild: 0,
    tickets: undefined,
    lean: 1,
  };
}

export function readRules(values: Values, pool: Pool): Rules {
  const school = values.text(SCHOOL);
  if (school !== undefined && !values.inputs.vocabulary.preset(school)) {
    const choices = SCHOOLS.map(({ name }) => name);
    throw badInput("notAChoice", { subject: values.subject(SCHOOL), text: excerpt(school), choices });
  }
  const [build, player] = [readBuild(values, pool), values.choice(PLAYER)];
  if (player === "chase" && build.length === 0) throw badInput("draftNoBuild", { subject: values.subject(PLAYER) });
  const rules: Rules = {
    offer: values.number(OFFER),
    picks: values.number(PICKS),
    synergy: values.number(SYNERGY),
    snowball: values.number(SNOWBALL) === 1,
    clash: values.number(CLASH),
    combo: values.number(COMBO),
    locked: values.number(LOCKED),
    evolve: values.number(EVOLVE) === 1,
    sources: values.number(SOURCES) || Infinity,
    outsider: values.number(OUTSIDER),
    boosts: true,
    guarantees: readGuarantees(values, pool),
    offBuild: values.number(OFF_BUILD),
    tickets: values.number(BAG) === 1 ? ticketsOf(pool) : undefined,
    rerolls: values.number(REROLLS),
    lean: values.number(LEAN),
    shopLocks: values.number(SHOP_LOCKS),
    player: player !== "auto" ? player : build.length > 0 ? "chase" : "greedy",
    build,
    owned: readOwned(values, pool),
  };
  refuseSmallPool(pool, rules);
  return values.number(PURE) === 1 ? pureRules(rules) : rules;
}
