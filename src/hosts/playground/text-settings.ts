import { batchOfResultsIn } from "../../families/skill/batch/adopt";
import { BATCHES_KEY, FORMAT_VERSION } from "../../runtime/batches/store";
import type { Opened } from "./read-file";
import { keptBatches, type Settings } from "./save/text-batches";

interface TextSettings {
  readonly settings: Settings | undefined;
  /** Where they are from, if the file has none of its own. */
  readonly batchesFrom?: "batchesKept" | "batchesFromLabels";
}

/** The settings of what was opened. Text has none, but the browser may have kept them, or its columns tell of a batch. */
export async function settingsOfOpened({ book, request, members, isFolder }: Opened): Promise<TextSettings> {
  const [[sheet], [member]] = [book.sheets, members];
  if (isFolder || !book.dialect || !sheet || !member) return { settings: book.settings };
  const kept = await keptBatches(request.name, member.bytes);
  if (kept?.[BATCHES_KEY]) return { settings: kept, batchesFrom: "batchesKept" };
  const batch = batchOfResultsIn(sheet);
  if (!batch) return { settings: kept };
  const settings = { ...kept, [BATCHES_KEY]: JSON.stringify({ version: FORMAT_VERSION, batches: [batch] }) };
  return { settings, batchesFrom: "batchesFromLabels" };
}
