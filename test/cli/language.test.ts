import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { REGISTRY } from "../../src/families/catalog";
import { OUTCOMES } from "../../src/families/damage/engine/rolls";
import { LOG } from "../../src/families/fight/views";
import { languageOf } from "../../src/hosts/cli/language";
import { createProgram } from "../../src/hosts/cli/program";
import { Terminal } from "../../src/hosts/cli/terminal";
import { COMMANDER_TEXTS } from "../../src/hosts/cli/usage";
import { familyNamed } from "../support/family";
import { scratchCommand } from "./command";

const { critsheet, save } = scratchCommand();

/** What is typed stays as it is typed: flags, placeholders, quoted examples, `name=value` and file names. */
const TYPED = /(?<!\w)--?[\w-]+|<.*?>|\[.*?\]|'.*?'|".*?"|\w+=|\w*\.[a-z]+/g;
const COMMANDS = createProgram(new Terminal("en"), "").commands.map((command) => command.name());
const IDS = REGISTRY.families.map(({ id }) => id);
const NAMES = ["critsheet", "Critsheet", "Excel", "JSON", "UTF", "HTML", "DPS", "help", ...COMMANDS, ...IDS];
const viewsOf = (id) => Object.keys(familyNamed(id)?.views ?? {});

function englishIn(text, names = []) {
  const words = text.replace(TYPED, " ").match(/[a-z_]{2,}/gi) ?? [];
  return [...new Set(words)].filter((each) => ![...NAMES, ...names].includes(each));
}

async function said(language, ...args) {
  let text = "";
  const keep = (written) => Boolean((text += written));
  const spies = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, "write").mockImplementation(keep));
  await createProgram(new Terminal(language), "")
    .parseAsync(args, { from: "user" })
    .catch(() => undefined);
  for (const spy of spies) spy.mockRestore();
  return text;
}

test.each([
  [["run", "x", "--lang", "zh"], { LANG: "en_GB.UTF-8" }, "zh"],
  [["--lang=en", "run"], { LANG: "zh_CN.UTF-8" }, "en"],
  [["--lang", "fr"], { LANG: "zh_TW.UTF-8" }, "zh"],
  [["--help"], { LC_ALL: "C", LANG: "zh_CN.UTF-8" }, "en"],
  [["eval", "--", "--lang=zh"], { LANG: "C" }, "en"],
])("%j under %j speaks %s", (args, env, language) => {
  expect(languageOf(args, env)).toBe(language);
});

test.each(["", ...COMMANDS])("the help of `critsheet %s` has no English left, and fits 80 columns", async (name) => {
  const help = await said("zh", ...(name ? [name] : []), "--help");
  expect(help).toMatch(/^用法： critsheet/);
  expect(englishIn(help, ["file", "book", "old", "new", "more", ...viewsOf(name === "diff" ? "fight" : name)])).toEqual(
    [],
  );
  expect(help.split("\n").filter((line) => line.replace(/[\u3000-\uffff]/g, "..").length > 80)).toEqual([]);
});

const MISTAKES = [
  ["run"],
  ["run", "a.csv", "--sheet"],
  ["recalc", "a.xlsx"],
  ["fight", "a.csv", "--show", "1"],
  ["run", "a.csv", "--shet"],
  ["run", "a.csv", "--seet"],
  ["rum"],
  ["recalc", "a.xlsx", "b.xlsx", "--out", "c.xlsx"],
];

test("every complaint about usage is translated, and no translation is idle", async () => {
  const inEnglish = [await said("en", "--help"), await said("en", "fight", "--help")].map((help) =>
    help.replace(/\s+/g, " "),
  );
  for (const args of MISTAKES) {
    inEnglish.push(await said("en", ...args));
    const complaint = await said("zh", ...args);
    expect(complaint).toMatch(/^错误：/);
    expect(englishIn(complaint, ["rum", ...viewsOf("fight")])).toEqual([]);
  }
  const isSaid = ({ en }) => inEnglish.some((text) => en.split(/\{\w+\}/).every((part) => text.includes(part)));
  expect(Object.values(COMMANDER_TEXTS).filter((text) => !isSaid(text))).toEqual([]);
});

/** A field goes by the name that is typed in a setting. */
const FIELDS_READ = ["atk", "mult", "hp", "cooldown", "def", "goal", "node", "goto", "ending"];

describe("tables and remarks have no English left", () => {
  save("旧.csv", "编号,攻击力,倍率,冷却,生命\n斩,100,1,1,500\n刺,100,2,1,500\n");
  save("新.csv", "编号,攻击力,倍率,冷却,生命\n斩,100,1.5,1,500\n劈,100,2,1,500\n");
  save("剧情.csv", "节点,跳转,结局\n门,城,\n门,林,\n城,,回家\n林,,迷路\n海,,远航\n");
  save(
    "战斗.json",
    JSON.stringify({
      units: ["甲", "乙"].map((id) => ({ id, hp: 300, atk: 100, crit_rate: 0.3, skills: ["斩"] })),
      skills: [{ id: "斩" }],
      settings: { runs: 20 },
    }),
  );

  test.each([
    "run 旧.csv --across def=0,100",
    "diff 旧.csv 新.csv --fail-above 5%",
    "story 剧情.csv --mix --set runs=50",
    ...["units", "skills", "log", "matrix"].map((view) => `fight 战斗.json --show ${view}`),
  ])("%s", (line) => {
    const { stdout, stderr } = critsheet("--lang", "zh", ...line.split(" "), "--workers", "1");
    expect(stdout.trim().split("\n").length).toBeGreaterThan(2);
    expect(englishIn(stdout + stderr, FIELDS_READ)).toEqual([]);
  });
});

test("every event and outcome of a fight's log has its Chinese", () => {
  const source = readFileSync("src/families/fight/engine/play/log.ts", "utf8");
  const [types] = /type LogEvent =[^]*?readonly outcome.*/.exec(source);
  const words = [...OUTCOMES, ...[...types.matchAll(/"(\w+)"/g)].map(([, word]) => word)];
  expect(words.length).toBeGreaterThan(20);
  const { terms } = LOG.columns.find(({ name }) => name === "event");
  expect(words.filter((word) => !(word in terms))).toEqual([]);
});
