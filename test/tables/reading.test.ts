import { describe, expect, test } from "vitest";
import { word } from "../../src/core/messages/phrase";
import { openQuestions, resolveBatch, UNEDITED } from "../../src/families/skill/batch/batch";
import { remarkOn, runBatch } from "../../src/families/skill/batch/run";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { readText } from "../../src/files/text/read-text";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { withRemedy } from "../../src/tables/bind";
import { answered, dismissal } from "../../src/tables/binding/mapping";
import { readingOf, rowsPassedOver } from "../../src/tables/reading";
import { findTable } from "../../src/tables/table";
import { MemoryWorkbook } from "../../src/workbook/memory";
import { readUsedBlock } from "../../src/workbook/read-rows";
import { gridOf } from "../support/grids";

const resolved = (grid, stored = {}) =>
  resolveBatch(findTable(typeof grid === "string" ? gridOf(grid) : grid, COMBAT), { ...UNEDITED, ...stored });
const asked = (grid, stored) =>
  openQuestions(resolved(grid, stored)).map((question) =>
    word(
      withRemedy(question, (...pair) => pair.join("=")),
      "en",
    ),
  );
const worded = (phrases) => phrases.map((each) => word(each, "en"));

async function dps(grid, stored) {
  const batch = resolved(grid, stored);
  expect([batch.failure, openQuestions(batch)]).toEqual([undefined, []]);
  const results = await runBatch(batch.batch, { pool: new WorkerPool() });
  return results.map(({ stats }) => Number(stats.dps?.toPrecision(10)));
}

