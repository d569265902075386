import { expect, test } from "vitest";
import { fight } from "./helpers";

const passive = (effect) => ({ a: { passives: "e" }, effects: [{ id: "e", ...effect }] });

const SNOWBALL = { kind: "modify", mode: "more", amount: 1e6, on: "cast" };

test.each([
  [{ a: { skills: "hti" } }, /skills \(Units "a"\) names "hti", which is no id in Skills. Did you mean "hit"/],
  [{ skills: [{ id: "hit", effects: "gone" }] }, /Skills "hit".*the Effects table is empty/],
  [passive({ kind: "status", status: "s" }), /status \(Effects "e"\) names "s"/],
  [passive({ kind: "status" }), /Enter the id of the status/],
  [passive({ kind: "damge" }), /kind \(Effects "e"\) is "damge". Use one of: damage/],
  [passive({ kind: "" }), /kind \(Effects "e"\) is blank/],
  [passive({ kind: "modify", stat: "atck" }), /neither a stat nor a column of Units. Did you mean "atk"/],
  [passive({ kind: "resource", stat: "hp" }), /a stat, not a resource/],
  [passive({ kind: "heal", amount: -5 }), /amount \(Effects "e"\) is -5/],
  [passive({ kind: "heal", chance: 30 }), /Did you mean 30%/],
  [passive({ kind: "heal", on: "expiry" }), /expiry, which never happens to Units "a"/],
  [passive({ kind: "damage", type: "fire" }), /type \(Effects "e"\) is "fire"/],
  [passive({ kind: "heal", amount: "target.hp_pc" }), /amount \(Effects "e"\).*Did you mean "target.hp_pct"/],
  [passive({ kind: "heal", amount: "1/(time-3)", on: "hit" }), /amount \(Effects "e"\).*divides by zero/],
  [passive({ kind: "heal", amount: "x", x: "y+1", y: "x+1" }), /circular, through x, y/],
  [{ skills: [{ id: "hit", when: "hp<" }] }, /when \(Skills "hit"\).*ends where a value should follow/],
  [{ skills: [{ id: "hit", formula: "raw-armr" }] }, /formula \(Skills "hit"\).*"armr" is an unknown name/],
  [{ skills: [{ id: "hit" }, { id: "HIT" }] }, /Two rows have the same id/],
  [{ skills: [{ mult: 1 }] }, /Skills: a row has no id \(item 2\)/],
  [{ skills: [{ id: "hit", dot_mult: 1 }] }, /dot_duration is not/],
  [
    {
      a: { passives: "p" },
      effects: [
        { id: "p", kind: "status", status: "s" },
        { id: "e", kind: "heal", on: "tick" },
      ],
      statuses: [{ id: "s", effects: "e" }],
    },
    /tick \(Statuses "s", item 1\) is blank/,
  ],
  [passive({ kind: "modify", stat: "crit_rate", amount: 20 }), /amount \(Effects "e"\) is 20.*20%/],
  [passive({ kind: "damage", value: 50 }), /needs an amount.*Effects "e"/],
  [passive({ kind: "damage", amount: 5, status: "burn" }), /status \(Effects "e"\) is "burn", but a damage effect/],
  [
    { ...passive({ kind: "modify", stat: "rage", amount: 5 }), skills: [{ id: "hit", resource: "rage" }] },
    /a resource, not a stat/,
  ],
  [{ skills: [{ id: "hit", when: "target.hp_pct<30" }] }, /when \(Skills "hit"\).*Did you mean 30%/],
  [{ skills: [{ id: "hit", when: "2<time<5" }] }, /when \(Skills "hit"\).*cannot be chained/],
  [passive({ kind: "heal", amount: 1, chance: "rate", rate: 30 }), /chance \(Effects "e"\) is 30/],
  [{ skills: [{ id: "hit", crit_rate: "rate*2", rate: 10 }] }, /crit_rate \(Skills "hit"\) is 20/],
  [{ a: { skills: undefined, skill: "hit" } }, /no column headed skills/],
  [{ a: { crit_rate: 20 } }, /crit_rate \(Units "a"\) is 20/],
  [{ a: { atk: undefined }, skills: [{ id: "hit", mult: 2 }] }, /atk \(Units "a", item 1\) is needed/],
  [{ formula: "wow" }, /level is needed/],
  [{ others: [{ id: "b", team: 1 }] }, /All units are in one team/],
  [{ teams: "a vs dumy" }, /Did you mean "dummy"/],
  [{ a: { count: 1000 } }, /1001 units, past the limit of 1000/],
  [{ runs: 2e6 }, /Use 1000000 or less/],
  [{ runs: 1e6, crit_rate: 0.5, fight_length: 1e4 }, /1000000 runs are past the limit/],
  [passive({ ...SNOWBALL, stat: "atk" }), /atk \(Units "a"\) comes to .*more than the limit/],
  [passive({ ...SNOWBALL, stat: "hp" }), /amount \(Effects "e"\) has made its stat too large/],
  [passive({ ...SNOWBALL, stat: "crit_rate" }), /amount \(Effects "e"\) has made its stat too large/],
  [passive({ kind: "damage", amount: 1e200 }), /\(Effects "e"\) comes to 1e\+200/],
  [{ skills: [{ id: "hit", mult: 1e200 }] }, /mult \(Skills "hit"\) comes to 1e\+200/],
  [{ others: [{ id: "b", team: 2, def: -1000 }] }, /def \(Units "b"\) comes to -1000/],
  [{ fight_lenght: 3 }, /Did you mean "fight_length"/],
])("%j is refused", async (tables, message) => {
  await expect(fight(tables)).rejects.toThrow(message);
});

test("a fight with too many events is refused", { timeout: 60_000 }, async () => {
  await expect(fight({ a: { interval: 1e-6 }, others: [{ id: "b", team: 2, count: 900 }] })).rejects.toThrow(
    /too many events.*"hit", of Units "a"/,
  );
});

test("an instant with too many hits is refused before it fills the memory", { timeout: 60_000 }, async () => {
  const skills = [{ id: "hit", hits: 10_000, target: "all_enemies" }];
  await expect(fight({ a: { count: 500 }, skills, others: [{ id: "b", team: 2, count: 500 }] })).rejects.toThrow(
    /land in one instant, the last from Skills "hit"/,
  );
});

test("a message comes in the language asked for", async () => {
  await expect(fight({ a: { skills: "hti" } }, { language: "zh" })).rejects.toThrow("单位表“a”");
});

test("a fight that is sure to have too many events is refused long before its limit", async () => {
  const endless = fight({
    a: { hp: 1e9 },
    others: [{ id: "b", team: 2, hp: 1e9, atk: 1, skills: "hit" }],
    fight_length: 1e8,
  });
  await expect(endless).rejects.toThrow(/too many events.*reached time \d{6}\./);
});
