import { describe, expect, test } from "vitest";
import { Arena } from "../../src/families/fight/engine/play/arena";
import { timelineOf } from "../../src/families/fight/engine/timeline";
import { rulesInChinese, tableInChinese } from "../../src/families/fight/example/in-chinese";
import { FIGHT_EXAMPLE_IDS } from "../../src/families/fight/example/texts";
import { kitMatch } from "./example";

describe.each(["en", "zh"])("the example kits in %s, without crits", (language) => {
  const named = (id: string): string => (language === "zh" ? FIGHT_EXAMPLE_IDS[id] : id);
  function play(kit, fight_length) {
    const inLanguage = language === "zh" ? [tableInChinese, rulesInChinese] : [];
    const arena = new Arena(kitMatch(kit, { fight_length, "add.crit_rate": -1 }, ...inLanguage));
    const log = arena.replay(0);
    arena.play(0);
    return {
      log,
      of: (id) => arena.ledgers.all.find(({ kit }) => kit.unit.row.id === named(id)),
      casts: (id) =>
        log.filter(({ event, source }) => event === "cast" && source === named(id)).map(({ time }) => time),
    };
  }

  test("the fire mage spends two charges, channels to get them back, and keeps its embers burning", () => {
    const { of, casts, log } = play("fireMage", 12);
    // Each cinder lands after 2 s and gives one heat. A free flare gives the second, and blaze spends both at once.
    expect(casts("cinder")).toEqual([0, 3, 7.5, 10.5]);
    expect(casts("flare")).toEqual([2, 5, 9.5]);
    expect(casts("blaze")).toEqual([2, 5, 9.5]);
    // With no charge left at 6, the ray's four hits end at 7.5. The embers tick for 40 from 3 to 12.
    expect(of("pyromancer").damage).toBe(3 * 200 + 3 * 100 + 3 * 400 + 4 * 50 + 10 * 40);
    const { actions, statuses } = timelineOf(log);
    expect(actions.find(({ source }) => source === named("ray")).spans).toEqual([[6, 7.5]]);
    expect(statuses.find(({ status }) => status === named("heat")).spans[0]).toEqual([2, 2]);
  });

  test("the hero's hawk follows up its hits and hurries it, and its verdict holds the golem back", () => {
    const { of, casts } = play("hero", 400);
    // The hero waits 80, less 20 for each peck. The hawk waits 100, and leaves after its second action.
    expect(casts("whistle")).toEqual([80, 280]);
    expect(casts("thrust")).toEqual([160, 220, 360]);
    expect(casts("dive")).toEqual([160, 220, 360]);
    expect(casts("peck")).toEqual([180, 280, 380]);
    // Three actions give 60 energy. The golem would have acted at 375, and is put off by a quarter of 125.
    expect(casts("verdict")).toEqual([280]);
    expect(casts("smash")).toEqual([125, 250]);
    expect([of("falconer").damage, of("hawk").damage]).toEqual([3 * 100 + 300, 3 * 50 + 3 * 30]);
  });

  test("the brawler fills its mana by hitting and being hit, taunts, falls and rises once", () => {
    const { of, casts, log } = play("autoBattler", 10);
    // Three jabs give 60 mana. Under the taunt, two jabs and two blows taken do.
    expect(casts("bellow")).toEqual([3, 6]);
    expect([of("shaman").taken, of("ogre").taken]).toEqual([2 * 200, 8 * 50]);
    // The ogre is taunted at 4, 5 and 7, when its third blow kills, which ends the taunt.
    expect([of("brawler").taken, of("squire").taken]).toEqual([250, 7 * 100]);
    expect(log.filter(({ event }) => event === "revive")).toMatchObject([{ time: 7, hp: 125 }]);
  });
});
