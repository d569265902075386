import { Stream } from "../../src/core/random/streams";

export const AUTO = [
  ["id", "mult"],
  ["auto", 1],
];

/** Gives numbers from `low` to `high`, the same ones for the same seed. */
export function lots(seed: string | number) {
  const stream = new Stream(String(seed), "roster");
  let drawn = 0;
  stream.startRun(0);
  return (low: number, high: number) => low + (high - low) * stream.uniform(drawn++);
}

/** Units of very unequal strength. Each has a skill of its own with a cooldown, and a plain attack. */
export function generatedRoster(count: number, seed: string | number = 1) {
  const lot = lots(seed);
  const rounded = (low, high, digits = 0) => Number(lot(low, high).toFixed(digits));
  const ids = Array.from({ length: count }, (_, index) => `u${index + 1}`);
  const stats = () => [rounded(1500, 3000), rounded(70, 160), rounded(50, 600), rounded(0.7, 1.7, 2)];
  const rolls = () => [rounded(0.05, 0.4, 2), rounded(0, 0.2, 2)];
  return {
    units: [
      ["id", "hp", "atk", "def", "interval", "crit_rate", "dodge", "skills"],
      ...ids.map((id) => [id, ...stats(), ...rolls(), `${id}_strike,auto`]),
    ],
    skills: [
      ["id", "mult", "cooldown"],
      ["auto", 1, 0],
      ...ids.map((id) => [`${id}_strike`, rounded(1.5, 3.5, 1), rounded(4, 10)]),
    ],
  };
}

export const gridsOf = (tables) =>
  Object.fromEntries(Object.entries(tables).map(([sheet, cells]) => [sheet, { sheet, top: 0, left: 0, cells }]));

/** A table with the values that a balance found, as the designer would type them in. */
export function withChanges(table, { adjustments }) {
  const [header, ...rows] = table;
  const changes = adjustments.flatMap(({ changes }) => changes);
  const cellOf = (row, column) =>
    changes.find((change) => change.row.id === row[0] && change.field.name.replace("skills.", "") === header[column])
      ?.shown;
  return [header, ...rows.map((row) => row.map((cell, column) => cellOf(row, column) ?? cell))];
}
