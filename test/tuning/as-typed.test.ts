// A tuned value acts as it would in the cell. The twin of each trial is a plain run of tables with the value typed in.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { resolveBatch, UNEDITED } from "../../src/families/skill/batch/batch";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { skillTunable } from "../../src/families/skill/tuning/skill-study";
import { Problem } from "../../src/core/messages/problem";
import { bindGrids, readModel } from "../../src/runtime/family/bind-tables";
import { tableTunable } from "../../src/runtime/tuning/table-study";
import { Scale, tableOfKnob } from "../../src/runtime/tuning/scale";
import { constantSource } from "../../src/core/fields/source";
import { sheetSettings } from "../../src/tables/lookups";
import { findTable } from "../../src/tables/table";
import { scratchCommand } from "../cli/command";
import { family, run } from "../cli/in-process";
import { evaluate } from "../support/evaluate";
import { familyNamed } from "../support/family";
import { gridsOf, running } from "./tunables";

const RUNS = Number(process.env.CRITSHEET_FUZZ_RUNS ?? 100);
const REFUSED = "refused";

const orRefused = (work) =>
  (async () => work())().catch((thrown) => {
    if (thrown instanceof Problem) return REFUSED;
    throw thrown;
  });

/** Each of the choices is taken or not. One that is a list is a choice among its members. */
const someOf = (...choices) =>
  fc
    .tuple(...choices.map((choice) => fc.constantFrom({}, ...[choice].flat())))
    .map((taken) => Object.assign({}, ...taken));

/** Columns of small whole numbers, times a size that suits each header. */
const columnsOf = (rows, sizes) =>
  fc.record(
    Object.fromEntries(
      Object.entries(sizes).map(([header, size]) => [
        header,
        fc.array(
          fc.integer({ min: 1, max: 4 }).map((count) => count * size),
          { minLength: rows, maxLength: rows },
        ),
      ]),
    ),
  );
const tableOf = (lead, sizes) =>
  sizes
    .chain((chosen) => columnsOf(lead.length - 1, chosen))
    .map((columns) =>
      lead.map((line, row) => [
        ...line,
        ...Object.entries(columns).map(([header, cells]) => (row ? cells[row - 1] : header)),
      ]),
    );

/** What can be typed into: each column of numbers, and each setting that is one. */
function placesIn({ sheets, settings }, nameOf) {
  const ofCells = Object.entries(sheets).flatMap(([sheet, [headers, first]]) =>
    headers.flatMap((header, column) => {
      const name = typeof first[column] === "number" && nameOf(sheet, header);
      return name ? { name, sheet, column, size: first[column] } : [];
    }),
  );
  const isShadowed = (name) => ofCells.some((place) => place.name.split(".").at(-1) === name);
  const ofSettings = Object.entries(settings).filter(
    ([name, value]) => typeof value === "number" && !["runs", "fight_length"].includes(name) && !isShadowed(name),
  );
  // Where a mapping gives a field, its name means the mapping's result.
  return [...ofCells, ...ofSettings.map(([name, size]) => ({ name, size }))].filter(
    ({ name }) =>
      !Object.keys(settings).some((key) => key === `map.${name}` || key === `map.${name.split(".").at(-1)}`),
  );
}

function typedInto(game, { name, sheet, column }, value, isTyped) {
  if (!sheet) return { ...game, settings: { ...game.settings, [name]: value } };
  const cells = game.sheets[sheet].map((line, row) => (row > 0 && isTyped(row) ? line.with(column, value) : line));
  return { ...game, sheets: { ...game.sheets, [sheet]: cells } };
}

/** A column's header asks for a value in its unit. */
function changeOf(tunable, name, shown) {
  const field = tunable.knob(name);
  return { field, to: new Scale(field, tableOfKnob(tunable, field)).toField(shown) };
}

