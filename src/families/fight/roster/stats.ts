// The stats of Units that a setting such as `fields` names, and the units that their columns show them in.
import { textField, type Field, type NumberField } from "../../../core/fields/field";
import { constantSource, isBlankGiven } from "../../../core/fields/source";
import { Vocabulary } from "../../../core/fields/vocabulary";
import { excerpt, type Param } from "../../../core/messages/phrase";
import { nameKey, nearestName, splitList } from "../../../core/names";
import type { BoundTables, Reader } from "../../../runtime/family/family";
import type { TableCall } from "../../../runtime/functions/declaration";
import { knobsOfRows, ownKnob } from "../../../runtime/tuning/knobs";
import { Scale } from "../../../runtime/tuning/scale";
import { textOf } from "../../../tables/cells";
import { ignoredIn } from "../../../tables/directives";
import { fieldOfHeader } from "../../../tables/headers";
import type { NamedSetting, Setting } from "../../../tables/settings";
import { isStat, STAT_FIELDS, TABLE_VOCABULARIES } from "../engine/fields";
import type { FightModel, FightRow } from "../engine/model";
import { settingsOfCall } from "../tables/model";
import { entryOf, nameOfStat, type RowStat } from "./edits";
import { badInput } from "./problems";
import { skillRemapper, type NewCell } from "./remap";

export const FIELDS = textField("fields", { en: "Fields", zh: "字段" }, { aliases: ["字段"], holds: "list" });

export type ScaledTable = "units" | "skills";

/** A field's own name comes first, then a column of the designer's own, then a header that means a field. */
export function statNamed(model: ScaledModel, table: ScaledTable, name: string): RowStat | undefined {
  const vocabulary = TABLE_VOCABULARIES[table];
  const own = model[table].map((row) => entryOf(row, name)).find(Boolean)?.name;
  const field =
    vocabulary.named(name) ?? (own ? undefined : (vocabulary.find(name) ?? fieldOfHeader(name, vocabulary)));
  return field && isStat(field) ? field : own && ((table === "skills" && fieldMappedFrom(model, own)) || own);
}

/** The one column behind a skill's field stands for that field, and may hold formulas as the field's own would. */
function fieldMappedFrom({ scales = new Map<string, Scale>() }: ScaledModel, header: string): NumberField | undefined {
  const isFrom = ({ knob, column }: Scale): boolean =>
    !knob.at && !!column?.column.names.some((each) => nameKey(each) === nameKey(header));
  return [...scales].find(([key, scale]) => key.startsWith(keyOf("skills", "")) && isFrom(scale))?.[1].knob;
}

export function noSuchStat({ units }: FightModel, name: string, subject: Param): Error {
  const known = [...STAT_FIELDS, ...(units[0]?.columns ?? [])].map((each) => each.name);
  return badInput("notARosterStat", { subject, text: excerpt(name), nearest: nearestName(name, known) ?? "" });
}

/** Reads a call's settings, with each range that is given for one of `fields` as a list. A blank keeps its place, as 0. */
export function withRangesAsLists(fields: readonly Field[]): (call: TableCall) => NamedSetting[] {
  const vocabulary = new Vocabulary(fields);
  const asList = (setting: Setting): Setting => {
    if (!("name" in setting) || !vocabulary.find(setting.name)) return setting;
    const { source } = setting;
    const { rows, columns, place } = source;
    const cells = Array.from({ length: rows * columns }, (_, index) =>
      source.at(Math.floor(index / columns), index % columns),
    );
    const list = cells.map((cell) => (isBlankGiven(cell) ? 0 : textOf(cell))).join();
    return cells.length > 1 ? { ...setting, source: { ...constantSource(list), place } } : setting;
  };
  return ({ settings }) => settingsOfCall({ settings: settings.map(asList) });
}

/** The items of a list, less the blanks of a range. */
export function namesListed(list: string | undefined): string[] {
  return splitList(list ?? "").filter((name) => name !== "0");
}

export function unitsById({ units }: FightModel): (id: string) => FightRow {
  const rows = new Map(units.map((row) => [nameKey(row.id), row]));
  return (id) => rows.get(nameKey(id)) as FightRow;
}

/** A fight's model with how its columns show each stat. One that was read from JSON has no columns. */
export interface ScaledModel extends FightModel {
  /** By table and stat. JSON, by which models are told apart, writes nothing of a `Map`, and has `shownAs` instead. */
  readonly scales?: ReadonlyMap<string, Scale>;
  readonly shownAs?: string;
  /** A skill's row, with what its mappings give once some of its cells hold other numbers. */
  readonly remapped?: (skill: FightRow, cells: readonly NewCell[]) => FightRow;
  /** The headers of Units that are to be passed over. */
  readonly ignored?: readonly string[];
}

const keyOf = (table: ScaledTable, name: string): string => `${table}.${nameKey(name)}`;

export function scaleOf({ scales }: ScaledModel, table: ScaledTable, stat: RowStat): Scale {
  return scales?.get(keyOf(table, nameOfStat(stat))) ?? new Scale(typeof stat === "string" ? ownKnob(stat) : stat);
}

function scalesIn({ tables }: BoundTables): [string, Scale][] {
  return (["units", "skills"] as const).flatMap((name) => {
    const table = tables[name];
    return table
      ? knobsOfRows(table).map((knob): [string, Scale] => [keyOf(name, knob.name), new Scale(knob, table)])
      : [];
  });
}

export function withScales(reader: Reader<FightModel>): Reader<ScaledModel> {
  return {
    ...reader,
    read(bound, doubt) {
      const scales = scalesIn(bound);
      const unusual = scales.filter(([, scale]) => scale.isWholeColumn || scale.isTangled || !scale.isAsWritten);
      const { skills } = bound.tables;
      const shownAs = [
        ...unusual.map(([key, scale]) => [key, scale.isWholeColumn, scale.toShown(1), scale.toShown(2)]),
        JSON.stringify(skills?.binding.mapping),
      ].join();
      return {
        ...reader.read(bound, doubt),
        scales: new Map(scales),
        shownAs,
        remapped: skills && skillRemapper(skills),
        ignored: ignoredIn(bound.main.binding.mapping),
      };
    },
  };
}
