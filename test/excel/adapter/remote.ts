import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Page } from "playwright-core";
import { afterAll, beforeAll } from "vitest";
import webpack from "webpack";
import { baseConfig } from "../../../.tools/webpack/base.js";
import { Problem } from "../../../src/core/messages/problem";
import type { Grid } from "../../../src/tables/cells";
import { Listeners } from "../../../src/workbook/listeners";
import type { Workbook } from "../../../src/workbook/workbook";
import { launchBrowser, serveFolder } from "../../support/browser";
import { ExcelHost, OFFICE_JS_CDN } from "../host/excel-host";
import type { adapterPage as AdapterPage } from "./page";

declare const adapterPage: typeof AdapterPage;

export interface Opened {
  readonly workbook: Workbook;
  readonly host: ExcelHost;
  readonly page: Page;
}

async function buildPage(path: string): Promise<void> {
  const entry = join(import.meta.dirname, "page.ts");
  const stats = await promisify(webpack)({ ...baseConfig("adapter"), mode: "none", entry, output: { path } });
  if (stats.hasErrors()) throw new Error(stats.toString("errors-only"));
  const scripts = [`${OFFICE_JS_CDN}office.js`, "main.js"].map((source) => `<script src="${source}"></script>`);
  writeFileSync(join(path, "index.html"), `<!doctype html><meta charset="utf-8">${scripts.join("")}`);
}

function remoteWorkbook(page: Page, events: Record<string, Listeners<unknown[]>>): Workbook {
  async function call(method: string, args: unknown[]): Promise<unknown> {
    const reply = await page.evaluate(([name, json]) => adapterPage.call(name, json), [method, JSON.stringify(args)]);
    const { value, failure, fault } = JSON.parse(reply);
    if (failure) throw new Problem(failure);
    if (fault) throw new Error(fault);
    return value;
  }
  return new Proxy({} as Workbook, {
    get(_, name: string) {
      if (name === "canChart") return true;
      if (name === "history") return undefined;
      if (name in events) return (listener: () => void) => events[name].add(listener);
      return (...args: unknown[]) => call(name, args);
    },
  });
}

/** Keeps one page for the file's tests. Each call of what it gives opens a new workbook there, with a new adapter. */
export function useExcelAdapter(): (sheets: readonly Grid[], startsHidden?: boolean) => Promise<Opened> {
  const cleanUps: (() => unknown)[] = [];
  let page: Page;
  let host: ExcelHost;
  let events: Record<string, Listeners<unknown[]>> = {};

  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), "critsheet-adapter-"));
    cleanUps.push(() => rmSync(folder, { recursive: true }));
    await buildPage(folder);
    const [server, browser] = [await serveFolder(folder), await launchBrowser()];
    cleanUps.push(server.close, () => browser.close());
    page = await browser.newPage();
    host = new ExcelHost(page);
    await host.install();
    await page.exposeFunction("heard", (event: string, ...args: unknown[]) => events[event]?.notify(...args));
    await page.goto(server.url);
  });

  afterAll(async () => {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  });

  return async (sheets, startsHidden = false) => {
    host.open(sheets);
    await page.evaluate((hidden) => adapterPage.open(hidden), startsHidden);
    events = { onSelectionChanged: new Listeners(), onWaitingForEdit: new Listeners() };
    return { workbook: remoteWorkbook(page, events), host, page };
  };
}
