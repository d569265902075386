import { wordedAll } from "../../src/runtime/family/results";
import { evaluate, recordsOf } from "../support/evaluate";
import { finish } from "../support/family";
import { gridsOf } from "./rosters";

/** One of the fight's views, over tables by name. */
export async function ask(show: string, tables, settings = {}, running = {}) {
  const { result, warnings } = await finish("fight", gridsOf(tables), settings, { show, ...running });
  return { ...result, warnings: wordedAll(warnings, "en") };
}

const spell = (value) => (typeof value === "string" ? `"${value.replaceAll('"', '""')}"` : String(value));
const argument = (value) => (Array.isArray(value) ? `{${value.map((row) => row.map(spell)).join(";")}}` : spell(value));

/** What a function spills, or its error. A setting may be a table. */
export function call(name: string, { units, skills, effects = undefined, statuses = undefined }, settings = {}) {
  const tables = [units, skills, effects, statuses].filter(Boolean);
  return evaluate(`=${name}(${[...tables, ...Object.entries(settings).flat()].map(argument)})`);
}

export const rowsOf = async (...args: Parameters<typeof call>) => recordsOf(await call(...args));
export const messageOf = async (...args: Parameters<typeof call>) => ((await call(...args)) as { message }).message;

export const reversed = (tables) =>
  Object.fromEntries(
    Object.entries<unknown[]>(tables).map(([name, [header, ...rows]]) => [name, [header, ...rows.toReversed()]]),
  );

/** A counter cycle under subtraction, and one who loses to all. */
export const CYCLE = {
  units: [
    ["id", "hp", "atk", "def", "interval", "skills"],
    ["tank", 1000, 60, 50, 1, "auto"],
    ["rogue", 600, 55, 0, 0.25, "auto"],
    ["mage", 600, 400, 0, 3, "auto"],
    ["peasant", 100, 1, 0, 1, "auto"],
  ],
  skills: [
    ["id", "mult"],
    ["auto", 1],
  ],
};
