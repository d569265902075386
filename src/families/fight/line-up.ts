// Who meets whom when a roster is played in pairs.
import { textField, type Field } from "../../core/fields/field";
import { Inputs } from "../../core/fields/inputs";
import { Values } from "../../core/fields/values";
import { Vocabulary } from "../../core/fields/vocabulary";
import { nameKey } from "../../core/names";
import type { Reader, SettingBox, TableRequest, TableShape } from "../../runtime/family/family";
import type { Columns, Element, Row } from "../../runtime/functions/declaration";
import { bind, type Binding } from "../../tables/bind";
import { headerKey } from "../../tables/headers";
import type { ResultUnit } from "../../tables/result-columns";
import type { NamedSetting } from "../../tables/settings";
import type { FightModel, Team } from "./engine/model";
import { badInput } from "./engine/problems";
import { sourceOfEntry } from "./engine/rules/row";
import { sidesIn, spellSides, teamsIn, teamsInSetting, unitsAlone } from "./engine/terms";
import { FIGHT_READER } from "./tables/model";

export const MOST_CONTESTANTS = 200;

export const VERSUS = textField("versus", { en: "Against", zh: "对手" }, { aliases: ["对手"], holds: "list" });

export const VERSUS_BOX: SettingBox = { field: VERSUS, blank: { en: "Each other", zh: "彼此" } };

/** Reads the fight's tables, and knows some further settings. To the fight itself those stay names of the designer's own. */
export function readerWith(fields: readonly Field[]): Reader<FightModel> {
  const further = new Vocabulary(fields);
  return {
    ...FIGHT_READER,
    vocabulary: FIGHT_READER.vocabulary.with(fields),
    readJson: (files) => (settings, doubt) => {
      const [own, others] = [
        settings.filter(({ name }) => further.find(name)),
        settings.filter(({ name }) => !further.find(name)),
      ];
      const model = FIGHT_READER.readJson?.(files)(others, doubt) as FightModel;
      return {
        ...model,
        settings: [...model.settings, ...own.map(({ name, source }) => ({ name, value: source.at(0, 0) }))],
      };
    },
  };
}

/** The reader, with the columns of Units that a tool takes by their headers no longer listed as unread. */
export function withColumnsTaken<Model>(
  reader: Reader<Model>,
  isTaken: (header: string, settings: readonly NamedSetting[]) => boolean,
): Reader<Model> {
  const units = reader.tables.units as TableShape;
  const bindUnits = (request: TableRequest): Binding => {
    const binding = (units.bind ?? bind)(request);
    return { ...binding, unread: () => binding.unread().filter((header) => !isTaken(header, request.settings)) };
  };
  return { ...reader, tables: { ...reader.tables, units: { ...units, bind: bindUnits } } };
}

export function isAmongHeaders(header: string, headers: readonly string[]): boolean {
  return headers.some((each) => headerKey(each) === headerKey(header));
}

/** Some of those further settings. */
export function settingsAmong({ settings }: FightModel, fields: readonly Field[]): Values {
  const inputs = new Inputs(new Vocabulary(fields));
  for (const setting of settings) {
    const field = inputs.vocabulary.find(setting.name);
    if (field) inputs.give(field, sourceOfEntry(setting), "setting");
  }
  return new Values(inputs);
}

/** The setting `versus`: a list of units or teams, or sides as `teams` has them. */
export function opponentsOf(model: FightModel): Team[] | undefined {
  const values = settingsAmong(model, [VERSUS]);
  const text = values.text(VERSUS);
  if (text === undefined) return undefined;
  const [names = [], ...others] = sidesIn(text);
  // The blanks of a range arrive as 0.
  const first = names.filter((name) => name !== "0" || model.units.some(({ id }) => id === name));
  const isList = others.length === 0 && first.length > 0;
  return teamsIn(model, isList ? spellSides(first.map((name) => [name])) : text, values.subject(VERSUS));
}

/** Each row meets each column. Without `versus` the two are one list. */
export interface LineUp {
  readonly rows: readonly Team[];
  readonly columns: readonly Team[];
}

/** The rows are the teams that the setting `teams` lists, or else every unit on its own that is no opponent. */
export function lineUpOf(model: FightModel): LineUp {
  const opponents = opponentsOf(model);
  const opposing = new Set(opponents?.flatMap(({ units }) => units.map(nameKey)));
  const others = (): Team[] => unitsAlone(model).filter(({ name }) => !opposing.has(nameKey(name)));
  const listed = teamsInSetting(model) ?? others();
  const rows = listed.length > 0 ? listed : unitsAlone(model);
  const columns = opponents ?? rows;
  const count = Math.max(rows.length, columns.length);
  if (count > MOST_CONTESTANTS) throw badInput("tooManyContestants", { count, limit: MOST_CONTESTANTS });
  return { rows, columns };
}

/** A row of a matrix. It carries the headers too, since only the rows can tell which columns there are. */
export function againstEach(
  opponents: readonly string[],
  figures: readonly (Element | undefined)[],
  unit: ResultUnit | undefined,
): Row {
  const cells = opponents.flatMap((name, index) => [
    [`vs ${index}`, figures[index]] as const,
    [`header ${index}`, name] as const,
  ]);
  return { ...Object.fromEntries(cells), opponents: opponents.length, unit };
}

export const opponentColumns: Columns["columnsOfRows"] = ([row = {}]) =>
  Array.from({ length: Number(row.opponents ?? 0) }, (_, index) => ({
    name: `vs ${index}`,
    header: row[`header ${index}`] as string,
    unit: row.unit as ResultUnit | undefined,
  }));
