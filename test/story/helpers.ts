import { EXAMPLE_STORY } from "../../src/families/story/example-script";
import { evaluate, recordsOf } from "../support/evaluate";

export const HEADER = ["node", "choice", "goto", "when", "effects", "ending"];

/** Rows written as `node|choice|goto|when|effects|ending`, under the usual header. */
export const storyOf = (...rows) => [HEADER, ...rows.map((row) => row.split("|"))];

export const example = (language = "en") => EXAMPLE_STORY[language].split("\n").map((line) => line.split(","));

export const PIER = storyOf(
  "pier|chat|inn||love+=2",
  "pier|pry|inn||clue+=1",
  "inn|sail|away||love+=1",
  "inn|stay|home||love+=1",
  "inn|ask|truth|clue>=1",
  "inn|rule|crown|clue>=2",
  "away|||||away",
  "home|||||home",
  "truth|||||truth",
  "crown|||||crown",
);

export function call(name, cells, settings = "", language = "en") {
  const lastColumn = String.fromCharCode(64 + cells[0].length);
  return evaluate(`=STORY.${name}(A1:${lastColumn}${cells.length}${settings && `,${settings}`})`, { cells, language });
}

export const table = async (name, cells, settings = "") => recordsOf(await call(name, cells, settings));
export const column = async (name, cells, wanted, settings = "") =>
  (await table(name, cells, `${settings && `${settings},`}"columns","${wanted}"`)).map((row) => row[wanted]);
