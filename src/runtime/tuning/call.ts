// From a call's table and settings to the family that they are of, and its study.
import { numberField, textField, type Field } from "../../core/fields/field";
import { namesIn } from "../../core/fields/inputs";
import { STAT } from "../../core/fields/run";
import { Vocabulary } from "../../core/fields/vocabulary";
import { excerpt } from "../../core/messages/phrase";
import { nameKey, splitList } from "../../core/names";
import { NO_CELLS, textOf, type Grid } from "../../tables/cells";
import { asNamedSettings, type NamedSetting, type Setting } from "../../tables/settings";
import { bindGrids, readModel } from "../family/bind-tables";
import { hasTables, mainTableOf, type Family } from "../family/family";
import { singleSettings } from "../family/functions";
import { headersKnown, isRecognised, tableOn } from "../family/places";
import { rangeSetting, settingNamed } from "../functions/arguments/ranges";
import type { TableCall } from "../functions/declaration";
import type { CallTunable } from "./declaration";
import { badInput } from "./problems";
import type { Knob, Study, Tunable } from "./subject";
import { isTuned, statIn, tableTunable, type TunedFamily } from "./table-study";

export const GOAL = numberField("goal", { en: "Goal", zh: "目标值" }, { min: -Infinity, zero: "never" });
const ONLY = textField("only", { en: "Only these ids", zh: "只算这些编号" }, { holds: "list" });
const FAMILY = textField("family", { en: "What the table holds", zh: "表格的种类" });
const AFTER = "after.";

/** A table begins with a header, so a number under a table's name is a value of the designer's own. */
function isTable(setting: NamedSetting | undefined): boolean {
  const first = setting?.source.at(0, 0);
  return !!setting && (setting.source.rows > 1 || typeof first !== "number" || first === 0);
}

/** All but the main one, which is the call's argument. */
function otherTablesOf({ tables }: TunedFamily): [string, TunedFamily["tables"][string]][] {
  return Object.entries(tables).slice(1);
}

function vocabularyOf(family: Family): Vocabulary | undefined {
  return hasTables(family)
    ? family.tuning && (family.tuning.vocabulary ?? family.vocabulary)
    : family.rowTuning?.vocabulary;
}

/** Of the families that recognise a table, those that know most of its headers. */
function knowingMost(families: readonly TunedFamily[], grid: Grid): TunedFamily[] {
  const known = families.map((family) => {
    const [, shape] = mainTableOf(family);
    const table = tableOn(shape, grid);
    return table && isRecognised(shape, table) ? headersKnown(shape, table) : -1;
  });
  return families.filter((_, index) => known[index] === Math.max(0, ...known));
}

export class Studies {
  /** Enough to tell a call's settings apart. The family then reads them for itself. */
  readonly vocabulary: Vocabulary;
  /** The new versions of other tables. */
  readonly afterFields: readonly Field[];
  private readonly families: readonly Family[];
  private readonly ofTables: readonly TunedFamily[];
  private readonly ofGames: ReadonlySet<Field>;

  constructor(all: readonly Family[]) {
    this.families = all.filter(vocabularyOf);
    this.ofTables = all.filter(hasTables).filter(isTuned);
    const vocabularies = all.flatMap((family) => vocabularyOf(family) ?? []);
    const presets = vocabularies.flatMap((each) => each.presets ?? []);
    const others = this.ofTables.flatMap(otherTablesOf);
    this.ofGames = new Set(vocabularies.flatMap(({ fields }) => fields));
    // The earlier family's meaning of a name stands.
    const fields = [...this.ofGames].filter((field, _, each) => each.find(({ name }) => name === field.name) === field);
    this.vocabulary = new Vocabulary(
      [
        ...fields,
        ...others.map(([name, { title }]) =>
          textField(name, { en: `${title.en} table`, zh: title.zh }, { holds: "table" }),
        ),
        ONLY,
        FAMILY,
        textField("id", { en: "Id", zh: "编号" }),
      ],
      presets[0] && { field: presets[0].field, all: presets.toReversed().flatMap((each) => each.all) },
    );
    this.afterFields = others.map(([name, { title }]) =>
      textField(AFTER + name, { en: `${title.en} table, new version`, zh: `新版${title.zh}` }, { holds: "table" }),
    );
  }

