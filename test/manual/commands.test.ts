import { execFileSync, spawn, spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { COMMAND, scratchCommand } from "../cli/command";
import { languageOf, PAGES } from "./pages";
import { readersFiles } from "./readers-files";
import { commandsOf, mentionsOf } from "./snippets";

const { path, save } = scratchCommand();
const FILES = readersFiles();
const LOCALES = { en: "en_GB.UTF-8", zh: "zh_CN.UTF-8" };

const placeOf = (page) => ({ cwd: path(""), env: { ...process.env, LC_ALL: LOCALES[languageOf(page)] } });
const squeezed = (line) => line.trim().replace(/\s+/g, " ");
const withoutNpx = (words) => (words[0] === "npx" ? words.slice(1) : words);
const ownCommandsOf = (page) => commandsOf(page).filter(({ words }) => withoutNpx(words)[0] === "critsheet");

async function expectToServe(args, page) {
  const server = spawn(process.execPath, [COMMAND, ...args], placeOf(page));
  onTestFinished(() => void server.kill());
  let printed = "";
  for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
    if (/http\S+\//.test((printed += chunk))) break;
  }
  expect(await (await fetch(/http\S+\//.exec(printed)[0])).text()).toContain("Critsheet");
}

describe.each(PAGES.filter((page) => ownCommandsOf(page).length > 0))("%s", (page) => {
  beforeEach(() => {
    cpSync("assets/examples", path("assets/examples"), { recursive: true });
    for (const [name, contents] of Object.entries(FILES)) save(name, contents);
  });

  test.for(ownCommandsOf(page))("$line", async ({ words, exitCode, shown }) => {
    const args = withoutNpx(words).slice(1);
    if ((args[0] ?? "play") === "play") return expectToServe(args, page);
    const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
      ...placeOf(page),
      encoding: "utf8",
    });
    expect(status, stderr).toBe(exitCode);
    const printed = `${stdout}\n${stderr}`.split("\n").map(squeezed);
    expect(printed).toEqual(expect.arrayContaining(shown.map(squeezed)));
  });
});

test("every command and option that a sentence names exists", () => {
  const named = PAGES.flatMap(mentionsOf).filter(({ words }) => words[0] === "critsheet" && /^[a-z]/.test(words[1]));
  const commands = new Set(named.map(({ words }) => words[1]));
  expect(commands).toContain("run");
  for (const command of commands) {
    const help = execFileSync(process.execPath, [COMMAND, command, "--help"], { ...placeOf(""), encoding: "utf8" });
    expect(help).toMatch(new RegExp(`critsheet (\\w+\\|)?${command}`));
    const lines = named.filter(({ words }) => words[1] === command).map(({ line }) => line);
    for (const option of lines.join(" ").match(/--[a-z-]+/g) ?? []) expect(help).toContain(option);
  }
});

test("every npm script that the manual names exists", () => {
  const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));
  const named = PAGES.flatMap((page) => [...commandsOf(page), ...mentionsOf(page)])
    .map(({ line }) => /\bnpm (?:run ([\w:-]+)|(start|test)\b)/.exec(line))
    .flatMap((found) => (found ? [found[1] ?? found[2]] : []));
  expect(named).toContain("demo");
  expect(named.filter((name) => !(name in scripts))).toEqual([]);
});
