import type { Language } from "../../core/messages/catalog";
import { failureOf } from "../../core/messages/problem";
import type { MountedPane } from "../../pane/mount";
import { firstTableOf, insertSheet, type SheetDescription } from "../../workbook/insert-sheet";
import { Listeners } from "../../workbook/listeners";
import type { Unsubscribe, Workbook } from "../../workbook/workbook";
import { rememberAppearance, type Appearance } from "./appearance";
import type { PageState } from "./page-state";
import { readFile, startFile, type OpenedFile } from "./read-file";
import { saveWorkbook } from "./save/save";
import type { Spreadsheet } from "./univer/spreadsheet";

interface PageParts {
  readonly spreadsheet: Spreadsheet;
  readonly mountPane: (workbook: Workbook, appearance: Appearance) => MountedPane;
  readonly exampleSheets: (language: Language) => readonly SheetDescription[];
}

/** What the page shows, and everything that its top bar can do. */
export class Page {
  private readonly listeners = new Listeners();
  private state: PageState;
  private opened: OpenedFile | undefined;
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
      const file = await startFile();
      if (file) await this.load(file);
    });
    if (this.state.file === undefined) await this.enqueue(() => this.showExample());
  }

  open(file: File): Promise<void> {
    return this.enqueue(() => this.load(file));
  }

  /** Adds another file's visible sheets as values, so that an attacker or a target can come from them. */
  addSheets(file: File): Promise<void> {
    return this.enqueue(async () => {
      const { workbook } = this.parts.spreadsheet;
      this.update({ opening: file.name });
      const { book } = await readFile(file);
      for (const { sheet, cells } of book.sheets.filter(({ hidden, cells }) => !hidden && cells.length > 0)) {
        if (workbook) await insertSheet(workbook, { name: sheet, cells });
      }
      this.update({ opening: undefined });
    });
  }

  save(asNew = false): Promise<void> {
    this.dismissDialog();
    return this.enqueue(async () => {
      this.update({ saving: true });
      const outcome = await saveWorkbook(this.parts.spreadsheet, this.opened, asNew);
      this.update({ saving: false, ...outcome });
    }, "save");
  }

  dismissDialog(): void {
    this.update({ replacing: undefined, failure: undefined, unfit: undefined, savedAsText: undefined });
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

  private async load(file: File): Promise<void> {
    const { spreadsheet } = this.parts;
    this.update({ opening: file.name });
    const opened = await readFile(file);
    const show = (): Promise<void> =>
      this.replaceWorkbook(() => {
        this.opened = opened;
        this.update({ frozen: spreadsheet.showBook(opened.book), file: file.name, isText: !!opened.book.dialect });
      });
    const confirm = (): void => {
      this.dismissDialog();
      void this.enqueue(show);
    };
    if (spreadsheet.edited) this.update({ replacing: { file: file.name, confirm } });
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
    this.update({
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
