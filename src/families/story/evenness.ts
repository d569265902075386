import { numberInText } from "../../core/fields/numbers";
import { Vocabulary } from "../../core/fields/vocabulary";
import { entropy, gini } from "./engine/measures";
import type { Text } from "../../core/messages/catalog";
import { excerpt } from "../../core/messages/phrase";
import { badInput, phrase } from "./engine/problems";
import { placeIn } from "../../tables/bind";
import { isBlank, isCellError, textOf, type Grid } from "../../tables/cells";
import type { Declaration, Example } from "../../runtime/functions/declaration";

const COUNTS = {
  name: "counts",
  holds: "numbers" as const,
  help: {
    en: "How often each outcome happened, such as each ending. A blank counts as 0.",
    zh: "每种结果（如每个结局）出现的次数，空白按 0 计。",
  },
};

function countsIn(grid: Grid): number[] {
  return grid.cells.flatMap((line, row) =>
    line.map((cell, column) => {
      const count = isBlank(cell) ? 0 : typeof cell === "string" ? numberInText(cell)?.value : cell;
      if (typeof count === "number" && count >= 0) return count;
      const place = placeIn(grid, grid.top + row, grid.left + column);
      const subject = phrase("nameInPlace", { name: COUNTS.name, place });
      if (isCellError(cell)) throw badInput("holdsError", { subject, error: cell.error });
      throw badInput("storyBadCount", { subject, text: excerpt(textOf(cell)) });
    }),
  );
}

function overCounts(name: string, measure: (counts: number[]) => number, help: Text, example: Example): Declaration {
  return {
    kind: "value",
    name,
    help,
    parameters: [COUNTS],
    vocabulary: new Vocabulary([]),
    example,
    body: (_, { counts }) => measure(counts ? countsIn(counts) : []),
  };
}

export const EVENNESS_FUNCTIONS: readonly Declaration[] = [
  overCounts(
    "GINI",
    gini,
    {
      en: "The Gini coefficient of some counts: 0 if all are equal, near 1 if one has nearly everything.",
      zh: "一组计数的基尼系数：全部相等为 0，集中在一项时接近 1。",
    },
    { formula: "=GINI({1,2,3,10})", gives: 0.4375 },
  ),
  overCounts(
    "ENTROPY",
    entropy,
    {
      en: "How varied some counts are, as Shannon entropy in bits: 0 for a single outcome, 2 for four equally likely ones.",
      zh: "一组计数的香农熵（比特），衡量多样性：只有一种结果为 0，四种等可能的结果为 2。",
    },
    { formula: "=ENTROPY({2,1,1})", gives: 1.5 },
  ),
];
