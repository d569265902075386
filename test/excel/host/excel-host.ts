import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Page } from "playwright-core";
import type { Grid } from "../../../src/tables/cells";
import { blockOutsideRequests } from "../../support/browser";
import { HostBook } from "./book";
import { Dispatcher } from "./dispatcher";
import { runRequest, type HostObject } from "./requests";
import type { DrawnChart } from "./sheet";
import { EVENT, workbook } from "./workbook";

export interface HostOptions {
  readonly platform?: "desktop" | "web";
  /** How a function gets a blank cell. Every report on ranges says 0, but a later Excel may give null. */
  readonly blank?: 0 | null;
  readonly locale?: string;
  readonly dark?: boolean;
  /** As when Excel starts the add-in only to calculate. */
  readonly paneHidden?: boolean;
  /** Of a newer Excel than the manifest asks for. */
  readonly excelApi?: string;
}

export const OFFICE_JS_CDN = "https://appsforoffice.microsoft.com/lib/1/hosted/";
const OFFICE_JS = join(dirname(createRequire(import.meta.url).resolve("@microsoft/office-js/package.json")), "dist");
const MANIFEST = readFileSync(join(import.meta.dirname, "../../../manifest.xml"), "utf8");

const PLATFORMS = { desktop: "win32", web: "web" };
const DISPLAY_MODES = { hidden: 1, taskpane: 2 };
const PAYLOAD_BYTES = 5_000_000;
const FLAG = { delayForCellEdit: 64, customFunctions: 128 };
const EVENT_CATEGORY = 65_536;
const VISIBILITY_CHANGED = 65_539;

/** Exactly what the manifest asks for, so that office.js refuses anything newer. */
function requirementSets(): Record<string, number | string> {
  const declared = [...MANIFEST.matchAll(/<Set Name="(\w+)" MinVersion="([\d.]+)"/g)];
  const sets = declared.map(([, name, version]) => [name.toLowerCase(), version]);
  return { ...Object.fromEntries(sets), customfunctions: "1.8", delayforcelledit: "1.1" };
}

/** Answers the CDN's address from the npm package, so that the page keeps its real script tag. */
export async function serveOfficeJs(page: Page): Promise<void> {
  await page.route(`${OFFICE_JS_CDN}**`, (route) =>
    route.fulfill({ path: join(OFFICE_JS, route.request().url().slice(OFFICE_JS_CDN.length)) }),
  );
}

function refusal(Code: string): string {
  return JSON.stringify({ Error: { Code, Message: Code } });
}

/** Stands in for Excel behind Microsoft's own office.js. It is strict wherever Excel is known to be. */
export class ExcelHost {
  book = new HostBook();
  chartIsSelected = false;
  readonly charts: DrawnChart[] = [];
  readonly events = new Set<number>();
  /** The code of every request that failed. */
  readonly refused: string[] = [];
  /** Addresses beyond this machine that the page asked for, other than office.js. */
  outsideRequests: readonly string[] = [];
  /** Each time that the add-in hid or showed its own pane. */
  readonly paneRequests: string[] = [];
  readonly dispatcher = new Dispatcher((messages) => this.send(messages));
  private readonly references = new Map<string, HostObject>();
  private platform: HostOptions["platform"];
  private editEnds: Promise<void> | undefined;
  private latest: Promise<unknown> = Promise.resolve();

  constructor(private readonly page: Page) {}

