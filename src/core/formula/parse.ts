import { LRUCache } from "lru-cache";
import { excerpt, type Phrase } from "../messages/phrase";
import { phrase } from "./problems";
import { FormulaProblem } from "./errors";
import { tokenize, type Token } from "./tokens";
import type { Dialect, Operator, Tree } from "./tree";

export const LONGEST_FORMULA = 4096;
/** Excel's own limit. */
const DEEPEST_NESTING = 64;

/** As in Excel, every operator groups from the left, `^` included, and a sign binds tighter than all of them. */
const PRECEDENCE = new Map<string, number>(
  [["=", "<>", "<", "<=", ">", ">="], ["&"], ["+", "-"], ["*", "/"], ["^"]].flatMap((operators, level) =>
    operators.map((operator) => [operator, level + 1] as const),
  ),
);

const ORDERINGS = ["<", "<=", ">", ">="];

class Parser {
  private readonly tokens: Token[];
  private index = 0;
  private depth = 0;

  constructor(
    private readonly formula: string,
    private readonly dialect: Dialect,
  ) {
    this.tokens = tokenize(formula, dialect);
  }

  parse(): Tree {
    this.accept("=");
    const tree = this.expression();
    if (this.next.kind !== "end") throw this.unexpected(this.next);
    return tree;
  }

  private get next(): Token {
    return this.tokens[this.index] ?? { kind: "end", text: "", at: this.formula.length + 1 };
  }

  private sees(symbol: string): boolean {
    return this.next.kind === "symbol" && this.next.text === symbol;
  }

  private accept(symbol: string): boolean {
    const seen = this.sees(symbol);
    if (seen) this.index++;
    return seen;
  }

  private fault(token: Token, reason: Phrase): FormulaProblem {
    return new FormulaProblem(this.formula, token.at, reason);
  }

  private unexpected(token: Token): FormulaProblem {
    const found = excerpt(token.text);
    return this.fault(token, token.kind === "end" ? phrase("endsEarly") : phrase("unexpectedToken", { found }));
  }

  private enclosed<Inside>(opening: Token, closing: string, read: () => Inside): Inside {
    if (++this.depth > DEEPEST_NESTING) throw this.fault(opening, phrase("tooDeep", { limit: DEEPEST_NESTING }));
    const inside = read();
    this.depth--;
    if (this.accept(closing)) return inside;
    if (this.next.kind === "end") throw this.fault(opening, phrase("unclosed", { opening: opening.text }));
    throw this.unexpected(this.next);
  }

  private separated<Item>(separator: string, read: () => Item): Item[] {
    const items = [read()];
    while (this.accept(separator)) items.push(read());
    return items;
  }

  private expression(tighterThan = 0): Tree {
    let left = this.signed();
    for (let previous = ""; ;) {
      const { kind, text, at } = this.next;
      const precedence = kind === "symbol" ? (PRECEDENCE.get(text) ?? 0) : 0;
      if (precedence <= tighterThan) return left;
      // `1<n<5` would compare TRUE or FALSE with 5, and so never depend on n.
      if (this.dialect === "field" && ORDERINGS.includes(previous) && ORDERINGS.includes(text)) {
        throw this.fault(this.next, phrase("chainedComparison"));
      }
      previous = text;
      this.index++;
      left = { kind: "binary", operator: text as Operator, left, right: this.expression(precedence), at };
    }
  }

  private signed(): Tree {
    const { at } = this.next;
    let negative = false;
    for (; this.sees("-") || this.sees("+"); this.index++) negative = negative !== this.sees("-");
    let tree = this.operand();
    if (negative) tree = scaled(tree, "*", -1, at);
    while (this.accept("%")) tree = scaled(tree, "/", 100, at);
    return tree;
  }

