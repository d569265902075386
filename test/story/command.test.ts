import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchCommand } from "../cli/command";
import { xlsxOf } from "../support/xlsx";
import { example, PIER, table } from "./helpers";

const { save, critsheet } = scratchCommand();
const EXAMPLE = [resolve("assets/examples/story.csv"), "--set", "goal=trust"];
const story = (...args) => critsheet("story", ...args);

test("prints the figures, warns softly, and fails only when strict", () => {
  const { status, stdout, stderr } = story(...EXAMPLE);
  expect([status, stderr.match(/^WARN.*/gm)]).toEqual([0, ["WARN greedy: No path reached: The Truth."]]);
  expect(stdout).toMatch(/greedy +The Truth +0 +0% +0% +closed/);
  expect(stdout).toContain("not real players");
  expect(story(...EXAMPLE, "--strict").status).toBe(1);
  expect(story(...EXAMPLE, "--strict", "--set", "mixes=random+greedy, cover").status).toBe(0);
});

test("gives the digits of STORY.MIX, whatever the number of workers", async () => {
  const [one, three] = ["1", "3"].map((workers) => story(...EXAMPLE, "--mix", "--json", "--workers", workers).stdout);
  expect(three).toBe(one);
  expect(JSON.parse(one)).toMatchObject(await table("MIX", example(), '"goal","trust"'));
});

test("finds the story among a workbook's sheets", () => {
  save("book.xlsx", xlsxOf({ Notes: [["read", "me"]], Plot: PIER }));
  const { stdout, stderr } = story("book.xlsx", "--json");
  expect(stderr).toContain('Reading --story "Plot"');
  expect(JSON.parse(stdout)[0]).toMatchObject({ coverage: 0.8, trails: 5 });
});

test("lists every bad cell and exits with 1; bad usage exits with 2", () => {
  save("bad.csv", "node,goto,when,effects,ending\nstart,edn,,\nstart,end,key=1,coin+1\nend,,,,end\n");
  const { status, stdout, stderr } = story("bad.csv");
  expect([status, stdout, stderr.match(/\([A-Z]\d\)/g).sort()]).toEqual([1, "", ["(B2)", "(C3)", "(D3)"]]);
  expect(story(...EXAMPLE, "--set", "rusn=5")).toMatchObject({ status: 2, stderr: expect.stringContaining('"runs"') });
  expect(story("absent.json").status).toBe(2);
});

describe("JSON", () => {
  const spec = {
    meta: { start: "pier" },
    metrics: { coverage_target_permille: 500, ending_entropy_min_milli_bits: 900 },
    endings: ["crown", "truth", "home", "away", "cut"].map((name) => ({ name })),
    dialogue: [
      ...["away", "home", "truth", "crown"].map((id) => ({ id, ending: id })),
      {
        id: "inn",
        choices: [
          { id: "sail", goto: "away", effects: { love: 1 } },
          { id: "stay", goto: "home", effects: "love+=1" },
          { id: "ask", goto: "truth", when: "clue == 1 and not love || love > 9" },
          { id: "rule", goto: "crown", when: ["clue>=2"] },
        ],
      },
      {
        id: "pier",
        choices: [
          { id: "chat", goto: "inn", effects: { love: 2 } },
          { id: "pry", goto: "inn", effects: { clue: true } },
        ],
      },
    ],
  };
  const run = (data, ...args) => {
    save("story.json", typeof data === "string" ? data : JSON.stringify(data));
    return story("story.json", ...args);
  };

  test("gives the table's digits, with the file's own start, endings and targets", async () => {
    const [random] = JSON.parse(run(spec, "--json").stdout);
    const [{ entropy, gini, trails }] = await table("SIM", PIER);
    expect(random).toMatchObject({ entropy, gini, trails, warning: "No path reached: crown, cut." });
    expect(random.endings[1]).toMatchObject({ ending: "truth", exact: 1 / 6, path: "pry > ask" });
    expect(random.endings[4]).toMatchObject({ ending: "cut", verdict: "unreachable", path: null });
  });

  test.each([
    ["{", 2, "not valid JSON"],
    [{ dialogue: [{ id: "a", choices: [{ id: "b" }] }] }, 2, "lacks dialogue[0].choices[0].goto"],
    [{ dialogue: 5 }, 2, "dialogue is 5"],
    [{ dialogue: [{ id: "a", choices: [{ goto: "b" }] }] }, 1, 'dialogue[0].choices[0].goto is "b"'],
    [{ meta: { start: "z" }, dialogue: [{ id: "a" }] }, 2, 'meta.start is "z"'],
  ])("refuses %j", (data, status, message) => {
    expect(run(data)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  });
});
