import { readBook } from "../../src/files/read";

/** What each record in the browser's storage holds: a text file's text, or a workbook. */
export async function stored(page) {
  const files = await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("critsheet-unsaved-work"));
    const records = await done(database.transaction("workbooks").objectStore("workbooks").getAll());
    database.close();
    return Promise.all(records.map(async ({ name, file }) => [name, new Uint8Array(await file.arrayBuffer())]));
  });
  return files
    .map(([name, bytes]) => (name.endsWith(".csv") ? Buffer.from(bytes).toString() : readBook(bytes, name)))
    .sort();
}

/**
 * Gives a file of the page's private file system, which stands in for the disk, after writing `content` to it. No test
 * can work the browser's own dialog, so that answers with the file's handle.
 */
export async function onDisk(page, name: string, content?: Uint8Array | string): Promise<Buffer> {
  const bytes = await page.evaluate(
    async ([name, content]) => {
      const handle = await (await navigator.storage.getDirectory()).getFileHandle(name, { create: true });
      window.showOpenFilePicker = async () => [handle];
      if (content) await new Blob([content]).stream().pipeTo(await handle.createWritable());
      return new Uint8Array(await (await handle.getFile()).arrayBuffer());
    },
    [name, content],
  );
  return Buffer.from(bytes);
}
