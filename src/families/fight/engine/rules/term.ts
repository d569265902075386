import * as combat from "../../../../core/fields/combat";
import type { NumberField } from "../../../../core/fields/field";
import type { Evaluate } from "../../../../core/formula/compile";
import type { Scene } from "../play/scene";
import type { Amount, Usage } from "./amount";
import type { FightFormulas } from "./formulas";
import { statReader } from "./names";
import type { Row } from "./row";
import { heldInBounds, statIndex } from "./stats";

/** A skill's bonuses, which come on top of its caster's. */
const ADDED = [
  combat.FLAT,
  combat.TRUE_DMG,
  combat.SPREAD,
  combat.DMG_BONUS,
  combat.CRIT_RATE,
  combat.CRIT_FLAT,
  combat.GLANCE,
  combat.PIERCE,
  combat.PEN,
  combat.PEN_PCT,
];
/** A blank arrives as 0, and in these a skill's 0 would only wipe out what its caster has. */
const BLANK_IF_ZERO = [...ADDED, combat.ATK, combat.LEVEL, combat.GLANCE_MULT];

/** A stat as one skill has it. */
export interface Term {
  readonly at: Evaluate<Scene, number>;
  readonly reads: number;
  /** What the skill's row gives. */
  readonly cell: Amount | undefined;
}

function combined(field: NumberField, ofCaster: Evaluate<Scene, number>, cell: Amount): Evaluate<Scene, number> {
  const stat = statIndex(field);
  if (cell.names(stat)) return (scene) => cell.at(scene);
  if (ADDED.includes(field)) return (scene) => ofCaster(scene) + cell.at(scene);
  if (field === combat.HIT_RATE) return (scene) => ofCaster(scene) * cell.at(scene);
  return (scene) => scene.stats.modified(stat, cell.at(scene));
}

/** Without a skill, it is the caster's stat alone; a field of the target is always the target's. */
export function termOf(formulas: FightFormulas, skill: Row | undefined, field: NumberField): Term {
  const stat = statIndex(field);
  const usage: Usage = { reads: 0, stats: new Set() };
  const ofUnit = statReader(formulas.glossary, stat, field.group === "target" ? "target" : "caster", usage);
  const given = skill && formulas.amount(skill, field);
  const cell = given?.constant === 0 && BLANK_IF_ZERO.includes(field) ? undefined : given;
  const read = cell ? combined(field, ofUnit, cell) : ofUnit;
  return { at: (scene) => heldInBounds(stat, read(scene)), reads: usage.reads | (cell?.reads ?? 0), cell };
}