/** `figuresOf` gives pairs of a trial's figure and its twin's. Most must be compared, and many must have moved. */
async function holdsFor(games, nameOf, figuresOf) {
  const seen = { refused: 0, compared: 0, moved: 0 };
  await fc.assert(
    fc.asyncProperty(games, fc.nat(), fc.integer({ min: 2, max: 3 }), async (game, pick, factor) => {
      const places = placesIn(game, nameOf(game));
      const place = places[pick % places.length];
      for (const [tried, typed, before] of await figuresOf(game, place, place.size * factor)) {
        seen[tried === REFUSED ? "refused" : "compared"]++;
        if (tried === REFUSED) continue;
        expect(typed, place.name).toBeTypeOf("number");
        expect(tried, place.name).toBeCloseTo(typed, 6);
        if (tried !== before) seen.moved++;
      }
    }),
    { numRuns: RUNS },
  );
  expect(seen.compared).toBeGreaterThan(RUNS / 2);
  expect(seen.compared).toBeGreaterThan(3 * seen.refused);
  expect(seen.moved).toBeGreaterThan(seen.compared / 4);
}

const CURVE = [["x", "y"], ...[1, 2, 3, 4, 6, 8, 9, 12].map((x) => [x, 10 + x * x])];

describe("skill rows", () => {
  const link = (sheet, id, mapping) => ({
    sheet,
    pick: { ids: [id] },
    headers: [],
    mapping: Object.fromEntries(Object.entries(mapping).map(([field, formula]) => [field, { formula }])),
  });
  const games = fc
    .record({
      Skills: tableOf(
        [
          ["id", "rank"],
          ["a", 1],
          ["b", 1],
          ["a", 2],
          ["b", 2],
          ["c", 1],
          ["d", 2],
        ],
        someOf({ atk: 100 }, [{ mult: 0.5 }, { "mult%": 50 }], [{ cooldown: 1 }, { "CD (ms)": 500 }], { level: 1 }).map(
          (sizes) => ({ ...sizes, gear: 1 }),
        ),
      ),
      Heroes: tableOf(
        [["id"], ["other"], ["hero"]],
        someOf({ atk: 100 }, { level: 1 }, { "dmg_bonus%": 10 }).map((sizes) => ({ ...sizes, str: 1 })),
      ),
      Foes: tableOf(
        [["id"], ["other"], ["foe"]],
        someOf({ def: 100 }).map((sizes) => ({ ...sizes, level: 1 })),
      ),
      settings: someOf(
        { atk: 70 },
        { level: 2 },
        [{ "add.atk": "atk*10%" }, { "add.atk": "gear*K2" }, { "add.mult": "mult/2" }],
        ["atk", "atk*1", "[gear]*7", "level*9", 'TABLE("Curve",gear,"y")', 'TABLE("Curve",K2,"y")', "str"].map(
          (formula) => ({
            "map.flat": formula,
          }),
        ),
        [{ "map.atk": "level*100" }, { "map.atk": "gear*K2*50" }, { true_dmg: 'TABLE("Skills","c","gear")*5' }],
        [{ where: "rank=R" }, { where: "rank=1" }, { where: "rank*2<=K2" }],
      ).map((taken) => ({ K2: 2, R: 1, fight_length: 12, interval: 0.25, ...taken })),
      attacker: fc.constantFrom(undefined, {}, { atk: "str*100" }, { pen: "str*40" }, { dmg_bonus: "level/10" }),
      target: fc.constantFrom(undefined, {}, { def: "level*300" }),
    })
    .map(({ settings, attacker, target, Skills, Heroes, Foes }) => ({
      sheets: { Skills, ...(attacker && { Heroes }), ...(target && { Foes }) },
      settings: { ...settings, dot_mult: "0*K2*R" },
      links: { attacker: attacker && link("Heroes", "hero", attacker), target: target && link("Foes", "foe", target) },
    }));

  /** A name means the strongest of those that give it. */
  const nameIn =
    ({ sheets, settings, links }) =>
    (sheet, header) => {
      const field = COMBAT.find(header.replace("%", ""))?.name;
      if (sheet === "Skills") return header;
      if (sheet === "Foes") return !(field in links.target.mapping) && `target.${header}`;
      return (
        !sheets.Skills[0].includes(header) && !(header in settings) && !(field in links.attacker.mapping) && header
      );
    };

  function casesOf({ sheets, settings, links }, across?) {
    const grids = new Map(gridsOf({ ...sheets, Curve: CURVE }).map((grid) => [grid.sheet, grid]));
    const typed = Object.entries(settings).map(([name, value]) => [name, String(value)]);
    const stored = { ...UNEDITED, ...links, settings: typed, across };
    const { cases, failure } = resolveBatch(findTable(grids.get("Skills"), COMBAT), stored, grids);
    if (failure) throw new Problem(failure);
    return cases;
  }
  const subjectsOf = (game, across?) => skillTunable(casesOf(game, across).at(-1)).study("dps").subjects;
  const dpsOf = (subject, changes = []) => orRefused(async () => (await subject.measure(changes, running)).value);

  /** The row itself or, where a setting has picked another, the one with its id. */
  async function twinOf(game, { row, id }) {
    const subjects = await orRefused(() => subjectsOf(game));
    const twin =
      subjects === REFUSED
        ? undefined
        : (subjects.find((each) => each.row === row) ?? subjects.find((each) => each.id === id));
    return twin && dpsOf(twin);
  }

  const forSkills = (trialsOf) =>
    holdsFor(games, nameIn, async (game, place, value) => {
      const subjects = await orRefused(() => subjectsOf(game));
      if (subjects === REFUSED || (await dpsOf(subjects[0])) === REFUSED) return [];
      return Promise.all(
        subjects.map(async (subject, index) => {
          const [tried, isTyped] = trialsOf(game, place, value, subject, index, subjects);
          const typed = typedInto(game, place, value, (row) => place.sheet !== "Skills" || isTyped(row));
          return [await orRefused(tried), await twinOf(typed, subject), await dpsOf(subject)];
        }),
      );
    });

  test("a sweep gives what typing the value would", () =>
    forSkills((game, { name }, value, subject) => [
      () => dpsOf(subject, [changeOf(skillTunable(casesOf(game)[0]), name, value)]),
      (row) => row === subject.row,
    ]));

  test("a step of Weights gives what typing the sum would", () =>
    forSkills((game, { name }, value, subject) => [
      () => {
        const { field, to } = changeOf(skillTunable(casesOf(game)[0]), name, value);
        return dpsOf(subject, [{ field, by: to - subject.current(field) }]);
      },
      (row) => row === subject.row,
    ]));

  test("a grid gives what typing the value in every row would", () =>
    forSkills((game, { name }, value, _, index, subjects) => [
      () => dpsOf(subjectsOf(game, { name, values: String(value) })[index]),
      (row) => subjects.some((each) => each.row === row),
    ]));
});

