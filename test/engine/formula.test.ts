import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bind } from "../../src/core/formula/bind";
import { meanOf, merged, overDice } from "../../src/core/formula/dice";
import { FormulaProblem } from "../../src/core/formula/errors";
import { interpret } from "../../src/core/formula/interpret";
import { parseFormula, parseSheetFormula, spellName } from "../../src/core/formula/parse";
import { phrase } from "../../src/core/formula/problems";

const NAMES = { a: 3, b: 0, 攻击: 120, "any header": 7, "宽×高": 6, kind: "Fire" };

const SCOPE = {
  meaning: (key) => (Object.hasOwn(NAMES, key) ? { input: key, type: "any" } : undefined),
  whyUnknown: (name) => phrase("unknownName", { name, nearest: "" }),
};
const READER = { input: (key) => () => NAMES[key], dice: (dice) => (roll) => roll(dice) };
const compiled = (formula, scope = SCOPE) => interpret(bind(formula, scope), READER);

const valueOf = (formula) => compiled(formula)(undefined);
const distributionOf = (formula) => merged(overDice(compiled(formula)));

function faultIn(formula, scope = SCOPE) {
  try {
    return merged(overDice(compiled(formula, scope)));
  } catch (thrown) {
    return thrown;
  }
}

describe("a formula means what it does in Excel", () => {
  test.each([
    ["1+2*3", 7],
    ["-2^2", 4],
    ["2^3^2", 64],
    ["2^-1", 0.5],
    ["50%*a", 1.5],
    ["=10-4-3", 3],
    ["1e3/8", 125],
    ["(a>2)+(a<>3)+(a>=3)", 2],
    ["100*1.15*3>=345", 1],
    ["IF(b=0,5,1/b)", 5],
    ["IF(b,5)", 0],
    ["IFS(a<1,10,a<5,20,TRUE,30)", 20],
    ["AND(a,b)+OR(a,b)*2+NOT(b)*4", 6],
    ["min(4,a,9)+MAX(b,-1)", 3],
    ["ABS(-2)*SQRT(16)*LN(EXP(2))", 16],
    ["ROUND(2.5,0)-ROUND(-2.5,0)", 6],
    ["ROUND(1.005,2)", 1.01],
    ["ROUND(1250,-2)", 1300],
    ["FLOOR(100*1.15)", 115],
    ["FLOOR(17,5)+CEILING(17,5)", 35],
    ["MOD(-1,3)", 2],
    ["CLAMP(a,4,9)", 4],
    ["攻击/[Any Header]*7", 120],
    ["（攻击＋３０）×２", 300],
    ['IF(kind="fire",2,1)', 2],
    ["(a≥3)+(a≤2)*2+(a≠4)*4+(a≧4)*8", 5],
    ["ＩＦ（a＞＝3，6÷4，0）", 1.5],
    ["(a》2)−(a《2)", 1],
    ["0。5×50％", 0.25],
    ["【Any Header】×IF(kind＝“fire”，2，1)", 14],
    ["【宽×高】", 6],
  ])("%s is %d", (formula, value) => expect(valueOf(formula)).toBeCloseTo(value, 12));
});

describe("a fault is told with its position", () => {
  test.each([
    ["1/b", 2, "dividesByZero"],
    ["a+nope", 3, "unknownName"],
    ["a+constructor", 3, "unknownName"],
    ["1+SQRT(-1)", 3, "notFinite"],
    ["2*(a+1", 3, "unclosed"],
    ["a*", 3, "endsEarly"],
    ["a $ 2", 3, "unexpectedToken"],
    ["a≥≥2", 3, "unexpectedToken"],
    ["1<a<5", 4, "chainedComparison"],
    ["1≤a≤5", 4, "chainedComparison"],
    ["1+MAXX(1)", 3, "unknownFunction"],
    ["MOD(1)", 1, "wrongArity"],
    ["kind*2", 1, "textAsNumber"],
    ["IFS(b,1)", 1, "noConditionHolds"],
    ["1+1000d6", 3, "badDice"],
    [`${"(".repeat(200)}1${")".repeat(200)}`, 65, "tooDeep"],
    ["1+".repeat(5000), 4097, "formulaTooLong"],
  ])("%#: at %2$s", (formula, position, code) => {
    expect(faultIn(formula)).toMatchObject({ position, reason: { code } });
  });
});

describe("dice", () => {
  test("a sum of dice has the distribution that listing every throw gives", () => {
    const counts = new Map();
    for (let throwNumber = 0; throwNumber < 6 * 6 * 4; throwNumber++) {
      const total =
        (throwNumber % 6) + 1 + (Math.floor(throwNumber / 6) % 6) + 1 - (Math.floor(throwNumber / 36) + 1) + 4;
      counts.set(total, (counts.get(total) ?? 0) + 1);
    }
    const distribution = distributionOf("2d6-d4+4");
    expect(distribution).toHaveLength(counts.size);
    for (const { value, chance } of distribution) expect(chance).toBeCloseTo(counts.get(value) / 144, 14);
  });

  test("each mention of a die is a throw of its own", () => {
    expect(meanOf(distributionOf("MAX(d20,d20)"))).toBeCloseTo(13.825, 12);
    expect(meanOf(distributionOf("IF(d2=1,d4,0)"))).toBeCloseTo(1.25, 12);
  });
});

