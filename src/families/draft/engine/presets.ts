import type { Preset } from "../../../core/fields/vocabulary";

/**
 * They follow the article's description of each game, not the game's code. A guarantee lists its kind in both
 * languages, and only those that a pool has count.
 */
export const SCHOOLS: readonly Preset[] = [
  {
    name: "survivors",
    label: { en: "Vampire Survivors", zh: "吸血鬼幸存者" },
    source: "",
    values: { synergy: 1, clash: 1, combo: 1, locked: 0, evolve: 1 },
  },
  {
    name: "brotato",
    label: { en: "Brotato", zh: "土豆兄弟" },
    source: "",
    values: { synergy: 1.1, snowball: 1, clash: 1, combo: 1, shop_locks: 1 },
  },
  {
    name: "hades",
    label: { en: "Hades", zh: "哈迪斯" },
    source: "",
    values: { synergy: 1, clash: 1, combo: 10, locked: 0, sources: 4, guarantee: "boon:11, 祝福:11" },
  },
  {
    name: "smart",
    label: { en: "Smart weighting", zh: "智能加权" },
    source: "",
    values: {
      synergy: 1.5,
      clash: 0.1,
      combo: 10,
      rerolls: 3,
      lean: 1.2,
      off_build: 0.2,
      guarantee: "tower:3, 塔:3, 防御塔:3",
    },
  },
];
