import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import type { Grid } from "../../src/tables/cells";
import { rememberSimulate, serveFolder } from "../support/browser";
import type { HostBook } from "./host/book";
import { Calculator } from "./host/calculator";
import type { PendingCall, Shown } from "./host/dispatcher";
import { ExcelHost, type HostOptions } from "./host/excel-host";
import { invocationOf, type FormulaCall, type Metadata } from "./host/formula-call";

export const ADDIN_FOLDER = join(import.meta.dirname, "../../dist/addin");
const PANE_SIZE = { width: 320, height: 800 };

export interface AddinOptions extends HostOptions {
  /** Of another build of the add-in. */
  readonly folder?: string;
  readonly sheets?: readonly Grid[];
  /** Formulas that the add-in enters are calculated, once. Otherwise they show 0. */
  readonly calculates?: boolean;
  /** Otherwise the pane opens on Simulate. */
  readonly isFirstVisit?: boolean;
  /** Runs before the add-in loads: to set the selection, say, or to save a setting. */
  readonly prepare?: (book: HostBook, page: Page) => unknown;
}

export interface Addin {
  /** The pane. */
  readonly page: Page;
  /** The workbook behind office.js. Changing it is what a user does in Excel. */
  readonly book: HostBook;
  readonly host: ExcelHost;
  /** What the page threw and did not catch. */
  readonly errors: string[];
  /** Calculates one formula: `call("EHP", { ref: "Units!B2:B9" }, 300, "k", 602)`. */
  call(...call: FormulaCall): Promise<Shown>;
  /** Starts several formulas in one recalculation. */
  recalculate(calls: readonly FormulaCall[]): Promise<PendingCall[]>;
  close(): Promise<void>;
}

export function builtMetadata(file = "functions.json", folder = ADDIN_FOLDER): Metadata {
  return JSON.parse(readFileSync(join(folder, file), "utf8"));
}

/** Opens the built add-in under Microsoft's office.js, in a host that stands in for Excel. */
export async function openAddin(browser: Browser, options: AddinOptions = {}): Promise<Addin> {
  const metadata = builtMetadata(undefined, options.folder);
  const server = await serveFolder(options.folder ?? ADDIN_FOLDER);
  const page = await browser.newPage({ viewport: PANE_SIZE });
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const host = new ExcelHost(page);
  await host.install(options);
  host.open(options.sheets ?? []);
  const { book, dispatcher } = host;
  const calculation = { metadata, book, blank: options.blank === null ? null : (0 as const) };
  if (options.calculates) book.calculator = new Calculator(calculation, dispatcher);
  if (!options.isFirstVisit) await rememberSimulate(page);
  await options.prepare?.(book, page);
  await page.goto(`${server.url}taskpane.html`);
  await dispatcher.ready;

  const recalculate: Addin["recalculate"] = (calls) =>
    dispatcher.invoke(calls.map((call) => invocationOf(call, calculation)));
  return {
    page,
    book,
    host,
    errors,
    recalculate,
    call: async (...call) => (await recalculate([call]))[0].shown,
    close: async () => {
      await page.close();
      await server.close();
    },
  };
}
