/** SUMIF and its kin, which find the cells that equal a criterion in an index, where Univer would go through them all. */
import { COMPARISONS } from "../../../core/formula/builtins";
import type { Comparison } from "../../../core/formula/tree";
import { isCellError, type Cell } from "../../../tables/cells";
import { CellIndex, compare, to15Digits, wildcardTest } from "./cell-index";
import { broadcast, cellOf, errorValue, Executor, extentOf, isReference, partOf, valueOf } from "./values";
import type { Value, Variant } from "./values";

const NUMBER = /^\s*([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)(%?)\s*$/i;

interface Criterion {
  readonly test: (cell: Cell) => boolean;
  /** What a cell must equal, if that is all that it asks. */
  readonly equals?: Cell;
}

/** Text counts as the number, truth value or error that it spells. */
function looseKey(cell: Cell): NonNullable<Exclude<Cell, object>> {
  if (typeof cell === "number") return to15Digits(cell);
  if (typeof cell !== "string") return isCellError(cell) ? cell.error.toLowerCase() : (cell ?? "");
  const [, digits, percent] = NUMBER.exec(cell) ?? [];
  return digits ? to15Digits(Number(digits) / (percent ? 100 : 1)) : cell.toLowerCase();
}

function criterionOf(given: Cell): Criterion {
  const [, operator = "", text] = (typeof given === "string" && /^(<=|>=|<>|[<>=])?([^]*)$/.exec(given)) || [];
  const operand = text === undefined ? (given ?? 0) : /^(TRUE|FALSE)$/i.test(text) ? /^T/i.test(text) : text;
  const key = looseKey(operand);
  if (!["", "=", "<>"].includes(operator)) {
    // A bound may be a date.
    const number = cellOf(valueOf(operand).convertToNumberObjectValue());
    const bound = typeof key === "string" && typeof number === "number" ? number : key;
    const holds = COMPARISONS[operator as Comparison];
    return { test: (cell) => typeof cell === typeof bound && holds(compare(cell as typeof bound, bound), 0) };
  }
  const special = operator && text === "" ? (cell: Cell): boolean => cell === null : wildcardTest(operand);
  const isEqual = special ?? ((cell: Cell): boolean => looseKey(cell) === key);
  if (operator === "<>") return { test: (cell) => !isEqual(cell) };
  return special ? { test: isEqual } : { test: isEqual, equals: operand };
}

/** The positions that meet every criterion. */
function matching(indexes: readonly CellIndex[], criteria: readonly Criterion[]): readonly number[] {
  const candidates = criteria.flatMap(({ equals }, at) =>
    equals === undefined ? [] : [indexes[at]?.alike(equals, looseKey) ?? []],
  );
  const [fewest = indexes[0]?.where(criteria[0]?.test ?? Boolean) ?? []] = candidates.sort(
    (a, b) => a.length - b.length,
  );
  if (criteria.length === 1) return fewest;
  return fewest.filter((position) => criteria.every(({ test }, at) => test(indexes[at]?.cells[position] ?? null)));
}

type Summary = (numbers: readonly number[]) => Value;

/** `pairs` are ranges and their criteria in turn. Without `summed`, it counts. */
function conditional(pairs: readonly Variant[], summed?: Variant, summary?: Summary): Variant {
  const ranges = pairs.filter((_, at) => at % 2 === 0);
  const all = summed ? [...ranges, summed] : ranges;
  const error = all.find((range) => !isReference(range) && range.isError());
  const shapes = new Set(all.map(extentOf).map(({ rows, columns }) => `${rows} ${columns}`));
  if (error || shapes.size > 1 || pairs.length % 2 === 1) return error ?? errorValue("#VALUE!");
  const indexes = ranges.map((range) => CellIndex.of(range));
  return broadcast(
    pairs.filter((_, at) => at % 2 === 1),
    (...criteria) => {
      const positions = matching(indexes, criteria.map(cellOf).map(criterionOf));
      if (!summed || !summary) return valueOf(positions.length);
      const { cells } = CellIndex.of(summed);
      const found = positions.map((position) => cells[position]);
      const error = found.find(isCellError);
      return error ? valueOf(error) : summary(found.filter((cell) => typeof cell === "number"));
    },
  );
}

const total = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);
const extreme =
  (pick: (a: number, b: number) => number): Summary =>
  (numbers) =>
    valueOf(numbers.reduce((a, b) => pick(a, b), numbers[0] ?? 0));

const SUMMARIES = {
  SUM: (numbers) => valueOf(total(numbers)),
  AVERAGE: (numbers) => (numbers.length > 0 ? valueOf(total(numbers) / numbers.length) : errorValue("#DIV/0!")),
  MAX: extreme(Math.max),
  MIN: extreme(Math.min),
} satisfies Record<string, Summary>;

export function conditionals(): Executor[] {
  return [
    new Executor("COUNTIF", 2, 2, (...pairs) => conditional(pairs)),
    new Executor("COUNTIFS", 2, 254, (...pairs) => conditional(pairs)),
    ...Object.entries(SUMMARIES).map(
      ([name, summary]) =>
        new Executor(`${name}IFS`, 3, 255, (summed, ...pairs) => conditional(pairs, summed, summary)),
    ),
    ...(["SUM", "AVERAGE"] as const).map(
      (name) =>
        new Executor(`${name}IF`, 2, 3, (range, criterion, summed = range) => {
          // Only the first cell of the range to be summed counts: its size is the other's.
          const { rows, columns } = extentOf(range);
          const stretched = isReference(summed) ? partOf(summed, { ...extentOf(summed), rows, columns }) : summed;
          return conditional([range, criterion], stretched, SUMMARIES[name]);
        }),
    ),
  ];
}
