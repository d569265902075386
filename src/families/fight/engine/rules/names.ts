import { HP } from "../../../../core/fields/combat";
import type { Evaluate, Value } from "../../../../core/formula/compile";
import type { Fighter } from "../play/fighter";
import type { Scene } from "../play/scene";
import { enemyConcerned } from "../play/targets";
import { FIGHT, STAT_FIELDS } from "../fields";
import { READS, type Usage } from "./amount";
import type { Rows } from "./row";
import { statIndex, type Profile } from "./stats";
import type { Unit } from "./unit";

/** What the names in a match's formulas can refer to. */
export interface Glossary {
  readonly units: readonly Unit[];
  readonly skills: Rows;
  readonly statuses: Rows;
  /** Columns of Units that are no field, by `nameKey`. */
  readonly columns: ReadonlySet<string>;
  /** Those of the user's names that something modifies, in their order among the stats. */
  readonly ownStats: readonly string[];
  readonly resources: readonly string[];
}

type Whose = "caster" | "target" | "enemy";

/** The fight's own names, with what each reads. */
const OF_THE_FIGHT = new Map<string, readonly [number, Evaluate<Scene>]>([
  ["time", [READS.clock, ({ clock }) => clock.shown]],
  ["damage", [READS.state, ({ damage }) => damage]],
  ["stacks", [READS.stacks, ({ stacks }) => stacks]],
  ["enemies", [READS.state, ({ caster }) => caster.side.enemies.length]],
  ["allies", [READS.state, ({ caster }) => caster.side.members.length]],
]);

const OF_A_FIGHTER = new Map<string, (whose: Whose) => Evaluate<Scene>>([
  ["hp", (whose) => (scene) => fighterOf(scene, whose).hpShown],
  ["hp_pct", (whose) => (scene) => fighterOf(scene, whose).hpShare],
  ["shield", (whose) => (scene) => fighterOf(scene, whose).shieldLeft],
]);

export function ownStatIndex({ ownStats }: Glossary, key: string): number {
  return ownStats.includes(key) ? STAT_FIELDS.length + ownStats.indexOf(key) : -1;
}

export function fieldStatIndex(key: string): number {
  return STAT_FIELDS.findIndex((field) => field === FIGHT.find(key));
}

/** A stat as it stands, with the dice in its cell rolled anew. */
export function statReader({ units }: Glossary, stat: number, whose: Whose, usage: Usage): Evaluate<Scene, number> {
  if (whose === "caster") usage.stats.add(stat);
  else usage.reads |= whose === "target" ? READS.targetStats : READS.state;
  if (stat === statIndex(HP) || !units.some(({ dice }) => dice[stat])) {
    if (whose === "caster") return ({ stats }) => stats.values[stat] ?? 0;
    return (scene) => fighterOf(scene, whose).profile.values[stat] ?? 0;
  }
  usage.reads |= READS.dice;
  return (scene) => {
    const fighter = fighterOf(scene, whose);
    const profile: Profile = whose === "caster" ? scene.stats : fighter.profile;
    return (profile.values[stat] ?? 0) + fighter.rollStat(stat) * profile.scale(stat);
  };
}

function fighterOf(scene: Scene, whose: Whose): Fighter {
  if (whose === "enemy") return enemyConcerned(scene) ?? scene.target;
  return whose === "caster" ? scene.caster : scene.target;
}

/** `stacks.poison`, `remains.poison` and `cooldown.fireball`. */
function bindById(glossary: Glossary, key: string, whose: Whose, usage: Usage): Evaluate<Scene> | undefined {
  const [, what, id = ""] = /^(stacks|remains|cooldown)\.(.+)$/s.exec(key) ?? [];
  const row = what && (what === "cooldown" ? glossary.skills : glossary.statuses).find(id);
  if (!row) return undefined;
  usage.reads |= what === "stacks" ? READS.state : READS.clock;
  if (what === "stacks") return (scene) => fighterOf(scene, whose).stacksOf(row);
  if (what === "remains") return (scene) => scene.clock.until(fighterOf(scene, whose).expiryOf(row));
  return (scene) => scene.clock.until(fighterOf(scene, whose).readyAtOf(row));
}

function bindOfFighter(glossary: Glossary, key: string, whose: Whose, usage: Usage): Evaluate<Scene> | undefined {
  const resource = glossary.resources.indexOf(key);
  if (resource >= 0) {
    usage.reads |= READS.state;
    return (scene) => fighterOf(scene, whose).resources[resource] ?? 0;
  }
  if (ownStatIndex(glossary, key) >= 0) return statReader(glossary, ownStatIndex(glossary, key), whose, usage);
  if (glossary.columns.has(key)) {
    const byUnit: Value[] = glossary.units.map((unit) => unit.own(key) ?? 0);
    if (whose !== "caster") usage.reads |= whose === "target" ? READS.targetStats : READS.state;
    return (scene) => byUnit[fighterOf(scene, whose).unit.index] ?? 0;
  }
  const read = OF_A_FIGHTER.get(key);
  if (read) {
    usage.reads |= READS.state;
    return read(whose);
  }
  if (key === "max_mana") return statReader(glossary, fieldStatIndex("mana"), whose, usage);
  const stat = fieldStatIndex(key);
  if (stat < 0) return bindById(glossary, key, whose, usage);
  // Every alias of `hp` means what is left of it, but for the one that says "max".
  const { name } = STAT_FIELDS[stat] ?? HP;
  const isWhatIsLeft = (name === "hp" || name === "mana") && !key.startsWith("max");
  return isWhatIsLeft ? bindOfFighter(glossary, name, whose, usage) : statReader(glossary, stat, whose, usage);
}

/** What a name means in a fight, or `undefined`. A column of the user's own beats a name of ours. */
export function bindName(glossary: Glossary, key: string, usage: Usage): Evaluate<Scene> | undefined {
  const [reads, ofTheFight] = (glossary.columns.has(key) ? undefined : OF_THE_FIGHT.get(key)) ?? [0, undefined];
  usage.reads |= reads;
  if (ofTheFight) return ofTheFight;
  const [, whose = "caster", rest = key] = /^(caster|target|enemy)\.(.+)$/s.exec(key) ?? [];
  return bindOfFighter(glossary, rest, whose as Whose, usage);
}

/** For offering the nearest to a name that is unknown. */
export function knownNames({ columns, resources, skills, statuses }: Glossary): string[] {
  const ofFighters = [
    ...OF_A_FIGHTER.keys(),
    ...["max_hp", "max_mana", ...columns, ...resources],
    ...STAT_FIELDS.map(({ name }) => name),
    ...statuses.all.flatMap(({ id }) => [`stacks.${id}`, `remains.${id}`]),
    ...skills.all.map(({ id }) => `cooldown.${id}`),
  ];
  return [...OF_THE_FIGHT.keys(), ...["", "target.", "enemy."].flatMap((who) => ofFighters.map((name) => who + name))];
}
