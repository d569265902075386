import { isLitter } from "../../files/extensions";
import type { Picked } from "./read-file";
import { CAN_SAVE_IN_PLACE } from "./save/in-place";
import type { Spreadsheet } from "./univer/spreadsheet";

/** Tab moves between cells and never leaves the grid, so F6 goes to the pane and back, as in Excel. */
export function switchFocusWithF6(spreadsheet: Spreadsheet, pane: HTMLElement): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "F6") return;
    event.preventDefault();
    if (pane.contains(document.activeElement)) spreadsheet.focus();
    else void spreadsheet.finishEditing().then(() => pane.focus());
  };
  addEventListener("keydown", onKey, { capture: true });
}

/** Left to itself, the browser would save the page. */
export function saveWithControlS(save: () => void): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key.toLowerCase() !== "s" || !(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) save();
  };
  addEventListener("keydown", onKey, { capture: true });
}

async function filesUnder(entry: FileSystemEntry): Promise<Picked[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((take, refuse) => (entry as FileSystemFileEntry).file(take, refuse));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Picked[] = [];
  // A folder is listed a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((take, refuse) => reader.readEntries(take, refuse));
    if (entries.length === 0) return found;
    for (const each of entries) if (!isLitter(each.name)) found.push(...(await filesUnder(each)));
  }
}

/** Left to itself, the browser would leave the page to show a dropped file. */
export function openDroppedFiles(open: (files: Promise<readonly Picked[]>) => void): void {
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type !== "drop") return;
    const found = [...event.dataTransfer.items].map(async (item): Promise<Picked[]> => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      if (entry?.isDirectory) return filesUnder(entry);
      const handle = CAN_SAVE_IN_PLACE ? await item.getAsFileSystemHandle().catch(() => null) : null;
      return file
        ? [{ path: file.name, file, handle: handle instanceof FileSystemFileHandle ? handle : undefined }]
        : [];
    });
    open(Promise.all(found).then((lists) => lists.flat()));
  };
  addEventListener("dragover", onDrag, { capture: true });
  addEventListener("drop", onDrag, { capture: true });
}
