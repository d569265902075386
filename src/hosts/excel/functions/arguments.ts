import type { Argument } from "../../../runtime/functions/hosting";
import { parseArea } from "../../../tables/address";
import { widthOf, type Cell } from "../../../tables/cells";

type Value = string | number | boolean | null | CustomFunctions.Error;

/** `null` where the argument was left out. */
export type Received = readonly (readonly Value[])[] | null;

function cellOf(value: Value): Cell {
  return typeof value === "object" && value !== null ? { error: value.code } : value;
}

/** The settings are one repeating parameter, so they come as one list after the others. */
export function argumentsOf(positional: readonly Received[], settings: readonly Received[] | null): Argument[] {
  const all = [...positional, ...(settings ?? [])];
  const given = all.slice(0, all.findLastIndex((argument) => argument !== null) + 1);
  return given.map((argument) => argument?.map((row) => row.map(cellOf)));
}

/**
 * How Excel lists addresses around omitted and repeating arguments is not documented. One that does not have the shape
 * of its argument is dropped, since naming no cell is better than naming the wrong one.
 */
export function addressesOf(args: readonly Argument[], listed: readonly string[] = []): (string | undefined)[] {
  return args.map((argument, index) => {
    const area = parseArea(listed[index] ?? "");
    return argument && area?.rows === argument.length && area.columns === widthOf(argument) ? listed[index] : undefined;
  });
}

/**
 * Whether this call proves that Excel hands the blanks of a range over as null. A lone cell proves nothing: the web is
 * reported to give null for one, and 0 for the blanks of a range.
 */
export function showsBlanksAsNull(args: readonly Argument[]): boolean {
  return args.some((cells = []) => cells.length * widthOf(cells) > 1 && cells.some((row) => row.includes(null)));
}
