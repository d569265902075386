import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { PRESETS } from "../../src/families/damage/engine/presets";
import { METHODS } from "../../src/families/luck/engine/model";
import { evaluate, recordsOf } from "../support/evaluate";
import { exported, loaded } from "./rules";

const ruleOf = (settings) => loaded(exported(settings, "typescript"));

describe("an exported rule", () => {
  test.each(PRESETS.map(({ name }) => name))(
    "%s gives what DMG gives, for fields that its vectors do not hold",
    async (name) => {
      const [{ damage }, random] = [ruleOf(`${name}; min_flat=2`), seedrandom(name)];
      for (let round = 0; round < 5; round++) {
        const [atk, def] = [3000 * random(), 900 * random() - 20];
        const others = {
          level: 80 * random() + 1,
          "target.level": 90 * random(),
          pen: 50 * random(),
          pen_pct: random(),
          res: random(),
        };
        const wanted = await evaluate(
          `=DMG(${atk},${def},"${name}; min_flat=2",${JSON.stringify(Object.entries(others).flat()).slice(1, -1)})`,
        );
        expect(damage({ atk, def, ...others })).toBeCloseTo(wanted, 9);
      }
    },
  );

  test("may add a share of an attack that only the game gives", () => {
    expect(ruleOf("add.atk=atk*10%").damage({ atk: 1000, def: 300 })).toBeCloseTo(1100 / 1.3, 9);
  });

  test.each(METHODS)(
    "deals %s as DYNCRIT.SEQ does on the same numbers, at a rate that the game chooses",
    async (method) => {
      const { newDealer, rollCrit } = ruleOf(`luck=${method}; crit_rate=50%`);
      const [dealer, random] = [newDealer(0.07), seedrandom("3")];
      for (const { crit, chance } of recordsOf(await evaluate(`=DYNCRIT.SEQ(0.07,300,"luck=${method}; seed=3")`))) {
        expect([Number(rollCrit(dealer, random)), dealer.chance]).toEqual([crit, expect.closeTo(chance, 11)]);
      }
    },
  );

  test("rolls each die from the game's numbers, and a named part once", async () => {
    const settings = "formula=raw+luck_die*luck_die+IF(def>0,1d8,0); luck_die=1d4+1; flat=1d2";
    const { damage } = ruleOf(settings);
    const faces = [0.1, 0.3, 0.6, 0.9];
    const totals = faces
      .flatMap((a) => faces.map((b) => [a, b]))
      .map((draws) => damage({ atk: 10 }, "hit", () => draws.shift() ?? NaN));
    expect(totals.reduce((a, b) => a + b) / totals.length).toBeCloseTo(await evaluate(`=DMG(10,0,"${settings}")`), 9);
    expect(() => damage({ atk: 10 })).toThrow("needs random numbers");
  });

  test("takes the designer's own names as fields, with their settings as defaults", () => {
    const { damage } = ruleOf('formula=raw*TABLE("armour",kind,element)-护盾; kind=Heavy Plate; element=Ice; 护盾=40');
    expect([damage({ atk: 100 }), damage({ atk: 100, kind: "light", element: "fire", 护盾: 10 })]).toEqual([60, 140]);
    expect(() => damage({ atk: 100, kind: "cloth" })).toThrow("no value for cloth");
  });

  test("asks for a field that has no default only when the hit needs it", () => {
    const { damage } = ruleOf("wow");
    expect(() => damage({ atk: 100, def: 50 })).toThrow("level is needed");
    expect(() => damage({ def: 50, level: 1 })).toThrow("atk is needed");
    expect([damage({ atk: 100, def: 50, k: 50 }), damage({ flat: 100, type: "true" })]).toEqual([50, 100]);
  });

  test("has the designer's formula as a comment, and reads like it", () => {
    const code = exported("formula=raw*k/(k+def)-shield; shield=40", "lua");
    expect(code).toContain(
      "-- formula = raw*k/(k+def)-shield\n    dealt = finite(raw * k / divisor(k + defence) - shield)",
    );
    expect(code).not.toMatch(/function (same|dice|interpolate)/);
  });

  test("reads JSON that a setting holds as it is written", () => {
    expect(ruleOf({ formula: 'raw*JSON(config,"boost")', config: '{"boost":3}' }).damage({ atk: 2 })).toBe(6);
  });
});

test.each([
  [{ formula: 'raw*JSON("{a:"&def&"}","a")' }, "JSON can be exported only"],
  [{ formula: 'raw*TABLE(IF(def>0,"armour","drops"),1,"id")' }, "named in quotes"],
  [{ formula: "raw*boost" }, "boost"],
  [{ formula: "raw*a", a: "b", b: "a+1" }, /circle|circular|itself|each other/],
  [{ formula: `raw${"^1".repeat(300)}` }, "too large to export"],
  [{ formula: "raw/0" }, "zero"],
  [{ "map.atk": "atk*2" }, "reads no table"],
  [{ round: 'IF(def>0,"floor","ceil")' }, "only a fixed choice"],
  [{ formula: 'raw*x+(x="1-1")', x: "1-1" }, "both as a number and as text"],
  [{ luck: "even", crit_rate: 0.05, pity: 10 }, "pity"],
  [{ luck: "evn" }, "evn"],
  [{ luck: "p/streak" }, "zero"],
  [{ crit_rate: 20 }, "20%"],
])("%j is refused with its cause", (settings, cause) => {
  expect(() => exported(settings, "lua")).toThrow(cause);
});
