/** Where Excel looks for the add-in that a file refers to. With the wrong one, it shows an error on each opening. */
export function storeNamed(name: string): { store: string; storeType: string } {
  if (name === "admin") return { store: "EXCatalog", storeType: "EXCatalog" };
  if (name === "developer") return { store: "developer", storeType: "Registry" };
  if (/^\\\\[^\\]+\\[^\\]/.test(name)) return { store: name, storeType: "FileSystem" };
  throw new Error(String.raw`must be admin, developer, or a shared folder such as \\server\addins.`);
}
