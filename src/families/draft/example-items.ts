import type { Text } from "../../core/messages/catalog";

/** The tags, kinds and sources of the example pool, by their English name. */
export const CHINESE_WORDS: Readonly<Record<string, string>> = {
  fire: "火",
  oil: "油",
  frost: "冰",
  storm: "雷",
  arrow: "箭",
  cannon: "炮",
  poison: "毒",
  holy: "圣",
  blood: "血",
  crit: "暴",
  speed: "速",
  gold: "金",
  tower: "塔",
  boon: "祝福",
  upgrade: "进阶",
  relic: "遗物",
  supply: "补给",
  forge: "熔炉",
  glacier: "冰川",
  tempest: "风暴",
  hunt: "狩猎",
  swamp: "沼泽",
  chapel: "教堂",
};

interface Extras {
  readonly conflicts?: string;
  readonly requires?: string;
  readonly source?: string;
  /** What taking it does to the castle's life, which Last Stand reads. */
  readonly life?: number;
  readonly when?: Text;
  readonly boost?: number;
}

type Row = readonly [en: string, zh: string, weight: number, tags: string, extras?: Extras];

const either = (formula: string): Text => ({ en: formula, zh: formula });

export const ITEMS_BY_KIND: readonly { kind: string; max: number | null; rows: readonly Row[] }[] = [
  {
    kind: "tower",
    max: 3,
    rows: [
      ["Flame Tower", "火焰塔", 10, "fire", { conflicts: "frost" }],
      ["Brazier", "火盆", 10, "fire", { conflicts: "frost" }],
      ["Tar Pit", "焦油坑", 8, "oil"],
      ["Frost Tower", "寒冰塔", 10, "frost", { conflicts: "fire" }],
      ["Ice Wall", "冰墙", 8, "frost", { conflicts: "fire" }],
      ["Tesla Coil", "电磁塔", 10, "storm"],
      ["Windmill", "风车", 8, "storm, speed"],
      ["Archer Post", "弓箭塔", 10, "arrow"],
      ["Ballista", "弩炮", 8, "arrow, crit"],
      ["Cannon", "加农炮", 10, "cannon"],
      ["Mortar", "迫击炮", 8, "cannon"],
      ["Spore Pod", "孢子囊", 10, "poison", { conflicts: "holy" }],
      ["Sun Shrine", "日光圣坛", 8, "holy", { conflicts: "blood, poison" }],
      ["Blood Altar", "鲜血祭坛", 6, "blood", { conflicts: "holy", life: -2 }],
    ],
  },
  {
    kind: "boon",
    max: 2,
    rows: [
      ["Kindling", "引火", 6, "fire", { source: "forge" }],
      ["Grease", "涂脂", 6, "oil", { source: "forge" }],
      ["Black Powder", "黑火药", 6, "cannon", { source: "forge" }],
      ["Deep Freeze", "深度冻结", 6, "frost", { source: "glacier" }],
      ["Brittle", "脆化", 6, "frost, crit", { source: "glacier" }],
      ["Hailstones", "冰雹", 6, "frost, cannon", { source: "glacier" }],
      ["Chain Spark", "连锁闪电", 6, "storm", { source: "tempest" }],
      ["Tailwind", "顺风", 6, "speed", { source: "tempest" }],
      ["Overload", "过载", 6, "storm, crit", { source: "tempest" }],
      ["Eagle Eye", "鹰眼", 6, "crit", { source: "hunt" }],
      ["Volley", "齐射", 6, "arrow", { source: "hunt" }],
      ["Quick Draw", "速射", 6, "arrow, speed", { source: "hunt" }],
      ["Venom", "剧毒", 6, "poison", { source: "swamp" }],
      ["Marsh Gas", "沼气", 6, "poison, oil", { source: "swamp" }],
      ["Leeches", "水蛭", 6, "blood", { source: "swamp", life: 1 }],
      ["Consecrate", "祝圣", 6, "holy", { source: "chapel" }],
      ["Tithe", "什一税", 6, "gold", { source: "chapel" }],
      ["Mending", "愈合", 6, "holy", { source: "chapel", life: 3 }],
    ],
  },
  {
    kind: "upgrade",
    max: 1,
    rows: [
      ["Inferno", "炼狱塔", 2, "fire, oil", { requires: "Flame Tower, Tar Pit" }],
      ["Phoenix Nest", "凤凰巢", 1, "fire", { requires: "Inferno, Kindling" }],
      ["Glacier Keep", "冰川堡垒", 2, "frost", { requires: "Frost Tower, Ice Wall" }],
      ["Storm Spire", "风暴尖塔", 2, "storm", { requires: "Tesla Coil, Chain Spark" }],
      ["Arrow Storm", "万箭齐发", 2, "arrow", { requires: "Archer Post, Volley" }],
      ["Siege Engine", "攻城巨炮", 2, "cannon", { requires: "Cannon, Black Powder" }],
      ["Plague Garden", "瘟疫花园", 2, "poison", { requires: "Spore Pod, Venom" }],
      ["Cathedral", "大教堂", 2, "holy", { requires: "Sun Shrine, Consecrate" }],
      ["Wildfire", "燎原", 1, "fire, poison", { requires: "Kindling, Marsh Gas", source: "forge, swamp" }],
      ["Superconductor", "超导", 1, "frost, storm", { requires: "Deep Freeze, Overload", source: "glacier, tempest" }],
    ],
  },
  {
    kind: "relic",
    max: 1,
    rows: [
      ["Oil-Soaked Shots", "油浸弹", 3, "fire, oil", { when: { en: "tag.fire>=5", zh: "tag.火>=5" }, boost: 10 }],
      ["Last Stand", "背水一战", 1, "blood", { when: { en: "total.life<=-6", zh: "total.生命变化<=-6" }, boost: 20 }],
      ["Blood Pact", "血之契约", 4, "blood", { conflicts: "holy", life: -6 }],
      ["Cursed Idol", "诅咒神像", 4, "gold", { life: -4 }],
      ["Glass Cannon", "玻璃大炮", 4, "cannon, crit", { life: -3 }],
      ["Hourglass", "沙漏", 4, "speed"],
      ["Lucky Coin", "幸运币", 4, "gold, crit"],
      ["Piggy Bank", "存钱罐", 4, "gold", { when: either("pick<=5"), boost: 3 }],
      ["Dragon Egg", "龙蛋", 2, "fire", { when: either("pick>=10") }],
      ["Crown of Winter", "凛冬之冠", 2, "frost", { when: either("pick>=10") }],
    ],
  },
  {
    kind: "supply",
    max: null,
    rows: [
      ["Coin Pouch", "钱袋", 8, ""],
      ["Repair Kit", "修理包", 8, "", { life: 2 }],
      ["Barricade", "路障", 8, ""],
      ["Scout", "斥候", 6, ""],
      ["Rations", "口粮", 6, "", { life: 1 }],
      ["Militia", "民兵", 6, ""],
      ["Old Map", "旧地图", 4, ""],
      ["Rusty Nails", "锈钉", 4, ""],
    ],
  },
];
