import type { Given } from "../../../core/fields/source";
import type { Formula } from "../../../core/formula/bound";
import type { LookupTable } from "../../../core/formula/given";
import type { Param, Phrase } from "../../../core/messages/phrase";

export const TABLE_NAMES = ["units", "skills", "effects", "statuses"] as const;
export type TableName = (typeof TABLE_NAMES)[number];

/** A cell or a setting, under its field's name or, for a name of the user's own, its header. */
export interface Entry {
  readonly name: string;
  readonly value: Given;
  /** Of a unit's field that a mapping gave its value: the mapping, over the names of stats, columns and settings. */
  readonly formula?: Formula<string>;
  /** Of a setting `table.NAME`. */
  readonly table?: LookupTable;
  readonly place?: Param;
}

export interface FightRow {
  readonly id: string;
  /** Of the id. */
  readonly place?: Param;
  /** In the fields' own units. A field that the table has no column for is left out. */
  readonly fields: readonly Entry[];
  readonly columns: readonly Entry[];
  /** Why it could not be read. That stops only a fight that uses it. */
  readonly fault?: Phrase;
  /** Of a unit; 1 if it is missing. It enters when the last of its team's earlier waves falls. */
  readonly wave?: number;
}

/** A game's rules, as plain data that can go to a worker. Among the settings, the later wins. */
export type FightModel = Readonly<Record<TableName, readonly FightRow[]>> & { readonly settings: readonly Entry[] };

export interface Team {
  readonly name: string;
  /** Ids of the Units table. */
  readonly units: readonly string[];
  /** Those of them that the designer has named one by one, and not through their `team`. */
  readonly named?: readonly string[];
}

/** Who fights whom, under which rules. */
export interface Match {
  readonly model: FightModel;
  readonly teams: readonly Team[];
  /** Also refuses a fault in a row that no one in the match uses. */
  readonly checksEveryRow?: boolean;
  /** A trial of sustained damage: a long fight in which only summons lose HP. */
  readonly sparesUnits?: boolean;
}
