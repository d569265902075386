import { TABLE_NAMES } from "../../src/families/fight/engine/model";
import { readTeams } from "../../src/families/fight/engine/terms";
import { KIT_RULES, KIT_TABLES } from "../../src/families/fight/example/kits";
import { FIGHT_TABLES, PVE_RULES } from "../../src/families/fight/example/tables";
import { FIGHT_READER } from "../../src/families/fight/tables/model";
import { bound } from "../support/family";

/** The example's tables under its PvE rules, then `settings`. `arrange` may reorder each table's rows. */
export function exampleModel(settings = {}, arrange = (rows) => rows) {
  const grids = Object.fromEntries(
    TABLE_NAMES.map((name) => {
      const [header, ...rows] = FIGHT_TABLES[name];
      return [name, { sheet: name, top: 0, left: 0, cells: [header, ...arrange(rows)] }];
    }),
  );
  return FIGHT_READER.read(bound("fight", grids, [...PVE_RULES, ...Object.entries(settings)]), () => undefined);
}

/** One of the three kits, with `settings` on top of its own. `change` may edit the cells of each table. */
export function kitMatch(kit, settings = {}, change = (name, cells) => cells, changeRules = (rules) => rules) {
  const grids = Object.fromEntries(
    TABLE_NAMES.map((name) => [name, { sheet: name, top: 0, left: 0, cells: change(name, KIT_TABLES[name]) }]),
  );
  const model = FIGHT_READER.read(
    bound("fight", grids, [...changeRules(KIT_RULES[kit]), ...Object.entries(settings)]),
    () => undefined,
  );
  return { model, teams: readTeams(model) };
}

export function exampleMatch(settings = {}, arrange = undefined) {
  const model = exampleModel(settings, arrange);
  return { model, teams: readTeams(model) };
}
