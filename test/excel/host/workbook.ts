import type { Json } from "../../../src/workbook/workbook";
import type { ExcelHost } from "./excel-host";
import { range, rangeAreas } from "./range";
import { HostError, type HostObject } from "./requests";
import { found, namedItems, requireOpenStructure, table, worksheet } from "./sheet";

export const EVENT = { changed: 10, sheetActivated: 11, selectionChanged: 14, sheetDeleted: 15, calculated: 16 };
const LEGAL_SHEET_NAME = /^(?!')[^\\/?*[\]:]{1,31}(?<!')$/;

function worksheets({ book, charts, events }: ExcelHost): HostObject {
  const spelling = async (name: string) =>
    (await book.sheetNames()).find((taken) => taken.toLowerCase() === name.toLowerCase());
  return {
    get items() {
      return book.sheetNames().then((names) => names.map((name) => worksheet(book, name, charts)));
    },
    async GetItem(key: string) {
      return worksheet(book, found((await book.sheetIds())[key] ?? (await spelling(key)), `sheet ${key}`), charts);
    },
    async Add(name: string) {
      requireOpenStructure(book);
      if (!LEGAL_SHEET_NAME.test(name)) throw new HostError("InvalidArgument", `A sheet cannot be named ${name}`);
      if (await spelling(name)) throw new HostError("ItemAlreadyExists", `There is a sheet named ${name}`);
      await book.addSheet(name);
      return worksheet(book, name, charts);
    },
    _RegisterDataChangedEvent: () => void events.add(EVENT.changed),
    _RegisterDeletedEvent: () => void events.add(EVENT.sheetDeleted),
    _RegisterCalculatedEvent: () => void events.add(EVENT.calculated),
    _RegisterActivatedEvent: () => void events.add(EVENT.sheetActivated),
    _RegisterSelectionChangedEvent: () => void events.add(EVENT.selectionChanged),
  };
}

export function workbook(host: ExcelHost, references: Map<string, HostObject>): HostObject {
  const { book } = host;
  return {
    ReadOnly: book.lock.readOnly,
    Protection: { Protected: book.lock.structureProtected },
    Application: { CalculationMode: "Automatic" },
    Worksheets: worksheets(host),
    Names: namedItems(book),
    Tables: {
      async GetItem(name: string) {
        const holds = (sheet: string) => book.sheet(sheet).tables.some((each) => each.name === name);
        return table(book, found((await book.sheetNames()).find(holds), `table ${name}`), name);
      },
    },
    Settings: {
      async Add(key: string, value: Json) {
        await book.setSetting(key, value);
        return {};
      },
      async GetItemOrNullObject(key: string) {
        const Value = await book.getSetting(key);
        return Value === undefined ? null : { Value };
      },
    },
    async GetSelectedRanges() {
      if (host.chartIsSelected) throw new HostError("InvalidSelection", "The selection is not a range");
      const { sheet, areas } = await book.selection();
      return { ...rangeAreas(book, sheet, areas), Worksheet: worksheet(book, sheet, host.charts) };
    },
    async GetActiveCell() {
      if (host.chartIsSelected) throw new HostError("InvalidSelection", "The selection is not a range");
      const { sheet, areas } = await book.selection();
      return range(book, sheet, { ...areas[0], rows: 1, columns: 1 });
    },
    _RemoveReference: (reference: string) => void references.delete(reference),
  };
}
