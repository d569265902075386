import { numberField } from "../../../core/fields/field";
import { STAT } from "../../../core/fields/run";
import type { Values } from "../../../core/fields/values";
import { Vocabulary } from "../../../core/fields/vocabulary";
import { askedStat, PERCENTILE_CHOICES, percentNamed } from "../../../runtime/functions/asked-stat";
import type { Declaration, FieldParameter, Row, Runtime } from "../../../runtime/functions/declaration";
import { reportOnTries, tabulateTries } from "../banner-tasks";
import { meanTries, trueRate, worstCase, type Banner } from "../engine/banner";
import { baseChanceFor } from "../engine/banner-base";
import { BANNER_FIELDS, readBanner } from "../engine/banner-fields";
import { refuseEndless } from "../engine/banner-tries";
import { P, PITY } from "../engine/fields";
import { noAnswer } from "../engine/problems";

const RATE = numberField("rate", { en: "True rate", zh: "综合概率" }, { quantity: "chance" });

const BASE_CHANCE: FieldParameter = {
  field: P,
  help: { en: "The base chance of one pull or try, such as 0.6%.", zh: "每抽的基础概率，例如 0.6%。" },
};
const GUARANTEE: FieldParameter = {
  field: PITY,
  help: {
    en: 'Hard pity: the pull that is sure to succeed, such as 90, or "none".',
    zh: '硬保底：第几抽必出，例如 90；没有保底则写 "none"。',
  },
};
const BANNER = new Vocabulary([P, ...BANNER_FIELDS]);

const bannerIn = (values: Values): Banner => readBanner(values, values.number(P));

const PITY_RATE: Declaration = {
  kind: "value",
  name: "PITY.RATE",
  slow: true,
  help: { en: "The true rate of a drop or banner once pity is counted.", zh: "计入保底后，掉落或卡池的综合概率。" },
  parameters: [BASE_CHANCE, GUARANTEE],
  vocabulary: BANNER,
  example: { formula: "=PITY.RATE(0.2, 10)", gives: 0.22406, within: 0.00001 },
  body: (values) => trueRate(bannerIn(values)),
};

const PITY_BASE: Declaration = {
  kind: "value",
  name: "PITY.BASE",
  slow: true,
  help: {
    en: "The base chance to set so that, with pity counted, the true rate is the one you want.",
    zh: "反推基础概率：使计入保底后的综合概率恰好等于目标值。",
  },
  parameters: [
    { field: RATE, help: { en: "The true rate that you want, pity included.", zh: "想要达到的综合概率（含保底）。" } },
    GUARANTEE,
  ],
  vocabulary: new Vocabulary([RATE, ...BANNER_FIELDS]),
  example: { formula: "=PITY.BASE(0.2, 10)", gives: 0.16834, within: 0.00001 },
  body: (values) => baseChanceFor(readBanner(values, 0), values.number(RATE), values.subject(PITY)),
};

async function triesStat(values: Values, { pool, signal }: Runtime): Promise<number> {
  const [{ name, notAmong }, banner] = [askedStat(values, "mean"), bannerIn(values)];
  refuseEndless(banner);
  if (name === "mean" && banner.spark === Infinity) return meanTries(banner);
  if (name === "mean" || name === "sd") return (await reportOnTries(pool, { banner, shares: [] }, { signal }))[name];
  const percent = percentNamed(name);
  if (percent === undefined) throw notAmong(["mean", "sd", ...PERCENTILE_CHOICES]);
  if (percent < 100)
    return (await reportOnTries(pool, { banner, shares: [percent / 100] }, { signal })).enough[0] ?? NaN;
  if (worstCase(banner) === Infinity) throw noAnswer("noWorstCase");
  return worstCase(banner);
}

const PITY_TRIES: Declaration = {
  kind: "simulated",
  name: "PITY.TRIES",
  help: {
    en: 'The mean number of pulls to get the prize. Add "stat","p90" for the number that is enough for 90% of players.',
    zh: '出货所需的平均抽数。加上 "stat","p90" 可得 90% 的玩家在多少抽内出货。',
  },
  parameters: [BASE_CHANCE, GUARANTEE],
  vocabulary: BANNER.with([STAT]),
  example: { formula: '=PITY.TRIES(0.006, 90, "soft=74; step=6%")', gives: 62.297, within: 0.001 },
  body: triesStat,
};

const PITY_DIST: Declaration = {
  kind: "simulatedTable",
  name: "PITY.DIST",
  help: {
    en: "Lists the chance of getting the prize on each pull, and by each pull.",
    zh: "列出恰好在第几抽出货的概率，以及累计概率。",
  },
  parameters: [BASE_CHANCE, GUARANTEE],
  vocabulary: BANNER,
  columns: [
    { name: "tries", zh: "抽数", unit: "count" },
    { name: "chance", zh: "概率", unit: "share" },
    { name: "cumulative", zh: "累计概率", unit: "share" },
  ],
  example: { formula: "=PITY.DIST(0.2, 10)", column: "chance", gives: 0.2 },
  async body({ values }, { pool, signal }) {
    const banner = bannerIn(values);
    const worst = worstCase(banner);
    let sum = 0;
    return (await tabulateTries(pool, banner, { signal })).map((chance, index): Row => {
      sum += chance;
      return { tries: index + 1, chance, cumulative: index + 1 === worst ? 1 : Math.min(sum, 1) };
    });
  },
};

export const BANNER_FUNCTIONS = [PITY_RATE, PITY_BASE, PITY_TRIES, PITY_DIST];
