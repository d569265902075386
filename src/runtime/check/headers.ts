import { FIGHT_FAMILY } from "../../families/fight/family";
import { DRAFT } from "../../families/draft/engine/fields";
import type { Vocabulary } from "../../core/fields/vocabulary";
import { TABLE_VOCABULARIES } from "../../families/fight/engine/fields";
import { TABLE_NAMES } from "../../families/fight/engine/model";
import { COMBAT } from "../../families/skill/engine/vocabulary";
import { STORY } from "../../families/story/engine/fields";
import type { Phrase } from "../../core/messages/phrase";
import { bind, type Binding } from "../../tables/bind";
import { cellAt } from "../../tables/cells";
import { columnNamed, type Table } from "../../tables/table";
import type { Batch } from "../../families/skill/batch/prepare";
import { findingAt, type Finding, type FindingKind } from "./finding";
import { guessPlaces, SAMPLE } from "../family/places";

/** The fields of each sheet that holds one of a fight's tables. */
export type FightSheets = ReadonlyMap<string, Vocabulary>;

export function fightSheetsAmong(tables: readonly Table[]): FightSheets {
  const grids = [...new Set(tables.map(({ grid }) => grid))];
  const places = guessPlaces(
    FIGHT_FAMILY,
    grids.map((grid) => ({ ...grid, cells: grid.cells.slice(0, SAMPLE.rows) })),
  );
  return new Map(TABLE_NAMES.map((name) => [places.tables[name] ?? "", TABLE_VOCABULARIES[name]]));
}

export function findingAtHeader(
  table: Table,
  name: string,
  kind: FindingKind,
  message: Phrase,
  severity?: Finding["severity"],
): Finding {
  const { column = table.area.left, header } = columnNamed(table, name) ?? {};
  const row = table.headerRows.find((each) => cellAt(table.grid, each, column) === header) ?? table.fieldRow;
  return findingAt(table, row, column, kind, message, severity);
}

/** A table does not say what it is of, so it is read as each kind that it could be, and the best fit is believed. */
export function checkSpelling(
  { table, binding }: Batch,
  fightSheets: FightSheets,
  everyTable: readonly Table[],
): Finding[] {
  const ofFight = fightSheets.get(table.grid.sheet);
  const readAs = (vocabulary: Vocabulary): Binding => bind({ vocabulary, settings: [], table });
  const kinds = [COMBAT, ...(ofFight ? [ofFight] : [DRAFT, STORY])].map((vocabulary) => {
    const bound = vocabulary === COMBAT ? binding : readAs(vocabulary);
    return { known: bound.readings.length + bound.questions.length, misspelt: bound.misspeltHeaders(everyTable) };
  });
  const [best] = kinds.sort((a, b) => b.known - a.known || b.misspelt.length - a.misspelt.length);
  return (best?.misspelt ?? []).map(({ header, warning }) =>
    findingAtHeader(table, header, "misspelt_header", warning, "warning"),
  );
}
