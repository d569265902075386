import { bound } from "../support/family";
import fc from "fast-check";
import { logOf } from "../../src/families/draft/engine/log";
import { evaluate, recordsOf } from "../support/evaluate";
import { readDraft } from "../../src/families/draft/tables";

/** Items as objects become a header and rows. */
export function cellsOf(items, blank = null) {
  const headers = [...new Set(items.flatMap(Object.keys))];
  const cellOf = (value) => (Array.isArray(value) ? value.join(",") || blank : (value ?? blank));
  return [headers, ...items.map((item) => headers.map((header) => cellOf(item[header])))];
}

export function draftOf(items, settings = {}) {
  const typed = Object.entries(settings).map(([name, value]) => [name, String(value)]);
  return readDraft(bound("draft", { pool: { sheet: "Pool", top: 0, left: 0, cells: cellsOf(items) } }, typed).main)
    .draft;
}

/** `=NAME(pool, …)`, with the pool on a sheet from A1. */
export function call(name, items, rest = "", options = {}) {
  const cells = cellsOf(items, options.blank);
  const range = `A1:${String.fromCharCode(64 + cells[0].length)}${cells.length}`;
  return evaluate(`=DRAFT.${name}(${range}${rest && ","}${rest})`, { cells, ...options });
}

export const records = async (...args) => recordsOf(await call(...args));
export const column = async (name, ...args) => (await records(...args)).map((row) => row[name]);

/** One run's offers, rerolled ones included, each with its lines. */
export function offersOf(draft, run = 0) {
  const offers = [];
  for (const line of logOf(draft, run)) {
    if (offers.at(-1)?.pick !== line.pick || offers.at(-1).reroll !== line.reroll) {
      offers.push({ pick: line.pick, reroll: line.reroll, isFinal: line.action !== "rerolled", lines: [], ids: [] });
    }
    const { id } = draft.pool.items[line.item];
    offers.at(-1).lines.push({ ...line, id });
    offers.at(-1).ids.push(id);
    if (line.action === "taken") offers.at(-1).taken = id;
  }
  return offers;
}

export const plainItems = (count) => Array.from({ length: count }, (_, index) => ({ id: `i${index}`, weight: 1 }));

export const ELEMENTS = [
  { id: "fire", weight: 10, tags: "fire" },
  { id: "oil", weight: 5, tags: "fire,oil", requires: "fire" },
  { id: "ice", weight: 10, tags: "ice", conflicts: "fire" },
  { id: "arrow", weight: 10, tags: "physical" },
];

const TAGS = ["red", "green", "blue", "gold"];
export const KINDS = ["tower", "boon", "relic", "trap", "spell"];

/** The first five items, one of each kind, can always be offered. An item requires only earlier ones. */
export const anyPool = (most) =>
  fc
    .array(
      fc.record({
        weight: fc.constantFrom(0.01, 1, 2, 5, 10),
        tags: fc.subarray(TAGS, { maxLength: 2 }),
        conflicts: fc.subarray(TAGS, { maxLength: 1 }),
        requires: fc.uniqueArray(fc.nat(4), { maxLength: 2 }),
        source: fc.subarray(["zeus", "ares", "hera"], { maxLength: 2 }),
        kind: fc.constantFrom(...KINDS),
        max: fc.constantFrom(undefined, 1, 2),
      }),
      { minLength: 5, maxLength: most },
    )
    .map((items) =>
      items.map((item, index) => ({
        id: `i${index}`,
        ...item,
        requires: index < 5 ? [] : item.requires.map((part) => `i${part}`),
        ...(index < 5 && { kind: KINDS[index], max: undefined }),
      })),
    );

export const anyRules = fc.record({
  offer: fc.integer({ min: 1, max: 4 }),
  synergy: fc.constantFrom(1, 1.5, 3),
  snowball: fc.boolean(),
  clash: fc.constantFrom(0.1, 1),
  combo: fc.constantFrom(1, 10),
  locked: fc.constantFrom(0, 0.5, 1),
  evolve: fc.boolean(),
  sources: fc.constantFrom(0, 1, 2),
  off_build: fc.constantFrom(0, 0.2, 0.5, 1),
  lean: fc.constantFrom(1, 1.2),
  rerolls: fc.nat(4),
  shop_locks: fc.nat(2),
  player: fc.constantFrom("random", "greedy"),
});
