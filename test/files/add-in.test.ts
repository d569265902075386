import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readBook } from "../../src/files/read";
import { ADD_IN_ID } from "../../src/files/xlsx/settings";
import { versionOf } from "../../src/hosts/site/manifest";
import { storeNamed } from "../../src/hosts/site/store";
import { xlsxOf, zipParts } from "../support/xlsx";
import { edited, partsOf } from "./saving";

const version = versionOf(readFileSync("manifest.xml", "utf8"));
const BUILT = { id: ADD_IN_ID, version, ...storeNamed(process.env.CRITSHEET_STORE || "developer") };
const SHARED = { id: ADD_IN_ID, ...storeNamed(String.raw`\\server\addins`) };
const PART = "xl/webextensions/webextension1.xml";

const withBatch = (bytes, value, options?) =>
  edited(bytes, (book) => book.setSetting("critsheet.batches", value), options);
const referenceIn = (bytes) => readBook(bytes, "book.xlsx").addIn;

test("a file names the manifest's version and the build's store", async () => {
  expect(referenceIn(await withBatch(xlsxOf({ S: [[1]] }), 1))).toEqual(BUILT);
});

test.each([
  ["an older version in a shared folder", { ...SHARED, version: "1.0.1.9" }, { version }],
  ["a later version", { ...SHARED, version: "1.10.0.0" }, {}],
  ["a store's own id", { id: "wa200000001", version: "1.0.0.1", store: "en-US", storeType: "OMEX" }, {}],
  ["an administrator's catalog", { id: ADD_IN_ID, version: "1.0.0.0", ...storeNamed("admin") }, { version }],
  ["what release 0.1.0 assumed", { id: ADD_IN_ID, version: "1.0.0.0", ...storeNamed("developer") }, BUILT],
])("a file that names %s, and a copy of it", async (_, named, changes) => {
  const parts = partsOf(await withBatch(xlsxOf({ S: [[1]] }), 1));
  const attributes = Object.entries(named).map(([name, value]) => `${name}="${value}"`);
  parts[PART] = parts[PART].replace(/<we:reference .*?\/>/, `<we:reference ${attributes.join(" ")}/>`);
  const saved = [await withBatch(zipParts(parts), 2), await withBatch(xlsxOf({ S: [[1]] }), 2, { addIn: named })];
  expect(saved.map(referenceIn)).toEqual(Array(2).fill({ ...named, ...changes }));
});
