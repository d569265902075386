import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DomUtils, parseDocument } from "htmlparser2";
import { describe, expect, it } from "vitest";
import { DECLARATIONS } from "../../src/families/catalog";
import { assembleSite } from "../../src/hosts/site/assemble";
import { PaneDriver } from "../pane/driver";
import { GridDriver } from "../playground/grid";
import { evaluate } from "../support/evaluate";
import { PUBLIC_URL, servedSite } from "./site";
import { tourPane } from "./tour";

const site = servedSite();

const elementsOf = (text: string) => DomUtils.findAll(() => true, parseDocument(text).children);
const pathOf = (url: string) => url.replace(PUBLIC_URL, "");
const isInSite = (url: string) => url.startsWith(PUBLIC_URL) && existsSync(join(site.folder, pathOf(url)));
const helpPages = () =>
  ["en", "zh"].flatMap((language) =>
    readdirSync(join(site.folder, "help", language)).map((file) => `help/${language}/${file}`),
  );

describe("the site's files", () => {
  it("include all that the manifest names, at the site's address", () => {
    const urls = [...site.text("manifest.xml").matchAll(/Value="(http[^"]*)"/g)].map(([, url]) => url);
    expect(urls).toContain(`${PUBLIC_URL}taskpane.html`);
    expect(urls.filter((url) => !isInSite(url))).toEqual([]);
  });

  it.each([
    ["en", "functions.json"],
    ["zh", "functions-zh.json"],
  ])("give each function a page of help in %s", (language, file) => {
    const { functions } = JSON.parse(site.text(file));
    expect(functions).toHaveLength(DECLARATIONS.length);
    for (const [index, { helpUrl }] of functions.entries()) {
      const { name, help, parameters, example } = DECLARATIONS[index];
      const text = DomUtils.textContent(parseDocument(site.text(pathOf(helpUrl))));
      const parts = [name, help[language], example.formula, ...parameters.map((each) => each.help[language])];
      expect(parts.filter((part) => !text.includes(part))).toEqual([]);
      expect(text).not.toMatch(/undefined|Infinity|NaN|\[object/);
    }
  });

  it("carry the licences of Critsheet and of what it bundles", () => {
    expect(site.text("LICENSE.txt")).toContain("MIT");
    expect(site.text("THIRD-PARTY-NOTICES.txt")).toContain("@univerjs/presets");
  });

  it("link only to each other", () => {
    const links = ["index.html", ...helpPages()].flatMap((page) =>
      elementsOf(site.text(page))
        .flatMap(({ attribs }) => attribs.href ?? attribs.src ?? [])
        .map((link) => new URL(link, PUBLIC_URL + page)),
    );
    const hasAnchor = ({ origin, pathname, hash }: URL) =>
      hash === "" || site.text(pathOf(origin + pathname)).includes(`id="${hash.slice(1)}"`);
    expect(links.length).toBeGreaterThan(200);
    expect(links.filter((url) => !isInSite(url.origin + url.pathname) || !hasAnchor(url)).map(String)).toEqual([]);
  });

  it("show ways to give a setting that work", async () => {
    const formulas = elementsOf(site.text("help/en/index.html"))
      .filter(({ name }) => name === "pre")
      .map(DomUtils.textContent)
      .filter((formula) => !/\b[A-Z]\$?\d/.test(formula));
    expect(formulas.length).toBeGreaterThan(0);
    for (const formula of formulas) expect(await evaluate(formula), formula).toEqual(expect.any(Number));
  });

  it("replace an earlier site whole, and keep an address with & or $ intact", () => {
    const [folder, url] = [join(site.root, "again"), "https://example.com/r&d/$&/"];
    assembleSite(folder, { url: PUBLIC_URL, officeJs: "cdn" });
    writeFileSync(join(folder, "stale.js"), "");
    assembleSite(folder, { url, officeJs: "cdn" });
    expect(["stale.js", "office-js"].filter((path) => existsSync(join(folder, path)))).toEqual([]);
    expect(readFileSync(join(folder, "manifest.xml"), "utf8")).toContain(
      '"https://example.com/r&amp;d/$&amp;/addin.js"',
    );
    expect(readFileSync(join(folder, "functions.json"), "utf8")).toContain(`"${url}help/en/ehp.html"`);
  });
});

describe("the site's pages", () => {
  it.each(["light", "dark"] as const)("fit a phone, and pass axe in a %s theme", async (colorScheme) => {
    const { page, faults, outside } = await site.visit({ colorScheme, viewport: { width: 320, height: 640 } });
    const language = colorScheme === "dark" ? "zh" : "en";
    for (const path of ["index.html", `help/${language}/index.html`, `help/${language}/fight-matrix.html`]) {
      await page.goto(site.url + path);
      const whole = new PaneDriver(page.locator("html"));
      const background = await page.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);
      expect(Number(/\d+/.exec(background)![0]) < 128).toBe(colorScheme === "dark");
      expect([...(await whole.clipped()), ...(await whole.accessibilityViolations())], path).toEqual([]);
    }
    expect([...outside(), ...faults]).toEqual([]);
  });

  it("hand over the manifest", async () => {
    const { page } = await site.visit();
    await page.goto(site.url);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "下载清单文件" }).click(),
    ]);
    expect(readFileSync(await download.path(), "utf8")).toBe(site.text("manifest.xml"));
  });

  it("lead to a playground that calculates, saves and opens with no server behind it, and no request elsewhere", async () => {
    const { page, faults, outside } = await site.visit({ viewport: { width: 1366, height: 768 } });
    await page.goto(site.url);
    await page.getByRole("link", { name: "Try it without Excel" }).click();
    await page.waitForFunction(() => window.critsheet !== undefined);
    const grid = new GridDriver(page);
    await grid.ready();
    await tourPane(page.locator("#pane"));
    const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#save").click()]);
    expect(readFileSync(await download.path(), "latin1")).toMatch(/^PK/);
    const file = { name: "Units.csv", mimeType: "text/csv", buffer: Buffer.from("hp\n100") };
    await page.locator("#open + input").setInputFiles(file);
    await expect.poll(() => grid.sheetNames().catch(() => []), { timeout: 60_000 }).toEqual(["Units"]);
    expect([...outside(), ...faults]).toEqual([]);
  }, 300_000);
});
