import type { Language } from "../../core/messages/catalog";
import { failureOf } from "../../core/messages/problem";
import { isUndecoded } from "../../files/problems";
import type { Source } from "../../files/folder";
import type { Encoding } from "../../files/text/encodings";
import type { MountedPane } from "../../pane/mount";
import { firstTableOf, insertSheet, type SheetDescription } from "../../workbook/insert-sheet";
import { Listeners } from "../../workbook/listeners";
import type { Unsubscribe, Workbook } from "../../workbook/workbook";
import { rememberAppearance, type Appearance } from "./appearance";
import type { PageState } from "./page-state";
import { badInput } from "./problems";
import { readFiles, requestFor, startRequest, type Opened, type Picked } from "./read-file";
import type { ReadRequest } from "./read-worker";
import { saveWorkbook } from "./save/save";
import type { Spreadsheet } from "./univer/spreadsheet";

interface PageParts {
  readonly spreadsheet: Spreadsheet;
  readonly mountPane: (workbook: Workbook, appearance: Appearance) => MountedPane;
  readonly exampleSheets: (language: Language) => readonly SheetDescription[];
}

/** The file that a sheet is saved to, by the name that the sheet was loaded under. */
function sourceOf({ isFolder, members, origins }: Opened, sheet: string | undefined): Source | undefined {
  const path = origins.find((origin) => origin.sheet === sheet)?.path;
  return members.find((member) => !isFolder || member.path === path);
}

/** What the page shows, and everything that its top bar can do. */
export class Page {
  private readonly listeners = new Listeners();
  private state: PageState;
  private opened: Opened | undefined;
  private pane: MountedPane | undefined;
  private stopWatching: Unsubscribe | undefined;
  private queue = Promise.resolve();

  constructor(
    private readonly parts: PageParts,
    appearance: Appearance,
  ) {
    this.state = { ...appearance, frozen: [], simulating: false };
    parts.spreadsheet.calculation.changed.add(() => this.showActiveCell());
  }

  readonly subscribe = (listener: () => void): Unsubscribe => this.listeners.add(listener);
  readonly getState = (): PageState => this.state;

  async start(): Promise<void> {
    await this.enqueue(async () => {
      const request = await startRequest();
      if (request) await this.load(request);
    });
    if (this.state.file === undefined) await this.enqueue(() => this.showExample());
  }

  open(files: readonly Picked[] | Promise<readonly Picked[]>): Promise<void> {
    return this.enqueue(async () => this.load(await requestFor(await files)));
  }

  /** Reads the active sheet's file again. */
  setEncoding(encoding: Encoding): void {
    const [request, source] = [this.opened?.request, this.state.source];
    if (request && source) this.reopen(request, [source.path], encoding);
  }

  /** Adds other files' visible sheets as values, so that an attacker or a target can come from them. */
  addSheets(files: readonly Picked[]): Promise<void> {
    return this.enqueue(async () => {
      const { workbook } = this.parts.spreadsheet;
      const request = await requestFor(files);
      this.update({ opening: request.name });
      const { book, notes } = await readFiles(request);
      for (const { sheet, cells } of book.sheets.filter(({ hidden, cells }) => !hidden && cells.length > 0)) {
        if (workbook) await insertSheet(workbook, { name: sheet, cells });
      }
      this.update({ opening: undefined, notes });
    });
  }

  save(asNew = false): Promise<void> {
    this.dismissDialog();
    return this.enqueue(async () => {
      this.update({ saving: true, zipped: undefined });
      const outcome = await saveWorkbook(this.parts.spreadsheet, this.opened, asNew);
      this.update({ saving: false, ...outcome });
    }, "save");
  }

  dismissDialog(): void {
    this.update({
      replacing: undefined,
      failure: undefined,
      notes: undefined,
      retry: undefined,
      unfit: undefined,
      savedAsText: undefined,
    });
  }

  setAppearance(changes: Partial<Appearance>): void {
    const { spreadsheet } = this.parts;
    this.update(changes);
    rememberAppearance(changes);
    spreadsheet.setAppearance(this.appearance());
    this.pane?.update(changes);
    if (changes.language === undefined) return;
    void this.enqueue(async () => {
      if (this.state.file === undefined && spreadsheet.untouched) await this.showExample();
    });
  }

