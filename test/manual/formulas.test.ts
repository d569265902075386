// Slow: it plays every simulation of the manual in full.
import { describe, expect, test } from "vitest";
import { evaluateFormula } from "../../src/hosts/calculation/evaluate";
import { bookOf, functions } from "../support/evaluate";
import { languageOf, PAGES, sourceOf } from "./pages";
import { sheetsOf } from "./readers-files";
import { formulasOf } from "./snippets";

function evaluateOn(page, formula) {
  return evaluateFormula(formula, { functions, language: languageOf(page), book: bookOf(sheetsOf(page)) });
}

/** A value as the page would print it, rounded to the places of the text that it is compared with. */
function printedLike(text, value) {
  if (typeof value !== "number" || !/^-?\d/.test(text)) return String(value?.error ?? value);
  const places = /\.(\d+)/.exec(text)?.[1].length ?? 0;
  return value.toLocaleString("en", {
    style: text.endsWith("%") ? "percent" : "decimal",
    minimumFractionDigits: places,
    maximumFractionDigits: places,
    useGrouping: text.includes(","),
  });
}

/** The page may show only some rows and columns of a spill, but in their order. */
function expectPartOf([header, ...spilled], [names, ...shown]) {
  expect(header.map(String)).toEqual(expect.arrayContaining(names));
  const columns = names.map((name) => header.map(String).indexOf(name));
  let from = 0;
  for (const row of shown) {
    from = spilled.findIndex((cells, index) => index >= from && printedLike(row[0], cells[columns[0]]) === row[0]);
    expect(from, `the row ${row[0]}`).not.toBe(-1);
    const cells = spilled[from++];
    expect(row).toEqual(row.map((text, index) => printedLike(text, cells[columns[index]])));
  }
}

describe.each(PAGES.filter((page) => formulasOf(page).length > 0))("%s", (page) => {
  test.for(formulasOf(page))("$formula", async ({ formula, figures, rows }) => {
    const answer = await evaluateOn(page, formula);
    const values = [answer].flat(2);
    if (figures) expect(figures).toEqual(values.map((value, index) => printedLike(figures[index] ?? "", value)));
    else expect(values.filter((value) => value?.error)).toEqual([]);
    if (rows) expectPartOf(answer, rows);
  });
});

test.each(PAGES)("no formula of %s is passed over", (page) => {
  const names = functions.map(({ name }) => name.replace(".", "\\.")).join("|");
  const written = sourceOf(page).match(new RegExp(`(^|\`)=[^\`\\n]*?\\b(${names})\\(`, "gm")) ?? [];
  expect(formulasOf(page)).toHaveLength(written.length);
});
