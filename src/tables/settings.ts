import type { Source } from "../core/fields/source";
import type { Param } from "../core/messages/phrase";
import type { Grid } from "./cells";

/** A column of values under its headers, from a table or from a row of headers among a call's settings. */
export interface SourceColumn {
  /** Different from every other column's. */
  readonly header: string;
  /** `header` first. */
  readonly names: readonly string[];
  readonly isNote: boolean;
  /** One column wide. */
  readonly source: Source;
  /** The header's cell. */
  readonly place?: Param;
  /** Its numbers are formatted as percentages, so they are shares already, whatever the header says. */
  readonly showsPercent?: boolean;
}

export type Side = "attacker" | "target";

export interface NamedSetting {
  readonly name: string;
  readonly source: Source;
  /** Of a setting `table.NAME`: the cells that its table was found in. */
  readonly grid?: Grid;
}

export interface HeaderSetting {
  readonly columns: readonly SourceColumn[];
  /** Takes only that side's fields. */
  readonly side?: Side;
}

/** In a list of settings, the later wins. */
export type Setting = NamedSetting | HeaderSetting;

/** Each column under a row of headers as a setting of its header's name. */
export function asNamedSettings(settings: readonly Setting[]): NamedSetting[] {
  return settings.flatMap((setting) =>
    "name" in setting ? setting : setting.columns.map(({ header, source }) => ({ name: header, source })),
  );
}
