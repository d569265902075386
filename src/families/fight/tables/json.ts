import * as v from "valibot";
import type { JsonFile } from "../../../runtime/family/family";
import { spellName } from "../../../core/formula/parse";
import { excerpt } from "../../../core/messages/phrase";
import { badInput } from "../engine/problems";
import type { FightRecord, FightSetup } from "./records";

const WORD = v.union([v.string(), v.number()]);
const RECORD = v.record(v.string(), v.nullable(v.union([WORD, v.boolean(), v.array(WORD)])));
const TABLE = v.optional(v.array(RECORD), []);

const SETUP = v.strictObject({
  units: TABLE,
  skills: TABLE,
  effects: TABLE,
  statuses: TABLE,
  settings: v.optional(RECORD, {}),
});

/** The entity and skill files of the CombatCalculator format. */
const ENTITY = v.object({
  entity_type: v.string(),
  base_attributes: RECORD,
  team: v.optional(WORD),
  skills: v.optional(v.array(WORD)),
});
const SKILL = v.object({
  skill_id: WORD,
  cooldown: v.optional(WORD),
  cost: v.optional(WORD),
  effects: v.array(
    v.object({
      type: v.picklist(["DamageEffect", "HealEffect", "ShieldEffect"]),
      power_source: v.string(),
      multiplier: v.optional(v.number(), 1),
      damage_type: v.optional(v.string()),
    }),
  ),
});

const KINDS = { DamageEffect: "damage", HealEffect: "heal", ShieldEffect: "shield" } as const;

function parsed<Schema extends v.GenericSchema>(schema: Schema, data: unknown, file: string): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw badInput("badFightJson", {
    file,
    path: excerpt(v.getDotPath(issue) ?? "$"),
    found: excerpt(issue.received),
    expected: issue.expected ?? "",
  });
}

function unitOf(
  entity: v.InferOutput<typeof ENTITY>,
  allSkills: readonly (string | number)[],
  file: string,
): FightRecord {
  const { current_hp, max_hp, armor_penetration, ...others } = entity.base_attributes;
  if (typeof armor_penetration === "number" && armor_penetration > 0 && armor_penetration < 1) {
    throw badInput("penetrationInJson", { file, value: armor_penetration });
  }
  const skills = entity.skills ?? (others.attack ? allSkills : []);
  return {
    id: entity.entity_type,
    team: entity.team,
    ...others,
    hp: current_hp ?? max_hp ?? others.hp,
    pen: armor_penetration ?? others.pen,
    skills,
  };
}

function skillOf({
  skill_id: id,
  cooldown,
  cost,
  effects,
}: v.InferOutput<typeof SKILL>): Pick<Required<FightSetup>, "skills" | "effects"> {
  const rows = effects.map(({ type, power_source, multiplier, damage_type }, index) => ({
    id: `${id}.${index + 1}`,
    kind: KINDS[type],
    amount: `${multiplier}*${spellName(power_source)}`,
    type: damage_type,
  }));
  return { skills: [{ id, cooldown, cost, mult: 0, effects: rows.map((row) => row.id) }], effects: rows };
}

/**
 * Joins files that each hold tables, an entity or a skill, or an array of those. An entity that has an attack and lists
 * no skills gets every skill file, and one that is alone meets a dummy that cannot die.
 */
export function setupOfJson(files: readonly JsonFile[]): FightSetup {
  const items = files.flatMap(({ name, data }) => [data].flat().map((item) => ({ file: name, data: item })));
  const having = (key: string): typeof items =>
    items.filter(({ data }) => typeof data === "object" && data !== null && key in data);
  const [entities, skillItems] = [having("entity_type"), having("skill_id")];
  const setups = items
    .filter((item) => !entities.includes(item) && !skillItems.includes(item))
    .map(({ data, file }) => parsed(SETUP, data, file));
  const skills = skillItems.map(({ data, file }) => parsed(SKILL, data, file));
  const ids = skills.map(({ skill_id }) => skill_id);
  const units = [
    ...setups.flatMap((setup) => setup.units),
    ...entities.map(({ data, file }) => unitOf(parsed(ENTITY, data, file), ids, file)),
  ];
  const parts = [...setups, ...skills.map(skillOf)];
  return {
    units: units.length === 1 && entities.length === 1 ? [...units, { id: "dummy" }] : units,
    skills: parts.flatMap((part) => part.skills),
    effects: parts.flatMap((part) => part.effects),
    statuses: setups.flatMap((setup) => setup.statuses),
    settings: Object.fromEntries(setups.flatMap((setup) => Object.entries(setup.settings))),
  };
}
