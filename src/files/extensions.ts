export const WORKBOOK_EXTENSIONS: readonly string[] = [".xlsx", ".xlsm"];
export const TEXT_EXTENSIONS: readonly string[] = [".csv", ".tsv", ".txt"];
export const READABLE_EXTENSIONS: readonly string[] = [...WORKBOOK_EXTENSIONS, ...TEXT_EXTENSIONS];

/** In lower case, with its dot; "" if there is none. */
export function extensionOf(fileName: string): string {
  return /\.[^./\\]+$/.exec(fileName)?.[0].toLowerCase() ?? "";
}

/** A file's name without its folder and extension. */
export function stemOf(path: string): string {
  return path.replace(/^.*[\\/]|\.[^./\\]+$/g, "");
}

/** What version control, Excel, Unity and the system leave in a folder, and no one means to open. */
export function isLitter(path: string): boolean {
  return /(^|\/)(\.|~\$|__MACOSX\/)|\.meta$/.test(path);
}
