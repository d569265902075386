import { numberField, textField } from "../../../core/fields/field";
import { STAT } from "../../../core/fields/run";
import type { Source } from "../../../core/fields/source";
import { FIGHT } from "../../../families/fight/engine/fields";
import { nameKey, splitList } from "../../../core/names";
import { COMBAT } from "../../../families/skill/engine/vocabulary";
import type { Batch } from "../../../families/skill/batch/prepare";
import { fightStudy } from "../../../families/fight/tuning/fight-study";
import { skillStudy } from "../../../families/skill/tuning/skill-study";
import type { Study } from "../subject";
import { excerpt } from "../../../core/messages/phrase";
import { badInput } from "../problems";
import { parseArea } from "../../../tables/address";
import { NO_CELLS, type Grid } from "../../../tables/cells";
import { settingsOfCall, FIGHT_READER } from "../../../families/fight/tables/model";
import type { NamedSetting, Setting } from "../../../tables/settings";
import { batchOf } from "../../../families/skill/functions/simulate-table";
import type { TableCall } from "../../functions/declaration";
import { readModel, bindGrids } from "../../family/bind-tables";

export const GOAL = numberField("goal", { en: "Goal", zh: "目标值" }, { min: -Infinity, zero: "never" });
const ONLY = textField("only", { en: "Only these ids", zh: "只算这些编号" }, { holds: "list" });

const OTHER_TABLES = [
  ["skills", "Skills table", "技能表"],
  ["effects", "Effects table", "效果表"],
  ["statuses", "Statuses table", "状态表"],
] as const;
const AFTER = "after.";

/** Giving `skills` makes the table one of units, and the study a fight. */
const TABLE_FIELDS = OTHER_TABLES.map(([name, en, zh]) => textField(name, { en, zh }, { holds: "table" }));
export const AFTER_FIELDS = OTHER_TABLES.map(([name, en, zh]) =>
  textField(AFTER + name, { en: `${en}, new version`, zh: `新版${zh}` }, { holds: "table" }),
);
export const STUDY = FIGHT.with([...TABLE_FIELDS, ONLY, textField("id", { en: "Id", zh: "编号" })]);

function gridOf(source: Source): Grid {
  const cells = Array.from({ length: source.rows }, (_, row) =>
    Array.from({ length: source.columns }, (__, column) => source.at(row, column)),
  );
  const place = source.place?.(0, 0);
  const corner = typeof place === "string" ? parseArea(place) : undefined;
  return { sheet: corner ? "?" : "", top: corner?.top ?? 0, left: corner?.left ?? 0, cells };
}

function named(settings: readonly Setting[], name: string): NamedSetting | undefined {
  return settings.findLast((setting): setting is NamedSetting => "name" in setting && nameKey(setting.name) === name);
}

export function rangeSetting({ settings }: TableCall, name: string): Grid | undefined {
  const setting = named(settings, name);
  return setting && gridOf(setting.source);
}

/** The settings that describe the game, without those that describe the study. */
function gameSettings({ settings, values }: TableCall): Setting[] {
  const isOwn = (name: string): boolean => {
    const field = values.inputs.vocabulary.find(name);
    return field !== undefined && !FIGHT.fields.includes(field);
  };
  return settings.filter((setting) => !("name" in setting && isOwn(setting.name)));
}

function restricted(study: Study, { values }: TableCall, mustExist: boolean): Study {
  const wanted = splitList(values.text(ONLY) ?? "").map(nameKey);
  if (wanted.length === 0) return study;
  const subjects = study.subjects.filter(({ id }) => wanted.includes(nameKey(String(id))));
  const absent = wanted.find((key) => !subjects.some(({ id }) => nameKey(String(id)) === key));
  if (absent !== undefined && mustExist) throw badInput("noSuchId", { id: excerpt(absent) });
  return { ...study, subjects };
}

/** The study of one of a call's tables. `batch` is there for skill rows, whose goal may be a column or a formula. */
export function studyOf(call: TableCall, parameter: string): Study & { readonly batch?: Batch } {
  const grid = call.ranges[parameter] ?? NO_CELLS;
  const mustExist = parameter === "table";
  const [skills, effects, statuses] = OTHER_TABLES.map(
    ([name]) => (parameter === "after" ? rangeSetting(call, AFTER + name) : undefined) ?? rangeSetting(call, name),
  );
  const { values } = call;
  const stat = values.text(STAT) ?? "dps";
  if (skills) {
    const grids = Object.entries({ units: grid, skills, effects, statuses }).map(
      ([name, each]) => [name, each && { grid: each }] as const,
    );
    const settings = settingsOfCall({ settings: gameSettings(call) });
    const { model } = readModel(
      FIGHT_READER,
      bindGrids(FIGHT_READER, Object.fromEntries(grids), settings, values.inputs.blanksArriveAsZero),
    );
    return restricted(fightStudy(model, stat), call, mustExist);
  }
  const goals = values.inputs.layersOf(GOAL.name).map(({ source }) => ({ name: GOAL.name, source }));
  const batch = batchOf(grid, { values, settings: [...gameSettings(call), ...goals.slice(0, 1)] }, COMBAT.with([GOAL]));
  return { ...restricted(skillStudy(batch, stat), call, mustExist), batch };
}
