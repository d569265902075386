import { constantSource } from "../../../core/fields/source";
import type { Matrix } from "../engine/matrix";
import { TABLE_NAMES, type FightModel, type Match, type Team } from "../engine/model";
import type { Tally } from "../engine/tally";
import { readTeams } from "../engine/terms";
import type { Grid } from "../../../tables/cells";
import { readFight, type FightInTables } from "../tables/model";
import { guessPlaces, parsePlace, partOf, rulesIn, SAMPLE, type FightPlaces } from "../tables/places";
import { refuseUnknownSettings } from "../tables/records";
import { readUsedBlock } from "../../../workbook/read-rows";
import type { Workbook } from "../../../workbook/workbook";
import { contestantsOf, runMatrix } from "./matrix";
import { runMatch, type FightOptions } from "./run";

/** A fight as the pane runs and saves it. */
export interface FightJob extends FightPlaces {
  /** Name and value as typed. They win over the rules. */
  readonly settings: readonly (readonly [string, string])[];
  readonly matrix: boolean;
  /** Ids of units, by team or contestant. If there are none, the tables and the settings decide. */
  readonly sides: readonly (readonly string[])[];
}

export interface SheetReader {
  readonly sheets: readonly string[];
  read(sheet: string): Promise<Grid>;
}

export async function readerOf(workbook: Workbook): Promise<SheetReader> {
  const grids = new Map<string, Promise<Grid>>();
  const readAnew = async (sheet: string): Promise<Grid> =>
    (await readUsedBlock(workbook, sheet))?.grid ?? { sheet, top: 0, left: 0, cells: [] };
  return {
    sheets: await workbook.sheetNames(),
    read(sheet) {
      const grid = grids.get(sheet) ?? readAnew(sheet);
      grids.set(sheet, grid);
      return grid;
    },
  };
}

export async function readJob(
  reader: SheetReader,
  job: FightPlaces & Pick<FightJob, "settings">,
): Promise<FightInTables> {
  const gridAt = async (place: string): Promise<Grid | undefined> => {
    if (place.trim() === "") return undefined;
    const { sheet, area } = parsePlace(place, reader.sheets);
    return partOf(await reader.read(sheet), area);
  };
  const [units, skills, effects, statuses] = await Promise.all(TABLE_NAMES.map((name) => gridAt(job.tables[name])));
  const rules = (await Promise.all(job.rules.map(gridAt))).flatMap((grid) => (grid ? rulesIn(grid) : []));
  const typed = job.settings.map(([name, value]) => ({ name, source: constantSource(value) }));
  const reading = readFight({ units, skills, effects, statuses }, [...rules, ...typed]);
  refuseUnknownSettings(reading.model);
  return reading;
}

export async function findPlaces(workbook: Workbook): Promise<FightPlaces> {
  const samples: Grid[] = [];
  for (const sheet of await workbook.sheetNames()) {
    const { used } = await workbook.sheetState(sheet);
    if (!used) continue;
    const area = { ...used, rows: Math.min(used.rows, SAMPLE.rows), columns: Math.min(used.columns, SAMPLE.columns) };
    samples.push({ sheet, top: area.top, left: area.left, cells: await workbook.readValues(sheet, area) });
  }
  return guessPlaces(samples);
}

export type FightOutcome = { readonly match: Match; readonly tally: Tally } | { readonly matrix: Matrix };

export async function runJob(
  model: FightModel,
  job: Pick<FightJob, "matrix" | "sides">,
  options: FightOptions,
): Promise<FightOutcome> {
  const picked = job.sides.map((units): Team => ({ name: units.join("+"), units }));
  const teams = picked.length > 0 ? picked : job.matrix ? contestantsOf(model) : readTeams(model);
  if (job.matrix) return { matrix: await runMatrix(model, teams, options) };
  const match = { model, teams };
  return { match, tally: await runMatch(match, options) };
}
