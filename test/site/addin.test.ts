import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { DECLARATIONS } from "../../src/families/catalog";
import { evaluateFormula } from "../../src/hosts/calculation/evaluate";
import { exampleSheets } from "../../src/families/catalog";
import { insertSheet } from "../../src/workbook/insert-sheet";
import { ExcelHost, OFFICE_JS_CDN, type HostOptions } from "../excel/host/excel-host";
import { invocationOf, type FormulaCall } from "../excel/host/formula-call";
import { serveFolder } from "../support/browser";
import { functions } from "../support/evaluate";
import { servedSite, type Site, type Visit } from "./site";
import { tourPane } from "./tour";

const CHINA_CDN = "https://appsforoffice.cdn.partner.office365.cn/appsforoffice/lib/1/hosted/";
const PACKAGE = join(import.meta.dirname, "../../node_modules/@microsoft/office-js");

async function openInExcel(site: Site, options: HostOptions = {}, prepare?: (visit: Visit) => Promise<unknown>) {
  const visit = await site.visit({ viewport: { width: 320, height: 800 } });
  const host = new ExcelHost(visit.page);
  await host.install(options);
  const { book, dispatcher } = host;
  const sheets = exampleSheets("en");
  for (const sheet of sheets) await insertSheet(book, sheet);
  await book.select(sheets[0].name, { top: 1, left: 0, rows: 3, columns: 1 });
  await prepare?.(visit);
  await visit.page.goto(`${site.url}taskpane.html`);
  const calculation = { metadata: JSON.parse(site.text("functions.json")), book, blank: 0 as const };
  const call = async (...call: FormulaCall) => (await dispatcher.invoke([invocationOf(call, calculation)]))[0].shown;
  return { ...visit, call };
}

async function expectToWork({ page, call }: Awaited<ReturnType<typeof openInExcel>>) {
  expect(await Promise.all([call("EHP", 1000, 0), call("SIMDPS", 100, 1, 1)])).toEqual([[[1000]], [[100]]]);
  await page.getByRole("tab").first().waitFor();
}

describe("the add-in under a sub-path, with Microsoft's CDN", () => {
  const site = servedSite();

  it("asks for nothing but its own files and office.js, through every tab and every function", async () => {
    const { page, call, faults, outside } = await openInExcel(site);
    const inExcel = functions.map((each) => ({
      ...each,
      simulates: true,
      call: ({ args }) => call(each.name, ...args),
    }));
    const results = await Promise.all(
      DECLARATIONS.map(({ example }) => evaluateFormula(example.formula, { functions: inExcel, language: "en" })),
    );
    expect(results.filter((result) => JSON.stringify(result).includes('"error"'))).toEqual([]);
    await tourPane(page.locator("#pane"));
    expect(outside().filter((url) => !url.startsWith(OFFICE_JS_CDN))).toEqual([]);
    expect(faults).toEqual([]);
  });

  it("would be caught if a worker asked another origin", async () => {
    const elsewhere = await serveFolder(site.root);
    onTestFinished(() => elsewhere.close());
    const addin = await openInExcel(site);
    await expectToWork(addin);
    await addin.page.workers()[0].evaluate((url) => fetch(url, { mode: "no-cors" }).then(() => 0), elsewhere.url);
    await expect.poll(addin.outside, { timeout: 60_000 }).toContain(elsewhere.url);
  });
});

describe("the add-in for Office in China", () => {
  const site = servedSite("china");

  it("takes all of office.js from 21Vianet's address", async () => {
    const addin = await openInExcel(site, { locale: "zh-CN" }, ({ page }) =>
      page.route(`${CHINA_CDN}**`, (route) =>
        route.fulfill({ path: join(PACKAGE, "dist", route.request().url().slice(CHINA_CDN.length)) }),
      ),
    );
    await expectToWork(addin);
    expect(addin.outside()).toContain(`${CHINA_CDN}office.js`);
    expect([...addin.outside().filter((url) => !url.startsWith(CHINA_CDN)), ...addin.faults]).toEqual([]);
  });

  it("names that address when it cannot be reached", async () => {
    const { page } = await site.visit();
    await page.goto(`${site.url}taskpane.html`);
    expect(await page.getByRole("alert").innerText()).toContain("partner.office365.cn");
  });
});

describe("the add-in that serves office.js itself", () => {
  const site = servedSite("self");

  it("holds Microsoft's files unchanged, and their licence", () => {
    const folder = join(site.folder, "office-js");
    const files = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
    const original = (path) => readFileSync(join(PACKAGE, path === "LICENSE.md" ? "" : "dist", path));
    expect(files).toEqual(expect.arrayContaining(["LICENSE.md", "office.js"]));
    expect(files.filter((path) => !readFileSync(join(folder, path)).equals(original(path)))).toEqual([]);
    expect(site.text("index.html")).toContain("Microsoft is not responsible");
  });

  it("asks nothing of the outside, even where Excel has telemetry on", async () => {
    const addin = await openInExcel(site, { locale: "zh-CN" }, ({ page }) =>
      page.addInitScript(() => {
        const { GetHostInfo } = window.external;
        window.external.GetHostInfo = () => GetHostInfo().replace("disableLogging", "");
      }),
    );
    await expectToWork(addin);
    const telemetry = `${site.url}office-js/telemetry/oteljs_agave.js`;
    await expect.poll(() => addin.faults, { timeout: 60_000 }).toContain(telemetry);
    expect([...addin.outside(), ...addin.faults.filter((fault) => fault !== telemetry)]).toEqual([]);
  });

  // The stand-in speaks only as Excel for Windows, so these two get no further than loading.
  it.each([
    ["Mac", "zh-TW", "excel-mac-16.00.js"],
    ["Web", "ja-JP", "excel-web-16.00.js"],
  ])("has what office.js loads for %s", async (platform, locale, script) => {
    const { page, requests, faults, outside } = await site.visit();
    await page.goto(`${site.url}taskpane.html?_host_Info=Excel$${platform}$16.00$${locale}`);
    await page.waitForFunction(() => "Excel" in window && "Strings" in window);
    expect(requests).toContain(`${site.url}office-js/${script}`);
    expect([...outside(), ...faults.filter((fault) => fault.startsWith(site.url))]).toEqual([]);
  });

  it("explains itself outside Excel", async () => {
    const { page, outside } = await site.visit();
    await page.goto(`${site.url}taskpane.html`);
    expect(await page.getByRole("alert").innerText()).toContain("only inside Excel");
    expect(outside()).toEqual([]);
  });
});
