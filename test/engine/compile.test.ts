import fc from "fast-check";
import { expect, test } from "vitest";
import { bind } from "../../src/core/formula/bind";
import { compileCode, js } from "../../src/core/formula/code";
import { compileValue } from "../../src/core/formula/compile";
import { unknownName } from "../../src/core/formula/errors";
import { interpretValue } from "../../src/core/formula/interpret";
import { attempt } from "../../src/core/messages/problem";

const MEANINGS = {
  x: { input: 0 },
  y: { input: 1 },
  word: { input: 2, type: "any" },
  minus: { value: -2 },
  rolled: { formula: "d6/x" },
};
const SCOPE = { meaning: (key) => MEANINGS[key], whyUnknown: (name) => unknownName(name, []) };
const READER = {
  input: (slot) => (state) => state.inputs[slot],
  dice: () => (state) => ++state.rolls,
  code: (slot) => (slot === 1 ? undefined : js`state.inputs[${slot}]`),
};

const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom("x", "y", "word", "minus", "rolled", "0", "0.1", "3", "1e200", "d4", '"a"', "-x"),
    fc
      .tuple(tie("formula"), fc.constantFrom(..."+ - * / ^ = <> < <= > >=".split(" ")), tie("formula"))
      .map((pieces) => `(${pieces.join("")})`),
    fc
      .tuple(
        fc.constantFrom(..."IF AND OR MIN MOD ROUND IFERROR IFS CHOOSE".split(" ")),
        tie("formula"),
        tie("formula"),
      )
      .map(([name, first, second]) => `${name}(${first},${second})`),
    fc.tuple(tie("formula"), tie("formula"), tie("formula")).map((args) => `IF(${args.join()})`),
  ),
}));

test("compiled code gives the interpreter's values and faults, and rolls the same dice", () => {
  const number = fc.constantFrom(0, 1, -1.5, 0.3, 0.1 + 0.2);
  fc.assert(
    fc.property(formula, fc.tuple(number, number, fc.constantFrom("a", "", "3", 3)), (text, inputs) => {
      const [compiled, interpreted] = [compileValue, interpretValue].map((build) => {
        const [state, evaluate] = [{ inputs, rolls: 0 }, build(bind(text, SCOPE, "cell", "any"), READER)];
        return [attempt(() => evaluate(state)), attempt(() => evaluate(state)), state.rolls];
      });
      expect(compiled).toEqual(interpreted);
    }),
    { numRuns: 1500 },
  );
});

test("a user's text reaches the code as a value, and never its source", () => {
  const evaluate = compileValue(bind(`IF(x>0, "');throw 1;//", "secret")`, SCOPE, undefined, "any"), READER);
  expect(evaluate({ inputs: [1] })).toBe("');throw 1;//");
  expect(String(evaluate)).toMatch(/state\.inputs\[0\]/);
  expect(String(evaluate)).not.toMatch(/throw|secret/);
});

test("every number keeps its value in code", () => {
  for (const number of [0, -0, -1, 1e-320, 1e300, 0.1 + 0.2, Infinity, -Infinity, NaN]) {
    expect(compileCode(js`${number} ** 1`)).toBe(number);
  }
});

test("a formula of thousands of operators is worked out", () => {
  expect(compileValue(bind("x+".repeat(2000) + "1", SCOPE), READER)({ inputs: [1] })).toBe(2001);
});
