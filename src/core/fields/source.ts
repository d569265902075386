import type { LookupTable, Given } from "../formula/given";
import { excerpt, partsOf, type Param } from "../messages/phrase";
import { phrase } from "./problems";

export type { Given };

/** Where the values of one name come from: an argument, a setting or a column. */
export interface Source {
  /** A side of length 1 repeats along that direction. */
  readonly rows: number;
  readonly columns: number;
  at(row: number, column: number): Given;
  /** The cell that holds an element, for messages. */
  readonly place?: (row: number, column: number) => Param;
  /** Turns a plain number from the source's unit into the field's. */
  readonly convert?: (value: number) => number;
  /** The inverse of `convert`. */
  readonly revert?: (value: number) => number;
  /** Of a setting `table.NAME`: what formulas look into. The setting is then no value of the user's own. */
  readonly table?: LookupTable;
  /** Where it is worked out from other sources: itself with one of those replaced, or `undefined` if it is none of them. */
  readonly remade?: (replaced: Source, by: Source["at"]) => Source | undefined;
}

export function constantSource(value: Given): Source {
  return { rows: 1, columns: 1, at: () => value };
}

export function matrixSource(cells: readonly (readonly Given[])[]): Source {
  const [rows, columns] = [cells.length, cells[0]?.length ?? 0];
  return { rows, columns, at: (row, column) => cells[rows > 1 ? row : 0]?.[columns > 1 ? column : 0] ?? null };
}

/** The different texts that sources hold, in order. */
export function textsIn(sources: readonly Source[]): string[] {
  const texts = new Set<string>();
  for (const source of sources) {
    for (let index = 0; index < source.rows * source.columns; index++) {
      const given = source.at(Math.floor(index / source.columns), index % source.columns);
      if (typeof given === "string") texts.add(given);
    }
  }
  return [...texts];
}

export function isBlankGiven(given: Given): boolean {
  return given === null || (typeof given === "string" && given.trim() === "");
}

/** How a message refers to a value: by name, and by cell where that is known. */
export function nameInPlace(name: string, place: Param | undefined): Param {
  return place === undefined ? excerpt(name) : phrase("nameInPlace", { name: excerpt(name), place });
}

export function subjectOf(name: string, source: Source | undefined, row: number, column: number): Param {
  return nameInPlace(name, source?.place?.(row, column));
}

export function namesPlace(message: Param): boolean {
  return partsOf(message).some((part) => typeof part === "object" && "place" in part.params);
}
