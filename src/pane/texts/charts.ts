import type { Catalog } from "../../core/messages/catalog";

export const HISTOGRAM_TEXTS = {
  description: {
    en: "Histogram of {figure} for {name}, from {min} to {max}. Mean {mean}, median {median}.",
    zh: "{name} 的{figure}分布，从 {min} 到 {max}。均值 {mean}，中位数 {median}。",
  },
  mean: { en: "Mean {value}", zh: "均值 {value}" },
  median: { en: "Median {value}", zh: "中位数 {value}" },
  shareOfRuns: { en: "{share} of runs", zh: "占 {share}" },
  spreadOfRuns: { en: "90% of {runs} runs: {low} to {high}.", zh: "{runs} 次中 90% 落在 {low} 到 {high}。" },
  noSpread: { en: "Every run gives {value}.", zh: "每次模拟的结果都是 {value}。" },
} as const satisfies Catalog;

export const ARRIVAL_TEXTS = {
  meanMark: { en: "Mean", zh: "均值" },
  doneWithin: { en: "{axis} {spent}: {share}", zh: "{axis} {spent} 以内：{share}" },
  arrivalReading: { en: "{name}. {half}. {end}.", zh: "{name}。{half}；{end}。" },
} as const satisfies Catalog;
