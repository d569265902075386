import { effectiveHp } from "../engine/effective-hp";
import { numberField } from "../../../core/fields/field";
import { COMBAT } from "../../skill/engine/vocabulary";
import { noAnswer } from "../engine/problems";
import type { Declaration } from "../../../runtime/functions/declaration";
import { DEF, HP } from "../../../runtime/functions/combat-parameters";

const RAW_DPS = numberField("raw_dps", { en: "Raw DPS", zh: "原始 DPS" });

export const DURABILITY_FUNCTIONS: readonly Declaration[] = [
  {
    kind: "value",
    name: "EHP",
    help: {
      en: "Effective HP: how much raw damage a target can take, counting its defence, dodge and block.",
      zh: "有效生命：计入防御、闪避和格挡后，目标能承受多少原始伤害。",
    },
    parameters: [HP, DEF],
    vocabulary: COMBAT,
    example: { formula: '=EHP(1000, 60, "k", 100)', gives: 1600 },
    body: effectiveHp,
  },
  {
    kind: "value",
    name: "TTK",
    help: {
      en: "A quick estimate of the seconds to kill: effective HP divided by raw DPS. SIMTTK counts whole hits instead.",
      zh: "估算击杀时间（秒）：有效生命 ÷ 原始 DPS。要逐次计算命中，请用 SIMTTK。",
    },
    parameters: [
      HP,
      {
        field: RAW_DPS,
        help: { en: "Damage per second, before the target's defence reduces it.", zh: "未经目标防御减免的每秒伤害。" },
      },
      {
        ...DEF,
        optional: true,
        onlyByPosition: true,
        help: {
          en: "The target's defence. Leave it out if the DPS already allows for it.",
          zh: "目标的防御。如果 DPS 已经计入防御，请留空。",
        },
      },
    ],
    vocabulary: COMBAT.with([RAW_DPS]),
    example: { formula: "=TTK(10000, 500, 300)", gives: 26 },
    body(values) {
      const rawDps = values.number(RAW_DPS);
      const ehp = effectiveHp(values);
      if (rawDps === 0) throw noAnswer("noRawDps", { subject: values.subject(RAW_DPS) });
      return ehp / rawDps;
    },
  },
];