/** Sweeps what `nameOf` names, which is in the row that `isTyped` says, and compares each subject with its namesake. */
function holdsForFamily(id, stat, games, nameOf, isTyped) {
  const family = familyNamed(id);
  const tunableOf = ({ sheets, settings }) => {
    const grids = gridsOf({ ...sheets, Curve: CURVE });
    const named = Object.entries(settings).map(([name, value]) => ({ name, source: constantSource(value) }));
    const sources = Object.fromEntries(grids.map((grid) => [grid.sheet, { grid }]));
    const bound = bindGrids(family, sources, [...named, ...sheetSettings(Object.values(settings), grids)]);
    return tableTunable(family, bound, readModel(family, bound).model);
  };
  const figureOf = (game, subject) =>
    orRefused(async () => {
      const { subjects } = tunableOf(game).study(stat);
      return (await subjects.find((each) => each.id === subject.id)?.measure([], running))?.value;
    });
  return holdsFor(games, nameOf, async (game, place, value) => {
    const tunable = await orRefused(() => tunableOf(game));
    if (tunable === REFUSED) return [];
    const subject = tunable.study(stat).subjects[0];
    const tried = await orRefused(
      async () => (await subject.measure([changeOf(tunable, place.name, value)], running)).value,
    );
    const typed = typedInto(game, place, value, (row) => isTyped(game, place, row, tunable, subject));
    return [[tried, await figureOf(typed, subject), await figureOf(game, subject)]];
  });
}

