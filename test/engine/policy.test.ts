import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { scratchCommand } from "../cli/command";

const { path, save } = scratchCommand();

const TABLE = `id,atk,cooldown,crit_rate,luck,round,flat,dot_reapply
plain,100,1,0.2,,,,
dealt,100,1,0.2,dynamic,floor,,stack
wounding,100,1,0.2,,,0.1*hp_left,`;
const SETTINGS = "hp=2000; spread=10%; dot_mult=0.2; dot_chance=30%; dot_duration=4; runs=200";

test("an engine that refuses to compile JavaScript and WebAssembly gives the same digits", () => {
  save("skills.csv", TABLE);
  const run = (...flags) => {
    const args = [...flags, "dist/node/critsheet.js", "run", path("skills.csv"), "--set", SETTINGS, "--json"];
    return JSON.parse(String(execFileSync(process.execPath, args, { stdio: "pipe" })));
  };
  const rows = run();
  expect(rows.map(({ ttk }) => ttk > 1)).toEqual([true, true, true]);
  expect(run("--disallow-code-generation-from-strings", "--no-expose-wasm")).toEqual(rows);
});