  private operand(): Tree {
    const token = this.next;
    const { text, at } = token;
    this.index++;
    switch (token.kind) {
      case "number":
        if (!Number.isFinite(Number(text))) throw this.fault(token, phrase("notFinite"));
        return { kind: "constant", value: Number(text), at };
      case "text":
        return { kind: "constant", value: text.slice(1, -1).replaceAll('""', '"'), at };
      case "quoted":
        return { kind: "name", name: text.slice(1, -1).replaceAll("]]", "]"), quoted: true, at };
      case "dice": {
        const [count = "", sides = ""] = text.toLowerCase().split("d");
        return { kind: "dice", count: count === "" ? 1 : Number(count), sides: Number(sides), at };
      }
      case "reference": {
        const split = text.lastIndexOf("!");
        const sheet = split < 0 ? undefined : text.slice(0, split).replace(/^'|'$/g, "").replaceAll("''", "'");
        return { kind: "reference", sheet, address: text.slice(split + 1), at };
      }
      case "error":
        return { kind: "error", error: text.toUpperCase(), at };
      case "name":
        return this.nameOrCall(token);
      default:
        if (text === "(") return this.enclosed(token, ")", () => this.expression());
        if (text === "{") return this.array(token);
        throw this.unexpected(token);
    }
  }

  private nameOrCall({ text, at }: Token): Tree {
    const [name, opening] = [text.toUpperCase(), this.next];
    if (this.accept("(")) {
      const read = (): Tree[] => (this.sees(")") ? [] : this.separated(",", () => this.argument()));
      return { kind: "call", name, args: this.enclosed(opening, ")", read), at };
    }
    if (name === "TRUE" || name === "FALSE") return { kind: "constant", value: name === "TRUE", at };
    return { kind: "name", name: text, quoted: false, at };
  }

  private argument(): Tree {
    const omitted = this.dialect === "sheet" && (this.sees(",") || this.sees(")"));
    return omitted ? { kind: "omitted", at: this.next.at } : this.expression();
  }

  private array(opening: Token): Tree {
    const readRow = (): Tree[] => this.separated(",", () => this.expression());
    const rows = this.enclosed(opening, "}", () => this.separated(";", readRow));
    if (rows.some((row) => row.length !== rows[0]?.length)) throw this.fault(opening, phrase("raggedArray"));
    return { kind: "array", rows, at: opening.at };
  }
}

function scaled(tree: Tree, operator: "*" | "/", by: number, at: number): Tree {
  if (tree.kind === "constant" && typeof tree.value === "number") {
    return { kind: "constant", value: (operator === "*" ? tree.value * by : tree.value / by) + 0, at };
  }
  return { kind: "binary", operator, left: tree, right: { kind: "constant", value: by, at }, at };
}

const parsed = new LRUCache<string, Tree>({ max: 2000 });

/** Parses a field's formula, with or without a leading "=". Throws a `FormulaProblem`. */
export function parseFormula(formula: string): Tree {
  if (formula.length > LONGEST_FORMULA) {
    throw new FormulaProblem(formula, LONGEST_FORMULA + 1, phrase("formulaTooLong", { limit: LONGEST_FORMULA }));
  }
  const tree = parsed.get(formula) ?? new Parser(formula, "field").parse();
  parsed.set(formula, tree);
  return tree;
}

/** For text that may be a formula or just words. */
export function tryParseFormula(text: string): Tree | undefined {
  try {
    return parseFormula(text);
  } catch (thrown) {
    if (thrown instanceof FormulaProblem) return undefined;
    throw thrown;
  }
}

export function parseSheetFormula(formula: string): Tree {
  return new Parser(formula, "sheet").parse();
}

export function quoteName(name: string): string {
  return `[${name.replaceAll("]", "]]")}]`;
}

/** A header as a formula must spell it: bare where that reads as a name, otherwise in brackets. */
export function spellName(header: string): string {
  const tree = tryParseFormula(header);
  const isBare = tree?.kind === "name" && !tree.quoted && tree.name === header;
  return isBare ? header : quoteName(header);
}
