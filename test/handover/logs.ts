import seedrandom from "seedrandom";

/** A game written apart from the engine. `damageOf` gets a row's fields and the random numbers. */
export function logOf(count, damageOf, { seed = "log", fields = {} } = {}) {
  const random = seedrandom(seed);
  const rows = Array.from({ length: count }, () => {
    const own = Object.entries(fields).map(([name, make]) => [name, typeof make === "function" ? make(random) : make]);
    const row = {
      atk: 500 + Math.floor(4000 * random()),
      def: Math.floor(1500 * random()),
      ...Object.fromEntries(own),
    };
    return { ...row, observed: damageOf(row, random) };
  });
  return [Object.keys(rows[0]), ...rows.map(Object.values)];
}

export const ratio = ({ atk, def }, k = 1000) => (atk * k) / (k + def);
export const rangeOf = (cells) => `A1:${String.fromCharCode(64 + cells[0].length)}${cells.length}`;
