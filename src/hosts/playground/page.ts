import type { Language } from "../../core/messages/catalog";
import { failureOf } from "../../core/messages/problem";
import type { DecimalMark } from "../../files/book";
import { extensionOf, READABLE_EXTENSIONS } from "../../files/extensions";
import type { Source } from "../../files/folder";
import { isUndecoded } from "../../files/problems";
import type { Encoding } from "../../files/text/encodings";
import type { MountedPane } from "../../pane/mount";
import { firstTableOf, insertSheet, type SheetDescription } from "../../workbook/insert-sheet";
import { Listeners } from "../../workbook/listeners";
import type { Unsubscribe, Workbook } from "../../workbook/workbook";
import { rememberAppearance, type Appearance } from "./appearance";
import { lossByCut } from "./cut-out";
import { followPlaces } from "./moved-places";
import type { PageState } from "./page-state";
import { badInput } from "./problems";
import type { ReadRequest } from "./read";
import { readFiles, requestFor, startRequest, type Opened, type Picked } from "./read-file";
import { Autosave } from "./recovery/autosave";
import { Claim, findRecoveries, type Recovery } from "./recovery/store";
import { hasAgreedToSaveInPlace, pickHandles, rememberAgreement, type DiskFile } from "./save/in-place";
import { OpenDocument, type SaveWay } from "./save/open-document";
import { settingsOfOpened } from "./text-settings";
import { sheetIdOf } from "./univer/snapshot";
import type { Spreadsheet } from "./univer/spreadsheet";

interface PageParts {
  readonly spreadsheet: Spreadsheet;
  readonly mountPane: (workbook: Workbook, appearance: Appearance) => MountedPane;
  readonly exampleSheets: (language: Language) => readonly SheetDescription[];
}

interface Loading {
  /** Of the file whose first sheet is to be shown. */
  readonly path?: string | undefined;
  readonly handle?: FileSystemFileHandle | undefined;
  /** The unsaved work that the files are. */
  readonly recovery?: Recovery | undefined;
}

export const OPENED_KINDS = [...READABLE_EXTENSIONS, ".zip"];

/** The file that a sheet is saved to, by the name that the sheet was loaded under. */
function sourceOf({ isFolder, members, origins }: Opened, sheet: string | undefined): Source | undefined {
  const path = origins.find((origin) => origin.sheet === sheet)?.path;
  return members.find((member) => !isFolder || member.path === path);
}

function textSheetsOf(opened: Opened): Map<string, DecimalMark> {
  const { sheets, dialect } = opened.book;
  const ids = sheets.flatMap(({ sheet }, index) => (sourceOf(opened, sheet)?.encoding ? sheetIdOf(index) : []));
  return new Map(ids.map((id) => [id, dialect?.decimalMark ?? "."]));
}

function diskFileOf({ isFolder, request, members }: Opened, { handle, recovery }: Loading): DiskFile | undefined {
  if (isFolder || recovery) return recovery?.disk;
  return { name: request.name, handle, content: new Blob(members.map(({ bytes }) => bytes as BlobPart)) };
}

/** What the page shows, and everything that its top bar can do. */
export class Page {
  private readonly listeners = new Listeners();
  private state: PageState;
  private document: OpenDocument;
  private readonly autosave: Autosave;
  private pane: MountedPane | undefined;
  private stopWatching: Unsubscribe | undefined;
  private queue = Promise.resolve();

  constructor(
    private readonly parts: PageParts,
    appearance: Appearance,
  ) {
    this.state = { ...appearance, frozen: [], simulating: false, savesInPlace: false };
    this.document = new OpenDocument(parts.spreadsheet);
    this.autosave = new Autosave(
      () => this.document.unsavedWork(),
      (isKept) => this.update({ isUnkept: !isKept }),
    );
    parts.spreadsheet.editMade.add(() => this.autosave.schedule());
    parts.spreadsheet.textSheets.formatRefused.add(() => this.update({ isFormatRefused: true }));
    parts.spreadsheet.calculation.changed.add(() => this.showActiveCell());
  }

  readonly subscribe = (listener: () => void): Unsubscribe => this.listeners.add(listener);
  readonly getState = (): PageState => this.state;

  async start(): Promise<void> {
    await this.enqueue(async () => {
      this.update({ savesInPlace: await hasAgreedToSaveInPlace() });
      const request = await startRequest();
      if (request) await this.load(request);
    });
    if (this.state.file === undefined) await this.enqueue(() => this.showExample());
    await this.offerRecoveries();
  }

  open(files: readonly Picked[] | Promise<readonly Picked[]>): Promise<void> {
    return this.enqueue(async () => {
      const picked = await files;
      if (picked[0]) await this.load(await requestFor(picked), { handle: picked[0].handle });
    });
  }

  /** With the browser's dialog for files that may be written. */
  openForWriting(): Promise<void> {
    const picked = async (handle: FileSystemFileHandle): Promise<Picked> => ({
      path: handle.name,
      file: await handle.getFile(),
      handle,
    });
    return this.open(pickHandles(OPENED_KINDS, true).then((handles) => Promise.all(handles.map(picked))));
  }

  /** Unless it was asked for, an empty list is not shown. A browser that keeps no data has one. */
  async offerRecoveries(isAsked = false): Promise<void> {
    const recoveries = await findRecoveries().catch(() => []);
    this.update({ recoveries: isAsked || recoveries.length > 0 ? recoveries : undefined });
  }

  restore(recovery: Recovery): Promise<void> {
    const { name, file, encodings } = recovery;
    this.dismissDialog();
    return this.enqueue(async () =>
      this.load({ ...(await requestFor([{ path: name, file }])), encodings }, { recovery }),
    );
  }

