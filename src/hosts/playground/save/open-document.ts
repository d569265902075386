import type { Phrase } from "../../../core/messages/phrase";
import { failureOf } from "../../../core/messages/problem";
import { stemOf } from "../../../files/extensions";
import { download } from "../../../pane/controls/download";
import { BASELINES_KEY, BATCHES_KEY } from "../../../runtime/batches/versioned";
import type { Opened } from "../read-file";
import type { UnsavedWork } from "../recovery/store";
import type { Spreadsheet } from "../univer/spreadsheet";
import { obstacleToWriting, writeInPlace, type DiskFile, type NotWritten } from "./in-place";
import { buildOpened, buildValues, buildWorkbook, type BuiltFile, type Unfit } from "./save";
import { keepBatches } from "./text-batches";

/** Write to the open file; download it; download a new workbook of the grid; or download its values alone. */
export type SaveWay = "inPlace" | "download" | "workbook" | "values";

export interface Saved {
  /** Nothing was saved, and the designer is offered another way. */
  readonly unfit?: Unfit | NotWritten | undefined;
  /** Nothing was saved, since the text would not open as the grid shows it. */
  readonly misread?: { readonly why: Phrase; readonly way: SaveWay } | undefined;
  /** A text file was saved without its batches, which the browser keeps if it can. */
  readonly batchesLeft?: "batchesInBrowser" | "batchesLost" | undefined;
  /** A text file was saved without the formats that the grid shows. That is said once. */
  readonly formatsLeft?: "formatsLeft" | undefined;
  /** The addresses of the formulas that were kept as text. */
  readonly savedAsText?: readonly string[] | undefined;
  /** What the last save did. `changed` are the paths in a .zip that are new or changed. */
  readonly saved?: { readonly file: string; readonly way: SaveWay; readonly changed?: readonly string[] } | undefined;
}

/** The workbook in the grid, and where it came from. `opened` is missing for the example. */
export class OpenDocument {
  private hasToldOfBatches = false;
  private hasToldOfFormats = false;

  constructor(
    private readonly spreadsheet: Spreadsheet,
    readonly opened?: Opened,
    /** Missing for a folder, too. */
    public disk?: DiskFile,
    /** Of a folder that was restored: the files that had changed by then. */
    private readonly changedBefore: readonly string[] = [],
  ) {}

  /** Rejects with a `Problem`. A designer who `insists` gets even text that would be misread. */
  async save(asked: SaveWay, insists: boolean): Promise<Saved> {
    const { spreadsheet } = this;
    const disk = asked === "inPlace" ? this.disk : undefined;
    const way = asked === "inPlace" && !disk ? "download" : asked;
    const obstacle = disk && (await obstacleToWriting(disk));
    if (obstacle) return { unfit: obstacle };
    await spreadsheet.finishEditing();
    await spreadsheet.calculation.settled();
    const builders = { inPlace: buildOpened, download: buildOpened, workbook: buildWorkbook, values: buildValues };
    const built = await builders[way](spreadsheet, this.opened);
    if (typeof built === "string") return { unfit: built };
    if (built.misreading && !insists) return { misread: { why: built.misreading, way } };
    const written = disk ? await writeInPlace(disk, built.file) : download(built.name, built.file);
    if (typeof written === "string") return { unfit: written };
    if (written) this.disk = written;
    const batchesLeft = await this.keepBatchesOf(built);
    if (batchesLeft !== "batchesLost") built.markSaved();
    const formatsLeft = built.lacksFormats && !batchesLeft && !this.hasToldOfFormats ? "formatsLeft" : undefined;
    this.hasToldOfFormats ||= (batchesLeft ?? formatsLeft) !== undefined;
    return {
      batchesLeft,
      formatsLeft,
      savedAsText: built.asText,
      saved: { file: built.name, way, changed: this.changedIn(built) },
    };
  }

  /** What Save would give now, without waiting for a cell that is being typed or simulated. */
  async unsavedWork(): Promise<UnsavedWork | undefined> {
    const { spreadsheet, opened } = this;
    if (!spreadsheet.edited) return undefined;
    // A character that the file's encoding lacks must not cost the designer everything else.
    const own = await buildOpened(spreadsheet, opened).catch(failureOf);
    const built =
      typeof own === "object" && "file" in own && !own.misreading ? own : await buildWorkbook(spreadsheet, opened);
    const { name, file, settingsLeft: settings } = built;
    // A workbook of the grid alone lacks the file's charts and comments, and must not pass for it.
    if (built !== own) return { name: name === opened?.request.name ? `${stemOf(name)}-restored.xlsx` : name, file };
    const encodings = (opened?.members ?? []).flatMap(({ path, encoding }) =>
      encoding ? [[path, encoding] as const] : [],
    );
    return {
      name,
      file,
      settings,
      encodings: Object.fromEntries(encodings),
      changed: this.changedIn(built),
      disk: this.disk,
    };
  }

  private changedIn({ changed }: BuiltFile): string[] | undefined {
    return changed && [...new Set([...this.changedBefore, ...changed])];
  }

  /** Gives what is to be said of them, which is said once unless they are lost. */
  private async keepBatchesOf({ name, bytes, settingsLeft }: BuiltFile): Promise<Saved["batchesLeft"]> {
    if (!settingsLeft || Object.keys(settingsLeft).length === 0) return undefined;
    const isKept = await keepBatches(name, bytes, settingsLeft);
    if (!(BATCHES_KEY in settingsLeft || BASELINES_KEY in settingsLeft)) return undefined;
    if (!isKept) return "batchesLost";
    if (this.hasToldOfBatches) return undefined;
    this.hasToldOfBatches = true;
    return "batchesInBrowser";
  }
}
