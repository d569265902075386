import { finish } from "../support/family";
import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { threadPool } from "../../src/hosts/cli/pool";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { word } from "../../src/core/messages/phrase";
import { draftSheet } from "../../src/families/draft/example";
import { call, cellsOf, ELEMENTS, plainItems } from "./helpers";

async function study(cells, settings, pool = new WorkerPool()) {
  const grids = { pool: { sheet: "Pool", top: 0, left: 0, cells } };
  const { result, doubts, warnings } = await finish("draft", grids, { runs: 500, ...settings }, { pool });
  return { ...result, warnings: [...doubts, ...warnings] };
}

const warnings = async (items, settings) =>
  (await study(cellsOf(items), settings)).warnings.map((warning) => word(warning, "en"));
const example = (language) => draftSheet(language).cells.map((row) => row.slice(0, 11));
/** Nothing is amiss here until a test makes it so. */
const SOUND = [...ELEMENTS, ...plainItems(4)];

describe("warnings", () => {
  test("a sound pool gets none", async () => {
    expect(await warnings(SOUND, {})).toEqual([]);
  });

  test("items that are never offered or never completed are named, with the reason if it is certain", async () => {
    const pool = [
      ...SOUND,
      { id: "cut", weight: 0 },
      { id: "relic", weight: 1, requires: "cut" },
      { id: "tower", weight: 1, requires: "oil,ice,arrow" },
      { id: "myth", weight: 1e-9, requires: "fire" },
    ];
    expect((await warnings(pool, { picks: 4 })).slice(0, 3)).toEqual([
      "Never offered in 500 runs: cut, myth.",
      "Can never be completed: relic (cut weighs 0), tower (it takes 5 picks).",
      "Never completed in 500 runs: myth.",
    ]);
    expect(await warnings(SOUND, { build: "fire:9", max: 8 })).toContain(
      "Can never be completed: 9 of id.fire (the pool has 8).",
    );
  });

  test("a key item with no guarantee is named, and the guarantee suggested cures it", async () => {
    const pool = [...SOUND, { id: "key", weight: 0.1, kind: "relic" }, { id: "junk", weight: 9, kind: "relic" }];
    expect(await warnings(pool, { build: "key" })).toEqual([
      expect.stringMatching(/^Key items have no guarantee.*: key \(\d\d(\.\d)?%\)\. Add a guarantee such as key:10\.$/),
    ]);
    expect(await warnings(pool, { build: "key", guarantee: "relic:3" })).toEqual([
      expect.stringContaining("share their guarantee"),
    ]);
    expect(await warnings(pool, { build: "key", guarantee: "key:10" })).toEqual([]);
  });

  test("so is an upgrade, which evolve cures", async () => {
    const pool = [...SOUND, { id: "key", weight: 0.01, requires: "fire" }];
    expect(await warnings(pool, { build: "key" })).toEqual([expect.stringContaining("Key upgrades have no guarantee")]);
    expect(await warnings(pool, { build: "key", evolve: true })).toEqual([]);
  });

  test("offers that are too perfect are named, and an off-build share cures them", async () => {
    const pool = plainItems(12).map((item, index) => ({ ...item, tags: index < 6 ? "fire" : "ice" }));
    expect(await warnings(pool, { synergy: 100 })).toEqual([expect.stringContaining("Set the off-build share to 20%")]);
    expect(await warnings(pool, { synergy: 100, off_build: 0.2 })).toEqual([]);
    expect(await warnings(pool.slice(0, 6), { off_build: 0.2 })).toEqual([expect.stringContaining("only 0% of")]);
  });

  test("so are a pool that runs dry, a stray conflict, missing tags and a school's idle guarantee", async () => {
    const pool = plainItems(5).map((item) => ({ ...item, max: 1, conflicts: "fier" }));
    expect(await warnings(pool, { school: "smart" })).toEqual(
      ["(tower:3", "ran out in 500 of 500 runs", "no item has: fier", "No item has a tag"].map((words) =>
        expect.stringContaining(words),
      ),
    );
  });
});

test("the curves are DRAFT.SIM's own digits, with and without pure", async () => {
  const { curve } = await study(cellsOf(SOUND), { build: "oil", picks: 3, offer: 1 });
  const rest = '"build=oil; picks=3; offer=1; runs=500; stat=completion","by",{1;2;3},"pure",{0,1}';
  expect(curve.map(({ own, pure }) => [own.mean, pure.mean])).toEqual(await call("SIM", SOUND, rest));
});

describe("the example pool", () => {
  test.each([
    ["en", "Inferno"],
    ["zh", "炼狱塔"],
  ])("in %s has 60 items, and an upgrade comes together more often than by pure chance", async (language, build) => {
    for (const school of ["survivors", "hades", "smart"]) {
      const { outcome, curve, warnings: found } = await study(example(language), { school, build, runs: 2000 });
      const { own, pure } = curve.at(-1);
      expect(outcome.draft.pool.items).toHaveLength(60);
      expect(own.mean - own.error).toBeGreaterThan(pure.mean + pure.error);
      expect(found.map(({ code }) => code)).not.toContain("draftSchoolUnkept");
    }
  });

  test("gives the same digits on the calling thread, on one worker and on three", async () => {
    const pools = [new WorkerPool(), ...[1, 3].map((size) => threadPool(resolve("dist/node/worker.js"), size))];
    const studies = pools.map((pool) => study(example("en"), { school: "smart", picks: 8, runs: 4001 }, pool));
    const [inline, ...others] = await Promise.all(studies).finally(() => pools.forEach((pool) => pool.close()));
    expect(others).toEqual([inline, inline]);
  });
});
