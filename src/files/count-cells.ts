import { attempt, isFailure } from "../core/messages/problem";
import { extensionOf, READABLE_EXTENSIONS } from "./extensions";
import { COPIES_KEY, type Source } from "./folder";
import { mayHaveMoreCells } from "./limits";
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

function fewestCellsIn(source: Source, enough: number): number {
  const { bytes, path, encoding } = source;
  if (!isZip(bytes)) return fewestCellsInText(bytes, path, enough, encoding);
  return isWorkFile(source) ? 0 : fewestCellsInXlsx(bytes, path, enough);
}

/** Whether a quick count shows that some files have more cells in all. What is wrong with one is left to its reader. */
export function surelyHaveMoreCells(sources: readonly Source[], limit: number): boolean {
  const tables = sources.filter(({ path }) => READABLE_EXTENSIONS.includes(extensionOf(path)));
  const size = tables.reduce((sum, { bytes }) => sum + bytes.length, 0);
  if (!mayHaveMoreCells(size, limit)) return false;
  let room = limit;
  return tables.some((source) => {
    const cells = attempt(() => fewestCellsIn(source, room));
    return !isFailure(cells) && (room -= cells) < 0;
  });
}
