import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Linter } from "eslint";
import type { Browser, Page, Route } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { DECLARATIONS } from "../../src/families/catalog";
import { launchBrowser } from "../support/browser";
import type { FormulaCall } from "./host/formula-call";
import { ADDIN_FOLDER, builtMetadata, openAddin, type Addin } from "./open-addin";

const MOST_GZIPPED_BYTES = 150_000;
const CHUNK = /^http:\/\/127\.0\.0\.1:\d+\/[\w-]+\.[0-9a-f]{20}\.js$/;
/** Left in any minified code that holds React, Fluent UI or a component. */
const USER_INTERFACE = /react\.|fui-|\.jsxs?\)/;

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

const builtFile = (url: string) => readFileSync(join(ADDIN_FOLDER, new URL(url).pathname));

async function open(onChunk: (route: Route) => unknown, prepare?: (page: Page) => unknown): Promise<Addin> {
  const addin = await openAddin(browser, {
    prepare: async (_, page) => [await page.route(CHUNK, onChunk), await prepare?.(page)],
  });
  onTestFinished(() => addin.close());
  return addin;
}

test("every function is registered by under 150 KB gzipped, and says so if the rest cannot be loaded", async () => {
  const loaded: string[] = [];
  let isOffline = true;
  const addin = await open(
    (route) => (isOffline ? route.abort() : route.continue()),
    (page) => page.on("response", (response) => /^http:.*\.js/.test(response.url()) && loaded.push(response.url())),
  );
  const calls = builtMetadata().functions.map(({ name, parameters }): FormulaCall => [
    name,
    ...parameters.map(() => 1),
  ]);
  const shown = await Promise.all((await addin.recalculate(calls)).map((call) => call.shown));
  expect(shown).toEqual(DECLARATIONS.map(() => ({ error: "#N/A", message: expect.stringContaining("not be loaded") })));
  expect(loaded).not.toEqual([]);
  expect(loaded.reduce((sum, url) => sum + gzipSync(builtFile(url)).length, 0)).toBeLessThan(MOST_GZIPPED_BYTES);

  isOffline = false;
  expect(await addin.call("EHP", 1000, 0)).toEqual([[1000]]);
});

test("calls that come before the engine wait for it, and can be cancelled meanwhile", async () => {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  // The first try fails, because a script held back from the start would keep the page from loading.
  let isOffline = true;
  const addin = await open((route) => (isOffline ? route.abort() : released.then(() => route.continue())));
  await addin.page.getByRole("alert").waitFor();
  isOffline = false;
  const [exact, cancelled] = await addin.recalculate([
    ["EHP", 1000, 0],
    ["SIMDPS", 100, 1, 1],
  ]);
  await cancelled.cancel();
  release();
  expect(await exact.shown).toEqual([[1000]]);
  expect(await cancelled.shown).toEqual({ error: "#N/A", message: expect.stringMatching(/cancel/i) });
});

test("the functions answer with none of the user interface, and the pane says why it is missing", async () => {
  const isInterface = (route: Route) => USER_INTERFACE.test(String(builtFile(route.request().url())));
  const addin = await open((route) => (isInterface(route) ? route.abort() : route.continue()));
  expect(await addin.page.getByRole("alert").innerText()).toContain("could not be loaded");
  expect(await addin.call("EHP", 1000, 0)).toEqual([[1000]]);
  expect(await addin.call("SIMDPS", 100, 1, 1)).toEqual([[100]]);
  expect(addin.page.workers()).not.toEqual([]);
  expect(readFileSync(join(ADDIN_FOLDER, "addin.js"), "utf8")).not.toMatch(USER_INTERFACE);
});

test("cells are still simulated when a worker's scripts have gone from the server", async () => {
  let areGone = false;
  const addin = await open((route) => {
    const isWorker = route.request().url().includes("/critsheet.");
    return areGone && !isWorker ? route.fulfill({ status: 404 }) : route.continue();
  });
  expect(await addin.call("EHP", 1000, 0)).toEqual([[1000]]);
  areGone = true;
  expect(await addin.call("SIMDPS", 100, 1, 1)).toEqual([[100]]);
});

test.each([
  [
    "lookbehind, as Safari 16.3",
    () => {
      const construct = (Real, args) => new Real(/\(\?<[=!]/.test(args[0]) ? "(" : args[0], args[1]);
      window.RegExp = new Proxy(RegExp, { construct });
    },
  ],
  ["the arrays of ES2023, as Chromium 109", () => void delete Array.prototype.toSorted],
])("in an engine without %s, the cells and the pane say what is needed", async (_, age) => {
  const asked: string[] = [];
  const addin = await open(
    (route) => (asked.push(route.request().url()), route.abort()),
    (page) => page.addInitScript(age),
  );
  expect(await addin.page.getByRole("alert").innerText()).toContain("Safari 16.4");
  expect(await addin.call("SIMDPS", 100, 1, 1)).toEqual({
    error: "#N/A",
    message: expect.stringContaining("macOS 13.3"),
  });
  expect([...asked, ...addin.errors]).toEqual([]);
});

test("the script that says so can be parsed by Safari 11", async () => {
  const source = readFileSync(join(ADDIN_FOLDER, "addin.js"), "utf8");
  expect(
    new Linter().verify(source, { languageOptions: { ecmaVersion: 2017 }, linterOptions: { noInlineConfig: true } }),
  ).toEqual([]);
});
