import { constantSource } from "../../core/fields/source";
import { singleSettings, viewFunction } from "../../runtime/family/functions";
import type { Declaration, RangeParameter } from "../../runtime/functions/declaration";
import { textOf } from "../../tables/cells";
import { UNKNOWNS } from "./engine/fields";
import { LOG_READER } from "./read-log";
import { FIT, HITS, RATES } from "./views";

const LOG = '{"id","atk","def","observed";"slash",1000,300,769;"stab",1000,300,1153;"bite",900,1250,400}';

const CONSTANTS: RangeParameter = {
  name: UNKNOWNS.name,
  holds: "list",
  help: {
    en: 'The unknown constants: fields, or names in your formula, as in "k, crit_mult".',
    zh: '未知的常数：字段，或你的公式中的名称，例如 "k, crit_mult"。',
  },
};

/** A cell has nowhere else to say that a fit is poor. */
const NOTE = { name: "note", zh: "说明", onlyIfFilled: true };

const FITTED = viewFunction(
  LOG_READER,
  { ...FIT, columns: [...FIT.columns, NOTE] },
  {
    name: "DMG.FIT",
    help: {
      en: "Finds the unknown constants of a damage rule from a log of hits, each with its error.",
      zh: "根据伤害日志反推伤害公式中的未知常数，并给出误差。",
    },
    example: {
      formula: `=DMG.FIT(${LOG}, "k", "crit_rate=20%; round=floor")`,
      column: "value",
      gives: 1000,
      within: 3,
    },
    settingsOf: (call) => {
      const names = call.ranges[CONSTANTS.name]?.cells.flat().map(textOf) ?? [];
      return [...singleSettings(call), { name: UNKNOWNS.name, source: constantSource(names.join()) }];
    },
  },
);

export const VERIFY_FUNCTIONS: readonly Declaration[] = [
  viewFunction(LOG_READER, HITS, {
    name: "DMG.VERIFY",
    help: {
      en: "Checks hits logged by the game against the damage rule: which outcome explains each, or how far off it is.",
      zh: "用伤害规则核对游戏日志：每条记录由哪种判定结果得出，或者偏差多少。",
    },
    example: { formula: `=DMG.VERIFY(${LOG}, "crit_rate=20%; round=floor")`, column: "expected", gives: 769 },
  }),
  viewFunction(LOG_READER, RATES, {
    name: "DMG.RATES",
    help: {
      en: "How often a log of hits shows a miss, a crit and each other outcome, and whether that fits the stated chances.",
      zh: "统计伤害日志中未命中、暴击等结果的频率，并检验是否符合设定的概率。",
    },
    example: {
      formula: `=DMG.RATES(${LOG}, "crit_rate=20%; round=floor")`,
      column: "seen",
      gives: 0.333,
      within: 0.001,
    },
  }),
  { ...FITTED, parameters: [...FITTED.parameters, CONSTANTS] },
];
