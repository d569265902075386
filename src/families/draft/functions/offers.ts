import { DRAFT, PICK, REROLL, RUN } from "../engine/fields";
import { logOf } from "../engine/log";
import { itemAt } from "../engine/model";
import { oddsOf } from "../engine/odds";
import { ID_COLUMN, oneOf } from "../../../tables/result-columns";
import type { Column, TableDeclaration } from "../../../runtime/functions/declaration";
import { DraftCall, POOL } from "./call";

const WEIGHT: Column = { name: "weight", zh: "权重" };
const SHARE: Column = { name: "share", zh: "单抽占比" };
const WHY: Column = { name: "why", zh: "权重由来" };

export const DRAFT_ODDS: TableDeclaration = {
  kind: "table",
  name: "DRAFT.ODDS",
  slow: true,
  help: {
    en: "For a roguelike draft: each item's weight, its share of one draw, and its exact chance of being in the next offer.",
    zh: "肉鸽选卡：每件道具的权重、单抽占比，以及出现在下一次候选中的精确概率。",
  },
  parameters: [
    POOL,
    {
      name: "owned",
      optional: true,
      help: {
        en: 'The ids of the items that the player already holds, as a range or a list such as "bow, oil".',
        zh: "玩家已持有道具的编号：区域，或用逗号分隔的列表。",
      },
    },
  ],
  vocabulary: DRAFT.with([PICK, REROLL]),
  columns: [ID_COLUMN, WEIGHT, SHARE, { name: "offered", zh: "入选概率" }],
  extraColumn: oneOf([WHY]),
  example: {
    formula: '=DRAFT.ODDS({"id","tags";"torch","fire";"oil","fire";"bow","arrow";"net","trap"}, "oil")',
    column: "share",
    gives: 0.3,
  },
  body(call) {
    const { draft, values } = new DraftCall(call).single();
    const odds = oddsOf(draft, values.optional(PICK) ?? draft.rules.owned.length + 1, values.number(REROLL));
    const wantsWhy = call.columns.includes(WHY.name);
    return draft.pool.rowOrder.map((item) => {
      const { weight, share, offered, why } = odds[item] ?? {};
      return { id: itemAt(draft.pool, item).id, weight, share, offered, why: wantsWhy ? why?.() : undefined };
    });
  },
};

export const DRAFT_LOG: TableDeclaration = {
  kind: "table",
  name: "DRAFT.LOG",
  slow: true,
  help: {
    en: 'Lists one draft run\'s offers and picks, with the reason for each weight. Add "run",2 to see another run.',
    zh: '列出一局肉鸽选卡的每次候选与选择，以及每个权重的由来。加上 "run",2 可查看另一局。',
  },
  parameters: [POOL],
  vocabulary: DRAFT.with([RUN]),
  columns: [
    { name: "pick", zh: "第几次选择" },
    { name: "reroll", zh: "已刷新" },
    ID_COLUMN,
    WEIGHT,
    SHARE,
    { name: "via", zh: "入选方式" },
    { name: "action", zh: "玩家操作" },
    WHY,
  ],
  example: {
    formula: '=DRAFT.LOG({"id","kind";"bow","tower";"oil","buff";"net","trap";"gold","buff"}, "guarantee", "tower:1")',
    column: "via",
    gives: "guarantee",
  },
  body(call) {
    const { draft, values } = new DraftCall(call).single();
    return logOf(draft, values.number(RUN) - 1).map((line) => ({ id: itemAt(draft.pool, line.item).id, ...line }));
  },
};
