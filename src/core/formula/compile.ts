import type { Expression, Formula, Link } from "./bound";
import { COMPARISONS, FUNCTIONS } from "./builtins";
import { canCompile, compileCode, joinCode, js, type Code } from "./code";
import { areEqual, finite, interpretValue, quotient, type Evaluate, type Reader, type Site } from "./interpret";

export interface CodeReader<Input, State> extends Reader<Input, State> {
  /** An expression over the variable `state` that gives what `input` would. Where there is none, `input` is called. */
  code?(input: Input): Code | undefined;
}

/** Code nests as deeply as its formula is long, and an engine's parser has only so much stack. */
const LONGEST_COMPILED = 500;

/** Writes the arithmetic and the branches out. Text, tables, dice and parts stay the interpreter's closures. */
class Writer<Input, State> {
  constructor(
    private readonly site: Site<State>,
    private readonly inputs: readonly Input[],
    private readonly reader: CodeReader<Input, State>,
  ) {}

  readonly write = (expression: Expression): Code =>
    this.writtenOut(expression) ?? js`${this.site.closureOf(expression)}(state)`;

  private writtenOut(expression: Expression): Code | undefined {
    switch (expression.kind) {
      case "constant":
        return js`${expression.value}`;
      case "input": {
        const code = this.reader.code?.(this.inputs[expression.slot] as Input);
        return code && js`(${code})`;
      }
      case "chain":
        return expression.links.reduce((left, link) => this.linked(left, link), this.write(expression.first));
      case "call":
        return this.called(expression);
      default:
        return undefined;
    }
  }

  private linked(left: Code, { operator, operand, at }: Link): Code {
    const [right, fault] = [this.write(operand), this.site.faultAt(at)];
    switch (operator) {
      case "+":
        return js`${finite}(${left} + ${right}, ${fault})`;
      case "-":
        return js`${finite}(${left} - ${right}, ${fault})`;
      case "*":
        return js`${finite}(${left} * ${right}, ${fault})`;
      case "^":
        return js`${finite}(${left} ** ${right}, ${fault})`;
      case "/":
        return js`${quotient}(${left}, ${right}, ${fault})`;
      case "=":
        return js`(+${areEqual}(${left}, ${right}))`;
      case "<>":
        return js`(+!${areEqual}(${left}, ${right}))`;
      default:
        return js`(+${COMPARISONS[operator]}(${left}, ${right}))`;
    }
  }

  private called({ name, args, at }: Expression & { kind: "call" }): Code | undefined {
    const { apply } = FUNCTIONS.get(name) ?? {};
    const tests = (): Code[] => args.map((arg) => js`${this.write(arg)} !== 0`);
    if (apply) return js`${finite}(${apply}(${joinCode(args.map(this.write), js`, `)}), ${this.site.faultAt(at)})`;
    if (name === "AND") return js`(+(${joinCode(tests(), js` && `)}))`;
    if (name === "OR") return js`(+(${joinCode(tests(), js` || `)}))`;
    if (name !== "IF") return undefined;
    const [test, ifSo, otherwise = 0] = args.map(this.write);
    return js`(${test} !== 0 ? ${ifSo} : ${otherwise})`;
  }
}

/**
 * As `interpretValue`, with the same results and faults, but in code of its own where the host allows that. It pays
 * for a formula that is worked out many thousands of times.
 */
export function compileValue<Input, State>(formula: Formula<Input>, reader: CodeReader<Input, State>): Evaluate<State> {
  return interpretValue(formula, reader, (root, site) => {
    if (site.text.length > LONGEST_COMPILED || site.reader !== reader || !canCompile()) return site.closureOf(root);
    return compileCode(js`(state) => ${new Writer(site, formula.inputs, reader).write(root)}`);
  });
}

/** For a formula that was bound as a number. */
export function compile<Input, State>(
  formula: Formula<Input>,
  reader: CodeReader<Input, State>,
): Evaluate<State, number> {
  return compileValue(formula, reader) as Evaluate<State, number>;
}
