import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { family } from "./in-process";

const folder = mkdtempSync(join(tmpdir(), "critsheet-"));
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ["draft", "id,weight a,1 b,1 c,1", "ofer=2", 2, "offer"],
  ["draft", "id,weight a,1 b,lots c,1", "", 1, "B3"],
  ["upgrade", "level,success 0,0.5", "bugdet=5", 2, "budget"],
  ["upgrade", "level,success 0,0.5", "protect=some", 2, "protect holds"],
  ["upgrade", "level,cost 0,5", "", 2, "No column gives success"],
  ["upgrade", "level,success 0,0.5 1,lots", "", 1, "B3"],
  ["upgrade", "level,success 1,0 2,0.5", "", 1, "never be passed"],
  ["loot", "group,entry,weight a,x,1 b,y,1", "", 2, "Say which group"],
  ["loot", "group,entry,weight a,x,1", "wanted=y", 2, "is wanted"],
  ["loot", "group,ItemID,weight 201,101,1 201,102,1 101,7,1", "", 2, "Set nested"],
  ["loot", "group,entry,weight a,b,1 b,a,1", "", 1, "circle"],
  ["gacha", "rarity,p,pity R,0.9, SSR,0.1,10", "", 2, "best_is"],
  ["gacha", "rarity,p a,0.4 b,0.7", "", 1, "110%"],
  ["verify", "atk,def 100,0", "", 2, "map.observed"],
  ["verify", "atk,observed 100,100", "round=down-ish", 2, "round"],
  ["verify", "atk,observed 100,100 100,lots", "", 1, "B3"],
])("%s on %s with '%s' exits with %i", async (id, rows, setting, code, cause) => {
  const file = join(folder, "table.csv");
  writeFileSync(file, rows.replaceAll(" ", "\n"));
  const { status, said } = await family(id, [file], { set: setting ? [setting] : [] });
  expect([status, said]).toEqual([code, expect.stringContaining(cause)]);
});
