import { IMenuManagerService, type IMenuSchema } from "@univerjs/preset-sheets-core";
import { CanceledError, ICommandService, IUniverInstanceService, UniverInstanceType } from "@univerjs/presets";
import type { Injector, Workbook } from "@univerjs/presets";
import { BehaviorSubject, combineLatest, map, of, switchMap, type Observable } from "rxjs";
import type { DecimalMark } from "../../../files/book";
import { Listeners } from "../../../workbook/listeners";

/** The ids of the commands that format cells, and of the menus' items for them. */
const FORMATTING = new RegExp(
  [
    "^sheet\\.command\\.(re)?set-(range-)?(style|bold|italic|underline|stroke|su(b|per)script|font|text-color)",
    "^sheet\\.command\\.(re)?set-(background-color|border|\\w+-text-align|text-wrap|text-rotation|shrink-to-fit)",
    "^sheet\\.command\\.(numfmt\\.|add-worksheet-merge|paste-format)",
    "^sheet\\.operation\\.open\\.numfmt",
    "format-painter$",
  ].join("|"),
);

/** The sheets that are saved to text files. Those hold no formats, so the grid offers none there. */
export class TextSheets {
  /** Hears of a shortcut that would have formatted cells. */
  readonly formatRefused = new Listeners();
  /** By the sheet's id. */
  private readonly marks = new BehaviorSubject<ReadonlyMap<string, DecimalMark>>(new Map());
  private readonly active = new BehaviorSubject(false);

  constructor(injector: Injector) {
    const sheets = injector
      .get(IUniverInstanceService)
      .getCurrentTypeOfUnit$<Workbook>(UniverInstanceType.UNIVER_SHEET)
      .pipe(switchMap((workbook) => workbook?.activeSheet$ ?? of(null)));
    combineLatest([sheets, this.marks], (sheet, marks) => marks.has(sheet?.getSheetId() ?? "")).subscribe(this.active);
    injector.get(ICommandService).beforeCommandExecuted(({ id }) => {
      if (!this.isActive || !FORMATTING.test(id)) return;
      this.formatRefused.notify();
      throw new CanceledError();
    });
    hideFormatting(injector.get(IMenuManagerService), this.active);
  }

  /** Whether the sheet that is shown is one of them. */
  get isActive(): boolean {
    return this.active.value;
  }

  set(marks: ReadonlyMap<string, DecimalMark>): void {
    this.marks.next(marks);
  }

  /** `undefined` for a sheet of a workbook. */
  decimalMarkOf(sheetId: string): DecimalMark | undefined {
    return this.marks.value.get(sheetId);
  }
}

/** Univer's setting hides an item for good, so the items are changed as it reads them. */
function hideFormatting(menus: IMenuManagerService, isText: Observable<boolean>): void {
  const hidden = (entry: IMenuSchema): IMenuSchema => {
    const { item, children } = entry;
    if (!item || !FORMATTING.test(item.id)) return { ...entry, children: children?.map(hidden) };
    const hidden$ = combineLatest([item.hidden$ ?? of(false), isText]).pipe(map((reasons) => reasons.includes(true)));
    return { ...entry, item: { ...item, hidden$ } };
  };
  const read = menus.getMenuByPositionKey.bind(menus);
  menus.getMenuByPositionKey = (position) => read(position).map(hidden);
  // Has the toolbar read them again.
  menus.appendRootMenu({});
}
