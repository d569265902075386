import seedrandom from "seedrandom";
import { TRIGGERS } from "../../src/families/fight/engine/rules/choices";

const AT_ENEMIES = ["enemy", "lowest_enemy", "highest_enemy", "all_enemies"];
const AT_FRIENDS = ["self", "ally", "lowest_ally", "highest_ally", "all_allies"];
const ON = TRIGGERS.choices.filter((trigger) => trigger !== "expiry");

/** Tables in which every mechanic stands, wired at random. Whatever could loop has a number of uses. */
export function randomSetup(seed: number, hasLuck: boolean) {
  const random = seedrandom(String(seed));
  const any = (...items) => items[Math.floor(random() * items.length)];
  const some = (items, count) => [...new Set(Array.from({ length: count }, () => any(...items)))];
  const luck = (value) => (hasLuck ? any(value, undefined) : undefined);
  const aim = (targets, side) => {
    const target = luck(`random_${side}`) ?? any(...targets);
    return { target, by: /^(low|high)/.test(target) ? any(undefined, "target.atk", "target.mana") : undefined };
  };
  const [hostile, friendly] = [() => aim(AT_ENEMIES, "enemy"), () => aim(AT_FRIENDS, "ally")];
  const kinds = [
    { kind: "damage", amount: any(15, "20%*atk"), procs: any(true, false), ...hostile() },
    { kind: "heal", amount: 40, ...friendly() },
    { kind: "shield", amount: 30, ...friendly() },
    { kind: "cooldown", amount: -2, ...friendly() },
    { kind: "cooldown", amount: 1, skill: "s0", ...hostile() },
    { kind: "cast", skill: any("s0", "s2", "plain"), procs: any(true, false) },
    { kind: "summon", unit: any("pet", "totem"), amount: any(1, 2), duration: any(undefined, 3) },
    { kind: "advance", amount: any(0.5, 1), ...friendly() },
    { kind: "advance", amount: any(-0.25, -1), ...hostile() },
    { kind: "resource", stat: "team.points", amount: 1 },
    { kind: "resource", amount: 10 },
    { kind: "status", status: "might", amount: 2, ...friendly() },
    { kind: "status", status: "might", amount: -1, ...any(friendly, hostile)() },
    { kind: "dispel", ...friendly() },
    ...["taunt", "immune", "invulnerable"].map((status) => ({ kind: "status", status, ...friendly() })),
    ...["stun", "silence", "rot"].map((status) => ({ kind: "status", status, ...hostile() })),
  ];
  const direct = kinds.map((effect, at) => ({ ...effect, id: `d${at}`, uses: any(2, 5), chance: luck(0.7) }));
  const procs = direct.map((effect, at) => ({ ...effect, id: `p${at}`, on: any(...ON), icd: any(undefined, 2) }));
  const ids = (rows) => rows.map(({ id }) => id);
  const shapes = [
    { cooldown: 5, charges: 2 },
    { cooldown: 3, free: true },
    { cooldown: 6, hits: 3, hit_gap: any(0.25, 1), mult: 0.5 },
    { cost: 1, resource: "team.points", mult: 2 },
    { cost: 20, cast: 1, targets: 2 },
  ];
  const skills = shapes.map((shape, at) => ({
    id: `s${at}`,
    ...hostile(),
    ...shape,
    chance: luck(0.6),
    effects: some(ids(direct), 3),
  }));
  const unit = (id) => ({
    id,
    hp: any(400, 700),
    atk: any(40, 64, 80),
    speed: any(4000, 5000, 8000),
    position: any(undefined, 1, 2),
    mana: 40,
    crit_rate: luck(0.3) ?? any(0, 1),
    dodge: luck(0.2),
    skills: [...some([...ids(skills), "raise"], 4), "plain"],
    passives: some([...ids(procs), "rise", "aura", "bulk", "rise", "aura"], 5),
  });
  const summon = (id) => ({
    ...unit(id),
    hp: id === "pet" ? 120 : undefined,
    skills: "plain",
    passives: any("p0", "p1", "rise", "aura"),
  });
  return {
    units: [
      ...["u0", "u1", "u2", "u3"].map((id) => ({ ...unit(id), count: any(undefined, 2) })),
      summon("pet"),
      summon("totem"),
    ],
    skills: [...skills, { id: "plain" }, { id: "raise", target: "dead_ally", cooldown: 20, effects: "life" }],
    effects: [
      ...direct,
      ...procs,
      { id: "rise", kind: "revive", amount: 100, on: any("death", "ally_death"), uses: 1 },
      { id: "life", kind: "revive", amount: "50%*target.max_hp" },
      { id: "aura", kind: "modify", stat: any("atk", "speed"), amount: 0.25, mode: "add", target: "all_allies" },
      { id: "bulk", kind: "modify", stat: "hp", amount: 100 },
      { id: "up", kind: "modify", stat: any("atk", "hp"), amount: 8 },
      { id: "riposte", kind: "cast", skill: "plain", on: any("struck", "ally_hit"), icd: 2 },
      { id: "drip", kind: "damage", amount: "25%*atk" },
    ],
    statuses: [
      ...["taunt", "immune", "invulnerable", "stun", "silence"].map((id) => ({ id, control: id, duration: any(1, 2) })),
      { id: "might", stacks: 4, duration: any(undefined, 4), effects: ["up", "riposte"] },
      { id: "rot", duration: 3, tick: 1, reapply: "extend", snapshot: any("first", "last"), effects: "drip" },
    ],
    settings: { clock: any("seconds", "turns", "gauge"), fight_length: 40, "team.points": 3 },
  };
}
