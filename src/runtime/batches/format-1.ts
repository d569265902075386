// Format 1 kept a fight and a draft each in its own shape. Skill rows, and kinds unknown here, are the same in both formats.
import * as v from "valibot";

const SETTINGS = v.array(v.tuple([v.string(), v.string()]));
const SIZE = { sheet: v.string(), rows: v.number(), columns: v.number() };

const FIGHT = v.looseObject({
  kind: v.literal("fight"),
  tables: v.record(v.string(), v.string()),
  rules: v.array(v.string()),
  settings: SETTINGS,
  matrix: v.boolean(),
  sides: v.array(v.array(v.string())),
  written: v.object({ ...SIZE, language: v.string(), inputs: v.string(), results: v.string() }),
});

const DRAFT = v.looseObject({
  kind: v.literal("draft"),
  sheet: v.string(),
  mapping: v.unknown(),
  headers: v.unknown(),
  written: v.optional(
    v.object({
      report: v.object({ ...SIZE, cells: v.string(), charts: v.string() }),
      language: v.string(),
      inputs: v.string(),
    }),
  ),
});

const fromCorner = (rows: number, columns: number): object[] => [{ top: 0, left: 0, rows, columns }];
const isFilled = (place: string): boolean => place.trim() !== "";

function fightOf({ tables, rules, settings, matrix, sides, written, ...others }: v.InferOutput<typeof FIGHT>): object {
  const { rows, columns, results, ...kept } = written;
  const teams = sides
    .map((ids) => ids.map((id) => (/^[\p{L}\p{N}_]+$/u.test(id) ? id : `[${id}]`)).join(", "))
    .join(" vs ");
  return {
    ...others,
    tables: Object.fromEntries(
      Object.entries(tables).flatMap(([name, place]) => (isFilled(place) ? [[name, { place }]] : [])),
    ),
    rules: rules.filter(isFilled),
    settings: teams ? [...settings, ["teams", teams]] : settings,
    show: matrix ? "matrix" : "units",
    written: { ...kept, areas: fromCorner(rows, columns), cells: results },
  };
}

function draftOf({ sheet, mapping, headers, written, ...others }: v.InferOutput<typeof DRAFT>): object {
  const batch = { ...others, tables: { pool: { place: sheet, mapping, headers } }, rules: [], show: "items" };
  if (!written) return batch;
  const {
    report: { rows, columns, ...report },
    ...kept
  } = written;
  return { ...batch, written: { ...kept, ...report, areas: fromCorner(rows, columns), isExact: true } };
}

/** One that is damaged stays as it is, to be reported where it is listed. */
export function fromFormat1<Batch extends object>(batch: Batch): Batch {
  return (v.is(FIGHT, batch) ? fightOf(batch) : v.is(DRAFT, batch) ? draftOf(batch) : batch) as Batch;
}
