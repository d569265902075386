import { readdirSync, readFileSync } from "node:fs";

const FOLDERS = ["src/families", "src/runtime", "src/core"];

/** A declaration can say whether a name is a further column, but cannot list them. So it is asked about every word. */
const WORDS = new Set(
  FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".ts"))
      .flatMap((file) => readFileSync(`${folder}/${file}`, "utf8").match(/\b[a-z][a-z_]*\b/g) ?? []),
  ),
);

/** The columns that `"columns"` may ask for beyond the usual ones, and the stats of which it may ask any percentile. */
export function furtherColumnsOf({ columns, extraColumn }) {
  // One that takes any name, for fields that only its result knows, has no Chinese header for such a one.
  const takesAny = extraColumn?.("no such column") !== undefined;
  const isColumn = (name) => extraColumn?.(name)?.name === name && !(takesAny && extraColumn(name).zh === name);
  const sorted = [...WORDS].sort();
  return {
    names: sorted.filter((word) => isColumn(word) && !columns.some(({ name }) => name === word)),
    withPercentiles: sorted.filter((word) => isColumn(`${word}_p37`)),
  };
}
