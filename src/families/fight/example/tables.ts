import type { TableName } from "../engine/model";

export type Line = readonly (string | number | boolean)[];

/**
 * Five classes and a boss that together use the common mechanics. Under the subtraction rule the knight's armour stops the
 * rogue's small hits, the rogue outpaces the mage, and the mage's large hits go through the knight.
 */
// prettier-ignore
export const FIGHT_TABLES: Readonly<Record<TableName, readonly Line[]>> = {
  units: [
    ["id", "team", "position", "hp", "atk", "def", "res", "interval", "crit_rate", "dodge", "mana", "max_rage", "skills", "passives"],
    ["knight", "heroes", 1, 5200, 210, 85, 20, 1.5, 0.1, 0, "", 100, "guard,execute,shield_bash,slash", "gain_rage,thorns"],
    ["rogue", "heroes", 2, 3900, 200, 25, 40, 1, 0.3, 0.15, "", "", "garrote,rupture,stab", "envenom,riposte,leech"],
    ["mage", "heroes", 4, 3300, 250, 10, 40, 1.5, 0.2, 0, 400, "", "pyroblast,fireball,spark", "meditate,barrier"],
    ["ranger", "heroes", 3, 3800, 215, 35, 30, 1.2, 0.25, 0.1, "", "", "mark,volley,shot", "quicken"],
    ["priest", "heroes", 5, 3700, 200, 30, 50, 1.5, 0.1, 0, 500, "", "mend,cleanse,hymn,smite", "meditate,martyr"],
    ["dragon", "boss", "", 56_000, 440, 40, 30, 1.5, 0.1, 0, "", "", "breath,doom,tail,claw", "enrage,feast"],
  ],
  skills: [
    ["id", "mult", "hits", "type", "cooldown", "cast", "cost", "resource", "target", "targets", "split", "when", "effects"],
    ["slash", 1.2],
    ["shield_bash", 1, "", "", 9, "", "", "", "", "", "", "", "stun"],
    ["execute", 3, "", "", 4, "", 30, "rage", "", "", "", "target.hp_pct<30%"],
    ["guard", 0, "", "", 15, "", 40, "rage", "self", "", "", "hp_pct<70%", "raise_guard"],
    ["stab", 0.5, 2],
    ["rupture", 0.8, "", "", 5, "", "", "", "", "", "", "remains.bleed<3", "open_wound"],
    ["garrote", 0.8, "", "", 12, "", "", "", "", "", "", "target.mana>0", "hush"],
    ["spark", 0.8, "", "magic"],
    ["fireball", 1.7, "", "magic", "", 1.5, 25, "", "", "", "", "", "ignite"],
    ["pyroblast", 4, "", "magic", 12, 2.5, 70, "", "", "", "", "", "ignite"],
    ["shot", 1.2],
    ["volley", 0.8, 3, "", 6, "", "", "", "random_enemy", 3],
    ["mark", 0, "", "", 20, "", "", "", "lowest_enemy", "", "", "", "hunt"],
    ["smite", 1.35, "", "magic"],
    ["mend", 0, "", "", 4, 1, 50, "", "lowest_ally", "", "", "target.hp_pct<60%", "mend_heal"],
    ["cleanse", 0, "", "", 14, "", 20, "", "lowest_ally", "", "", "target.stacks.doomed+target.stacks.poison/4>=1", "purify"],
    ["hymn", 0, "", "", 15, "", 60, "", "all_allies", "", "", "time>5", "bless"],
    ["claw", 1.3],
    ["tail", 0.9, "", "", 8, "", "", "", "enemy", 2, "", "", "stun"],
    ["breath", 5, "", "magic", 12, 2, "", "", "all_enemies", "", true, "", "scorch"],
    ["doom", 0, "", "", 15, "", "", "", "random_enemy", "", "", "", "curse"],
  ],
  effects: [
    ["id", "kind", "amount", "type", "chance", "target", "status", "stat", "mode", "on", "when", "icd"],
    ["stun", "status", "", "", 0.6, "", "stunned"],
    ["hush", "status", "", "", 1, "", "silenced"],
    ["raise_guard", "status", "", "", 1, "", "guarding"],
    ["absorb", "shield", "8%*max_hp", "", 1],
    ["armour_up", "modify", 0.3, "", 1, "", "", "def", "add"],
    ["gain_rage", "resource", 8, "", 1, "", "", "rage", "", "struck"],
    ["thorns", "damage", "30%*def", "true", 1, "", "", "", "", "struck", "", 1],
    ["envenom", "status", "", "", 0.4, "", "poison", "", "", "hit"],
    ["poison_tick", "damage", "5%*atk", "true", 1],
    ["open_wound", "status", "", "", 1, "", "bleed"],
    ["bleed_tick", "damage", "45%*atk", "", 1],
    ["riposte", "damage", "60%*atk", "", 1, "", "", "", "", "dodge"],
    ["leech", "heal", "20%*damage", "", 1, "", "", "", "", "crit"],
    ["ignite", "status", "", "", 0.5, "", "burning"],
    ["burn_tick", "damage", "25%*atk", "magic", 1],
    ["meditate", "resource", 6, "", 1, "", "", "mana", "", "cast"],
    ["barrier", "shield", 300, "", 1, "", "", "", "", "start"],
    ["hunt", "status", "", "", 1, "", "marked"],
    ["expose", "modify", 0.12, "", 1, "", "", "dmg_taken", "flat"],
    ["quicken", "status", "", "", 1, "self", "swift", "", "", "crit", "", 4],
    ["faster", "modify", 0.25, "", 1, "", "", "haste", "flat"],
    ["mend_heal", "heal", "heal_power*4*atk", "", 1],
    ["purify", "dispel", "", "", 1],
    ["bless", "status", "", "", 1, "", "renew"],
    ["renew_tick", "heal", "heal_power*30%*atk", "", 1],
    ["martyr", "heal", "heal_power*3*atk", "", 1, "all_allies", "", "", "", "death"],
    ["enrage", "modify", 0.5, "", 1, "", "", "atk", "more", "", "hp_pct<30%"],
    ["feast", "heal", "2%*max_hp", "", 1, "", "", "", "", "kill"],
    ["curse", "status", "", "", 1, "", "doomed"],
    ["doom_blast", "damage", "25%*target.max_hp", "true", 1, "", "", "", "", "expiry"],
    ["scorch", "resource", -20, "", 1, "enemy", "", "mana"],
  ],
  statuses: [
    ["id", "duration", "tick", "stacks", "reapply", "control", "effects"],
    ["stunned", 1.5, "", "", "ignore", "stun"],
    ["silenced", 3, "", "", "refresh", "silence"],
    ["guarding", 6, "", "", "refresh", "", "absorb,armour_up"],
    ["poison", 6, 1, 5, "stack", "", "poison_tick"],
    ["bleed", 10, 1, "", "pandemic", "", "bleed_tick"],
    ["burning", 4, 1, 3, "independent", "", "burn_tick"],
    ["marked", 12, "", "", "refresh", "", "expose"],
    ["swift", 3, "", "", "extend", "", "faster"],
    ["renew", 8, 1, "", "refresh", "", "renew_tick"],
    ["doomed", 6, "", "", "ignore", "", "doom_blast"],
  ],
};

export const PVE_RULES: readonly Line[] = [
  ["formula", "subtract"],
  ["min_dmg", 0.05],
  ["spread", 0.1],
  ["fight_length", 120],
  ["heal_power", 1],
];

export const PVP_RULES: readonly Line[] = [
  ["heal_power", 0.5],
  ["crit_mult", 1.4],
  ["luck", "prd"],
  ["teams", "knight vs rogue vs mage vs ranger vs priest"],
];
