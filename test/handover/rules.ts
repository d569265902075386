import { transformSync } from "esbuild";
import seedrandom from "seedrandom";
import { constantSource } from "../../src/core/fields/source";
import { exportRule } from "../../src/families/damage/engine/export";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { settingsInText } from "../../src/runtime/functions/arguments/setting-text";
import { tableSetting } from "../../src/tables/lookups";

export const TABLES = {
  armour: [
    ["kind", "factor", "fire", "Ice", "note"],
    ["light", 1, 1.5, 0.5, "a"],
    ["Heavy Plate", 0.5, "80%", 1, "b"],
    ["重甲", 0.25, 1, null, "c"],
    ["Ébène", 0.75, 2, 2, "d"],
    [7, 3, 1, 1, "e"],
  ],
  曲线: [
    ["x", "y", "z"],
    [1, 100, 5],
    [60, 700, null],
    [10, 250, 8],
    [1000, 900, 2],
  ],
  drops: [
    ["id", "boss", "item"],
    [1, "wolf", 11],
    [2, "wolf", 12.5],
    [3, "bear", "pelt"],
  ],
};

/** From one text of settings, or from pairs. */
export function settingsOf(given, tables = TABLES) {
  const own =
    typeof given === "string"
      ? settingsInText(given, COMBAT)
      : Object.entries(given).map(([name, value]) => ({ name, source: constantSource(value) }));
  const grids = Object.entries(tables).map(([sheet, cells]) =>
    tableSetting(sheet, { sheet, top: 0, left: 0, cells }, sheet),
  );
  return [...own, ...grids];
}

export const exported = (given, to, { tables = TABLES, ...options } = {}) =>
  exportRule(settingsOf(given, tables), { to, language: "en", ...options }).code;

/** Loading it checks its test vectors. */
export function loaded(typescript) {
  const module = { exports: {} };
  new Function("module", transformSync(typescript, { loader: "ts", format: "cjs" }).code)(module);
  return module.exports;
}

/** Between them they use every function of the formula language, at the points where languages differ. */
export const EDGE_FORMULAS = [
  "1000+ROUND(-2.5)+10*ROUND(raw/2)+ROUND(1.005,2)+ROUND(raw,-2)+ROUND(-raw/7,1.9)",
  "5000+MOD(-def,7)+10*MOD(def,-7)+MOD(0.3,0.1)+MOD(raw,2.5)",
  "5000+INT(-def/7)+FLOOR(-def,8)+CEILING(def,0.3)+FLOOR(raw,0)+CEILING(-raw/3)+FLOOR(1.15*100)",
  "raw*2^-1+-2^2+2^3^2+0^0+IFERROR(POWER(0,0),7)+IFERROR((-8)^(1/3),11)+POWER(-2,3)+IFERROR(0^-1,13)",
  "raw*(7/2)+1/2+9007199254740993*1024*1024/1e20+INT(4e9)*INT(4e9)/1e18",
  "IFERROR(raw/def,1)+IFERROR(1/(1e308*raw),2)+IFERROR(MIN(1e308*1e308,4),8)+IFERROR(IF(1e308*raw>1,1,2),16)",
  "SQRT(ABS(def))+LN(raw+1)+LOG(1000)+LOG(8,2)+EXP(-def/1000)+IFERROR(LOG(def,1),3)+IFERROR(SQRT(-def),5)",
  "CLAMP(raw-def,10,500)+IFERROR(CLAMP(1,def,100),9)+MAX(1,def,3,raw,5)+MIN(raw)",
  "(0.1+0.2=0.3)+2*(0.1+0.2>0.3)+4*(raw<>1000)+8*(def<=300)+16*NOT(def)+32*AND(raw,def>0)+64*OR(def=0,1/def>1)",
  "IFS(def<0,1,def<100,2,def<1000,3)+CHOOSE(def/100+1,10,20,30,40)+IF(def>5,100)",
  'SWITCH(def+1,1,50,301,"60",70)+SWITCH(type,"MAGIC",1,"Physical",2)',
  'IF(type&""=" ＰＨＹＳＩＣＡＬ ",1,2)+10*(def="300")+100*(""=def)+1000*(def&"%"=3)+("a"="b")',
  '0+(def/3&"")+("1,200"&IF(def>0,"ms",""))+IFERROR(0+("1,5"&def),4)+(1e21*raw&""="1e+24")+(raw/1e10&""="1e-7")',
  'SPLIT(def&"|2.5 | x","|",2)+IFERROR(SPLIT(def&"","|",2),6)+SPLIT(def,",",1)+(SPLIT("a，007，"&def,"，",2)&""="007")',
  'raw*JSON("{a:{b:[2,3]}}","a.b[1]")',
  'raw*TABLE("armour",IF(def>100,"heavy  PLATE","重甲"),"factor")+IFERROR(TABLE("armour",def,"fire"),3)',
  'raw*TABLE("armour",IF(def>100,"ÉBÈNE","light"),IF(raw>50,"ICE","fire"))+TABLE("armour",IF(def,"Heavy Plate",7),"fire")',
  'INTERPOLATE("曲线",def,"y")+INTERPOLATE("曲线",raw,IF(def>0,"z","y"))',
  'SPLIT(LIST("drops","boss",IF(def>0,"wolf","none"),"item"),",",2)+(LIST("drops","boss",def,"item")="")',
  "raw+2d6-1d4+d20*2-3d8",
];

