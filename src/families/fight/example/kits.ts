import type { TableName } from "../engine/model";
import type { Line } from "./tables";

/**
 * Three kits, each with whom it is tried on: a fire mage, a turn-based hero with a summon, and an auto-battler's unit
 * that gains mana by hitting and being hit.
 */
// prettier-ignore
export const KIT_TABLES: Readonly<Record<TableName, readonly Line[]>> = {
  units: [
    ["id", "position", "hp", "atk", "crit_rate", "speed", "max_mana", "skills", "passives"],
    ["pyromancer", "", 1000, 100, 0.3, "", "", "blaze,flare,ray,cinder"],
    ["scarecrow"],
    ["falconer", 1, 1000, 100, 0.2, 125, "", "verdict,whistle,thrust"],
    ["hawk", 2, 300, 50, 0.2, 100, "", "peck", "follow_up"],
    ["golem", "", 4000, 50, "", 80, "", "smash"],
    ["squire", 1, 1000],
    ["brawler", 2, 250, 50, 0.25, "", 60, "bellow,jab", "grit,second_wind"],
    ["ogre", 1, 5000, 100, "", "", "", "smash"],
    ["shaman", 2, 5000, 120],
  ],
  skills: [
    ["id", "mult", "hits", "hit_gap", "cast", "cooldown", "charges", "free", "cost", "resource", "target", "by", "when", "effects"],
    ["cinder", 2, "", "", 2, "", "", "", "", "", "", "", "", "kindle,kindle_more,stoke"],
    ["flare", 1, "", "", "", 12, 2, true, "", "", "", "", "stacks.heat=1", "kindle"],
    ["blaze", 4, "", "", "", "", "", "", "", "", "", "", "stacks.heat=2", "vent,set_alight"],
    ["ray", 0.5, 4, 0.5, "", 30, "", "", "", "", "", "", "charges.flare=0", "rekindle"],
    ["thrust", 1, "", "", "", "", "", "", "", "", "", "", "", "earn_point,charge_up"],
    ["whistle", 0, "", "", "", "", "", "", 1, "team.points", "self", "", "allies<2", "call_hawk,charge_up"],
    ["verdict", 3, "", "", "", "", "", true, 60, "energy", "", "", "", "stagger"],
    ["peck", 1, "", "", "", "", "", "", "", "", "", "", "", "spur"],
    ["dive", 0.6],
    ["jab", 1, "", "", "", "", "", "", "", "", "", "", "", "mana_on_hit"],
    ["bellow", 4, "", "", "", "", "", "", 60, "", "highest_enemy", "target.atk", "", "provoke"],
    ["smash", 1],
  ],
  effects: [
    ["id", "kind", "amount", "target", "status", "stat", "skill", "unit", "duration", "on", "uses"],
    ["kindle", "status", "", "self", "heat"],
    ["kindle_more", "status", "", "self", "heat", "", "", "", "", "crit"],
    ["vent", "status", -2, "self", "heat"],
    ["stoke", "cooldown", -1, "", "", "", "flare"],
    ["rekindle", "cooldown", -99, "", "", "", "flare"],
    ["set_alight", "status", "", "", "embers"],
    ["ember_tick", "damage", "10%*damage"],
    ["earn_point", "resource", 1, "", "", "team.points"],
    ["charge_up", "resource", 20, "", "", "energy"],
    ["call_hawk", "summon", "", "", "", "", "", "hawk", 2],
    ["follow_up", "cast", "", "", "", "", "dive", "", "", "ally_hit"],
    ["spur", "advance", 0.25, "ally"],
    ["stagger", "advance", -0.25, "enemy"],
    ["mana_on_hit", "resource", 20, "", "", "mana", "", "", "", "hit"],
    ["grit", "resource", 10, "", "", "mana", "", "", "", "struck"],
    ["provoke", "status", "", "self", "taunting"],
    ["second_wind", "revive", "50%*max_hp", "", "", "", "", "", "", "death", 1],
  ],
  statuses: [
    ["id", "duration", "tick", "stacks", "reapply", "snapshot", "control", "effects"],
    ["heat", "", "", 2],
    ["embers", 4, 1, "", "extend", "first", "", "ember_tick"],
    ["taunting", 3, "", "", "", "", "taunt"],
  ],
};

export const KIT_RULES = {
  fireMage: [
    ["teams", "pyromancer vs scarecrow"],
    ["fight_length", 60],
  ],
  hero: [
    ["teams", "falconer vs golem"],
    ["clock", "gauge"],
    ["team.points", 1],
  ],
  autoBattler: [
    ["teams", "squire, brawler vs ogre, shaman"],
    ["fight_length", 10],
  ],
} as const satisfies Record<string, readonly Line[]>;
