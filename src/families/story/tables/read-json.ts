import * as v from "valibot";
import { constantSource } from "../../../core/fields/source";
import { Values } from "../../../core/fields/values";
import { spellName } from "../../../core/formula/parse";
import { excerpt } from "../../../core/messages/phrase";
import { bind } from "../../../tables/bind";
import type { NamedSetting } from "../../../tables/settings";
import { MIN_COVERAGE, MIN_ENTROPY, STORY, type StoryColumn } from "../engine/fields";
import type { Line } from "../engine/lines";
import { badInput } from "../engine/problems";
import { readScript } from "../engine/read-script";
import { initialValueIn, ownSetting, readSetup, type Setup } from "../engine/setup";

const NAME = v.pipe(v.union([v.string(), v.number()]), v.transform(String));
const CHOICE = v.object({
  id: v.nullish(NAME),
  text: v.nullish(v.string()),
  goto: NAME,
  when: v.nullish(v.union([v.string(), v.array(v.string())])),
  effects: v.nullish(v.union([v.string(), v.record(v.string(), v.union([v.number(), v.boolean()]))])),
  weight: v.nullish(NAME),
  chance: v.nullish(NAME),
});
const SPEC = v.object({
  meta: v.optional(v.object({ start: v.nullish(NAME) })),
  dialogue: v.array(
    v.object({ id: NAME, ending: v.nullish(v.union([NAME, v.boolean()])), choices: v.nullish(v.array(CHOICE)) }),
  ),
  endings: v.nullish(v.array(v.union([NAME, v.object({ name: NAME })]))),
  metrics: v.nullish(
    v.object({ coverage_target_permille: v.nullish(v.number()), ending_entropy_min_milli_bits: v.nullish(v.number()) }),
  ),
});

type Spec = v.InferOutput<typeof SPEC>;
type SpecChoice = v.InferOutput<typeof CHOICE>;

const KEYS: Readonly<Partial<Record<StoryColumn, string>>> = { node: "id", choice: "id" };

/** A condition in a JSON file was written for a program. Only `and` and `or` inside brackets are left to the designer. */
function asFormula(condition: string): string {
  const text = condition.replaceAll("==", "=").replaceAll("!=", "<>");
  if (text.includes("(")) return text;
  const joined = (name: string, parts: string[]): string =>
    parts.length > 1 ? `${name}(${parts.join()})` : parts.join();
  const negated = (part: string): string => part.trim().replace(/^(?:not\s|!)(.*)$/s, "NOT($1)");
  const all = (part: string): string => joined("AND", part.split(/&&|\sand\s/).map(negated));
  return joined("OR", text.split(/\|\||\sor\s/).map(all));
}

/** A number is added, and `true` or `false` is set. */
function asEffects(effects: SpecChoice["effects"]): string {
  if (typeof effects === "string") return effects;
  return Object.entries(effects ?? {})
    .map(([name, value]) => `${spellName(name)}${typeof value === "number" ? "+=" : "="}${Number(value)}`)
    .join("; ");
}

function linesOf({ dialogue }: Spec, values: Values): Line[] {
  const lineAt = (path: string, cells: Partial<Record<StoryColumn, string>>): Line => ({
    ...cells,
    subject: (column) => `${path}.${KEYS[column] ?? column}`,
    lookUp: (name, use) => ownSetting(values, name, use),
  });
  return dialogue.flatMap(({ id: node, ending, choices }, index) => [
    lineAt(`dialogue[${index}]`, { node, ending: ending === true ? node : ending || undefined }),
    ...(choices ?? []).map(({ id, text, goto, when, effects, weight, chance }, position) =>
      lineAt(`dialogue[${index}].choices[${position}]`, {
        node,
        goto,
        choice: text ?? id ?? undefined,
        when: [when ?? []].flat().map(asFormula).join("; ") || undefined,
        effects: asEffects(effects) || undefined,
        weight: weight ?? undefined,
        chance: chance ?? undefined,
      }),
    ),
  ]);
}

function targetsOf({ metrics }: Spec): NamedSetting[] {
  const thousandths = [
    [MIN_COVERAGE.name, metrics?.coverage_target_permille],
    [MIN_ENTROPY.name, metrics?.ending_entropy_min_milli_bits],
  ] as const;
  return thousandths.flatMap(([name, value]) =>
    typeof value === "number" ? { name, source: constantSource(value / 1000) } : [],
  );
}

export interface JsonStory {
  readonly values: Values;
  /** Throws as `readStory` does. */
  read(): Setup;
}

/** Throws a `Problem` if the data has another shape. */
export function bindJsonStory(data: unknown, settings: readonly NamedSetting[]): JsonStory {
  const { success, output: spec, issues } = v.safeParse(SPEC, data, { abortEarly: true });
  if (!success) {
    const [{ path = [], expected, received }] = issues;
    const steps = path.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
    const place = excerpt(steps.join("").slice(1) || "JSON");
    if (received === "undefined") throw badInput("storyJsonLacks", { place });
    throw badInput("storyJsonShape", { place, expected: expected ?? "", received: excerpt(received) });
  }
  const values = new Values(bind({ vocabulary: STORY, settings: [...targetsOf(spec), ...settings] }).inputs);
  const manuscript = {
    lines: linesOf(spec, values),
    start: spec.meta?.start ?? undefined,
    endings: spec.endings?.map((ending) => (typeof ending === "string" ? ending : ending.name)),
    initialValue: (name: string) => initialValueIn(values, name),
  };
  return { values, read: () => readSetup(readScript(manuscript), values) };
}