  discard({ id }: Recovery): Promise<void> {
    return this.enqueue(async () => {
      await (await Claim.take(id))?.discard();
      await this.offerRecoveries();
    });
  }

  /** At once, for a page that may be about to close. */
  keepUnsavedWork(): void {
    if (this.parts.spreadsheet.edited) void this.autosave.flush();
  }

  /** Reads the active sheet's file again. */
  setEncoding(encoding: Encoding): void {
    const [request, source] = [this.document.opened?.request, this.state.source];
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

  save(way: SaveWay = this.state.savesInPlace ? "inPlace" : "download", insists = false): Promise<void> {
    this.dismissDialog();
    return this.enqueue(async () => {
      this.update({ saving: true, saved: undefined });
      const outcome = await this.document.save(way, insists);
      if (!this.parts.spreadsheet.edited) await this.autosave.flush();
      this.update({ saving: false, ...outcome });
    }, "save");
  }

  /** For a file that was opened in a way that does not allow writing to it. */
  async chooseFileAndSave(): Promise<void> {
    const { document } = this;
    const { disk } = document;
    const [handle] = disk ? await pickHandles([extensionOf(disk.name) || ".txt"], false) : [];
    if (!disk || !handle) return;
    document.disk = { ...disk, handle };
    await this.save("inPlace");
    // It may have been another file, and must then not be taken for this one from now on.
    if (this.state.unfit === "fileChanged") document.disk = disk;
  }

  /** The tick changes once the choice is kept, so that what the menu has shown outlasts a crash. */
  async setSavesInPlace(savesInPlace: boolean): Promise<void> {
    await rememberAgreement(savesInPlace);
    this.update({ savesInPlace });
  }

  dismissDialog(): void {
    this.update({
      replacing: undefined,
      failure: undefined,
      notes: undefined,
      retry: undefined,
      unfit: undefined,
      misread: undefined,
      batchesLeft: undefined,
      formatsLeft: undefined,
      recoveries: undefined,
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
    const handle = request.sources === this.document.opened?.request.sources ? this.document.disk?.handle : undefined;
    this.dismissDialog();
    void this.enqueue(() => this.load({ ...request, encodings }, { path: paths[0], handle }));
  }

  private async load(request: ReadRequest, loading: Loading = {}): Promise<void> {
    const { spreadsheet } = this.parts;
    const { name } = request;
    const retryOf = (paths: readonly string[]): PageState["retry"] =>
      paths.length > 0 ? (encoding) => this.reopen(request, paths, encoding) : undefined;
    this.update({ opening: name });
    const opened = await readFiles(request).catch((thrown: unknown) => {
      if (isUndecoded(failureOf(thrown).phrase)) this.update({ retry: retryOf([name]) });
      throw thrown;
    });
    const { book, notes, undecoded } = opened;
    if (book.sheets.length === 0) {
      this.update({ notes, retry: retryOf(undecoded) });
      throw badInput("folderNoTables", { file: name });
    }
    const show = async (): Promise<void> => {
      await this.show(opened, loading);
      this.update({ notes, retry: retryOf(undecoded) });
    };
    const confirm = (): void => {
      this.dismissDialog();
      void this.enqueue(show);
    };
    if (spreadsheet.edited) this.update({ replacing: { file: name, confirm } });
    else await show();
    this.update({ opening: undefined });
  }

  private async show(opened: Opened, loading: Loading): Promise<void> {
    const { spreadsheet } = this.parts;
    const [{ book, isFolder, origins, request }, { path, recovery }] = [opened, loading];
    const claim = recovery && (await Claim.resume(recovery));
    const { settings, batchesFrom } = recovery?.settings
      ? { settings: recovery.settings, batchesFrom: undefined }
      : await settingsOfOpened(opened);
    await this.replaceWorkbook(async () => {
      this.document = new OpenDocument(spreadsheet, opened, diskFileOf(opened, loading), recovery?.changed);
      this.autosave.begin(claim);
      const [frozen, isNoWorkbook] = [spreadsheet.showBook({ ...book, settings }), isFolder || !!book.dialect];
      spreadsheet.textSheets.set(textSheetsOf(opened));
      if (recovery) spreadsheet.markEdited();
      this.update({ frozen, file: request.name, isNoWorkbook, batchesFrom, saved: undefined });
      const wanted = origins.find((origin) => origin.path === path);
      if (wanted) await spreadsheet.workbook?.activateSheet(wanted.sheet);
    });
  }

  private showExample(): Promise<void> {
    const { spreadsheet, exampleSheets } = this.parts;
    const sheets = exampleSheets(this.state.language);
    return this.replaceWorkbook(async () => {
      spreadsheet.showSheets(sheets);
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
    followPlaces(workbook);
    workbook.allows = (step) => {
      const { opened } = this.document;
      const loss = opened && lossByCut(opened, workbook.steps, step);
      if (loss) this.update({ failure: { ...failureOf(loss), during: "move" } });
      return !loss;
    };
    this.pane = this.parts.mountPane(workbook, this.appearance());
    this.showActiveCell();
  }

  private showActiveCell(): void {
    const { spreadsheet } = this.parts;
    const { opened } = this.document;
    const source = opened && sourceOf(opened, spreadsheet.activeSheetAsLoaded(opened.book));
    this.update({
      source: source && { path: source.path, encoding: source.encoding },
      ...(spreadsheet.edited && { saved: undefined, batchesFrom: undefined }),
      isFormatRefused: false,
      problem: spreadsheet.problemOfActiveCell(),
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