describe("fights", () => {
  const games = fc
    .record({
      units: tableOf(
        [
          ["id", "skills", "rank"],
          ["hero", "hit", 1],
          ["orc", "hit", 1],
          ["orc", "hit", 2],
          ["hero", "hit", 2],
          ["hero", "hit", 3],
          ["orc", "hit", 3],
          ["imp", "hit", 1],
        ],
        someOf({ def: 100 }, { "dmg_bonus%": 10 }, { level: 1 }).map((sizes) => ({ ...sizes, atk: 100, gear: 1 })),
      ),
      skills: tableOf(
        [["id"], ["hit"]],
        someOf([{ cooldown: 1 }, { "CD (ms)": 500 }]).map((sizes) => ({ ...sizes, "mult%": 50, extra: 1 })),
      ),
      settings: someOf(
        { level: 2 },
        [{ "add.atk": "atk*10%" }, { "add.atk": "K2*5" }],
        [
          "gear*K2*50",
          "atk+gear",
          'TABLE("Curve",gear,"y")',
          'TABLE("skills","hit","extra")*90',
          'TABLE("units","imp","gear")*80',
        ].map((formula) => ({ "map.atk": formula })),
        ["atk", "gear*30", "level*20"].map((formula) => ({ "map.units.pen": formula })),
        ["extra", "extra*K2"].map((formula) => ({ "map.flat": formula })),
      ),
      where: fc.constantFrom("rank=R", "rank=1"),
    })
    .map(({ settings, where, ...sheets }) => ({
      sheets,
      settings: { K2: 2, R: 1, hp: 50_000, fight_length: 6, runs: 2, ...settings, where },
    }));

  test.each(["", "all."])("a sweep of %sNAME gives what typing the value would", (prefix) =>
    holdsForFamily(
      "fight",
      "dps",
      games,
      () => (sheet, header) => (sheet === "units" ? prefix : "hit.") + header,
      (_, { sheet }, row, { main }, subject) =>
        sheet === "skills" || (prefix ? main.table.rows.includes(row) : row === subject.row),
    ),
  );
});

describe("drop tables", () => {
  const tall = fc.record({
    table: tableOf(
      [
        ["group", "entry", "rank"],
        ["boss", "a", 1],
        ["boss", "b", 1],
        ["boss", "c", 2],
        ["boss", "a", 2],
        ["boss", "a", 3],
        ["boss", "c", 3],
      ],
      someOf({ min: 1 }).map((sizes) => ({ ...sizes, weight: 5, luck: 1 })),
    ),
    settings: someOf(
      ["weight*luck", "luck+K2", 'TABLE("Curve",luck,"y")'].map((formula) => ({ "map.weight": formula })),
      [{ "map.min": "luck" }, { "map.min": "weight" }, { "add.weight": "weight*luck" }],
    ).chain((taken) => fc.constantFrom("rank=R", "rank=1").map((where) => ({ ...taken, where }))),
  });
  const wide = fc.record({
    table: tableOf(
      [
        ["group", "item1", "item2"],
        ["boss", "a", "b"],
        ["boss", "c", "d"],
      ],
      fc.constant({ odds1: 1, odds2: 1, luck: 1 }),
    ),
    settings: someOf(
      [{ "map.weight": "[odds#]*luck" }, { "map.weight": "[odds#]+odds2*K2" }],
      [{ "map.min": "luck" }, { "map.min": "odds1" }],
    ).map((taken) => ({ "map.entry": "[item#]", "map.weight": "[odds#]", ...taken })),
  });
  const games = fc
    .oneof(tall, wide)
    .map(({ table, settings }) => ({ sheets: { table }, settings: { K2: 2, R: 1, ...settings } }));

  test("a sweep gives what typing the value would", () =>
    holdsForFamily(
      "loot",
      "yield",
      games,
      () => (_, header) => header,
      (_, __, row, ___, subject) => row === subject.row,
    ));
});