  /** Call it before the page navigates. */
  async install({
    platform = "desktop",
    locale = "en-US",
    dark,
    paneHidden,
    excelApi,
  }: HostOptions = {}): Promise<void> {
    const { page } = this;
    this.platform = platform;
    this.outsideRequests = await blockOutsideRequests(page);
    await serveOfficeJs(page);
    await page.exposeFunction("hostRequest", async (body: string, flags: number) => [
      0,
      [200, [], await this.answer(body, flags)],
    ]);
    const description = {
      locale,
      platform: PLATFORMS[platform],
      displayMode: DISPLAY_MODES[paneHidden ? "hidden" : "taskpane"],
      theme: { bodyBackgroundColor: dark ? 0x262626 : 0xe6e6e6 },
      sets: { ...requirementSets(), ...(excelApi && { excelapi: excelApi }) },
    };
    const external = readFileSync(join(import.meta.dirname, "external.js"), "utf8");
    await page.addInitScript(`window.hostDescription = ${JSON.stringify(description)};\n${external}`);
  }

  /** Replaces the open workbook. */
  open(sheets: readonly Grid[]): void {
    const book = (this.book = new HostBook(sheets));
    this.chartIsSelected = false;
    this.charts.length = this.refused.length = 0;
    let active = sheets[0]?.sheet;
    book.onSelectionChanged(async () => {
      const { sheet } = await book.selection();
      const event = sheet === active ? EVENT.selectionChanged : EVENT.sheetActivated;
      active = sheet;
      if (this.events.has(event)) await this.raise(event, "Workbook", { worksheetId: sheet });
    });
    // An edit that a test makes in a sheet itself raises nothing, like one whose event is late.
    book.onChanged(async () => {
      if (this.events.has(EVENT.changed)) await this.raise(EVENT.changed, "Workbook", { worksheetId: active });
    });
  }

  /** The user starts typing in a cell. What it gives is the Enter key. */
  startEditing(): () => void {
    let end: () => void;
    this.editEnds = new Promise((resolve) => (end = resolve));
    return () => {
      this.editEnds = undefined;
      end();
    };
  }

  showPane(shown: boolean): Promise<void> {
    return this.raise(VISIBILITY_CHANGED, "", { visibility: shown ? "Visible" : "Hidden" });
  }

  private raise(event: number, target: string, detail: object): Promise<void> {
    return this.send([[EVENT_CATEGORY, event, target, JSON.stringify(detail)]]);
  }

  private async send(messages: readonly unknown[]): Promise<void> {
    try {
      await this.page.evaluate((json) => Reflect.get(window, "hostMessages")(json), JSON.stringify(messages));
    } catch (thrown) {
      // Excel's message to a pane that is closing or reloading is lost too.
      if (!this.page.isClosed() && !String(thrown).includes("context was destroyed")) throw thrown;
    }
  }

  private async answer(body: string, flags: number): Promise<string> {
    if (flags & FLAG.delayForCellEdit) await this.editEnds;
    const reply = await (this.latest = this.latest.then(() => this.reply(body, flags)));
    const code = /^\{"Error":\{"Code":"(\w+)"/.exec(reply)?.[1];
    if (code) this.refused.push(code);
    return reply;
  }

  private async reply(body: string, flags: number): Promise<string> {
    if (this.editEnds && !(flags & FLAG.customFunctions)) return refusal("InvalidOperationInCellEditMode");
    const isCapped = this.platform === "web" || !(flags & FLAG.customFunctions);
    if (isCapped && Buffer.byteLength(body) > PAYLOAD_BYTES) return refusal("RequestPayloadSizeLimitExceeded");
    const { references } = this;
    const services = {
      "Microsoft.ExcelServices.CustomFunctions": this.dispatcher.service,
      "Microsoft.InternalService.AddinInternalService": { NotifyActionHandlerReady() {} },
      "Microsoft.AppRuntime.AppRuntimeService": {
        SetAppRuntimeState: (state: string) => {
          this.paneRequests.push(state);
          return this.showPane(state === "Visible");
        },
      },
    };
    const roots = { workbook: workbook(this, references), services, references };
    const reply = JSON.stringify(await runRequest(JSON.parse(body), roots));
    return Buffer.byteLength(reply) > PAYLOAD_BYTES ? refusal("ResponsePayloadSizeLimitExceeded") : reply;
  }
}
