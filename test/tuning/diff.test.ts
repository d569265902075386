import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { scratchCommand } from "../cli/command";
import { launchBrowser } from "../support/browser";
import { evaluate, recordsOf } from "../support/evaluate";
import { POOL, STORY } from "./tunables";

const { critsheet, save, path } = scratchCommand();
const MARKUP = "<img src=x onerror=alert(1)></td>";
const csv = (...rows) => ["id,name,atk,crit_rate", ...rows].join("\n");
save("old.csv", csv("1,Slash,1000,0.2", `2,${MARKUP},500,0`, "3,Stab,700,0.1", "4,Gone,1,0"));
save("new.csv", csv("3,Stab,700,0.1", "1,Slash,1000,0.25", `2,${MARKUP},450,0`, "5,New,1,0"));
const diff = (...more) => critsheet("diff", "old.csv", "new.csv", "--set", "interval=1", ...more);

test("rows are matched by id, with the digits of SIM.COMPARE", async () => {
  const run = diff("--json");
  const rows = JSON.parse(run.stdout);
  expect([run.status, rows.map(({ id, verdict }) => `${id} ${verdict}`)]).toEqual([
    0,
    ["3 same", "1 up", "2 down", "5 added", "4 removed"],
  ]);
  const [cell] = recordsOf(
    await evaluate('=SIM.COMPARE({"id","atk","crit";1,1000,0.2},{"id","atk","crit";1,1000,0.25},"interval",1)'),
  );
  expect(rows[1]).toMatchObject(cell);
});

test("the gate fails only above its limit, and names the rows", () => {
  expect(diff("--fail-above", "10%").status).toBe(0);
  expect(diff("--fail-above", "5%")).toMatchObject({ status: 1, stderr: expect.stringContaining("more than 5%: 2.") });
  expect(diff("--fail-above", "5")).toMatchObject({ status: 2, stderr: expect.stringContaining("5%") });
});

test("the gate fails where nothing could be compared", () => {
  const gate = (...more) => critsheet("diff", "one.csv", "other.csv", "--fail-above", "5%", ...more);
  save("one.csv", "atk,cooldown\n100,1");
  save("other.csv", "atk,cooldown\n150,1");
  expect(gate()).toMatchObject({ status: 1, stderr: expect.stringContaining("No id is in both versions") });
  save("one.csv", "level,success,cost.gem\n0,0.5,1");
  save("other.csv", "level,success,cost.gem\n0,0.05,1");
  expect(gate("--upgrade")).toMatchObject({ status: 1, stderr: expect.stringContaining("cost.gem") });
});

test("noise past the limit is named, and does not fail the gate", () => {
  save("steady.csv", csv("1,Slash,110,0"));
  save("lucky.csv", csv("1,Slash,100,0.2"));
  const run = critsheet("diff", "steady.csv", "lucky.csv", "--set", "interval=1; runs=40", "--fail-above", "0.001%");
  expect(run).toMatchObject({ status: 0, stderr: expect.stringContaining("too few to tell: 1.") });
});

test("two versions of a fight are compared by unit", () => {
  const fight = (mult) =>
    JSON.stringify({
      units: [
        { id: "hero", hp: 500, atk: 100, skills: "slash" },
        { id: "orc", hp: 600, atk: 100, skills: "club" },
      ],
      skills: [
        { id: "slash", mult },
        { id: "club", mult: 1 },
      ],
    });
  save("old.json", fight(1));
  save("new.json", fight(2));
  const run = critsheet(
    "diff",
    "old.json",
    "new.json",
    "--fight",
    "--set",
    "stat=win_rate",
    "--fail-above",
    "5%",
    "--json",
  );
  expect([run.status, JSON.parse(run.stdout)]).toMatchObject([
    1,
    [
      { id: "hero", before: 0, after: 1, verdict: "up" },
      { id: "orc", verdict: "down" },
    ],
  ]);
});

