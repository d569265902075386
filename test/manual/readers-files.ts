// The sheets and files that the manual takes its reader to have.
import { exampleSheets } from "../../src/families/catalog";
import { xlsxOf } from "../support/xlsx";
import { codeBlocksOf, languageOf, placesOf } from "./pages";

const plain = (cells) => cells.map((row) => row.map((entry) => (entry?.formula ? null : (entry ?? null))));

export const exampleBook = (language) =>
  Object.fromEntries(exampleSheets(language).map(({ name, cells }) => [name, plain(cells)]));

const SETTINGS_BOOK = {
  Skills: [
    [null, "atk", "mult", "interval", null, null, null, "hit_rate", "crit_rate", "crit_mult", "pen", "hits", "spread"],
    [null, 1000, 60],
    [],
    [],
    [null, 1000, 1.8, 1, null, null, null, 0.9, 0.2, 2, 10, 2, 0.1],
  ],
  Rules: [
    ["k", 602],
    ["pen", 10],
  ],
  Units: [
    ["id", "name", "level", "hp", "atk", "def", "res", "dodge"],
    ...[1, 2, 3, 4, 5, 6].map((id) => [id, `Monster ${id}`, id * 10, id * 1000, 50, id * 40, 20, 0.05]),
  ],
};

/** The sheets that a page's formulas refer to. The first is the one that they stand on. */
export function sheetsOf(page) {
  const example = exampleBook(languageOf(page));
  if (page.startsWith("docs/settings.")) return SETTINGS_BOOK;
  if (page.startsWith("docs/drafts.")) return { Draft: example["Tower draft"] ?? example["塔防选卡"] };
  if (page.startsWith("docs/stories.")) return { Story: example.Story ?? example["剧情"] };
  return example;
}

const SKILLS_IN_PERCENT = [
  ["Id", "Name", "Percent", "cooldown"],
  [1, "Slash", 100, 1],
  [2, "Smash", 250, 2],
];

function combatCalculatorFiles() {
  const [entity, skill] = JSON.parse(codeBlocksOf("docs/fights.md", "json")[0]);
  return { "warrior.json": JSON.stringify(entity), "heavy_strike.json": JSON.stringify(skill) };
}

function printedFiles(page) {
  const blocks = placesOf(page).filter(({ node }) => node.type === "code" && node.lang === "csv" && node.meta);
  return Object.fromEntries(blocks.map(({ node }) => [node.meta, `${node.value}\n`]));
}

function gameBook() {
  const { Units, Abilities, Effects, Statuses, "Fight rules": rules } = exampleBook("en");
  const block = (left) => rules.slice(1, 6).map((row) => [row[left] ?? null, row[left + 1] ?? null]);
  return {
    Skills: [
      ["id", "mult", "cooldown"],
      ["slash", 1.2, 1],
    ],
    Heroes: [
      ["id", "atk"],
      [1001, 500],
    ],
    Bosses: [
      ["id", "hp", "def"],
      ["Imp", 5000, 100],
    ],
    ...{ Units, Abilities, Effects, Statuses, Rules: block(0), PvE: block(0), PvP: block(3) },
  };
}

/** By file name. */
export function readersFiles() {
  const versionWith = (mult) =>
    xlsxOf({
      Skills: [
        ["id", "mult"],
        ["slash", mult],
      ],
    });
  const { Upgrades, Drops, Banners } = exampleBook("en");
  const towers = xlsxOf({ Pool: exampleBook("en")["Tower draft"] });
  return {
    "skills.xlsx": xlsxOf({ Skills: SKILLS_IN_PERCENT }),
    "old.xlsx": versionWith(1),
    "new.xlsx": versionWith(1.02),
    "game.xlsx": xlsxOf(gameBook()),
    "patched.xlsx": xlsxOf(gameBook()),
    "towers.xlsx": towers,
    "new-towers.xlsx": towers,
    "economy.xlsx": xlsxOf({ Upgrades, Drops, Banners }),
    "plot.xlsx": xlsxOf({ Act1: exampleBook("en").Story }),
    ...combatCalculatorFiles(),
    ...printedFiles("docs/recipes.md"),
    ...printedFiles("docs/hand-over.md"),
  };
}
