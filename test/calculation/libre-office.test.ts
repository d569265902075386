import { expect, test } from "vitest";
import { cellAddress } from "../../src/tables/address";
import { HAS_LIBRE_OFFICE, NO_LIBRE_OFFICE, sheetsInLibreOffice } from "../support/libre-office";
import { ARRAYS, ITEMS, PLAIN } from "./balance-formulas";
import { bookBytes, opened } from "./books";

const COLUMN = 10;
const FIRST_ROW = 20;

/** LibreOffice has error codes of its own, and prints 15 digits. */
function agrees(ours, theirs) {
  if (typeof ours === "string" && /^#(?!UNCALC)/.test(ours)) return theirs === ours || theirs.startsWith("Err:");
  if (typeof ours === "boolean") return [String(ours).toUpperCase(), String(Number(ours))].includes(theirs);
  if (typeof ours !== "number") return ours === theirs;
  const number = theirs.endsWith("%") ? parseFloat(theirs) / 100 : Number(theirs.replace(/[$,]/g, "") || NaN);
  return Math.abs(ours - number) <= 1e-9 * Math.max(1, Math.abs(ours));
}

test("the formulas of balance sheets give what LibreOffice gives", async ({ skip }) => {
  skip(!HAS_LIBRE_OFFICE, NO_LIBRE_OFFICE);
  const formulas = [...PLAIN, ...ARRAYS];
  const addresses = formulas.map((_, index) => cellAddress(FIRST_ROW + index, COLUMN));
  const items = ITEMS.flatMap((line, row) =>
    line.flatMap((cell, column) => (cell === null ? [] : [[cellAddress(row, column), cell]])),
  );
  const cells = formulas.map((formula, index) => [
    addresses[index],
    [formula, undefined, index < PLAIN.length ? undefined : `{${addresses[index]}}`],
  ]);
  const bytes = bookBytes(Object.fromEntries([...items, ...cells]));
  const { "book-S": rows } = sheetsInLibreOffice({ "book.xlsx": bytes });
  const theirs = rows.slice(FIRST_ROW).map((row) => row[COLUMN]);
  const ours = (await opened(bytes)).values(addresses.join(" "));
  const differing = formulas.flatMap((formula, index) =>
    agrees(ours[index], theirs[index]) ? [] : `${formula} is ${JSON.stringify(ours[index])}, not ${theirs[index]}`,
  );
  expect(differing).toEqual([]);
});
