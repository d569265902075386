import { familyNamed } from "../support/family";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { resolveBatch, UNEDITED } from "../../src/families/skill/batch/batch";
import { readLinked } from "../../src/families/skill/batch/locate";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { tunableSkills } from "../../src/families/skill/tuning/tunable";
import { jobTunable } from "../../src/runtime/tuning/tunable";
import { findTable } from "../../src/tables/table";
import { MemoryWorkbook } from "../../src/workbook/memory";
import { readUsedBlock } from "../../src/workbook/read-rows";
import { bindJob, findPlaces, jobAt, sheetsOfJob } from "../../src/runtime/family/job";

export const running = { pool: new WorkerPool() };

/** Nothing is left to chance: the knight needs 4 s, and would die after 5. */
export const DUEL = {
  Units: [
    ["id", "hp", "atk", "skills"],
    ["knight", 550, 100, "chop"],
    ["orc", 500, 100, "chop"],
  ],
  Moves: [
    ["id", "mult"],
    ["chop", 1],
  ],
};

export const gridsOf = (sheets) => Object.entries(sheets).map(([sheet, cells]) => ({ sheet, top: 0, left: 0, cells }));
export const bookOf = (sheets) => new MemoryWorkbook(gridsOf(sheets));

export async function skillsIn(workbook, given = {}, { sheet = "Skills", label = "" } = {}) {
  const stored = { ...UNEDITED, ...given };
  const table = findTable((await readUsedBlock(workbook, sheet)).grid, COMBAT);
  return tunableSkills(resolveBatch(table, stored, await readLinked(workbook, table, [stored])), table.rows, label);
}

export async function jobIn(workbook, kind, id?, settings = []) {
  const family = familyNamed(kind);
  const job = jobAt(family, await findPlaces(family, workbook), settings);
  return jobTunable(family, bindJob(family, await sheetsOfJob(family, workbook, job), job), id).tunable;
}

export const unitIn = (workbook, id, settings = []) => jobIn(workbook, "fight", id, settings);

export const POOL = [
  ["id", "weight", "tags"],
  ["bow", 1, "arrow"],
  ["oil", 1, "fire"],
  ["torch", 1, "fire"],
  ["gold", 1, null],
];

/** Half of the paths gain trust, and of those half take the way that needs it. */
export const STORY = [
  ["node", "choice", "goto", "when", "effects", "ending", "need"],
  ["start", "help", "gate", null, "trust+=2", null, null],
  [null, "pass", "gate", null, null, null, null],
  ["gate", "ask", "town", "trust>=need", null, null, 2],
  [null, "leave", "wood", null, null, null, null],
  ["town", null, null, null, null, "home", null],
  ["wood", null, null, null, null, "lost", null],
];

export const against = (pick) => ({ target: { sheet: "Bosses", pick, mapping: {}, headers: [] } });
export const codeOf = (work) =>
  work.then(
    () => "no refusal",
    (thrown) => thrown.phrase?.code ?? thrown,
  );