  /** Of one of a call's tables. */
  tunableOf(call: TableCall, parameter = "table"): CallTunable {
    const grid = call.ranges[parameter] ?? NO_CELLS;
    const family = this.familyOf(call, call.ranges.before ?? grid);
    const [settings, { values }] = [this.gameSettings(call, family), call];
    if (family.rowTuning) return family.rowTuning.ofCall(grid, { settings, values }, GOAL);

    const tuned = family as TunedFamily;
    const others = otherTablesOf(tuned).map(([name]) => {
      const given = (parameter === "after" ? rangeSetting(call, AFTER + name) : undefined) ?? rangeSetting(call, name);
      return [name, given && { grid: given }] as const;
    });
    const sources = { ...Object.fromEntries(others), [mainTableOf(tuned)[0]]: { grid } };
    const named = (tuned.tuning.settingsOf ?? singleSettings)({ settings });
    const bound = bindGrids(tuned, sources, named, values.inputs.blanksArriveAsZero);
    return tableTunable(tuned, bound, readModel(tuned, bound).model);
  }

  private familyOf(call: TableCall, grid: Grid): Family {
    const { families, ofTables } = this;
    const [asked, stat] = [FAMILY, STAT].map((field) => call.values.text(field));
    const byName = families.find(({ id }) => id === nameKey(asked ?? ""));
    if (byName) return byName;
    // It is the designer's own name if a formula uses it.
    const texts = (): string[] =>
      [...grid.cells.flat(), ...asNamedSettings(call.settings).map(({ source }) => source.at(0, 0))].map(textOf);
    if (asked !== undefined && !texts().some((text) => text !== asked && namesIn(text).includes(FAMILY.name))) {
      throw badInput("noSuchFamily", { text: excerpt(asked), choices: families.map(({ id }) => id) });
    }

    const needs = (family: TunedFamily): string[] =>
      otherTablesOf(family).flatMap(([name, { optional }]) => (optional ? [] : name));
    const complete = ofTables.filter((family) =>
      needs(family).every((name) => isTable(settingNamed(call.settings, name))),
    );
    const byTables = complete
      .filter((family) => needs(family).length > 0)
      .sort((a, b) => needs(b).length - needs(a).length)[0];
    const [ofRows] = [...families.filter(({ rowTuning }) => rowTuning), ...families] as [Family];
    if (byTables) return byTables;
    if (stat === undefined ? ofRows.rowTuning?.fits(grid, call) : ofRows.rowTuning?.hasStat(stat)) return ofRows;
    const byStat = complete.filter(({ tuning }) => stat !== undefined && statIn(tuning, nameKey(stat)));
    const byHeaders = knowingMost(byStat.length > 0 ? byStat : complete, grid);
    const isRowsWithSlip = byStat.length === 0 && ofRows.rowTuning?.fits(grid, call);
    const [only] = [byStat, isRowsWithSlip ? [] : byHeaders].find(({ length }) => length === 1) ?? [];
    return only ?? ofRows;
  }

  /** The settings that describe the game, without those that describe the study. */
  private gameSettings({ settings, values }: TableCall, family: Family): Setting[] {
    const [ofCall, own] = [values.inputs.vocabulary, vocabularyOf(family)];
    return settings.flatMap((setting) => {
      const field = "name" in setting ? ofCall.find(setting.name) : undefined;
      if (!field || !("name" in setting)) return setting;
      // A preset that stands alone was taken for the first family's.
      const isPreset = field === ofCall.presets?.field && own?.preset(textOf(setting.source.at(0, 0)));
      if (isPreset && own?.presets) return { ...setting, name: own.presets.field.name };
      const isOwnValue = field.kind === "text" && field.holds === "table" && !isTable(setting);
      return isOwnValue || this.ofGames.has(field) || field === FAMILY || own?.named(field.name) ? setting : [];
    });
  }
}

/** Of the subjects that the setting `only` lists. Unless `mayLack`, each of them must be there. */
export function studyOf(tunable: Tunable, { values }: TableCall, knobs: readonly Knob[], mayLack = false): Study {
  const wanted = new Set(splitList(values.text(ONLY) ?? "").map(nameKey));
  const study = tunable.study(
    values.text(STAT),
    knobs,
    ({ id }) => wanted.size === 0 || wanted.has(nameKey(String(id))),
  );
  const found = new Set(study.subjects.map(({ id }) => nameKey(String(id))));
  const absent = [...wanted].find((key) => !found.has(key));
  if (absent !== undefined && !mayLack && !study.isOfWhole) throw badInput("noSuchId", { id: excerpt(absent) });
  return study;
}
