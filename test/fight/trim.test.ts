import { expect, test } from "vitest";
import { TABLE_NAMES } from "../../src/families/fight/engine/model";
import { Arena } from "../../src/families/fight/engine/play/arena";
import { unitsAlone } from "../../src/families/fight/engine/terms";
import { modelOfSetup } from "../../src/families/fight/tables/records";
import { Trimmer } from "../../src/families/fight/trim";
import { exampleModel } from "./example";
import { randomSetup } from "./random-kits";

const rowsIn = (model) => TABLE_NAMES.flatMap((name) => model[name]).length;

function expectAlike(model, teams) {
  const trimmed = new Trimmer(model).match({ teams });
  expect(rowsIn(trimmed.model)).toBeLessThan(rowsIn(model));
  expect(new Arena(trimmed).replay(3)).toEqual(new Arena({ model, teams }).replay(3));
}

test("a match of the example without the rows that it does not name plays as with them", () => {
  const model = exampleModel();
  const [first, ...others] = unitsAlone(model);
  for (const other of others) expectAlike(model, [first, other]);
});

test.each([...Array(20).keys()])("so does one of random kits, with a summon listed in a team (seed %i)", (seed) => {
  expectAlike(modelOfSetup(randomSetup(seed, true)), [
    { name: "a", units: ["u0", "pet"] },
    { name: "b", units: ["u1"] },
  ]);
});

test("a row that only a formula or a setting names is kept, whatever its id", () => {
  const model = modelOfSetup({
    units: [
      { id: "a", atk: 1, skills: "hit" },
      { id: "b", hp: 5 },
    ],
    skills: [{ id: "hit", mult: "1+[stacks.red hot]+bonus" }],
    statuses: ["red hot", "chill", "unused", "zzz"].map((id) => ({ id, duration: 1 })),
    settings: { bonus: "2*target.stacks.chill" },
  });
  expectAlike(model, unitsAlone(model));
});
