import { splitList } from "../names";

const RANGE = /^(-?\d+(?:\.\d+)?)\s*\.\.\s*(-?\d+(?:\.\d+)?)(?:\s*by\s*(\d*\.?\d+))?$/i;

/** The values of `10, 20, 30`, or of `10..60 by 10`, each once. `check` may refuse a range by its count before it is made. */
export function valuesInSeries(list: string, check: (count: number) => void): string[] {
  const values = splitList(list).flatMap((item) => {
    const [, from, to, step = "1"] = RANGE.exec(item) ?? [];
    const count = Math.floor((Number(to) - Number(from)) / Number(step) + 1e-9) + 1;
    if (!(count >= 1)) return item;
    check(count);
    return Array.from({ length: count }, (_, index) =>
      String(Number((Number(from) + index * Number(step)).toPrecision(12))),
    );
  });
  return [...new Set(values)];
}
