import { phrase } from "./problems";
import { FormulaProblem } from "./errors";
import type { Dialect } from "./tree";

export type TokenKind = "number" | "text" | "name" | "quoted" | "dice" | "reference" | "error" | "symbol" | "end";

export interface Token {
  readonly kind: TokenKind;
  readonly text: string;
  /** Counted from 1. */
  readonly at: number;
}

type Rule = readonly [TokenKind, RegExp];

const NAME_PART = String.raw`[\p{L}\p{N}\p{M}_.]`;
const CELL = String.raw`\$?[A-Z]{1,3}\$?\d+`;
const AREA = String.raw`(?:${CELL}(?::${CELL})?|\$?[A-Z]{1,3}:\$?[A-Z]{1,3}|\$?\d+:\$?\d+)`;
const SHEET = String.raw`(?:'(?:[^']|'')+'!|${NAME_PART}+!)`;

const NUMBER: Rule = ["number", /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy];
const TEXT: Rule = ["text", /"[^"]*(?:""[^"]*)*"/y];
const NAME: Rule = ["name", new RegExp(String.raw`[\p{L}_]${NAME_PART}*`, "uy")];

/** Each is one character for two, so `narrow` cannot replace it. */
const COMPARISON_SIGNS = new Map(
  Object.entries({ "≥": ">=", "≧": ">=", "⩾": ">=", "≤": "<=", "≦": "<=", "⩽": "<=", "≠": "<>" }),
);
const COMPARISON_SIGN: Rule = ["symbol", new RegExp(`[${[...COMPARISON_SIGNS.keys()].join("")}]`, "y")];

const RULES: Record<Dialect, readonly Rule[]> = {
  field: [
    ["dice", new RegExp(String.raw`\d*d\d+(?!${NAME_PART})`, "iuy")],
    NUMBER,
    TEXT,
    ["quoted", /\[[^\]]*(?:\]\][^\]]*)*\]/y],
    NAME,
    COMPARISON_SIGN,
    ["symbol", /<=|>=|<>|[-+*/^%=<>(),&]/y],
  ],
  sheet: [
    ["reference", new RegExp(String.raw`${SHEET}?${AREA}(?!${NAME_PART}|\()`, "iuy")],
    NUMBER,
    TEXT,
    ["error", /#(?:N\/A|DIV\/0!|NAME\?|(?:VALUE|REF|NUM|NULL|SPILL|CALC)!)/iy],
    NAME,
    COMPARISON_SIGN,
    ["symbol", /<=|>=|<>|[-+*/^%=<>(),&{};]/y],
  ],
};

const LOOKALIKES: Readonly<Record<string, string>> = {
  "×": "*",
  "÷": "/",
  "−": "-",
  "。": ".",
  "《": "<",
  "》": ">",
  "〈": "<",
  "〉": ">",
  "“": '"',
  "”": '"',
  "【": "[",
  "】": "]",
};
const FULL_WIDTH_OFFSET = 0xfee0;
const ENCLOSED = String.raw`"[^"]*"|'[^']*'|\[[^\]]*\]|“[^“”"]*”|【[^【】\]]*】`;
const WIDE = new RegExp(String.raw`${ENCLOSED}|[！-～×÷−《》〈〉“”【】]|。(?=[\d０-９])`, "g");

/** What a Chinese keyboard types, as ASCII. One character stays one, so positions hold; quoted parts stay as typed. */
export function narrow(formula: string): string {
  const narrowed = (sign: string): string =>
    LOOKALIKES[sign] ?? (sign <= "~" ? sign : String.fromCharCode(sign.charCodeAt(0) - FULL_WIDTH_OFFSET));
  return formula.replace(WIDE, (found) =>
    found.length === 1 ? narrowed(found) : narrowed(found.charAt(0)) + found.slice(1, -1) + narrowed(found.slice(-1)),
  );
}

export function tokenize(formula: string, dialect: Dialect): Token[] {
  const source = narrow(formula);
  const tokens: Token[] = [];
  let index = 0;
  const match = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = index;
    return pattern.exec(source)?.[0];
  };
  const nextToken = (): Token => {
    for (const [kind, pattern] of RULES[dialect]) {
      const text = match(pattern);
      if (text) return { kind, text, at: index + 1 };
    }
    const found = String.fromCodePoint(source.codePointAt(index) ?? 0);
    const reason = '"['.includes(found) ? phrase("unclosed", { opening: found }) : phrase("unexpectedToken", { found });
    throw new FormulaProblem(formula, index + 1, reason);
  };
  for (;;) {
    index += match(/\s*/y)?.length ?? 0;
    if (index >= source.length) return [...tokens, { kind: "end", text: "", at: index + 1 }];
    const token = nextToken();
    tokens.push({ ...token, text: COMPARISON_SIGNS.get(token.text) ?? token.text });
    index += token.text.length;
  }
}