describe("a column in doubt", () => {
  test.each([
    ["two remarks", "id,interval,Damage (body),Damage (headshot) / gun,0.5,20,45", /Damage \(body\).*headshot/, [40]],
    ["a longer remark", "id,Damage,RPM (base),RPM (with upgrade) / gun,20,120,300", /RPM \(base\)/, [40]],
    ["one remark", "id,interval,Attack (growth) / imp,1,7", /rest of its header/, [7]],
    ["a second line", "id,interval,攻击\n变化 / imp,1,7", /rest of its header/, [7]],
    ["a rate", "id,interval,damage/second / ray,2,60", /unit that flat cannot have/, [60]],
    ["a Chinese rate", "id,interval,伤害值/秒 / ray,2,60", /unit that flat cannot have/, [60]],
    ["a group header", "id,interval,Damage,- / id,interval,Low,High / axe,1,10,30", /rest of its header/, [20]],
    ["a slip", "id,atk,interval,cooldwon / a,1000,1,8", /cooldwon.*may mean cooldown/, [125]],
    ["a short form", "id,atk,AS / a,100,2", /AS.*may mean interval/, [200]],
    ["a weapon's warm-up", "id,atk,interval,warmupTime / a,100,1,2", /warmupTime.*may mean cast/, [50]],
    ["an affix", "id,interval,base_atk / a,1,30", /base_atk.*may mean atk/, [30]],
    ["an affix on a short form", "id,interval,dmgMin / a,1,30", /dmgMin.*may mean flat/, [30]],
    ["a level's column", "id,interval,Lv1_Damage,Lv2_Damage / a,1,30,40", /Lv1_Damage.*may mean flat/, [30]],
    ["a word that adds nothing", "id,atk,interval,Base Crit Chance / a,100,1,1", /may mean crit_rate/, [150]],
    ["such a word after it", "id,atk,interval,Cooldown Stat / a,100,1,4", /may mean cooldown/, [25]],
    ["a number of things", "id,atk,interval,Amount of Projectiles / a,100,1,3", /may mean hits/, [300]],
    ["a share of damage", "id,atk,interval,dmgPct / a,100,1,1.5", /may mean mult/, [150]],
    ["a number of hits", "id,atk,interval,HitNum / a,100,1,3", /may mean hits/, [300]],
    ["further damage", "id,atk,interval,附加伤害 / a,100,1,30", /may mean flat/, [130]],
    ["a share of attack", "id,atk,interval,atk_scale / a,100,1,1.5", /may mean mult/, [150]],
    ["a chance to miss", "id,atk,interval,MissChance / a,100,1,100 / b,100,1,", /may mean hit_rate/, [0, 100]],
    ["the same with its unit", "id,atk,interval,MissRate% / a,100,1,100 / b,100,1,0", /may mean hit_rate/, [0, 100]],
    ["armour that is ignored", "id,atk,interval,def,忽视防御 / a,100,1,500,100", /may mean pen/, [100]],
    ["a share of it", "id,atk,interval,def,ArmorPenRate / a,100,1,500,1", /may mean pen_pct/, [100]],
    ["a cooldown in turns", "id,atk,interval,冷却回合 / a,100,1,4", /may mean cooldown/, [25]],
    ["ten-thousandths under %", "id,atk,interval,mult(%) / a,100,1,12000", /12000/, [120]],
    ["a crit that lowers damage", "id,atk,interval,crit,CritDamage / a,100,1,1,0.5 / b,100,1,1,1.2", /0.5/, [150, 220]],
    ["the same in percent", "id,atk,interval,crit,暴击伤害% / a,100,1,1,50 / b,100,1,1,120", /50/, [150, 220]],
    ["a speed that rises with damage", "id,Damage,攻速 / a,10,1 / b,30,2 / c,80,4", /rises with/, [10, 15, 20]],
  ])("%s is asked about, and the first answer settles it", async (_, text, question, figures) => {
    expect(asked(text)).toEqual([expect.stringMatching(question)]);
    const [open] = openQuestions(resolved(text));
    expect(await dps(text, { mapping: answered({}, open, open.answers[0]) })).toEqual(figures);
    expect(asked(text, { mapping: dismissal(open) })).toEqual([]);
    const [, ignore] = /ignore=(.*)$/s.exec(asked(text)[0]);
    expect(asked(text, { settings: [["ignore", ignore]] })).toEqual([]);
  });

  test("a poison's damage is asked about, and only then its chance and duration", async () => {
    const table = "id,atk,interval,PoisonDamage,PoisonChance,PoisonDuration / a,100,1,20,1,5";
    let mapping = {};
    for (const fields of [["dot_mult"], ["dot_chance", "dot_duration"]]) {
      const open = openQuestions(resolved(table, { mapping }));
      expect(open.map(({ field }) => field.name)).toEqual(fields);
      for (const question of open) mapping = answered(mapping, question, question.answers[0]);
    }
    expect(await dps(table, { mapping })).toEqual([120]);
    expect(asked("id,atk,interval,PoisonChance / a,100,1,0.5")).toEqual([]);
  });

  test("a column that picks the rows still gives its field, or is asked about", async () => {
    const picked = (header, value, ...more) => [
      `id,atk,interval,${header} / a,100,1,${value} / b,100,1,0`,
      { settings: [["where", `${header}>0`], ...more] },
    ];
    expect(await dps(...picked("伤害倍率", 1.5))).toEqual([150]);
    expect(asked(...picked("Percent", 150))).toEqual([expect.stringContaining("map.mult=Percent/100")]);
    expect(asked(...picked("DmgPct", 1.5))).toEqual([expect.stringContaining("may mean mult")]);
    expect(await dps(...picked("Percent", 150, ["map.mult", "Percent/100"]))).toEqual([150]);
    expect(await dps(...picked("DmgPct", 1.5, ["ignore", "DmgPct"]))).toEqual([100]);
  });

  test("a question in Chinese gives the field's label beside its name", () => {
    const [{ reason }] = openQuestions(resolved("id,atk,interval,蓄力时间 / a,100,1,2"));
    expect(word(reason, "zh")).toBe("蓄力时间（D1） 列没有被读取，但它可能就是施法时间（cast）。");
  });

  test("a unit's stats are asked about also where its attack is mapped", () => {
    const stored = { mapping: { atk: { formula: "attack_bonus" } } };
    expect(asked("id,max_hp,attack_bonus,interval / sword,451,21,1", stored)).toEqual([
      expect.stringContaining("table of units"),
    ]);
  });

  test("the settings that answer the question about a speed mean what they say", async () => {
    const table = "id,Damage,AttackSpeed / a,10,1 / b,30,2 / c,80,4";
    const mapped = (formula) => dps(table, { settings: [["map.interval", formula]] });
    expect(asked(table)[0]).toContain("map.interval=AttackSpeed, map.interval=1/AttackSpeed");
    expect([await mapped("AttackSpeed"), await mapped("1/AttackSpeed")]).toEqual([
      [10, 15, 20],
      [10, 60, 320],
    ]);
  });

  test("a short word for penetration may be a share", () => {
    expect(asked("id,atk,interval,armorPen / a,100,1,0.2")[0]).toMatch(/map.pen_pct=armorPen.*map.pen=armorPen/);
  });

  test("damage types may be written in full", async () => {
    const table = "id,atk,interval,def,伤害类型 / a,100,1,1000,物理伤害 / b,100,1,1000,真实伤害";
    expect(await dps(table)).toEqual([50, 100]);
  });

  test("a unit's own armour and HP are not taken for its target's", async () => {
    const units = "Name,MaxHP,Attack,Armor,AttackInterval / warden,900,100,1000,1";
    expect(asked(units)).toEqual([expect.stringContaining("MaxHP"), expect.stringContaining("Armor")]);
    expect(await dps(units, { settings: [["ignore", "MaxHP, Armor"]] })).toEqual([100]);
    expect(
      await dps(units, {
        settings: [
          ["ignore", "MaxHP"],
          ["map.def", "Armor"],
        ],
      }),
    ).toEqual([50]);
  });

  test.each([
    ["codes under a header that names the field", "id,atk,cd,DamageType / a,1,1,2 / b,1,1,1", /SWITCH\(DamageType,2,/],
    ["a few choices among other words", "id,atk,cd,type / a,1,1,magic / b,1,1,fire / c,1,1,ice", /fire, ice/],
  ])("%s do not drop the column", (_, text, question) =>
    expect(asked(text)).toEqual([expect.stringMatching(question)]),
  );

  test("a row with more fields than the header names its cell", () => {
    const sheet = readText(new TextEncoder().encode("id,cd,atk\na,1,900\nb,1,1,200\n"), "skills.csv", "S").grid;
    expect(asked(sheet)).toEqual([expect.stringMatching(/D3 holds 200.*ignore=D$/)]);
    expect(asked(sheet, { settings: [["ignore", "D"]] })).toEqual([]);
  });

  test("a misspelt ignore is refused, so that the column is not read in silence", () => {
    const { failure } = resolved("id,atk,cd,mult,def / a,1,1,1,5", { settings: [["ignore", "deff"]] });
    expect(word(failure.phrase, "en")).toMatch(/deff.*nearest is def/);
  });

  test("an answer is kept with the batch, and a real column that comes later is read", async () => {
    const slip = "id,atk,interval,cooldwon / a,100,1,8";
    const { saved } = resolved(slip, { mapping: dismissal(openQuestions(resolved(slip))[0]) });
    expect(await dps(slip, saved)).toEqual([100]);
    expect(await dps("id,atk,interval,cooldown / a,100,1,4", saved)).toEqual([25]);
  });

  test("a saved batch asks when a label comes to state another unit, and either answer holds", async () => {
    const labelled = (unit, value) => `id,atk,cooldown / ID,Attack,Cooldown (${unit}) / a,100,${value}`;
    const { saved } = resolved(labelled("s", 2));
    expect(await dps(labelled("秒", 2), saved)).toEqual([50]);
    const changed = labelled("ms", 2000);
    const again = resolved(changed, saved).saved;
    expect(asked(changed, again)).toEqual([expect.stringMatching(/its header states another.*cooldown\/1000/)]);
    const [open] = openQuestions(resolved(changed, again));
    const under = (answer) => dps(changed, { ...again, mapping: answered(again.mapping, open, answer) });
    expect(await Promise.all(open.answers.map(under))).toEqual([[50], [0.05]]);
  });

  test("ignore beats a saved choice, and taking it away gives the column back", async () => {
    const [text, settings] = ["id,atk,mult,cd / a,100,3,1", [["ignore", "mult"]]];
    expect(await dps(text, { ...resolved(text).saved, settings })).toEqual([100]);
    expect(await dps(text, { ...resolved(text, { settings }).saved, settings: [] })).toEqual([300]);
  });

  test("a batch that passed over a header before it was known asks about it", () => {
    const stored = { mapping: { atk: { column: "atk", unit: "plain" } }, headers: ["id", "atk", "射击间隔"] };
    expect(asked("id,atk,射击间隔 / a,100,2", stored)).toEqual([expect.stringContaining("may mean interval")]);
  });
});

describe("what is not in doubt is read", () => {
  test.each([
    ["a bare header beside a qualified one", "id,cd,Damage,Damage (headshot) / a,1,20,45", [20]],
    ["a neutral remark", "id,Damage,RPM (base) / a,20,120", [40]],
    ["seconds after a slash", "id,atk,cooldown/s / a,100,2", [50]],
    ["a target's columns as the manual has them", "id,atk,def,hp,interval / a,100,1000,500,1", [50]],
    ["columns that look like no field", "id,atk,cd,Type,icon,price,range / a,100,1,3,x.png,20,6", [100]],
    ["a speed that falls with damage", "id,Damage,攻速 / a,10,4 / b,30,2 / c,80,1", [40, 60, 80]],
    ["a blank dot_chance", "id,atk,cd,dot_mult,dot_duration,dot_chance / a,100,1,0.5,5,-", [150]],
    ["Traditional Chinese", "編號,攻擊力,冷卻時間(毫秒),暴擊率(萬分比),暴擊傷害 / a,100,500,10000,2", [400]],
    ["Japanese", "名前,攻撃力,攻撃間隔,会心率,会心倍率 / a,30,2,1,2", [30]],
    ["Korean", "이름,공격력,쿨타임(초) / a,30,2", [15]],
    ["a synonym", "id,Damage,FireInterval / a,30,0.5", [60]],
    [
      "switches and notes",
      "id,Damage,cd / Type,int,float / Sync,0,0 / Kept,1,0 / Note,harm dealt,wait / jab,40,2",
      [20],
    ],
    ["named switches alone", "id,Damage,cd / Type,int,float / Public,1,1 / jab,40,2", [20]],
    [
      "options, then labels",
      "id,Damage,cd / int32,int32,float / Unique:true,-,Default: 1 / 序号,伤害量,间隔 / 1,40,2",
      [20],
    ],
    ["a row of data that is all ones", "id,Damage,cd / string,int,float / poke,1,1 / jab,40,2", [1, 20]],
    ["a repeated header", "id,atk,cd / a,10,1 / - / Fire / ID,Atk,cd / b,60,2 / id,atk,cd / c,5,1", [10, 30, 5]],
  ])("%s", async (_, text, figures) => {
    const read = await dps(text);
    read.forEach((figure, row) => expect(Math.abs(figure / figures[row] - 1)).toBeLessThan(0.01));
    expect(read).toHaveLength(figures.length);
  });

  test("a synonym that a formula uses stays the designer's own", async () => {
    const settings = [["map.interval", "FireInterval*2"]];
    expect(await dps("id,atk,FireInterval / a,100,1", { settings })).toEqual([50]);
    expect(await dps("id,atk,cd,FireInterval / a,100,FireInterval/10,50")).toEqual([20]);
  });

  test("a number can be a header", async () => {
    const settings = [
      ["map.flat", "[0]+[10]"],
      ["interval", "1"],
    ];
    expect(await dps("name,0,10,20,30 / wasp,30,28,20,1 / long,33,31,-,-", { settings })).toEqual([58, 64]);
    const apart = "gun,0,10,20,-,class,rpm / wasp,30,28,20,-,smg,60 / long,33,31,25,-,-,-";
    expect(await dps(apart, { settings })).toEqual([58, 64]);
  });

  async function sheetWith(text, change) {
    const workbook = new MemoryWorkbook([gridOf(text)]);
    change(workbook.sheet("S"));
    return (await readUsedBlock(workbook, "S")).grid;
  }
  const formatting = (rows, format) => (sheet) =>
    rows.forEach((row) => sheet.store(row, 3, { ...sheet.cell(row, 3), numberFormat: format }));

  test("a percent format settles the unit, cell by cell, and beats a saved unit", async () => {
    const text = (second) => `id,atk,cd,mult(%) / a,100,1,1.8 / b,100,1,${second}`;
    const formatted = await sheetWith(text(6), formatting([1, 2], "0%"));
    expect(await dps(formatted)).toEqual([180, 600]);
    expect(await dps(formatted, { mapping: { mult: { column: "mult(%)", unit: "percent" } } })).toEqual([180, 600]);
    expect(await dps(await sheetWith(text(250), formatting([1], "0.0%")))).toEqual([180, 250]);
    expect(await dps(await sheetWith(text(250), formatting([1, 2], '0"%"')))).toEqual([1.8, 250]);
  });

  test("a merged cell stands for all its rows", async () => {
    const merge = (sheet) => sheet.merges.push({ top: 1, left: 1, rows: 2, columns: 1 });
    expect(await dps(await sheetWith("id,atk,cd / a,50,1 / b,-,2 / c,-,1", merge))).toEqual([50, 25, 0]);
  });
});

test("the reading names each column and unit, and all that is passed over", () => {
  const text = "id,Attack,CD(ms),icon,on / a,1,500,x,1 / #b,1,1,x,1 / c,1,1,x,0 / - / name,hp,def / imp,5,5";
  const { table, binding } = resolved(text, { settings: [["where", "on"]] }).batch;
  expect(worded([...readingOf(table, binding), ...rowsPassedOver(table)])).toEqual([
    "Header in row 1; 1 row(s) read.",
    "Read: atk from Attack, cooldown from CD(ms) as milliseconds.",
    "Not read: icon.",
    expect.stringMatching(/switched off.*row 3/),
    expect.stringMatching(/do not meet where.*row 4/),
    "Another table begins in row 6, and is not read.",
  ]);
});

test("a table that stands above the one that is read is named", () => {
  const table = findTable(gridOf("id,atk,cd / a,1,1 / -,-,- / id,atk,mult,cd / b,1,2,1"), COMBAT);
  expect([table.rows, worded(rowsPassedOver(table))]).toEqual([
    [4],
    ["Another table begins in row 1, and is not read."],
  ]);
});

test("the table with the selection is read, though a later one names more fields", () => {
  const rowsNear = (text, row) => findTable(gridOf(text), COMBAT, { near: { row, column: 0 } }).rows;
  const second = "-,-,- / id,atk,mult,cd / b,1,2,1";
  expect([0, 1, 4].map((row) => rowsNear(`id,atk,cd / a,1,1 / ${second}`, row))).toEqual([[1], [1], [4]]);
  expect(rowsNear(`Skills / def,100 / ${second}`, 0)).toEqual([4]);
});

test("a row that deals no damage names the cell", async () => {
  const { batch } = resolved("id,atk,mult,cd / a,100,-,1 / b,0,2,1 / c,100,1,1");
  const remarks = (await runBatch(batch, { pool: new WorkerPool() })).map(remarkOn);
  expect(remarks.map((remark) => remark && word(remark.phrase, "en"))).toEqual([
    expect.stringContaining("mult (C2)"),
    expect.stringContaining("atk (B3)"),
    undefined,
  ]);
});
