// From the Stages table and a fight's four to a campaign.
import { HP } from "../../../core/fields/combat";
import { namesIn } from "../../../core/fields/inputs";
import { FIGHT_LENGTH } from "../../../core/fields/run";
import { excerpt } from "../../../core/messages/phrase";
import { nameKey } from "../../../core/names";
import { isMapping, settingValues } from "../../../runtime/family/bind-tables";
import type { BoundTable, BoundTables, Reader, TableShape } from "../../../runtime/family/family";
import { bind } from "../../../tables/bind";
import { directiveOf } from "../../../tables/directives";
import { spellingsOf } from "../../../tables/headers";
import { SKILLS } from "../engine/fields";
import { TABLE_NAMES, type Entry, type FightModel, type FightRow, type Team } from "../engine/model";
import { teamsIn } from "../engine/terms";
import { FIGHT_READER } from "../tables/model";
import type { Fixture } from "../trim";
import { Enemies } from "./enemies";
import { ENEMY, PARTY, STAGE, STAGE_COLUMNS, STAGE_SETTINGS, WAVE } from "./fields";
import { badInput, phrase } from "./problems";
import { readStageRows, type StageRow } from "./rows";
import { askOfStages, refuseUnread } from "./unread";

export interface Stage {
  readonly id: string | number;
  /** Rows of Units, each with its wave. */
  readonly enemies: readonly FightRow[];
  readonly timeLimit: Entry | undefined;
}

/** A game's stages in their order, and who is sent through them. */
export interface Campaign {
  readonly fight: FightModel;
  readonly stages: readonly Stage[];
  /** None until the setting is given, so that the pane can list the units to pick from. */
  readonly parties: readonly Team[];
}

const MOST_PARTIES = 8;

const STAGES: TableShape = {
  title: phrase("stagesTable").text,
  help: {
    en: "The Stages table with its header: stage, wave, unit, count. Any other column replaces the unit's.",
    zh: "含表头的关卡表：关卡、波次、单位、数量。其他列会替换单位的同名列。",
  },
  vocabulary: STAGE_COLUMNS,
  hasNoIds: true,
  standsIn: "units",
  repeats: { fields: [STAGE, WAVE] },
  recognisedBy: [[STAGE], [ENEMY]],
  sheetNames: /wave|波次|刷怪/i,
  bind(request) {
    // A stat among the settings is the units', and no column here hides it.
    const settings = request.settings.filter((setting) => directiveOf(setting) || !STAGE_SETTINGS.find(setting.name));
    const binding = bind({ ...request, settings, blanksArriveAsZero: false });
    const [units] = request.neighbours ?? [];
    const replaced = new Set(units?.table.columns.flatMap(({ names }) => names.map(nameKey)));
    const own = { ...binding, unread: () => binding.unread().filter((header) => !replaced.has(nameKey(header))) };
    return { ...own, questions: [...binding.questions, ...askOfStages(own, request.table)] };
  },
};

/** Whether a column of Stages that gives no field changes anything: Units has it too, or some formula names it. */
function columnCounter(fight: FightModel, { settings }: BoundTables, units: BoundTable): (header: string) => boolean {
  const cells = TABLE_NAMES.flatMap((name) => fight[name]).flatMap(({ fields, columns }) => [...fields, ...columns]);
  const mappings = Object.values(units.binding.mapping).flatMap((choice) =>
    choice && "formula" in choice ? choice.formula : [],
  );
  const texts = [...cells.map(({ value }) => value), ...settings.map(({ source }) => source.at(0, 0)), ...mappings];
  const named = [...new Set(texts)].flatMap((text) => (typeof text === "string" ? namesIn(text) : []));
  const ofUnits = units.table.columns.flatMap(({ names }) => names.flatMap(spellingsOf).map(nameKey));
  const used = new Set([...ofUnits, ...named.map((name) => name.slice(name.indexOf(".") + 1))]);
  return (header) => used.has(nameKey(header));
}

function timeLimitOf(id: Stage["id"], rows: readonly StageRow[]): Entry | undefined {
  const [first, ...others] = rows.flatMap(({ timeLimit }) => timeLimit ?? []);
  const odd = others.find(({ value }) => value !== first?.value);
  if (first && odd) throw badInput("twoTimeLimits", { ...odd, other: first.value, stage: excerpt(String(id)) });
  return first && { name: FIGHT_LENGTH.name, value: first.value, place: first.subject };
}

function stagesOf(rows: readonly StageRow[], enemies: Enemies): Stage[] {
  const byStage = new Map<string, { id: Stage["id"]; rows: StageRow[] }>();
  for (const row of rows) {
    const stage = byStage.get(nameKey(String(row.stage))) ?? { id: row.stage, rows: [] };
    stage.rows.push(row);
    byStage.set(nameKey(String(row.stage)), stage);
  }
  return [...byStage.values()].map(({ id, rows: own }) => {
    const present = own.filter(({ count }) => count?.value !== 0);
    if (present.length === 0) throw badInput("stageIsEmpty", { stage: excerpt(String(id)) });
    return { id, enemies: enemies.of(present), timeLimit: timeLimitOf(id, own) };
  });
}

function partiesOf(fight: FightModel, { settings }: BoundTables): Team[] {
  const values = settingValues(STAGE_SETTINGS, settings);
  const text = values.text(PARTY);
  const parties = text === undefined ? [] : teamsIn(fight, text, values.subject(PARTY));
  if (parties.length > MOST_PARTIES) throw badInput("tooManyParties", { count: parties.length, limit: MOST_PARTIES });
  return parties;
}

const { units: UNITS, ...OTHER_TABLES } = FIGHT_READER.tables as Readonly<Record<"units", TableShape>>;

/** The stages name their units, so these need no column of skills to be told by. A mapping may give them theirs. */
const UNITS_OF_STAGES: TableShape = { ...UNITS, recognisedBy: [[HP, SKILLS]], namedIn: [["stages", ENEMY]] };

export const STAGES_READER: Reader<Campaign> = {
  tables: { stages: STAGES, units: UNITS_OF_STAGES, ...OTHER_TABLES },
  vocabulary: STAGE_SETTINGS,
  usesSetting: ({ fight }, name) => FIGHT_READER.usesSetting?.(fight, name),
  read(bound, doubt) {
    const settings = bound.settings
      .filter(({ name }) => STAGE_SETTINGS.find(name) !== PARTY)
      .filter((setting) => !isMapping(STAGES_READER, setting));
    const { units } = bound.tables;
    if (!units) throw badInput("stagesNeedUnits");
    const fight = FIGHT_READER.read({ ...bound, settings }, doubt);
    const counts = columnCounter(fight, bound, units);
    const rows = readStageRows(bound.main, counts);
    refuseUnread(bound.main, rows, counts);
    return { fight, stages: stagesOf(rows, new Enemies(units, fight.units)), parties: partiesOf(fight, bound) };
  },
};

export function fixtureOf({ enemies, timeLimit }: Stage, party: Team): Fixture {
  return {
    teams: [party, { name: "", units: enemies.map(({ id }) => id) }],
    units: enemies,
    settings: timeLimit ? [timeLimit] : [],
  };
}
