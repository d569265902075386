import type { Language } from "../../../core/messages/catalog";
import type { Matrix } from "../../../tables/cells";
import { isSheetError, sheetError, type SheetValue } from "./operators";

export type ExcelFunction = (args: readonly (Matrix<SheetValue> | undefined)[]) => Matrix<SheetValue>;

type Library = Readonly<Record<string, unknown>>;

function lookUp(library: Library, name: string): unknown {
  return name
    .split(".")
    .reduce<unknown>(
      (found, part) => (Object.hasOwn(found ?? {}, part) ? (found as Library)[part] : undefined),
      library,
    );
}

/** Excel's own functions, from Formula.js. It is large, so it is loaded only for a formula that needs it. */
export async function excelFunction(name: string, language: Language): Promise<ExcelFunction | undefined> {
  const library = (await import("@formulajs/formulajs")) as Library;
  const found = lookUp(library, name);
  if (typeof found !== "function") return undefined;
  const errors = Object.values(lookUp(library, "utils.errors") ?? {}) as Error[];
  const toLibrary = (value: SheetValue): unknown =>
    isSheetError(value) ? (errors.find(({ message }) => message === value.error) ?? new Error(value.error)) : value;
  return (args) => {
    const passedIn = args.flatMap((cells) => cells?.flat().filter(isSheetError) ?? []);
    const fromLibrary = (value: unknown): SheetValue => {
      if (value instanceof Error)
        return passedIn.find(({ error }) => error === value.message) ?? sheetError(value.message, language);
      if (typeof value === "number") return Number.isFinite(value) ? value : sheetError("#NUM!", language);
      return typeof value === "string" || typeof value === "boolean" ? value : sheetError("#VALUE!", language);
    };
    const given = args.map((cells) => {
      const converted = cells?.map((row) => row.map(toLibrary));
      return converted?.length === 1 && converted[0]?.length === 1 ? converted[0][0] : converted;
    });
    const result = (found as (...args: unknown[]) => unknown)(...given);
    if (!Array.isArray(result)) return [[fromLibrary(result)]];
    return (Array.isArray(result[0]) ? (result as unknown[][]) : [result]).map((row) => row.map(fromLibrary));
  };
}
