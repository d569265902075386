import type { Area, Matrix } from "../../tables/cells";
import { bands } from "../../workbook/areas";
import type { Patch, Workbook } from "../../workbook/workbook";
import { breathe } from "./breathe";

/** What the slowest host, the playground's grid, reads or writes in about 30 ms. */
const CELLS_A_READ = 20_000;
const CELLS_A_WRITE = 1000;

async function readInBands<Value>(area: Area, read: (band: Area) => Promise<Matrix<Value>>): Promise<Matrix<Value>> {
  const parts: Matrix<Value>[] = [];
  for (const band of bands(area, CELLS_A_READ)) {
    parts.push(await read(band));
    await breathe();
  }
  return parts.flat();
}

function piecesOf(patch: Patch): Patch[] {
  return bands(patch.area, CELLS_A_WRITE).map((area) => {
    const from = area.top - patch.area.top;
    const rows = [from, from + area.rows] as const;
    return {
      ...patch,
      area,
      entries: patch.entries?.slice(...rows),
      numberFormats: patch.numberFormats?.slice(...rows),
    };
  });
}

function* portionsOf(patches: readonly Patch[]): Generator<Patch[]> {
  let portion: Patch[] = [];
  let cells = 0;
  for (const piece of patches.flatMap(piecesOf)) {
    const size = piece.area.rows * piece.area.columns;
    if (cells > 0 && cells + size > CELLS_A_WRITE) {
      yield portion;
      [portion, cells] = [[], 0];
    }
    portion.push(piece);
    cells += size;
  }
  yield portion;
}

/** The same workbook, but large reads and writes go in parts with a breath between, so that the page stays alive. */
export function pacedWorkbook(workbook: Workbook): Workbook {
  const paced: Pick<Workbook, "readValues" | "readCells" | "write"> = {
    readValues: (sheet, area) => readInBands(area, (band) => workbook.readValues(sheet, band)),
    readCells: (sheet, area) => readInBands(area, (band) => workbook.readCells(sheet, band)),
    async write(sheet, patches) {
      for (const portion of portionsOf(patches)) {
        await breathe();
        await workbook.write(sheet, portion);
      }
      await breathe();
    },
  };
  return new Proxy(workbook, {
    get(target, name): unknown {
      const member: unknown = Reflect.get(Object.hasOwn(paced, name) ? paced : target, name);
      return typeof member === "function" ? member.bind(target) : member;
    },
  });
}
