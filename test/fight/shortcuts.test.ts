import seedrandom from "seedrandom";
import { expect, test, vi } from "vitest";
import { Arena } from "../../src/families/fight/engine/play/arena";
import { ACCOUNT_FIGURES } from "../../src/families/fight/engine/play/ledger";
import { readTeams } from "../../src/families/fight/engine/terms";
import { modelOfSetup } from "../../src/families/fight/tables/records";
import { randomSetup } from "./random-kits";

function matchOf(setup) {
  const model = modelOfSetup(setup);
  return { model, teams: readTeams(model) };
}

function randomDuel(seed: number) {
  const random = seedrandom(String(seed));
  const any = (...items) => items[Math.floor(random() * items.length)];
  const unit = (id) => ({
    id,
    hp: any(300, 900, undefined),
    atk: 100,
    interval: any(1, 1, 0.7),
    dodge: any(0, 0.3),
    speed: any(2500, 5000),
    skills: any("x,y,z", "y,z", "x"),
  });
  const skill = (id, cooldown = any(0, 2, 3)) => ({
    id,
    cooldown,
    cast: any(0, 1, 0.5),
    hits: any(1, 3),
    charges: any(1, cooldown > 0 ? 2 : 1),
    magazine: any(0, 3),
    reload: 1,
  });
  const clock = any("seconds", "seconds", "turns", "gauge");
  const settings = {
    clock,
    crit_rate: 0.3,
    spread: any(0, 0.2),
    luck: any("random", "prd"),
    round: any("none", "floor"),
    fight_length: any(6, 30),
  };
  return { units: ["a", "b"].map(unit), skills: ["x", "y", "z"].map((id) => skill(id)), settings };
}

/** All that some runs leave behind. A listener that reads the steps of each hit is played every fight in full. */
function outcomesOf(match, isInFull: boolean) {
  const arena = new Arena(match);
  const listener = Object.create(arena.ledgers, { readsSteps: { value: isInFull } });
  const runs = Array.from({ length: 250 }, (_, run) => {
    const time = arena.play(run, listener);
    return [
      time,
      arena.winner,
      arena.state.steps,
      arena.chance.hasDrawn,
      ...arena.state.fighters.map(({ hp }) => hp),
    ].join();
  });
  const accounts = arena.ledgers.all.flatMap(({ accounts }) =>
    accounts.map((account) => [account.source.id, ACCOUNT_FIGURES.map((name) => account[name])]),
  );
  return { isScripted: arena["script"] !== undefined, runs, accounts };
}

test("a plain duel that is played from its script gives every digit of one that is played in full", () => {
  let scripted = 0;
  for (let seed = 0; seed < 60; seed++) {
    const match = matchOf(randomDuel(seed));
    const [quick, full] = [outcomesOf(match, false), outcomesOf(match, true)];
    expect({ ...quick, isScripted: false }, `seed ${seed}`).toEqual(full);
    scripted += Number(quick.isScripted);
  }
  expect(scripted).toBeGreaterThan(45);
});

test.each([
  { crit_mult: "2-target.hp_pct" },
  { flat: "1d6" },
  { cost: 1 },
  { when: "hp_pct>50%" },
  { mult: "1+cooldown.x" },
])("a duel with %j has no script", (more) => {
  const units = ["a", "b"].map((id) => ({ id, hp: 2000, atk: 100, mana: 3, skills: "x,y" }));
  const skills = [{ id: "x", cooldown: 2, ...more }, { id: "y" }];
  expect(outcomesOf(matchOf({ units, skills, settings: { crit_rate: 1e-9 } }), false).isScripted).toBe(false);
});

test("a skill that skips the checks is cast just as one whose condition always holds", () => {
  for (let seed = 0; seed < 12; seed++) {
    const setup = randomSetup(seed, true);
    const logOf = (when) => {
      const skills = setup.skills.map((skill) => ({ ...skill, when }));
      return new Arena(
        matchOf({ ...setup, skills, settings: { ...setup.settings, teams: "u0, u1 vs u2, u3" } }),
      ).replay(0);
    };
    expect(logOf(undefined), `seed ${seed}`).toEqual(logOf("atk>-1"));
  }
});

