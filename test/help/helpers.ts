import { expect } from "vitest";
import { DECLARATIONS, REGISTRY } from "../../src/families/catalog";
import { localExample } from "../../src/pane/functions/example";

export const declared = (name) => DECLARATIONS.find((each) => each.name === name)!;

export const exampleOf = (declaration, language) => localExample(declaration, language, REGISTRY);

/** `shown` is one value, or the cells from the formula's own. */
export function expectAnswer(shown, { declaration, gives, column }) {
  const rows = Array.isArray(shown) ? shown : [[shown]];
  const seen = column ? rows[1]?.[rows[0].map(String).indexOf(column)] : rows[0][0];
  const about = `${declaration.name} shows ${JSON.stringify(rows.slice(0, 2))}`;
  if (typeof gives === "string") return expect(seen, about).toBe(gives);
  expect(seen, about).toBeTypeOf("number");
  expect(Math.abs(seen - gives), about).toBeLessThanOrEqual(declaration.example.within ?? 1e-9);
}

/** The lines of a self-test's report that have this verdict, without it. */
export function linesOf(report, verdict) {
  const mark = `[${verdict}] `;
  return report.split("\n").flatMap((line) => (line.startsWith(mark) ? line.slice(mark.length) : []));
}
