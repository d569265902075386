import { messagesOf } from "../../../core/messages/problem";

export const VERIFY_PROBLEMS = {
  noObserved: {
    en: "The log has no column of the damage that the game dealt. Head it observed, or name it with map.observed.",
    zh: "日志中没有游戏实际造成伤害的列。请把表头写成 observed（实际伤害），或用 map.observed 指定。",
  },
  mayBeObserved: {
    en: "{column} may be the damage that the game dealt, or the skill's own flat damage.",
    zh: "{column} 可能是游戏实际造成的伤害，也可能是技能自带的固定伤害。",
  },
  mayBeOutcome: {
    en: "There is only yes or no under {columns}, which most likely says how each hit was rolled, and not its chance.",
    zh: "{columns} 列中只有“是”和“否”两种值，多半记录的是每次攻击的判定结果，而不是概率。",
  },
  toleranceInPoints: {
    en: 'tolerance is "{text}", but it counts points of damage. For a share, write {text}*observed.',
    zh: "tolerance 是“{text}”，但它的单位是伤害点数。如要按比例，请写成 {text}*observed。",
  },
  observedBlank: {
    en: "{subject} is blank. Write 0 for a hit that dealt nothing, or leave the row out with where.",
    zh: "{subject} 是空的。没有伤害请写 0，或用 where 排除这一行。",
  },
  noHits: { en: "The log holds no hits.", zh: "日志中没有记录。" },
  tooManyHits: {
    en: "The log has {count} hits, and the limit is {limit}. Choose some with where.",
    zh: "日志有 {count} 条记录，上限是 {limit} 条。请用 where 选取一部分。",
  },
  unexplained: {
    en: "No roll of the rule gives {count} of the {total} hits. The farthest is the hit {id}: the game dealt {observed}, and the nearest that the rule gives is {expected}.",
    zh: "{total} 条记录中有 {count} 条无法由规则的任何判定得出。偏差最大的是 {id}：游戏造成 {observed}，规则最接近的结果是 {expected}。",
  },
  rateDiffers: {
    en: "The outcome {outcome} comes up in {seen} of the {total} attacks, but the rule gives {expected}. Luck does not explain that.",
    zh: "{total} 次攻击中，{outcome}占 {seen}，而规则给出的是 {expected}。这不是运气能解释的。",
  },
  outcomeImpossible: {
    en: "The log names the outcome {outcome} in {count} of the {total} attacks, where the rule gives it no chance. The first is the hit {id}. If the game is right, give {field}.",
    zh: "{total} 次攻击中，有 {count} 次被日志记为{outcome}，而按规则它们不可能{outcome}。第一条是 {id}。如果游戏没有错，请给出 {field}。",
  },
  rateNotJudged: {
    en: "The crit rate was not judged, since this method of luck has no exact long-run rate.",
    zh: "这种随机方式没有精确的长期暴击率，因此没有检验暴击率。",
  },
  explainsHits: {
    en: 'A convention would explain it: {convention}. With "{settings}", {left} of the {total} hits are left unexplained.',
    zh: "可能是约定不同：{convention}。设置“{settings}”后，{total} 条记录中还有 {left} 条无法解释。",
  },
  explainsRates: {
    en: 'A convention would explain the rates: {convention}. With "{settings}", they fit.',
    zh: "概率不符可能是约定不同：{convention}。设置“{settings}”后即可吻合。",
  },

  nothingToFit: {
    en: "Name from 1 to {limit} constants to fit in the setting fields, such as k.",
    zh: "请在设置项 fields 中列出 1 到 {limit} 个要拟合的常数，例如 k。",
  },
  notAConstant: {
    en: "{name} is no number that the rule reads. Fit a field such as k, or a name that the formula uses.",
    zh: "{name} 不是规则用到的数值。请拟合 k 这样的字段，或公式中用到的名称。",
  },
  constantInLog: {
    en: "{name} is a column of the log, so it is not unknown. Pass the column over with ignore, to fit one value for all rows.",
    zh: "{name} 是日志中的一列，并非未知常数。如果要为所有行拟合同一个值，请用 ignore 忽略这一列。",
  },
  chanceNotFitted: {
    en: "{name} sets how the hits vary and not how hard they are, so it is not fitted. Give it a value; DMG.RATES says how often each outcome came up.",
    zh: "{name} 决定的是伤害如何随机变化而不是伤害大小，因此不能拟合。请直接给出它的值；DMG.RATES 可以列出各结果出现的频率。",
  },
  noDamageToFit: { en: "No hit of the log dealt any damage.", zh: "日志中没有造成伤害的记录。" },
  noEffect: {
    en: "The log says nothing about {name}: near the best value, no hit in it would change with another. Check that the rule uses this name, and that it can give such hits at all.",
    zh: "日志无法确定 {name}：在最佳值附近换一个值，日志中的任何一条记录都不会变。请检查规则是否用到了这个名称，以及它是否可能算出这样的伤害。",
  },
  cannotTellApart: {
    en: "The log cannot tell {names} apart: many sets of values give the same hits. Fix one of them, or log hits in which they act differently.",
    zh: "日志无法区分 {names}：很多组取值都会得到相同的伤害。请固定其中一个，或补充能让它们作用不同的记录。",
  },
  hardlyApart: {
    en: "The log hardly tells {names} apart, so their errors are wide. Log hits over a wider range.",
    zh: "日志几乎无法区分 {names}，所以误差很大。请补充范围更广的记录。",
  },
  poorFit: {
    en: "Even the best values miss the hits by about {miss} points, which rounding and the spread do not explain. The rule itself may differ.",
    zh: "即使取最佳值，与记录仍相差约 {miss} 点，取整和浮动都无法解释。规则本身可能不对。",
  },
  straysLeftOut: {
    en: "{count} of {total} hits lie far from the rest, and were left out. If they are crits, give crit_rate.",
    zh: "{total} 条记录中有 {count} 条明显偏离，未参与拟合。如果它们是暴击，请给出 crit_rate。",
  },
  fittedToSome: {
    en: "The fit uses {count} hits, spread evenly over the log.",
    zh: "拟合使用了在日志中均匀抽取的 {count} 条记录。",
  },
} as const;

export const { phrase, badInput, noAnswer } = messagesOf(VERIFY_PROBLEMS);