  /** One at a time, so that a slow file cannot replace the one chosen after it. */
  private enqueue(work: () => Promise<void>, during: "open" | "save" = "open"): Promise<void> {
    this.queue = this.queue
      .then(work)
      .catch((thrown: unknown) =>
        this.update({ opening: undefined, saving: false, failure: { ...failureOf(thrown), during } }),
      );
    return this.queue;
  }

  private reopen(request: ReadRequest, paths: readonly string[], encoding: Encoding): void {
    const encodings = { ...request.encodings, ...Object.fromEntries(paths.map((path) => [path, encoding])) };
    this.dismissDialog();
    void this.enqueue(() => this.load({ ...request, encodings }, paths[0]));
  }

  /** Shows the first sheet of the file at `path`, if one is given. */
  private async load(request: ReadRequest, path?: string): Promise<void> {
    const { spreadsheet } = this.parts;
    const { name } = request;
    const retryOf = (paths: readonly string[]): PageState["retry"] =>
      paths.length > 0 ? (encoding) => this.reopen(request, paths, encoding) : undefined;
    this.update({ opening: name });
    const opened = await readFiles(request).catch((thrown: unknown) => {
      if (isUndecoded(failureOf(thrown).phrase)) this.update({ retry: retryOf([name]) });
      throw thrown;
    });
    const { book, notes, undecoded, isFolder, origins } = opened;
    if (book.sheets.length === 0) {
      this.update({ notes, retry: retryOf(undecoded) });
      throw badInput("folderNoTables", { file: name });
    }
    const isPatched = (sheet: string): boolean => {
      const source = sourceOf(opened, sheet);
      return source !== undefined && source.encoding === undefined;
    };
    const show = (): Promise<void> =>
      this.replaceWorkbook(async () => {
        this.opened = opened;
        const [frozen, isNoWorkbook] = [spreadsheet.showBook(book, isPatched), isFolder || !!book.dialect];
        this.update({ frozen, file: name, isNoWorkbook, notes, retry: retryOf(undecoded), zipped: undefined });
        const wanted = origins.find((origin) => origin.path === path);
        if (wanted) await spreadsheet.workbook?.activateSheet(wanted.sheet);
      });
    const confirm = (): void => {
      this.dismissDialog();
      void this.enqueue(show);
    };
    if (spreadsheet.edited) this.update({ replacing: { file: name, confirm } });
    else await show();
    this.update({ opening: undefined });
  }

  private showExample(): Promise<void> {
    const { spreadsheet, exampleSheets } = this.parts;
    const sheets = exampleSheets(this.state.language);
    return this.replaceWorkbook(async () => {
      await spreadsheet.showSheets(sheets);
      const [first] = sheets;
      if (first) await spreadsheet.workbook?.select(first.name, firstTableOf(first));
    });
  }

  /** The pane starts afresh, since its results and its Undo belong to the workbook that is closed. */
  private async replaceWorkbook(replace: () => Promise<void> | void): Promise<void> {
    this.stopWatching?.();
    this.pane?.unmount();
    this.pane = undefined;
    await replace();
    const { workbook } = this.parts.spreadsheet;
    if (!workbook) return;
    this.stopWatching = workbook.onSelectionChanged(() => this.showActiveCell());
    this.pane = this.parts.mountPane(workbook, this.appearance());
    this.showActiveCell();
  }

  private showActiveCell(): void {
    const { spreadsheet } = this.parts;
    const source = this.opened && sourceOf(this.opened, spreadsheet.activeSheetAsLoaded(this.opened.book));
    this.update({
      source: source && { path: source.path, encoding: source.encoding },
      zipped: spreadsheet.edited ? undefined : this.state.zipped,
      problem: spreadsheet.problemOfActiveCell(),
      reshaped: spreadsheet.isReshaped(),
      simulating: spreadsheet.calculation.simulations.running,
    });
  }

  private appearance(): Appearance {
    return { language: this.state.language, dark: this.state.dark };
  }

  private update(changes: Partial<PageState>): void {
    this.state = { ...this.state, ...changes };
    this.listeners.notify();
  }
}
