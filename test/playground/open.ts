import { fileURLToPath } from "node:url";
import type { Locator, Page } from "playwright-core";
import type { Language } from "../../src/core/messages/catalog";
import { servePlayground } from "../../src/hosts/cli/play";
import { AT_SIMULATE, blockOutsideRequests, launchBrowser, rememberSimulate } from "../support/browser";
import { GridDriver } from "./grid";

export const BUILT = fileURLToPath(new URL("../../dist/playground", import.meta.url));

export interface PlaygroundOptions {
  readonly language?: Language;
  readonly dark?: boolean;
  /** The path of a file to start with, in place of the example. */
  readonly file?: string;
  /** Otherwise the pane opens on Simulate. */
  readonly isFirstVisit?: boolean;
  readonly viewport?: { readonly width: number; readonly height: number };
  readonly deviceScaleFactor?: number;
}

export interface Playground {
  readonly page: Page;
  readonly grid: GridDriver;
  readonly pane: Locator;
  /** The strip above the grid, which explains the selected cell's error. */
  readonly message: Locator;
  /** Uncaught exceptions, errors on the console, and requests that tried to leave the machine. */
  faults(): string[];
  /** Chooses a file with the Open button. */
  chooseFile(name: string, content: Uint8Array | string): Promise<void>;
  /** Chooses a file, agrees to discard any edits, and waits until it is calculated and shown beside Simulate. */
  openFile(name: string, content: Uint8Array | string): Promise<void>;
  close(): Promise<void>;
}

async function chooseFile(page: Page, name: string, content: Uint8Array | string): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.locator("#open").click()]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

async function openFile(page: Page, name: string, content: Uint8Array | string): Promise<void> {
  const closing = await page.evaluateHandle(() => window.critsheet!.workbook);
  await page.evaluate(({ key, place }) => localStorage.setItem(key, place), AT_SIMULATE);
  await chooseFile(page, name, content);
  const edited = await page.evaluate((old) => window.critsheet!.workbook === old && window.critsheet!.edited, closing);
  if (edited) await page.getByRole("alertdialog").getByRole("button").last().click();
  await page.waitForFunction((old) => window.critsheet!.workbook !== old, closing);
  await closing.dispose();
}

/** Waits until a page that is loading shows its first workbook, calculated. */
export async function started(page: Page): Promise<GridDriver> {
  await page.waitForFunction(() => window.critsheet !== undefined);
  const grid = new GridDriver(page);
  await grid.ready();
  return grid;
}

/** Serves the built playground, and opens it in a browser. Resolves once every cell is calculated. */
export async function openPlayground(options: PlaygroundOptions = {}): Promise<Playground> {
  const { language = "en", dark = false, file, viewport = { width: 1366, height: 768 }, deviceScaleFactor } = options;
  const server = await servePlayground({ root: BUILT, files: file ? [file] : [], port: 0 });
  const browser = await launchBrowser();
  const close = async (): Promise<void> => {
    await browser.close();
    await server.close();
  };
  try {
    const locale = language === "zh" ? "zh-CN" : "en-US";
    const page = await browser.newPage({ viewport, deviceScaleFactor, locale, colorScheme: dark ? "dark" : "light" });
    const errors: string[] = [];
    const outside = await blockOutsideRequests(page.context());
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    page.on("console", (entry) => entry.type() === "error" && errors.push(entry.text()));
    page.setDefaultTimeout(60_000);
    if (!options.isFirstVisit) await rememberSimulate(page);
    await page.goto(server.url);
    const grid = await started(page);
    return {
      page,
      grid,
      pane: page.locator("#pane"),
      message: page.locator("#message"),
      faults: () => [...errors, ...outside],
      chooseFile: (name, content) => chooseFile(page, name, content),
      openFile: (name, content) => openFile(page, name, content).then(() => grid.ready()),
      close,
    };
  } catch (thrown) {
    await close();
    throw thrown;
  }
}