describe("where a trial once went unseen", () => {
  const { save, path } = scratchCommand();
  const ROW = (atk) => `{"id","atk","mult","cooldown";"a",${atk},1,1}`;
  const LEVELS = '{"id","mult","cooldown","level";"a",1,1,1;"a",2,1,2;"b",3,1,3},';
  const WIDE = '"map.entry","[item#]","map.weight","[odds#]","family","loot","stat","yield"';

  test.each([
    [`=SIM.SOLVE(${ROW(1000)},"atk","dps",2200,"add.atk","atk*10%")`, [2000, 2200]],
    [`=SIM.SOLVE(${ROW(100)},"atk","dps",500,"map.flat","atk")`, [250, 500]],
    [
      `=SIM.SWEEP({"id","atk","k2","crit_mult","cooldown";"a",100,1,4,1},"crit_mult",{0,2},"map.crit_mult","crit_mult*k2","crit_rate",1)`,
      [150, 200],
    ],
    [`=SIM.WEIGHTS(${ROW(1000)},"fields","atk","add.atk","atk*10%","columns","id,gain")`, [1.1]],
    [`=SIM.SWEEP(${LEVELS}"L",{1,2},"atk",100,"where","level=L","L",1)`, [100, 200]],
    [`=SIM.SWEEP({"group","item1","odds1","item2","odds2";"boss","a",1,"b",3},"odds1",{1,3},${WIDE})`, [0.25, 0.5]],
  ])("%s", async (formula, figures) => {
    const [, [, ...row]] = await evaluate(formula);
    expect(row).toEqual(figures.map((figure) => expect.closeTo(figure, 3)));
  });

  test.each([
    [`=SIM.SWEEP(${LEVELS}"L",3,"atk",100,"where","level=L","L",1)`, /"level=L" picks other rows/],
    [`=SIM.SWEEP(${LEVELS}"level",2,"atk",100,"where","level=1")`, /no longer meets "level=1"/],
    [
      `=SIM.SWEEP({"group","item1","odds1","item2","odds2";"boss","a",1,"",3},"odds2",1,${WIDE})`,
      /entry that is not read/,
    ],
  ])("%s is refused", async (formula, words) => {
    const [, [, cell]] = await evaluate(formula);
    expect(cell.message).toMatch(words);
  });

  save("plain.csv", "id,mult,cooldown,Foe\na,1,1,1\n");
  save("atk.csv", "id,atk,mult,cooldown\na,100,1,1\n");
  save("levels.csv", "id,mult,cooldown,level\na,1,1,1\na,2,1,2\nb,1,1,3\n");
  save("crits.csv", "id,atk,k2,crit_mult,cooldown\na,100,1,4,1\n");
  save("side.csv", "id,level\n1,1\n");
  const SIDE = `${path("side.csv")}=1`;
  const LEVEL = { set: ["atk=100", "where=level=L", "L=1"] };

  test.each([
    ["atk.csv", "atk=100,200", { map: ["flat=atk"] }, [200, 400]],
    ["plain.csv", "level=1,3", { attacker: SIDE, map: ["atk=level*100"] }, [100, 300]],
    ["plain.csv", "level=1,3", { attacker: SIDE, map: ["attacker.atk=level*100"] }, [100, 300]],
    ["plain.csv", "target.level=1,3", { target: SIDE, set: ["atk=100"], map: ["target.def=level*1000"] }, [50, 25]],
    ["crits.csv", "crit_mult=0,2", { map: ["crit_mult=crit_mult*k2"], set: ["crit_rate=1"] }, [150, 200]],
    ["levels.csv", "L=1,2", LEVEL, [100, 200]],
  ])("%s across %s (%#)", async (file, across, options, figures) => {
    const { json } = await run(path(file), { ...options, across });
    expect(json.map(({ dps }) => dps)).toEqual(figures);
  });

  test("a fight across a column of its skills is refused, unless the units read a setting of that name", async () => {
    save("units.csv", "id,hp,atk,skills\nhero,5000,100,hit\norc,5000,100,hit\n");
    save("skills.csv", "id,mult,cooldown,extra\nhit,1,1,0\n");
    const across = (map) =>
      family("fight", [path("units.csv"), path("skills.csv")], { map, across: "extra=1,2", set: ["fight_length=4"] });
    expect((await across(["flat=extra"])).said).toContain("as in hit.extra");
    const { json } = await across(["units.atk=atk*extra"]);
    expect(JSON.stringify(json)).toMatch(/"damage":400,.*"damage":800,/);
  });

  test.each([
    ["levels.csv", "L=1,3", LEVEL, /picks other rows/],
    ["plain.csv", "Foe=1,2", { target: `${path("side.csv")}=[Foe]`, set: ["atk=100"] }, /"Foe" names each row's/],
  ])("%s across %s is refused", (file, across, options, words) =>
    expect(run(path(file), { ...options, across })).rejects.toThrow(words),
  );
});