test("the uses of a skill's trigger read its own target, whoever chose last", () => {
  const units = ["a", "b"].map((id, at) => ({ id, hp: 1000, atk: 1, marks: 2 + 3 * at, skills: "x" }));
  const skills = [{ id: "x", when: "hp>0", effects: "sting" }];
  const effects = [{ id: "sting", kind: "damage", amount: 1, on: "cast", uses: "target.marks" }];
  const log = new Arena(matchOf({ units, skills, effects, settings: { fight_length: 10 } })).replay(0);
  const stingsBy = (id) => log.filter(({ effect, unit }) => effect === "sting" && unit === id).length;
  expect([stingsBy("a"), stingsBy("b")]).toEqual([5, 2]);
});

test("in a crowd, where few hits are remembered, each still has its own attacker's and target's stats", () => {
  const units = Array.from({ length: 400 }, (_, at) => ({
    id: `u${at}`,
    team: at % 2,
    hp: 900,
    atk: 100 + at,
    def: at,
    skills: "x",
  }));
  const skills = [{ id: "x", target: "random_enemy", flat: "target.def/2" }];
  const hits = new Arena(matchOf({ units, skills, settings: { formula: "subtract", k: 1 } }))
    .replay(0)
    .filter(({ event }) => event === "damage");
  const wrong = hits.filter(
    ({ unit, target, amount }) => amount !== Math.max(0, 100 + Number(unit.slice(1)) - Number(target.slice(1)) / 2),
  );
  expect([hits.length > 1000, wrong]).toEqual([true, []]);
});

test("a formula that is compiled after many uses gives the same digits where compiling is forbidden", async () => {
  const units = [
    { id: "a", atk: 100, skills: "x,y" },
    { id: "b", hp: 3e6 },
  ];
  const skills = [{ id: "x", when: "MOD(time,3)<1+target.hp_pct", mult: "1+target.hp_pct/7" }, { id: "y" }];
  const match = matchOf({ units, skills, settings: { fight_length: 25_000, spread: 0.1 } });
  const play = async (make) => {
    vi.resetModules();
    const fresh = await import("../../src/families/fight/engine/play/arena");
    vi.stubGlobal("Function", make);
    const arena = new fresh.Arena(match);
    arena.play(0);
    vi.unstubAllGlobals();
    return arena.state.fighters[1].hp;
  };
  const sources = [];
  const allowed = await play(
    new Proxy(Function, { construct: (real, args) => (sources.push(args[1]), new real(...args)) }),
  );
  const forbidden = await play(function () {
    throw new EvalError("refused by the policy");
  });
  expect([forbidden, sources.length > 1, sources.join().includes("hp_pct")]).toEqual([allowed, true, false]);
});

test("a long fight uses the records of ended statuses again, but not those that a revival needs", () => {
  const units = [
    { id: "a", team: 1, atk: 1, position: 2, skills: "raise,apply" },
    { id: "b", team: 1, hp: 100, atk: 10, position: 1, skills: "late", passives: "double" },
    { id: "c", team: 2, atk: 100, skills: "once" },
  ];
  const skills = [
    { id: "apply", mult: 0, effects: "give" },
    { id: "raise", mult: 0, target: "dead_ally", when: "time>=5000", effects: "rise" },
    { id: "late", when: "time>0", cooldown: 9000 },
    { id: "once", cooldown: 9000 },
  ];
  const effects = [
    { id: "give", kind: "status", status: "s" },
    { id: "burst", kind: "damage", amount: 3, on: "expiry" },
    { id: "rise", kind: "revive", amount: 50 },
    { id: "double", kind: "modify", stat: "atk", mode: "more", amount: 1 },
  ];
  const statuses = [{ id: "s", duration: 2.5, reapply: "independent", effects: "burst" }];
  const arena = new Arena(matchOf({ units, skills, effects, statuses, settings: { fight_length: 5010 } }));
  const [records, damage] = [new Set(), { a: 0, b: 0, c: 0 }];
  arena.play(0, {
    statusBegan: (active) => records.add(active),
    damaged: ({ caster, dealt }) => (damage[caster.name] += dealt),
  });
  // Of a's 5,010 casts, one revives, and the last two have not run out.
  expect(damage).toEqual({ a: 3 * 5007, b: 20, c: 100 });
  expect(records.size).toBeLessThan(2100);
});
