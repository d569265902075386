// Which tables a workbook holds, and as what each is read.
import { partsOf, type Phrase } from "../../core/messages/phrase";
import { attempt, isFailure } from "../../core/messages/problem";
import { parseArea } from "../../tables/address";
import type { Binding } from "../../tables/bind";
import type { Grid } from "../../tables/cells";
import type { Table } from "../../tables/table";
import { overlaps } from "../../workbook/areas";
import { resultSheetsOf, type StoredBatch } from "../batches/store";
import { batchesOf } from "../family/batch";
import { mainTableOf, type BoundTables, type Remark, type TableFamily } from "../family/family";
import { bindJob, jobAt, readJob, type Job } from "../family/job";
import { guessPlaces, holdsResults, holdsRules } from "../family/places";
import type { Registry } from "../registry";
import { findingAt, type CheckedTable, type Finding } from "./finding";

/** A message names its cell by the title of its table and an address. Failing that, it stands at the table's corner. */
function findingOf(
  family: TableFamily,
  { tables, main }: BoundTables,
  fault: Remark,
  severity: Finding["severity"],
): Finding {
  const parts = partsOf(fault);
  const phrases = parts.filter((part) => typeof part === "object");
  const titled = phrases.map(({ text }) =>
    Object.values(tables).find(({ name }) => family.tables[name]?.title === text),
  );
  const { table } = titled.find(Boolean) ?? main;
  const places = phrases.flatMap(({ params }) => partsOf(params.place ?? []));
  const address = places.find((place) => typeof place === "string" && /^(?:.*!)?[A-Z]{1,3}\d+$/.test(place)) as
    string | undefined;
  const area = fault.cell?.area ?? (address === undefined ? undefined : parseArea(address));
  const kind = phrases.some(({ code }) => /dangling|NoSuchNode/i.test(code)) ? "dangling_id" : "impossible";
  const corner = findingAt(table, table.fieldRow, table.area.left, kind, fault, severity);
  const sheet = address?.includes("!") ? address.slice(0, address.lastIndexOf("!")) : corner.sheet;
  return area ? { ...corner, sheet, row: area.top, column: area.left } : corner;
}

/**
 * A family's tables, with what its own reading finds wrong. Where nothing says that they are the family's, or with
 * which settings they are read, that is a warning unless the fault is plain.
 */
export function tablesOfFamily(family: TableFamily, bound: BoundTables, isSure: boolean): CheckedTable[] {
  const all = Object.values(bound.tables);
  const isAsking = all.some(({ binding }) => binding.questions.length > 0);
  const warnings: Finding[] = [];
  // Its other table may well be in a file that was not given.
  const { standsIn } = mainTableOf(family)[1];
  const isHalf = !isSure && standsIn !== undefined && !bound.tables[standsIn];
  const read =
    isAsking || isHalf
      ? undefined
      : attempt(() => {
          const { model } = readJob(family, bound);
          family.check?.(model, (remark) => warnings.push(findingOf(family, bound, remark, "warning")));
        });
  const faults = isFailure(read) ? (read.all ?? [read.phrase]) : [];
  const isError = (fault: Phrase): boolean => isSure || !!family.isPlainFault?.(fault, bound.main);
  const findings = faults.map((fault) => findingOf(family, bound, fault, isError(fault) ? "error" : "warning"));
  return all.map(({ name, table, binding }) => ({
    table,
    binding,
    readsText: true,
    hasNoIds: family.tables[name]?.hasNoIds,
    hasUnlikeRows: family.tables[name]?.hasUnlikeRows,
    findings: name === bound.main.name ? [...findings, ...warnings] : [],
  }));
}

function isSameTable(a: Table, b: Table): boolean {
  return a.grid.sheet === b.grid.sheet && (a.grid.turned !== b.grid.turned || overlaps(a.area, b.area));
}

/** Those of its batches, and those that it recognises. */
function jobsOf(
  family: TableFamily,
  grids: readonly Grid[],
  stored: readonly StoredBatch[],
): [job: Job, isSure: boolean][] {
  const searches = Object.keys(family.tables).length > 1 ? [grids] : grids.map((grid) => [grid]);
  const guesses = searches
    .map((sheets) => guessPlaces(family, sheets))
    .filter(({ tables }) => mainTableOf(family)[0] in tables);
  return [
    ...batchesOf(family, stored).map((batch): [Job, boolean] => [batch, true]),
    ...guesses.map((places): [Job, boolean] => [jobAt(family, places), false]),
  ];
}

const knownIn = ({ readings, questions }: Binding): number => readings.length + questions.length;

/**
 * Every table of a workbook but those of results. One that a batch reads is read so. Any other does not say what it is of,
 * and is read as the family that knows most of its columns.
 */
export function tablesOfWorkbook(
  { tableFamilies, batchKinds }: Registry,
  all: readonly Grid[],
  stored: readonly StoredBatch[],
): CheckedTable[] {
  const results = resultSheetsOf(stored);
  const grids = all.filter(
    (grid) => !results.includes(grid.sheet) && !tableFamilies.some((family) => holdsResults(family, grid)),
  );
  const ofTables = grids.filter((grid) => !tableFamilies.some((family) => holdsRules(family, grid)));
  const byRow = batchKinds.flatMap((kind) => kind.tablesIn?.(ofTables, stored) ?? []);
  const sheets = { names: all.map(({ sheet }) => sheet), grids: all };
  const claimed: CheckedTable[] = [];
  const isClaimed = ({ table }: Pick<CheckedTable, "table">): boolean =>
    claimed.some((other) => isSameTable(other.table, table));
  const jobs = tableFamilies.flatMap((family) =>
    jobsOf(family, grids, stored).flatMap(([job, isSure]) => {
      const bound = attempt(() => bindJob(family, sheets, job));
      return isFailure(bound) ? [] : { family, bound, isSure, known: knownIn(bound.main.binding) };
    }),
  );
  jobs.sort((a, b) => Number(b.isSure) - Number(a.isSure) || (a.isSure ? 0 : b.known - a.known));
  for (const { family, bound, isSure, known } of jobs) {
    if (isClaimed(bound.main)) continue;
    const rival = byRow.find(({ table }) => isSameTable(table, bound.main.table));
    if (!isSure && rival && knownIn(rival.binding) > known) continue;
    claimed.push(...tablesOfFamily(family, bound, isSure).filter((each) => !isClaimed(each)));
  }
  const place = ({ table }: CheckedTable): number => sheets.names.indexOf(table.grid.sheet);
  return [...claimed, ...byRow.filter((each) => !isClaimed(each))].sort(
    (a, b) => place(a) - place(b) || a.table.area.top - b.table.area.top,
  );
}