test("every pair of a matrix is compared, with the matrix's own digits, whatever the order of the rows", () => {
  const unit = (id, atk = 100) => ({ id, hp: 1000, atk, crit_rate: 0.3, skills: "hit" });
  const fight = (...units) => JSON.stringify({ units, skills: [{ id: "hit", spread: 0.2 }], settings: { runs: 400 } });
  save("roster.json", fight(unit("c"), unit("b", 104), unit("a")));
  save("patched.json", fight(unit("a", 115), unit("b", 104), unit("c")));
  const run = critsheet(
    "diff",
    "roster.json",
    "patched.json",
    "--fight",
    "--show",
    "matrix",
    "--fail-above",
    "5%",
    "--json",
  );
  const rows = Object.fromEntries(JSON.parse(run.stdout).map((row) => [row.id, row]));
  expect([run.status, ...["a vs b", "b vs a", "a vs c", "b vs c", "c vs b"].map((id) => rows[id].verdict)]).toEqual([
    1,
    "up",
    "down",
    "up",
    "same",
    "same",
  ]);
  const cells = JSON.parse(critsheet("fight", "roster.json", "--show", "matrix", "--json").stdout);
  expect(cells.map(({ id, versus }) => rows[`${id} vs ${versus}`].before)).toEqual(cells.map((cell) => cell.win_rate));
});

test("drafts and stories are compared too, and shares are printed as such", () => {
  const text = (cells) => cells.map((row) => row.join(",")).join("\n");
  save("pool.csv", text(POOL));
  save("pool2.csv", text(POOL.with(1, ["bow", 3, "arrow"])));
  const draft = critsheet(
    "diff",
    "pool.csv",
    "pool2.csv",
    "--draft",
    "--set",
    "offer=1; picks=1; build=bow; stat=completion",
  );
  expect(draft).toMatchObject({ status: 0, stdout: expect.stringMatching(/all\s+2[\d.]+%\s+[45][\d.]+%.*up/) });
  save("story.csv", text(STORY));
  save("story2.csv", text(STORY.with(3, STORY[3].with(6, 3))));
  const story = critsheet("diff", "--story", "story.csv", "story2.csv", "--json");
  expect(JSON.parse(story.stdout)).toMatchObject([
    { id: "home", after: 0, verdict: "down" },
    { id: "lost", verdict: "up" },
  ]);
  expect(diff("--show", "matrix")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--show does not go with"),
  });
});

test("a bad row fails the command, and a report never replaces an input", () => {
  save("bad.csv", csv("1,Slash,lots,0.2"));
  const run = critsheet("diff", "old.csv", "bad.csv", "--set", "interval=1", "--json");
  expect([run.status, JSON.parse(run.stdout)[0]]).toMatchObject([
    1,
    { verdict: "error", message: expect.stringContaining("C2") },
  ]);
  expect(diff("--report", "./new.csv").status).toBe(2);
  expect(readFileSync(path("new.csv"), "utf8")).toContain("Stab");
});

test("the report is one page that loads nothing, in which names stay text", async () => {
  diff("--report", "report.html", "--set", "seed=boss", "--fail-above", "5%");
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(path("report.html")).href);
    expect([requests.length, await page.locator("img, script").count()]).toEqual([1, 0]);
    expect(await page.getByRole("table", { name: "Largest changes" }).locator("th").allTextContents()).toEqual([
      `2 ${MARKUP}`,
      "1 Slash",
    ]);
    expect(await page.locator("body").innerText()).toMatch(/more than 5%: 2\.[^]*seed\s+boss[^]*runs\s+10000/);
  } finally {
    await browser.close();
  }
});

test("a report states the seed and runs that were used, wherever they came from", () => {
  const listed = () =>
    [
      ...readFileSync(path("used.html"), "utf8")
        .split("Settings")[1]
        .matchAll(/"row">(.*?)<.*?<td>(.*?)</g),
    ].map(([, name, value]) => `${name}=${value}`);
  const units = ["a", "b", "c"].map((id) => ({ id, hp: 100, atk: 30, skills: "hit" }));
  save("three.json", JSON.stringify({ units, skills: [{ id: "hit" }], settings: { runs: 7, seed: 9 } }));
  critsheet("diff", "three.json", "three.json", "--fight", "--set", "teams=a,b vs c", "--report", "used.html");
  expect(listed()).toEqual(["stat=dps", "seed=9", "runs=7", "teams=a,b vs c"]);
  diff("--set", "precision=5%", "--report", "used.html");
  expect(listed()).toEqual(["stat=dps", "seed=1", "interval=1", "precision=5%"]);
});