/** Formulas over `raw`, `def`, `k`, and the names `boost`, `part` and `kind`. */
export function randomFormulas(count, seed) {
  const random = seedrandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const some = (depth, least, most) =>
    Array.from({ length: least + Math.floor(random() * (most - least + 1)) }, () => number(depth)).join(",");
  const arities = {
    MIN: [1, 4],
    MAX: [1, 4],
    ABS: [1, 1],
    SQRT: [1, 1],
    INT: [1, 1],
    ROUND: [1, 2],
    FLOOR: [1, 2],
    CEILING: [1, 2],
  };
  Object.assign(arities, {
    MOD: [2, 2],
    CLAMP: [3, 3],
    IF: [2, 3],
    IFERROR: [2, 2],
    AND: [1, 3],
    OR: [1, 3],
    NOT: [1, 1],
  });
  Object.assign(arities, { CHOOSE: [3, 5], SWITCH: [3, 6], IFS: [4, 4], LN: [1, 1], LOG: [1, 2], POWER: [2, 2] });
  const leaves = [
    "raw",
    "def",
    "raw",
    "def",
    "k",
    "boost",
    "part",
    "0",
    "1",
    "2",
    "3",
    "7",
    "-2.5",
    "0.1",
    "35%",
    "1d6",
  ];
  const text = (depth) => pick([() => "kind", () => '"Light"', () => "type", () => `(${number(depth)}&"")`])();
  function number(depth) {
    if (depth === 0) return pick(leaves);
    const [name, [least, most]] = pick(Object.entries(arities));
    const [a, b] = [() => number(depth - 1), () => number(Math.floor(random() * depth))];
    return pick([
      () => `${name}(${some(depth - 1, least, most)})`,
      () => `IFERROR(${name}(${some(depth - 1, least, most)}),${b()})`,
      () => `(${a()}${pick(["+", "-", "*", "/"])}${b()})`,
      () => `${a()}${pick(["+", "-", "*", "/"])}${b()}`,
      () => `(${a()}${pick(["=", "<>", "<", "<=", ">", ">="])}${b()})`,
      () => pick([() => `-${a()}`, () => `(${a()})^${pick(["2", "-1", "0"])}`, () => `(${a()})%`])(),
      () =>
        pick([
          () => `(${text(0)}=${text(depth - 1)})`,
          () => `INTERPOLATE("曲线",${a()},"y")`,
          () => `TABLE("armour",kind,"fire")`,
        ])(),
    ])();
  }
  return Array.from({ length: count }, () => number(3));
}
