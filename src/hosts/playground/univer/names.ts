/** The grid's names. A table is kept as a hidden name, so that Univer knows which formulas use it. Its comment holds the rest. */
import {
  IDefinedNamesService,
  RemoveDefinedNameMutation,
  SetDefinedNameMutation,
  type FWorkbook,
  type IDefinedNamesServiceParam,
} from "@univerjs/preset-sheets-core";
import { generateRandomId, ICommandService, type Injector } from "@univerjs/presets";
import type { DefinedName } from "../../../files/book";
import { absoluteReference } from "../../../files/reshape/references";
import type { PlacedTable } from "../../../files/reshape/tables";

export interface Names {
  readonly names: readonly DefinedName[];
  readonly tables: readonly PlacedTable[];
}

type Entry = IDefinedNamesServiceParam;

const WHOLE_WORKBOOK = "AllDefaultWorkbook";
const TABLE = "table ";
/** Excel's limit. */
const LONGEST_COMMENT = 255;

function isTable({ comment, hidden }: Entry): boolean {
  return hidden === true && comment?.startsWith(`${TABLE}{`) === true;
}

/** Excel's own box stops there too, and the grid then shows what the file will have. */
export function limitCommentsOfNames(injector: Injector): void {
  injector.get(ICommandService).beforeCommandExecuted(({ id, params }) => {
    const entry = id === SetDefinedNameMutation.id ? (params as Entry) : undefined;
    if (entry?.comment && !isTable(entry)) entry.comment = entry.comment.slice(0, LONGEST_COMMENT);
  });
}

function entriesOf({ names, tables }: Names, idOfSheet: (sheet: string) => string | undefined): Entry[] {
  const defined = names.flatMap(({ name, sheet, formula, comment }) => {
    const localSheetId = sheet === undefined ? WHOLE_WORKBOOK : idOfSheet(sheet);
    // Print areas and filters are stored as names too.
    return name.startsWith("_xlnm.") || !localSheetId
      ? []
      : { name, formulaOrRefString: formula, localSheetId, comment };
  });
  const hidden = tables.map((table) => ({
    name: table.name,
    formulaOrRefString: absoluteReference(table),
    localSheetId: WHOLE_WORKBOOK,
    hidden: true,
    comment: TABLE + JSON.stringify(table),
  }));
  return [...defined, ...hidden].map((entry) => ({ ...entry, id: generateRandomId() }));
}

export function namesResourceOf(
  names: Names,
  idOfSheet: (sheet: string) => string | undefined,
): { name: string; data: string } {
  const byId = entriesOf(names, idOfSheet).map((entry) => [entry.id, entry]);
  return { name: "SHEET_DEFINED_NAME_PLUGIN", data: JSON.stringify(Object.fromEntries(byId)) };
}

export function namesAmong(entries: readonly Entry[], nameOfSheet: (id: string) => string | undefined): Names {
  return {
    names: entries
      .filter((entry) => !isTable(entry))
      .map(({ name, localSheetId = "", formulaOrRefString, comment }) => ({
        name,
        sheet: nameOfSheet(localSheetId),
        formula: formulaOrRefString.replace(/^=?/, "="),
        ...(comment && { comment }),
      })),
    tables: entries.filter(isTable).map(({ comment = "" }) => JSON.parse(comment.slice(TABLE.length)) as PlacedTable),
  };
}

/** Its changes are not on the grid's list of what can be undone. */
export class GridNames {
  constructor(
    private readonly workbook: FWorkbook,
    private readonly injector: Injector,
  ) {}

  get(): Names {
    return namesAmong(this.entries(), (id) => this.workbook.getSheetBySheetId(id)?.getSheetName());
  }

  /** Gives what puts them back as they were. */
  set(names: Names): () => void {
    const before = this.entries();
    const keyOf = ({ name, localSheetId = WHOLE_WORKBOOK }: Entry): string => `${localSheetId} ${name}`;
    const known = new Map(before.map((entry) => [keyOf(entry), entry]));
    const entries = entriesOf(names, (sheet) => this.workbook.getSheetByName(sheet)?.getSheetId());
    this.replace(
      entries.map((entry) => ({ ...known.get(keyOf(entry)), ...entry, id: (known.get(keyOf(entry)) ?? entry).id })),
    );
    return () => this.replace(before);
  }

  private entries(): Entry[] {
    return Object.values(this.injector.get(IDefinedNamesService).getDefinedNameMap(this.workbook.getId()) ?? {});
  }

  private replace(entries: readonly Entry[]): void {
    const run = (id: string, entry: Entry): unknown =>
      this.injector.get(ICommandService).syncExecuteCommand(id, { ...entry, unitId: this.workbook.getId() });
    const others = new Map(this.entries().map((entry) => [entry.id, entry]));
    const changed = entries.filter(({ id, formulaOrRefString, comment }) => {
      const old = others.get(id);
      others.delete(id);
      return old?.formulaOrRefString !== formulaOrRefString || old.comment !== comment;
    });
    for (const entry of others.values()) run(RemoveDefinedNameMutation.id, entry);
    for (const entry of changed) run(SetDefinedNameMutation.id, entry);
  }
}
