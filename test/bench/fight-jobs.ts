// The fights that the benchmarks play, as a program gives them.

const PLAIN_SKILLS = [
  { id: "smash", mult: 3, cooldown: 8 },
  { id: "slash", mult: 1.5, cooldown: 3 },
  { id: "jab", mult: 1 },
];
const LUCK = { crit_rate: 0.2, spread: 0.1 };

/** About 50 casts a fight. The two swing at different paces, so most instants hold one cast. */
export function duel(settings) {
  const skills = PLAIN_SKILLS.map(({ id }) => id);
  return {
    units: [
      { id: "knight", hp: 4000, atk: 130, def: 200, interval: 1.2, skills },
      { id: "rogue", hp: 3600, atk: 115, def: 100, interval: 1, dodge: 0.1, skills },
    ],
    skills: PLAIN_SKILLS,
    settings: { ...LUCK, ...settings },
  };
}

/** A row for each unit, and no two alike, so that no hit can reuse another's work. `teams` may be `count`. */
export function crowd(count: number, teams: number, runs: number) {
  const units = Array.from({ length: count }, (_, index) => {
    const shift = index / count;
    const stats = { hp: 1000 + 200 * shift, atk: 110 - 20 * shift, def: 100 + 50 * shift, interval: 1 + shift / 2 };
    return { id: `u${index}`, team: index % teams, ...stats, skills: "strike" };
  });
  return { units, skills: [{ id: "strike", target: "random_enemy" }], settings: { ...LUCK, runs } };
}
