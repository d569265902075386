import { messagesOf } from "../../../core/messages/problem";
import { FIELD_PROBLEMS } from "../../../core/fields/problems";

export const DRAFT_PROBLEMS = {
  ...FIELD_PROBLEMS,
  draftNoPool: {
    en: "No pool was found. Give a table with a header such as id, weight, tags and requires, and an item in each row.",
    zh: "没有找到道具池。请提供一张表：表头如 编号、权重、标签、前置，每行一件道具。",
  },
  draftItemFault: { en: "Item {item}: {fault}", zh: "道具 {item}：{fault}" },
  draftIdTwice: {
    en: "{item} has the same id as {other}. Rename one; ids ignore case.",
    zh: "{item} 与 {other} 编号相同。请修改其中之一（编号不区分大小写）。",
  },
  draftTooManyItems: {
    en: "The pool has {count} items, past the limit of {limit}. Split it.",
    zh: "道具池有 {count} 件道具，超过了上限 {limit}。请拆分后再试。",
  },
  draftDangling: {
    en: '{item} requires "{name}", which is no id in the pool. Did you mean "{nearest}"?',
    zh: "{item} 的前置“{name}”不是道具池中的编号。是不是想写“{nearest}”？",
  },
  draftCircular: {
    en: "The column requires is circular, so none of these can come first: {items}. Remove one link.",
    zh: "前置关系形成了循环，以下道具都无法先获得：{items}。请去掉其中一个前置。",
  },
  draftPoolTooSmall: {
    en: "The pool is too small for an offer of {offer}: it ends at {last}, with {count} in all. Add items, or lower offer.",
    zh: "道具池凑不够 {offer} 个候选：到 {last} 为止只有 {count} 件。请添加道具，或调低 offer。",
  },
  draftPoolTooClosed: {
    en: "The pool is too small for an offer of {offer}: only {count} can be offered, since these weigh 0 or are locked: {items}. Add items, or lower offer.",
    zh: "道具池凑不够 {offer} 个候选：只有 {count} 件能出现，以下道具权重为 0 或前置未齐：{items}。请添加道具，或调低 offer。",
  },
  draftUnknownId: {
    en: '{subject} names "{name}", which is no id in the pool. Did you mean "{nearest}"?',
    zh: "{subject} 中的“{name}”不是道具池中的编号。是不是想写“{nearest}”？",
  },
  draftUnknownLabel: {
    en: '{subject} names "{name}", which is no id, kind, tag or source in the pool. Did you mean "{nearest}"?',
    zh: "{subject} 中的“{name}”不是道具池中的编号、类别、标签或来源。是不是想写“{nearest}”？",
  },
  draftBadCount: {
    en: '{subject} has "{entry}". Write a name, a colon and a whole number from 1 to {limit}, as in "{name}:3".',
    zh: "{subject} 中有“{entry}”。请写成名称、冒号加 1 到 {limit} 的整数，例如“{name}:3”。",
  },
  draftOwnsTooMany: {
    en: "{subject} has more copies of {item} than its max of {max}. Remove some.",
    zh: "{subject} 中 {item} 的件数超过了它的上限 {max}。请减少件数。",
  },
  draftTooManyGuarantees: {
    en: "{subject} lists {count} guarantees, past the limit of {limit}. Guarantee a kind or a tag instead of each item.",
    zh: "{subject} 列出了 {count} 条保底，超过了上限 {limit}。请按类别或标签设置保底，而不是逐件设置。",
  },
  draftGuaranteesCrowd: {
    en: "{subject} asks for more than offers of {offer} can be sure to keep. Lengthen or drop a guarantee, or raise offer.",
    zh: "每次只有 {offer} 个候选，无法确保 {subject} 中的保底全部兑现。请放宽或去掉一条保底，或调高 offer。",
  },
  draftGuaranteeEmpty: {
    en: "{subject} promises {name}, but every such item weighs 0. Give one a weight.",
    zh: "{subject} 为 {name} 设置了保底，但这类道具的权重都是 0。请给其中一件设置权重。",
  },
  draftPity: {
    en: 'A draft has no setting pity. Name the kind in a guarantee, as in "guarantee","boon:11".',
    zh: '选卡没有 pity 设置。请在 guarantee 中写明类别，例如 "guarantee","祝福:11"。',
  },
  draftBagTooLarge: {
    en: "In a bag, {item} would need over {limit} tickets to keep the weights in proportion. Use small whole weights.",
    zh: "要保持权重比例，{item} 在洗牌袋中需要超过 {limit} 张签。请改用较小的整数权重。",
  },
  draftNoBuild: {
    en: '{subject} is chase, but no build is named. Add the setting build, as in "build","inferno".',
    zh: '{subject} 是 chase，但没有指定目标构筑。请添加设置 build，例如 "build","炼狱塔"。',
  },
  draftNeedsSetting: {
    en: '"{name}" is neither a column nor a setting. Add it as a setting, such as {name}=1.',
    zh: "“{name}”既不是列名也不是设置。请把它加入设置，例如 {name}=1。",
  },
  draftNoDice: {
    en: "exact odds cannot roll dice. Give a number here, or use DRAFT.SIM.",
    zh: "精确概率不能掷骰。请在这里给出具体数值，或改用 DRAFT.SIM。",
  },
  draftWeightTooLarge: {
    en: "The weight of {item} grows too large to hold. Lower synergy or its boost, or shorten the run.",
    zh: "{item} 的权重增长得过大。请调低 synergy 或它的加权，或缩短每局的选择次数。",
  },
  draftOddsTooHard: {
    en: "The guaranteed slots can be filled in too many ways for exact odds. Use DRAFT.SIM with picks 1.",
    zh: "保底格的填法太多，无法计算精确概率。请改用 DRAFT.SIM，并把 picks 设为 1。",
  },
  draftByAfterEnd: {
    en: "{subject} is {by}, but a run has {picks} picks. Raise picks.",
    zh: "{subject} 是 {by}，但每局只有 {picks} 次选择。请调高 picks。",
  },
  draftNothingToComplete: {
    en: "There is no build to complete. Name one with the setting build, or fill in the column requires.",
    zh: "没有可凑齐的构筑。请用设置 build 指定一个，或填写前置列。",
  },
  draftNoTagHeld: {
    en: "No offer came after a tag was held, so none was on or off the build. Tag the items, or raise picks.",
    zh: "没有一次候选出现在玩家持有标签之后，无从判断是否为干扰项。请给道具加上标签，或调高 picks。",
  },
  draftOneRun: {
    en: "Too few runs gave this figure. Raise runs.",
    zh: "可用于这项指标的局数太少。请调高 runs。",
  },
  draftNeverSeen: { en: "{item} was never offered in {runs} runs.", zh: "{item} 在 {runs} 局中从未出现。" },

  draftAndMore: { en: "{names} and {more} more", zh: "{names}，以及另外 {more} 项" },
  draftNeverOffered: { en: "Never offered in {runs} runs: {names}.", zh: "{runs} 局中从未出现：{names}。" },
  draftNeverCompleted: { en: "Never completed in {runs} runs: {names}.", zh: "{runs} 局中从未凑齐：{names}。" },
  draftNeverCompletable: { en: "Can never be completed: {names}.", zh: "永远无法凑齐：{names}。" },
  draftPartWeighsNothing: { en: "{name} ({part} weighs 0)", zh: "{name}（{part} 的权重为 0）" },
  draftTakesTooLong: { en: "{name} (it takes {count} picks)", zh: "{name}（需要选 {count} 次）" },
  draftTooFewCopies: {
    en: "{count} of {name} (the pool has {supply})",
    zh: "{count} 件 {name}（池中只有 {supply} 件）",
  },
  draftMissedIn: { en: "{name} ({percent}%)", zh: "{name}（{percent}%）" },
  draftKeyUnguarded: {
    en: "Key items have no guarantee, and this share of runs never sees them: {names}. Add a guarantee such as {example}.",
    zh: "关键道具没有保底，整局都遇不到的比例为：{names}。建议添加保底，例如 {example}。",
  },
  draftKeyShared: {
    en: "Key items share their guarantee with others, and this share of runs never sees them: {names}. Give them their own, such as {example}.",
    zh: "关键道具与其他道具共用保底，整局都遇不到的比例为：{names}。建议单独设置保底，例如 {example}。",
  },
  draftUpgradeUnguarded: {
    en: "Key upgrades have no guarantee, and this share of runs never sees them: {names}. Guarantee evolutions, or raise combo.",
    zh: "关键的进阶道具没有保底，整局都遇不到的比例为：{names}。建议开启“前置齐全后必出进化”，或调高前置齐全倍率。",
  },
  draftTooPerfect: {
    en: "The offers are too perfect: only {percent}% of the items offered are off the build, so there is little to choose. Set the off-build share to 20%.",
    zh: "候选过于完美：只有 {percent}% 是干扰项，玩家没有甄别的乐趣。建议把干扰项占比设为 20%。",
  },
  draftNothingOffBuild: {
    en: "The offers are too perfect: only {percent}% of the items offered are off the build, since the pool runs out of them. Add items with other tags, or with none.",
    zh: "候选过于完美：池中的干扰项不够，只占候选的 {percent}%。请添加带其他标签或没有标签的道具。",
  },
  draftRunsDry: {
    en: "The pool ran out in {short} of {runs} runs, and left an offer short. Add items, or raise their max.",
    zh: "{runs} 局中有 {short} 局道具池被抽空，候选数不足。请添加道具，或调高它们的上限。",
  },
  draftStrayConflicts: {
    en: "The column conflicts names tags that no item has: {names}. Check their spelling.",
    zh: "互斥列中的这些标签不属于任何道具：{names}。请检查拼写。",
  },
  draftUntagged: {
    en: "No item has a tag, so synergy does nothing and players have nothing to steer by. Add a column of tags.",
    zh: "所有道具都没有标签，协同不起作用，玩家也无从利用。请添加标签列。",
  },
  draftSchoolUnkept: {
    en: "The school's guarantee ({guarantee}) names nothing in this pool, so there is none. Type a kind of your own under Guarantees.",
    zh: "预设的保底（{guarantee}）在这个道具池中没有对应的类别，因此没有生效。请在“保底”中填写你自己的类别。",
  },

  draftBase: { en: "base {weight}", zh: "基础 {weight}" },
  draftTimes: { en: "{before} × {factor} ({reason})", zh: "{before} × {factor}（{reason}）" },
  draftSynergy: { en: "synergy: {names}", zh: "协同：{names}" },
  draftClash: { en: "clash: {names}", zh: "互斥：{names}" },
  draftCombo: { en: "combo: {names}", zh: "前置齐全：{names}" },
  draftLocked: { en: "locked: needs {names}", zh: "前置未齐：缺 {names}" },
  draftOutsider: { en: "the run has settled on other sources", zh: "本局来源已定" },
  draftBoost: { en: "boost: {formula}", zh: "加权：{formula}" },
  draftWhen: { en: "only when {formula}", zh: "需满足 {formula}" },
  draftMax: { en: "all {max} held", zh: "已达上限 {max}" },
  draftLean: { en: "reroll {rerolls}", zh: "第 {rerolls} 次刷新" },
} as const;

export const { phrase, badInput, noAnswer, missingFigure, says } = messagesOf(DRAFT_PROBLEMS);