describe("binding", () => {
  /** `a` is an input, `kind` a constant, and the rest are parts. */
  const scopeWith = (parts) => ({
    ...SCOPE,
    meaning: (key) =>
      ({ a: { input: "a" }, kind: { value: "Fire" } })[key] ?? (parts[key] && { formula: parts[key], subject: key }),
  });

  test("gives each input one slot, and types every node", () => {
    const { root, inputs, parts, names } = bind('IF(kind="fire",A,half)+a', scopeWith({ half: "a/2" }));
    expect([inputs, parts.map(({ name }) => name), names]).toEqual([["a"], ["half"], ["kind", "a", "half"]]);
    expect(root).toMatchObject({ first: { kind: "call", type: "number" }, links: [{ operand: { slot: 0 } }] });
    expect(bind("IF(a,kind,1)", scopeWith({})).root).toMatchObject({ kind: "number", of: { type: "any" } });
  });

  test("gives plain data, even for the longest chain", () => {
    for (const text of ["MAX(half,1d6)*2", `a${"%".repeat(4000)}`, `1${"=1".repeat(2040)}`]) {
      const formula = bind(text, scopeWith({ half: "a/2" }));
      const [direct, sent] = [formula, structuredClone(JSON.parse(JSON.stringify(formula)))];
      expect(overDice(interpret(sent, READER))).toEqual(overDice(interpret(direct, READER)));
    }
  });

  test("a part has one value in each evaluation, so parts that each use the next twice cost little", () => {
    const doubling = Object.fromEntries(Array.from({ length: 31 }, (_, n) => [`p${n}`, `p${n + 1}+p${n + 1}`]));
    const totals = merged(overDice(compiled("p0", scopeWith({ ...doubling, p31: "1d2" }))));
    expect(totals.map(({ value }) => value)).toEqual([2 ** 31, 2 ** 32]);
  });

  test.each([
    [
      { x: "1+y", y: "2*x" },
      { subject: "y", position: 3, reason: { code: "circular" } },
    ],
    [
      { x: "y", y: "1/(a-3)" },
      { subject: "y", position: 2, reason: { code: "dividesByZero" } },
    ],
    [{ x: "1+nope" }, { subject: "x", position: 3, reason: { code: "unknownName" } }],
  ])("a fault in the parts %j is blamed on the part", (parts, fault) => {
    expect(faultIn("10*x", scopeWith(parts))).toMatchObject(fault);
  });
});

describe("fuzzing", () => {
  const PIECES = [
    ..."+-*/^%()<>=,\"[]{};&.d 1０攻≥“”【】。'!$#\n",
    "a",
    "b",
    "kind",
    "IF(",
    "MAX(",
    "ROUND(",
    "2d6",
    "1e308",
    "<>",
    "A1",
  ];
  const soup = fc.oneof(
    fc.array(fc.constantFrom(...PIECES), { maxLength: 14 }).map((pieces) => pieces.join("")),
    fc.string({ unit: "binary" }),
  );

  test("any text gives finite numbers, or a fault at a position within it", () => {
    fc.assert(
      fc.property(soup, (formula) => {
        const outcome = faultIn(formula);
        if (Array.isArray(outcome)) return outcome.every(({ value }) => Number.isFinite(value));
        if (outcome.phrase?.code === "tooManyCombinations") return true;
        return outcome instanceof FormulaProblem && outcome.position >= 1 && outcome.position <= formula.length + 1;
      }),
      { numRuns: 20_000 },
    );
  });

  test("any text is a cell's formula, or a fault", () => {
    fc.assert(
      fc.property(soup, (formula) => {
        try {
          return "kind" in parseSheetFormula(formula);
        } catch (thrown) {
          return thrown instanceof FormulaProblem;
        }
      }),
      { numRuns: 10_000 },
    );
  });

  test("the longest chain of operators allowed does not exhaust the stack", () => {
    expect(valueOf(`1${"*1".repeat(2040)}`)).toBe(1);
    expect(valueOf(`a${"%".repeat(4000)}`)).toBe(0);
    expect(valueOf(`1${"=1".repeat(2040)}`)).toBe(1);
  });

  test("a random expression, written with no more brackets than it needs, has the value of its tree", () => {
    const OPERATORS = { "+": [1, (x, y) => x + y], "-": [1, (x, y) => x - y], "*": [2, (x, y) => x * y] };
    const within = (operand, level) => (operand.level < level ? `(${operand.text})` : operand.text);
    const { expression } = fc.letrec((tie) => ({
      expression: fc.oneof(
        { maxDepth: 4 },
        fc.integer({ min: -5, max: 5 }).map((value) => ({ text: String(value), value, level: 3 })),
        fc
          .tuple(tie("expression"), fc.constantFrom(...Object.keys(OPERATORS)), tie("expression"))
          .map(([left, sign, right]) => {
            const [level, apply] = OPERATORS[sign];
            return {
              text: within(left, level) + sign + within(right, level + 1),
              value: apply(left.value, right.value),
              level,
            };
          }),
      ),
    }));
    fc.assert(
      fc.property(expression, ({ text, value }) => valueOf(text) === value),
      { numRuns: 1000 },
    );
  });

  test("any header can be spelt in a formula", () => {
    fc.assert(
      fc.property(fc.string({ unit: "grapheme", minLength: 1 }), (header) => {
        expect(parseFormula(spellName(header))).toMatchObject({ kind: "name", name: header });
      }),
    );
  });
});
