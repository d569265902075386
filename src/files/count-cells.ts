import { extensionOf, READABLE_EXTENSIONS } from "./extensions";
import { COPIES_KEY, type Source } from "./folder";
import { FILE_LIMITS } from "./limits";
import { badInput } from "./problems";
import { isZip } from "./read";
import { fewestCellsInText } from "./text/read-text";
import { Archive } from "./xlsx/archive";
import { fewestCellsInXlsx } from "./xlsx/count-cells";
import { addInPart, readSettings } from "./xlsx/settings";

/** Its sheets are mostly copies of the other files'. */
function isWorkFile({ bytes, path }: Source): boolean {
  const archive = new Archive(bytes, path);
  const part = addInPart(archive);
  return part !== undefined && COPIES_KEY in readSettings(archive.read(part));
}

async function fewestCellsIn(source: Source, enough: number): Promise<number> {
  const { bytes, path, encoding } = source;
  if (!isZip(bytes)) return fewestCellsInText(bytes, path, enough, encoding);
  return isWorkFile(source) ? 0 : await fewestCellsInXlsx(bytes, path, enough);
}

/** Whether a quick count shows that some files have more cells in all. What is wrong with one is left to its reader. */
export async function surelyHaveMoreCells(sources: readonly Source[], limit: number): Promise<boolean> {
  const tables = sources.filter(({ path }) => READABLE_EXTENSIONS.includes(extensionOf(path)));
  // A filled cell takes a byte even in a zip, and a file that passes a limit by its blanks is quickly read that far.
  if (tables.reduce((size, { bytes }) => size + bytes.length, 0) <= limit) return false;
  let room = limit;
  for (const source of tables) if (room >= 0) room -= await fewestCellsIn(source, room).catch(() => 0);
  return room < 0;
}

/** For one file, before it is read. A text file is left to its reader, which begins with the same count. */
export async function checkCellCount(bytes: Uint8Array, file: string): Promise<void> {
  const { cells } = FILE_LIMITS;
  if (isZip(bytes) && (await surelyHaveMoreCells([{ path: file, bytes }], cells))) {
    throw badInput("fileTooManyCells", { file, cells });
  }
}
