import { COOLDOWN } from "../../../core/fields/combat";
import { parseSettingName } from "../../../core/fields/inputs";
import { attempt } from "../../../core/messages/problem";
import { nameKey, splitList } from "../../../core/names";
import { CHARGES, FIGHT, SKILLS } from "../engine/fields";
import type { FightModel, FightRow } from "../engine/model";
import { Row } from "../engine/rules/row";
import { phrase } from "../problems";

function castersGiveCooldown({ units, settings }: FightModel, { key }: Row): boolean {
  if (settings.some(({ name, value }) => value && parseSettingName(name, FIGHT).field === COOLDOWN)) return true;
  const casters = units
    .map((unit) => Row.of("units", unit))
    .filter((unit) => splitList(unit.text(SKILLS) ?? "").some((id) => nameKey(id) === key));
  return casters.length > 0 && casters.every((unit) => unit.number(COOLDOWN));
}

function hasIdleCharges(model: FightModel, skill: Row): boolean {
  if ((skill.number(CHARGES) ?? 1) === 1) return false;
  const cooldown = skill.number(COOLDOWN);
  return cooldown === undefined ? !castersGiveCooldown(model, skill) : cooldown === 0;
}

/** Charges that return at once limit nothing. Either so many uses are meant, or the cooldown has been forgotten. */
export function withIdleChargesRefused(model: FightModel): FightModel {
  const checked = (data: FightRow): FightRow => {
    if (data.fault || !data.fields.some(({ name, value }) => name === CHARGES.name && value)) return data;
    const skill = Row.of("skills", data);
    // A bad cell is reported when the fight is compiled.
    if (attempt(() => hasIdleCharges(model, skill)) !== true) return data;
    return { ...data, fault: phrase("chargesNeedCooldown", { subject: skill.subject(CHARGES) }) };
  };
  return { ...model, skills: model.skills.map(checked) };
}
