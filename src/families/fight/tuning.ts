import * as combat from "../../core/fields/combat";
import { isBlankGiven } from "../../core/fields/source";
import type { Text } from "../../core/messages/catalog";
import { attempt } from "../../core/messages/problem";
import { compareText, nameKey } from "../../core/names";
import type { Measured, TunedStat, Tuning } from "../../runtime/tuning/declaration";
import { COST, HASTE, STAT_FIELDS } from "./engine/fields";
import {
  figureOf,
  readTimeStat,
  shareFigure,
  SHARE_STATS,
  timeStatNamed,
  tracesOf,
  type Figure,
} from "./engine/figures";
import type { FightModel, Match, TableName } from "./engine/model";
import { DRAW } from "./engine/play/arena";
import { noAnswer, says } from "./engine/problems";
import { Row } from "./engine/rules/row";
import type { Tally } from "./engine/tally";
import { readTeams, readTerms } from "./engine/terms";
import { lineUpOf } from "./line-up";
import { FIGHT_TASKS } from "./simulate";
import { settingsOfCall } from "./tables/model";

type Stat = TunedStat<FightModel, Tally>;

const { ATK, HP, DEF, CRIT_RATE, CRIT_MULT, DODGE, PEN, LEVEL, GLANCE_MULT } = combat;
/** In these a skill's 0 is a blank, and leaves its caster's value standing. */
const CASTERS_IF_ZERO = [ATK, LEVEL, GLANCE_MULT];

/** Nothing but a skill reads these of its caster, and a number in the skill's own cell takes their place. */
const ONLY_OF_SKILLS = [combat.MULT, combat.HITS, combat.COOLDOWN, combat.CAST, COST];

const OF_TEAMS = {
  win_rate: { en: "Win rate", zh: "胜率" },
  draw_rate: { en: "Draw rate", zh: "平局率" },
  time: { en: "Fight length", zh: "战斗时长" },
  time_p50: { en: "Fight length P50", zh: "战斗时长 P50" },
  time_p90: { en: "Fight length P90", zh: "战斗时长 P90" },
  ttk: { en: "Time to win", zh: "获胜用时" },
  ttk_p50: { en: "Time to win P50", zh: "获胜用时 P50" },
  ttk_p90: { en: "Time to win P90", zh: "获胜用时 P90" },
};
export const OF_UNITS = {
  ...OF_TEAMS,
  survival: { en: "Survival", zh: "存活率" },
  dps: { en: "DPS", zh: "DPS" },
  damage: { en: "Damage", zh: "伤害" },
  taken: { en: "Damage taken", zh: "承受伤害" },
  healing: { en: "Healing", zh: "治疗" },
  overkill: { en: "Overkill", zh: "溢出伤害" },
};

export const measured = ({ value, ...rest }: Figure): Measured => ({ mean: value, ...rest });

function statsOf(
  labels: Readonly<Record<string, Text>>,
  figure: (name: string, tally: Tally, index: number, model: FightModel) => Figure,
): Pick<Tuning<FightModel, Match, Tally>, "stats" | "otherStat"> {
  const stat = (name: string, label: Text): Stat => ({
    label,
    unit: SHARE_STATS.includes(name) ? "share" : "amount",
    read: (tally, { index, model }) => measured(figure(name, tally, index, model)),
  });
  return {
    stats: Object.fromEntries(Object.entries(labels).map(([name, label]) => [name, stat(name, label)])),
    otherStat: (name) => timeStatNamed(name) && stat(name, { en: name, zh: name }),
  };
}

const COMMON = {
  sampler: FIGHT_TASKS.runs,
  sampling: (model) => readTerms(model).sampling,
  traces: tracesOf,
  settingsIn: ({ settings }) => settings.map(({ name, value }) => [name, value]),
} satisfies Partial<Tuning<FightModel, Match, Tally>>;

/** Each cell of the matrix is a subject, whose index is its side in the fight that the pair has. */
const OF_MATRIX: Tuning<FightModel, Match, Tally> = {
  ...COMMON,
  ...statsOf(OF_TEAMS, (name, tally, team) => {
    const ofTimes = timeStatNamed(name);
    const figure = ofTimes ? readTimeStat(ofTimes, tally, team) : shareFigure(tally, name === "win_rate" ? team : DRAW);
    if (!figure) throw noAnswer("neverWins");
    return figure;
  }),
  subjects(model) {
    const { rows, columns } = lineUpOf(model);
    // By name, so that a pair meets the same luck in a version whose rows are in another order.
    const byName = [...new Set([...rows, ...columns])].sort((a, b) => compareText(a.name, b.name));
    const inputs = byName.map((one) =>
      byName.map((other) => (each: FightModel) => ({ model: each, teams: [one, other] })),
    );
    return rows.flatMap((one) =>
      columns.map((other) => {
        const [a, b] = [byName.indexOf(one), byName.indexOf(other)];
        const input = inputs[Math.min(a, b)]?.[Math.max(a, b)];
        return { id: `${one.name} vs ${other.name}`, index: Number(a > b), input };
      }),
    );
  },
};

/** Each unit that fights is a subject, and the stat is its own. */
export const FIGHT_TUNING: Tuning<FightModel, Match, Tally> = {
  ...COMMON,
  ...statsOf(OF_UNITS, (name, tally, index, { units }) => figureOf(tally, units[index]?.id ?? "", name)),
  usualStat: "dps",
  input: (model) => ({ model, teams: readTeams(model) }),
  subjects(model) {
    const fighting = new Set(readTeams(model).flatMap(({ units }) => units.map(nameKey)));
    return model.units.flatMap(({ id }, index) => (fighting.has(nameKey(id)) ? { id, index } : []));
  },
  ofViews: { matrix: OF_MATRIX },
  usualFields: [ATK, HP, DEF, CRIT_RATE, CRIT_MULT, DODGE, PEN, HASTE],
  pricedIn: ATK,
  isEndless: (reason) => says(reason, "neverWins"),
  isTooCostly: (reason) => says(reason, "fightTooBusy"),
  replacedIn: (field, { skills }) =>
    ONLY_OF_SKILLS.includes(field) &&
    skills.every((row) => typeof attempt(() => Row.of("skills", row).number(field)) === "number")
      ? skills[0]?.id
      : undefined,
  inherits: ({ table, field }, cell) =>
    table === "skills" &&
    STAT_FIELDS.includes(field) &&
    (cell === undefined || (CASTERS_IF_ZERO.includes(field) && (cell === 0 || isBlankGiven(cell)))),
  keepTo: ({ table, position, field }, model) => ({
    ...model,
    [table]: model[table as TableName].map((row, index) =>
      index === position ? row : { ...row, fields: row.fields.filter(({ name }) => name !== field.name) },
    ),
  }),
  settingsOf: settingsOfCall,
  title: { en: "The fight", zh: "战斗单位" },
  subjectLabel: { en: "Unit to tune", zh: "要调整的单位" },
};
