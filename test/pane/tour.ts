import { RUNS } from "../../src/core/fields/run";
import { translator, type Language } from "../../src/core/messages/catalog";
import { ONLY } from "../../src/families/fight/roster/best/contest";
import { ROSTER_TEXTS } from "../../src/families/fight/roster/texts";
import { FIGHT_PANE_TEXTS } from "../../src/families/fight/texts";
import { LUCK_PANE_TEXTS } from "../../src/families/luck/texts";
import { BATCHES_TEXTS } from "../../src/pane/texts/batches";
import { COMMON_TEXTS } from "../../src/pane/texts/common";
import { TUNE_TEXTS } from "../../src/pane/texts/tune";
import { WANTED } from "../../src/runtime/family/wait";
import { eventually, PaneDriver, TABS } from "./driver";

interface Visit {
  /** The tab's own panel. */
  readonly pane: PaneDriver;
  readonly language: Language;
  /** Looks at the pane, once it has drawn that many charts. */
  readonly look: (screen: string, charts?: number) => Promise<void>;
}

const table = (pane: PaneDriver) => pane.root.getByRole("table").first().waitFor();

async function insertExample({ pane, language }: Visit): Promise<void> {
  await pane.button(COMMON_TEXTS.insertExample[language]).click();
}

/** Of the like entries in a long list, such as that of the functions, the first stands for all. */
async function unfoldAll({ root }: PaneDriver): Promise<void> {
  await root.evaluate((panel) => {
    const entry = panel.querySelector("details details");
    for (const section of panel.querySelectorAll("details")) {
      if (!section.matches("details details") || entry?.contains(section)) section.open = true;
    }
  });
}

async function playFewRuns({ pane, language }: Visit): Promise<void> {
  const runs = pane.root.getByLabel(RUNS.label[language], { exact: true });
  await runs.waitFor({ state: "attached" });
  await unfoldAll(pane);
  await runs.fill("100");
}

/** How each tab is brought to show results. One that is not listed is looked at as it opens. */
const ROUTES: Record<string, (visit: Visit) => Promise<void>> = {
  async skill(visit) {
    const { pane, language, look } = visit;
    await pane.button(COMMON_TEXTS.insertExample[language]).waitFor();
    await look("welcome");
    await insertExample(visit);
    await playFewRuns(visit);
    await pane.button(COMMON_TEXTS.run[language]).click();
    await pane.button(COMMON_TEXTS.show[language]).waitFor();
    await look("results", 2);
  },

  async tune({ pane, language, look }) {
    const t = translator(TUNE_TEXTS, language);
    await pane.set({ [t("goal")]: "1000" });
    await pane.button(t("solve")).click();
    await table(pane);
    await look("solve");
    await pane.tab(t("sweep"));
    await pane.set({ [t("points")]: "4" });
    await pane.button(t("sweep")).click();
    await look("sweep", 1);
    await pane.tab(t("weights"));
    await pane.button(t("weigh")).click();
    await look("weights", 1);
    await pane.tab(t("compare"));
    await pane.button(t("keepBaseline")).click();
    await pane.button(t("replace")).click();
    await pane.button(t("compare")).click();
    await table(pane);
    await look("compare");
  },

  async damage({ pane, look }) {
    await table(pane);
    await look("results", 3);
  },

  async luck({ pane, language, look }) {
    await look("crits", 3);
    await pane.tab(LUCK_PANE_TEXTS.banner[language]);
    await look("banner", 1);
  },

  async fight(visit) {
    const { pane, language, look } = visit;
    const t = translator(FIGHT_PANE_TEXTS, language);
    await insertExample(visit);
    await playFewRuns(visit);
    await pane.button(t("run")).click();
    await look("results", 2);
    await pane.list(t("match")).selectOption("everyone");
    await pane.box(RUNS.label[language]).fill("10");
    await pane.button(t("run")).click();
    await pane.shows(t("cycles"));
    await look("matrix");
    const roster = translator(ROSTER_TEXTS, language);
    for (const [mode, title] of [
      ["rank", "scores"],
      ["balance", "newValues"],
      ["power", "howWell"],
    ] as const) {
      await pane.list(t("match")).selectOption(mode);
      await pane.root.getByRole("checkbox").nth(6).uncheck();
      await pane.button(t("run")).click();
      await pane.root.getByRole("heading", { name: roster(title), exact: true }).waitFor();
      await look(mode);
    }
    await pane.list(t("match")).selectOption("findBest");
    await pane.list(ONLY.label[language]).selectOption({ index: 2 });
    await pane.button(t("run")).click();
    await pane.root.getByRole("heading", { name: roster("best"), exact: true }).waitFor();
    await look("best");
  },

  async stages(visit) {
    const { pane, language, look } = visit;
    await insertExample(visit);
    await pane.root.getByRole("checkbox").first().check();
    await playFewRuns(visit);
    await pane.button(COMMON_TEXTS.run[language]).click();
    await look("results", 2);
  },

  async draft(visit) {
    await insertExample(visit);
    await playFewRuns(visit);
    await visit.pane.button(COMMON_TEXTS.saveBatch[visit.language]).click();
    await visit.look("results", 1);
  },

  async story(visit) {
    await insertExample(visit);
    await visit.pane.root.getByRole("table").nth(2).waitFor();
    await visit.look("results", 2);
  },

  async upgrade(visit) {
    await insertExample(visit);
    await visit.look("results", 2);
  },

  async verify(visit) {
    await insertExample(visit);
    await visit.pane.button(COMMON_TEXTS.calculate[visit.language]).click();
    await table(visit.pane);
    await visit.look("results");
  },

  async loot(visit) {
    await insertExample(visit);
    await visit.pane.set({ [WANTED.label[visit.language]]: visit.language === "zh" ? "头盔, 宝石:3" : "helm, gem:3" });
    await visit.look("results", 1);
  },

  async gacha(visit) {
    await insertExample(visit);
    await visit.pane.set({ [WANTED.label[visit.language]]: visit.language === "zh" ? "五星:2" : "gold:2" });
    await visit.look("results", 1);
  },

  async workbook({ pane, language, look }) {
    const t = translator(BATCHES_TEXTS, language);
    await pane.shows(t("upToDate"));
    await pane.button(t("checkTables")).click();
    await pane.button(t("freeze")).click();
    await pane.button(t("freezeNow")).waitFor();
    await look("results");
  },
};

/** Goes through every tab of a pane on an empty workbook, and stops at each screen with its sections unfolded. */
export async function tour(whole: PaneDriver, language: Language, stop: (screen: string) => Promise<void>) {
  // Tune works on the rows that Simulate has just run.
  const first = ["skill", "tune"].map((id) => TABS.find((tab) => tab.id === id));
  for (const { id, title } of new Set([...first, ...TABS])) {
    await whole.tab(title[language]);
    const pane = new PaneDriver(whole.root.getByRole("tabpanel", { name: title[language], exact: true }));
    const drawn = pane.root.getByRole("img").filter({ has: pane.root.page().locator("svg text") });
    const look: Visit["look"] = async (screen, charts = 0) => {
      await pane.root.getByRole("heading").first().waitFor();
      await eventually(() => drawn.count()).toBe(charts);
      await eventually(() => pane.root.getByRole("progressbar").count()).toBe(0);
      await unfoldAll(pane);
      await stop(`${id} ${screen}`);
    };
    await (ROUTES[id] ?? (() => look("as it opens")))({ pane, language, look });
  }
}
