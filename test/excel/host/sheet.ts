import { areaAddress } from "../../../src/tables/address";
import { textOf, type Area, type Cell } from "../../../src/tables/cells";
import { enclosing, rowsOf } from "../../../src/workbook/areas";
import type { SheetTable } from "../../../src/workbook/workbook";
import type { HostBook } from "./book";
import { range, requireUnlocked } from "./range";
import { HostError, type HostObject } from "./requests";

/** A chart as the add-in drew it. */
export interface DrawnChart {
  readonly sheet: string;
  readonly type: string;
  readonly source: Area;
  readonly series: { categories?: Area }[];
  readonly Title: { Text: string };
  readonly Legend: { Visible: boolean };
  readonly Axes: Record<"CategoryAxis" | "ValueAxis", { Title: { Text: string } }>;
  place?: Area;
}

type Range = { area: Area };

let lastTable = 0;

export function found<Item>(item: Item | undefined, what: string): Item {
  if (item === undefined) throw new HostError("ItemNotFound", `There is no ${what}`);
  return item;
}

export function requireOpenStructure({ lock }: HostBook): void {
  if (lock.readOnly || lock.structureProtected) throw new HostError("AccessDenied", "The workbook is locked");
}

export function table(book: HostBook, sheet: string, name: string): HostObject {
  const current = (): SheetTable =>
    found(
      book.sheet(sheet).tables.find((candidate) => candidate.name === name),
      `table ${name}`,
    );
  return {
    Id: name,
    Name: name,
    ShowHeaders: current().hasHeader,
    GetRange: () => range(book, sheet, current().area),
    Columns: {
      GetCount: () => current().area.columns,
      async Add(index: unknown, values: unknown, label: string) {
        requireUnlocked(book, sheet);
        if (index !== null || values !== null) throw new HostError("ApiNotFound", "The test host only appends");
        await book.appendTableColumns(sheet, name, [label]);
        return {};
      },
      GetItemAt: (index: number) => ({
        Delete() {
          requireUnlocked(book, sheet);
          if (index !== current().area.columns - 1) throw new HostError("InvalidArgument", "Not the last column");
          if (book.faults.has("tableNeverShrinks")) return;
          return book.removeLastTableColumns(sheet, name, 1);
        },
      }),
    },
  };
}

function chart(drawn: DrawnChart): HostObject {
  return {
    ...drawn,
    Series: {
      GetCount: () => drawn.series.length,
      GetItemAt(index: number) {
        const series = found(drawn.series[index], `series ${index}`);
        return { SetXAxisValues: ({ area }: Range) => void (series.categories = area) };
      },
    },
    SetPosition: (first: Range, last: Range) => void (drawn.place = enclosing(first.area, last.area)),
  };
}

/** As Excel is reported to list a column with no criterion. */
const NO_CRITERIA = {
  filterOn: "BottomItems",
  criterion1: null,
  criterion2: null,
  color: null,
  operator: "And",
  icon: null,
  dynamicCriteria: "Unknown",
  values: null,
  subField: "",
};

type Criteria = { filterOn: string; values?: string[]; criterion1?: string };

function autoFilter(book: HostBook, name: string): HostObject {
  const sheet = book.sheet(name);
  const criteria = book.criteria.get(sheet) ?? [];
  book.criteria.set(sheet, criteria);
  const passes = ({ filterOn, values, criterion1 }: Criteria, value: Cell) => {
    if (filterOn === "Values") return values.includes(textOf(value));
    if (filterOn === "Custom" && criterion1.startsWith(">")) return Number(value) > Number(criterion1.slice(1));
    throw new HostError("ApiNotFound", "The test host filters only by values, and by > a number");
  };
  return {
    get Criteria() {
      return Array.from({ length: sheet.filter?.columns ?? 0 }, (_, index) => ({ ...NO_CRITERIA, ...criteria[index] }));
    },
    GetRange: () => range(book, name, found(sheet.filter, "filter")),
    GetRangeOrNullObject: () => (sheet.filter ? range(book, name, sheet.filter) : null),
    Remove() {
      requireUnlocked(book, name);
      if (sheet.filter) for (const row of rowsOf(sheet.filter)) sheet.hiddenRows.delete(row);
      sheet.filter = undefined;
      criteria.length = 0;
    },
    Apply({ area }: Range, offset: number | null, given: Criteria | null) {
      requireUnlocked(book, name);
      if (sheet.filter && areaAddress(sheet.filter) !== areaAddress(area))
        throw new HostError("InvalidOperation", "Another range has the filter");
      sheet.filter = area;
      if (!given) return;
      if (Object.values(given).includes(null)) throw new HostError("InvalidArgument", "A criterion holds null");
      criteria[offset] = given;
      for (const row of rowsOf(area).slice(1)) {
        if (!passes(given, sheet.cell(row, area.left + offset).value)) sheet.hiddenRows.add(row);
      }
    },
  };
}

/** The defined names of one sheet, or else of the workbook. */
export function namedItems(book: HostBook, sheet?: string): HostObject {
  const own = book.names.filter((each) => Reflect.get(each, "sheet") === sheet);
  return { items: own.map(({ name, formula }) => ({ Name: name, Formula: formula })) };
}

export function worksheet(book: HostBook, name: string, charts: DrawnChart[]): HostObject {
  const sheet = book.sheet(name);
  return {
    Id: book.idOf(name),
    Name: name,
    Protection: { Protected: sheet.protected },
    Tables: {
      get items() {
        return sheet.tables.map((each) => table(book, name, each.name));
      },
      GetItem: (tableName: string) => table(book, name, tableName),
      Add({ area }: Range, hasHeader: boolean) {
        requireUnlocked(book, name);
        const tableName = `Table${++lastTable}`;
        sheet.tables.push({ name: tableName, area, hasHeader });
        return table(book, name, tableName);
      },
    },
    Names: namedItems(book, name),
    AutoFilter: autoFilter(book, name),
    Charts: {
      GetItemAt: (index: number) => chart(found(charts.filter((each) => each.sheet === name)[index], `chart ${index}`)),
      Add(type: string, { area: source }: Range) {
        requireUnlocked(book, name);
        const untitled = () => ({ Title: { Text: "" } });
        const drawn: DrawnChart = {
          ...untitled(),
          sheet: name,
          type,
          source,
          series: Array.from({ length: source.columns - (type === "XYScatter" ? 1 : 0) }, () => ({})),
          Legend: { Visible: true },
          Axes: { CategoryAxis: untitled(), ValueAxis: untitled() },
        };
        if (book.faults.has("chartAddsSeries")) drawn.series.push({});
        charts.push(drawn);
        return chart(drawn);
      },
    },
    GetRangeByIndexes: (top: number, left: number, rows: number, columns: number) =>
      range(book, name, { top, left, rows, columns }),
    GetUsedRangeOrNullObject(valuesOnly: boolean) {
      if (!valuesOnly) throw new HostError("ApiNotFound", "The test host does not count formatted cells");
      const used = sheet.usedArea();
      return used ? range(book, name, used) : null;
    },
    Activate: () => book.activateSheet(name),
    async Delete() {
      requireOpenStructure(book);
      if ((await book.sheetNames()).length === 1) throw new HostError("InvalidOperation", "It is the only sheet");
      if (book.faults.has("sheetsUndeletable")) throw new HostError("GeneralException", "The sheet stays");
      await book.deleteSheet(name);
    },
  };
}
