import { Problem } from "../core/messages/problem";
import { areaAddress, parseArea } from "../tables/address";
import { turnedArea, turnedMatrix, type Area, type Grid } from "../tables/cells";
import type { Patch, Workbook } from "./workbook";

function turnedPatch({ area, entries, numberFormats, bold }: Patch): Patch {
  return {
    area: turnedArea(area),
    entries: entries && turnedMatrix(entries),
    numberFormats: numberFormats && turnedMatrix(numberFormats),
    bold,
  };
}

/** The workbook with its rows and columns exchanged, so that a transposed table is written like any other. */
function turnedView(workbook: Workbook): Workbook {
  const ofTurned: Partial<Workbook> = {
    readValues: async (sheet, area) => turnedMatrix(await workbook.readValues(sheet, turnedArea(area))),
    readCells: async (sheet, area) => turnedMatrix(await workbook.readCells(sheet, turnedArea(area))),
    merges: async (sheet, area) => (await workbook.merges(sheet, turnedArea(area))).map(turnedArea),
    hiddenRows: () => Promise.resolve([]),
    write: (sheet, patches) => workbook.write(sheet, patches.map(turnedPatch)),
    sheetState: async (sheet) => {
      const state = await workbook.sheetState(sheet);
      return { ...state, used: state.used && turnedArea(state.used), tables: [], filter: undefined };
    },
  };
  return new Proxy(workbook, {
    get(_, name: keyof Workbook) {
      const member: unknown = Reflect.get(workbook, name);
      if (typeof member !== "function") return member;
      return (...args: unknown[]): unknown => {
        const replacement: unknown = Reflect.get(ofTurned, name);
        return Reflect.apply(typeof replacement === "function" ? replacement : member, workbook, args);
      };
    },
  });
}

type Orientation = Pick<Grid, "sheet" | "turned">;

/** The workbook as a table sees it. It is for that table's sheet alone. */
export function viewOf(workbook: Workbook, { turned }: Orientation): Workbook {
  return turned ? turnedView(workbook) : workbook;
}

/** Work that is done in `viewOf` the table, refusing with the addresses that the designer sees. */
export function addressed<Result>({ turned }: Orientation, work: Promise<Result>): Promise<Result> {
  return turned ? work.catch(withSheetAddresses) : work;
}

function withSheetAddresses(thrown: unknown): never {
  if (!(thrown instanceof Problem)) throw thrown;
  const params = { ...thrown.phrase.params };
  for (const name of ["cell", "area"]) {
    const given = params[name];
    const area: Area | undefined = typeof given === "string" ? parseArea(given) : undefined;
    if (area) params[name] = areaAddress(turnedArea(area));
  }
  throw new Problem({ kind: thrown.kind, phrase: { ...thrown.phrase, params } });
}
