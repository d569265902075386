import { word } from "../../src/core/messages/phrase";
import { outdatedSheetsOf } from "../../src/runtime/batches/outdated";
import { loadStored } from "../../src/runtime/batches/store";
import { parseArea } from "../../src/tables/address";
import { jobOver, putOnSheet } from "./family";

/** Unit a loses the duel, and wins it once B2 is 900. Its win rate is written to C2. */
export const DUEL = {
  Data: [["id", "hp", "atk", "skills"], ["a", 300, 100, "x"], ["b", 500, 100, "x"], [], ["id", "mult"], ["x", 1]],
  Summary: [["win"]],
};
export const DUEL_GRIDS = Object.entries(DUEL).map(([sheet, cells]) => ({ sheet, top: 0, left: 0, cells }));
export const [OLD, NEW] = ["Duel results", "Duel results (2)"];

export const keepDuel = (workbook, options = {}) =>
  putOnSheet(
    workbook,
    "fight",
    "Duel",
    jobOver("fight", { units: "Data!A1:D3", skills: "Data!A5:B6" }, { runs: 20 }),
    options,
  );

export const enter = (workbook, sheet, address, entry) =>
  workbook.write(sheet, [{ area: parseArea(address), entries: [[/^=/.test(entry) ? { formula: entry } : entry]] }]);

export const valuesIn = async (workbook, sheet, address) =>
  (await workbook.readValues(sheet, parseArea(address))).flat();

export const outdatedIn = async (workbook, language: "en" | "zh" = "en") =>
  (await outdatedSheetsOf(workbook, await loadStored(workbook))).map((each) => ({
    ...each,
    remark: word(each.remark, language),
  }));
