import { PRECISION, RUNS, SEED, STAT } from "../../../core/fields/run";
import { Vocabulary } from "../../../core/fields/vocabulary";
import { attempt, failureOf, isFailure } from "../../../core/messages/problem";
import { readSampling } from "../../../core/stats/sampling";
import { askedStat } from "../../../runtime/functions/asked-stat";
import type { Column, Declaration, FieldParameter, Row } from "../../../runtime/functions/declaration";
import { chineseOf, oneOf } from "../../../tables/result-columns";
import { rateOfLuck, reportOnLuck, type GapReport, type LuckReport } from "../crit-tasks";
import { ATTACKS, LUCK_FIELDS, P } from "../engine/fields";
import { noAnswer } from "../engine/problems";
import { readLuck, readRivals } from "../engine/read";
import { dealSequence } from "../engine/sequence";
import { METHOD_TEXTS } from "../texts";
import { TARGET_CHANCE } from "./chances";

const FIGHT: readonly FieldParameter[] = [
  TARGET_CHANCE,
  { field: ATTACKS, help: { en: "How many attacks the fight lasts.", zh: "一场战斗的攻击次数。" } },
];
const FIGHT_FIELDS = [P, ATTACKS, ...LUCK_FIELDS, RUNS, SEED, PRECISION];

interface Figure extends Column {
  of(report: LuckReport): number;
}

function gapsIn({ gaps }: LuckReport): GapReport {
  if (!gaps) throw noAnswer("noGaps");
  return gaps;
}

const USUAL_FIGURES: readonly Figure[] = [
  { name: "rate", zh: "暴击率", unit: "share", of: (report) => report.rate },
  { name: "first", zh: "首次概率", unit: "share", of: (report) => report.first },
  { name: "longest_streak", zh: "最长连续未暴击", unit: "count", of: (report) => report.longestStreak },
  { name: "forced", zh: "保底占比", unit: "share", of: (report) => report.forcedShare },
  { name: "doubles", zh: "连续暴击占比", unit: "share", of: (report) => gapsIn(report).doubles },
  { name: "gap_sd", zh: "间隔标准差", unit: "amount", of: (report) => gapsIn(report).sd },
];
const FIGURES: readonly Figure[] = [
  ...USUAL_FIGURES,
  { name: "rate_err", zh: "暴击率误差", unit: "share", of: (report) => report.rateError },
];

const DYNCRIT_SEQ: Declaration = {
  kind: "table",
  name: "DYNCRIT.SEQ",
  slow: true,
  help: {
    en: "Lists one fight's crits, attack by attack. A seed always gives the same sequence, so the game's code can be tested against it.",
    zh: "逐次列出一场战斗的暴击。同一随机种子永远给出同一序列，可用来校验游戏程序。",
  },
  parameters: FIGHT,
  vocabulary: new Vocabulary(FIGHT_FIELDS),
  columns: [
    { name: "attack", zh: "攻击序号", unit: "count" },
    { name: "crit", zh: "是否暴击", unit: "count" },
    { name: "chance", zh: "本次概率", unit: "share" },
    { name: "rate", zh: "累计暴击率", unit: "share" },
    { name: "drift", zh: "偏差", unit: "amount" },
    { name: "streak", zh: "连续未暴击", unit: "count" },
  ],
  example: { formula: '=DYNCRIT.SEQ(0.2, 40, "luck", "even")', column: "chance", gives: 0.2 },
  body: ({ values }) =>
    dealSequence(readLuck(values, values.number(P), "dynamic"), values.number(ATTACKS), readSampling(values).seed),
};

const DYNCRIT_RATE: Declaration = {
  kind: "simulated",
  name: "DYNCRIT.RATE",
  help: {
    en: 'The crit rate that players really get over a fight\'s attacks. It is exact, unless "luck" is "step", which is simulated.',
    zh: '玩家在一场战斗中实际得到的平均暴击率。结果是精确值，只有 "luck" 为 "step" 时靠模拟。',
  },
  parameters: FIGHT,
  vocabulary: new Vocabulary([...FIGHT_FIELDS, STAT]),
  example: { formula: "=DYNCRIT.RATE(0.2, 20)", gives: 0.1745, within: 0.0001 },
  async body(values, { pool, signal }) {
    const asked = askedStat(values, "rate");
    const figure = FIGURES.find(({ name }) => name === asked.name);
    if (!figure) throw asked.notAmong(FIGURES.map(({ name }) => name));
    const model = readLuck(values, values.number(P), "dynamic");
    const [attacks, sampling] = [values.number(ATTACKS), readSampling(values)];
    if (figure.name === "rate" && model.method !== "step") return rateOfLuck(pool, { model, attacks }, { signal });
    return figure.of(await reportOnLuck(pool, { model, attacks, sampling }, { signal }));
  },
};

const DYNCRIT_COMPARE: Declaration = {
  kind: "simulatedTable",
  name: "DYNCRIT.COMPARE",
  help: {
    en: "Compares the ways to roll crits (random, pity, PRD and more) by real rate, longest streak without a crit, and evenness.",
    zh: "对比各种暴击判定方式（真随机、保底、伪随机等）的实际暴击率、最长连续未暴击和均匀程度。",
  },
  parameters: FIGHT,
  vocabulary: new Vocabulary(FIGHT_FIELDS),
  columns: [{ name: "luck", zh: "随机方式", terms: chineseOf(METHOD_TEXTS) }, ...USUAL_FIGURES],
  extraColumn: oneOf(FIGURES),
  example: { formula: '=DYNCRIT.COMPARE(0.2, 20, "pity", 10)', column: "longest_streak", gives: 20 },
  body({ values }, { pool, signal }) {
    const [attacks, sampling] = [values.number(ATTACKS), readSampling(values)];
    const rows = readRivals(values, values.number(P)).map(async ({ luck, model }): Promise<Row> => {
      const report = isFailure(model)
        ? model
        : await reportOnLuck(pool, { model, attacks, sampling }, { signal }).catch(failureOf);
      const cellOf = (figure: Figure): Row[string] => (isFailure(report) ? report : attempt(() => figure.of(report)));
      return { luck, ...Object.fromEntries(FIGURES.map((figure) => [figure.name, cellOf(figure)])) };
    });
    return Promise.all(rows);
  },
};

export const FIGHT_LUCK_FUNCTIONS = [DYNCRIT_SEQ, DYNCRIT_RATE, DYNCRIT_COMPARE];
