import { nameKey } from "../core/names";
import type { Language } from "../core/messages/catalog";

/** A column of results. */
export interface ResultHeader {
  /** The header in every language, unless Chinese is asked for. */
  readonly name: string;
  readonly zh: string;
}

export const ID_COLUMN = { name: "id", zh: "编号" } as const;

/** In order, from each one's name and its Chinese header. */
export function resultColumns(zhByName: Readonly<Record<string, string>>): ResultHeader[] {
  return Object.entries(zhByName).map(([name, zh]) => ({ name, zh }));
}

export function headerIn(language: Language, { name, zh }: ResultHeader): string {
  return language === "zh" ? zh : name;
}

/** Finds a column by either of its headers. */
export function oneOf<Column extends ResultHeader>(columns: readonly Column[]): (name: string) => Column | undefined {
  return (wanted) => columns.find(({ name, zh }) => [name, nameKey(zh)].includes(nameKey(wanted)));
}
