import { parse, parseA1Ref, parseStructRef, stringifyStructRef, tokenize, tokenTypes } from "@borgar/fx";
import type { AstExpression, CallExpression, Token } from "@borgar/fx";
import { parseArea } from "../../tables/address";
import { codeOf, mapCode } from "../../workbook/formula-code";
import type { FileTable } from "../book";
import { isSameName } from "../reshape/steps";

/** Excel's limits. */
const LONGEST_FORMULA = 8192;
const LONGEST_TEXT = 255;
const DEEPEST_CALL = 64;

const NAME = /^[\p{L}_\\][\p{L}\p{N}\p{M}_.\\?]*$/u;
const STORABLE_ERROR = /^#(N\/A|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!)$/i;
const REFERENCE_OPERATORS = [":", " ", ",", "#", "@"];
/** What a Chinese keyboard types for punctuation. Excel takes it for the plain kind. */
const FULL_WIDTH = /[\u3000！-～。《》￥]/g;
const OTHER_KEYS: Readonly<Record<string, string>> = { "。": ".", "《": "<", "》": ">", "￥": "$" };
/** Plain literals come first, so that the curved quotes inside one are left alone. */
const QUOTED = /"(?:[^"]|"")*"|'(?:[^']|'')*'|\[[^[\]]*\]|["“”＂]([^"“”＂]*)["“”＂]|['‘’＇]([^'‘’＇]*)['‘’＇]/g;

/** These give one value for any range, with no array on the way. */
const AGGREGATES = /^(SUM|AVERAGE|MIN|MAX|COUNTA?|PRODUCT|MEDIAN|AND|OR)$/;
/** These may give an array, though none of their arguments is one. */
const ARRAY_MAKERS =
  /^(SEQUENCE|RANDARRAY|MUNIT|MAKEARRAY|EXPAND|[HV]STACK|WRAP(ROW|COL)S|CHOOSE(ROW|COL)S|TEXTSPLIT|REGEXEXTRACT|FILTERXML|OFFSET|INDIRECT|ANCHORARRAY|LINEST|LOGEST|FREQUENCY)$/;

/** The places in which Excel's parser takes nothing but a reference. */
function needsReference(name: string, place: number): boolean {
  if (/^(SUM|AVERAGE|MAX|MIN)IFS$/.test(name)) return place === 0 || place % 2 === 1;
  if (/^(COUNTIFS?|SUMIF|AVERAGEIF)$/.test(name)) return place % 2 === 0;
  if (/^(SUBTOTAL|RANK(\.EQ|\.AVG)?)$/.test(name)) return place === 1;
  return place === 0 && /^(OFFSET|ROW|COLUMN|COUNTBLANK|AREAS|ISFORMULA|FORMULATEXT)$/.test(name);
}

function takesRange(name: string, place: number): boolean {
  if (/^([HV]LOOKUP|MATCH)$/.test(name)) return place === 1;
  return AGGREGATES.test(name) || (needsReference(name, place) && !/^(ROW|COLUMN|ISFORMULA|FORMULATEXT)$/.test(name));
}

type Node = AstExpression | null;

function treeOf(formula: string): AstExpression | undefined {
  // The parser does not know that a deleted range keeps its sheet.
  const code = mapCode(formula, (piece) => piece.replace(/[\p{L}\d_.]+!(?=#REF!)/gu, "")).replace(
    /'(?:[^']|'')+'!(?=#REF!)/g,
    "",
  );
  try {
    return parse(tokenize(code));
  } catch {
    return undefined;
  }
}

function nameOf({ callee }: CallExpression): string {
  return callee.type === "Identifier" ? callee.name.toUpperCase() : "";
}

function childrenOf(node: AstExpression): readonly Node[] {
  if (node.type === "CallExpression")
    return nameOf(node) ? node.arguments : [node.callee as unknown as Node, ...node.arguments];
  if (node.type === "UnaryExpression" || node.type === "BinaryExpression") return node.arguments;
  if (node.type === "ArrayExpression") return node.elements.flat();
  if (node.type === "LetExpression") return [...node.declarations.map(({ init }) => init), node.body];
  return node.type === "LambdaExpression" ? [node.body] : [];
}

function withoutSheet(reference: string): string {
  return reference.slice(reference.lastIndexOf("!") + 1);
}

function isOneCell(reference: string): boolean {
  const { sections, columns } = parseStructRef(reference) ?? {};
  if (sections) return sections.includes("this row") && columns?.length === 1;
  const area = parseArea(withoutSheet(reference).replaceAll("$", "").toUpperCase());
  return area?.rows === 1 && area.columns === 1;
}

function mayHoldArray(node: Node): boolean {
  if (!node || node.type === "Literal" || node.type === "ErrorLiteral") return false;
  if (node.type === "ReferenceIdentifier") return node.kind === "name" || !isOneCell(node.value);
  if (node.type === "UnaryExpression" || node.type === "BinaryExpression")
    return REFERENCE_OPERATORS.includes(node.operator) || node.arguments.some(mayHoldArray);
  if (node.type !== "CallExpression") return true;
  const name = nameOf(node);
  const isArray = (argument: Node, place: number): boolean =>
    !(argument?.type === "ReferenceIdentifier" && argument.kind !== "name" && takesRange(name, place)) &&
    mayHoldArray(argument);
  return name === "" || ARRAY_MAKERS.test(name) || node.arguments.some(isArray);
}

/**
 * In a plain formula, a range where one value is expected stands for its cell in the formula's own row. A dynamic array
 * always means what was typed, so only what surely makes no array is left plain.
 */
export function worksOnArrays(typed: string): boolean {
  const tree = treeOf(typed);
  return !tree || mayHoldArray(tree);
}

/** The other end of the operand whose last or first token is at `from`. */
function operandEdge(tokens: readonly Token[], from: number, step: 1 | -1): number {
  let [index, depth] = [from, 0];
  for (; tokens[index]; index += step) {
    const { type, value } = tokens[index] as Token;
    if (type === tokenTypes.OPERATOR) depth += "({".includes(value) ? step : ")}".includes(value) ? -step : 0;
    const goesOn =
      step === 1
        ? type === tokenTypes.FUNCTION || /^[\s+-]*$/.test(value)
        : tokens[index - 1]?.type === tokenTypes.FUNCTION;
    if (depth === 0 && !goesOn) break;
  }
  return step === 1 && tokens[index + 1]?.value === ":" ? operandEdge(tokens, index + 2, step) : index;
}

/** A file has functions in place of the operators `#` and `@`. */
export function withOperatorsAsCalls(typed: string): string {
  if (!/[#@]/.test(typed)) return typed;
  const tokens = tokenize(typed);
  const spelt = (from: number, to?: number): string =>
    tokens
      .slice(from, to)
      .map(({ value }) => value)
      .join("");
  const wrap = (name: string, from: number, to: number, operand: string): unknown =>
    tokens.splice(from, to - from + 1, { type: tokenTypes.REF_NAMED, value: `${name}(${operand})` });
  const last = (operator: string): number => tokens.findLastIndex(({ value }) => value === operator);
  for (let at = last("#"); at > 0; at = last("#")) {
    const first = Math.max(0, operandEdge(tokens, at - 1, -1));
    wrap("ANCHORARRAY", first, at, spelt(first, at));
  }
  for (let at = last("@"); at >= 0; at = last("@")) {
    const end = operandEdge(tokens, at + 1, 1);
    wrap("SINGLE", at, end, spelt(at + 1, end + 1));
  }
  return spelt(0);
}

/** What a formula may refer to. */
export interface FormulaScope {
  readonly sheets: readonly string[];
  readonly tables: readonly Pick<FileTable, "name" | "columns">[];
  /** The name of the table that the formula stands in. */
  readonly ownTable?: string | undefined;
  /** Whether the file links to other workbooks, which it calls [1], [2] and so on. */
  readonly hasLinks: boolean;
  /** The fewest and the most, by the name of one of Excel's functions. */
  readonly argumentCounts: ReadonlyMap<string, readonly [number, number]>;
}

function isAmong(names: readonly string[], name: string): boolean {
  return names.some((each) => isSameName(each, name));
}

function isSoundReference(text: string, kind: string, { sheets, tables, hasLinks }: FormulaScope): boolean {
  if (kind === "table") {
    const { table = "", columns = [] } = parseStructRef(text) ?? {};
    const found = tables.find(({ name }) => isSameName(name, table));
    return found !== undefined && columns.every((column) => isAmong(found.columns, column));
  }
  const { context = [] } = parseA1Ref(text) ?? {};
  const own = withoutSheet(text);
  if (kind === "name" ? !NAME.test(own) || /^(R\d*)?(C\d*)?$/i.test(own) : own.includes(".")) return false;
  if (/^'?\[/.test(text)) return hasLinks && /^'?\[\d+\]/.test(text);
  return context.every((scope) => scope.split(":").every((sheet) => isAmong(sheets, sheet)));
}

function isSoundCall(call: CallExpression, { argumentCounts }: FormulaScope): boolean {
  const [name, count] = [nameOf(call), call.arguments.length];
  const [fewest, most] = argumentCounts.get(name) ?? [0, 255];
  const isValue = (node: Node): boolean =>
    node?.type === "Literal" ||
    node?.type === "ArrayExpression" ||
    ((node?.type === "UnaryExpression" || node?.type === "BinaryExpression") &&
      !REFERENCE_OPERATORS.includes(node.operator));
  const lacksPartner = name.endsWith("IFS") && argumentCounts.has(name) && (count - fewest) % 2 === 1;
  return (
    (name === "" || NAME.test(name)) &&
    count >= fewest &&
    count <= most &&
    !lacksPartner &&
    !call.arguments.some((argument, place) => needsReference(name, place) && isValue(argument))
  );
}

function isSound(node: Node, scope: FormulaScope, depth = 0): boolean {
  if (!node) return true;
  if (node.type === "Literal")
    return typeof node.value === "string" ? node.value.length <= LONGEST_TEXT : Number.isFinite(Number(node.value));
  if (node.type === "ErrorLiteral") return STORABLE_ERROR.test(node.value);
  if (node.type === "ReferenceIdentifier") return isSoundReference(node.value, node.kind, scope);
  if (node.type === "ArrayExpression" && node.elements.some(({ length }) => length !== node.elements[0]?.length))
    return false;
  const isCall = node.type === "CallExpression";
  if (isCall && (depth > DEEPEST_CALL || !isSoundCall(node, scope))) return false;
  return childrenOf(node).every((child) => isSound(child, scope, depth + Number(isCall)));
}

/** A file names the table of every column, spells out "this row", and holds a long text in pieces. */
function inFull(typed: string, { ownTable }: FormulaScope): string {
  const spelt = ({ type, value }: Token): string => {
    const column = type === tokenTypes.REF_STRUCT && parseStructRef(value);
    if (column) return stringifyStructRef({ ...column, table: column.table || (ownTable ?? "") }, { thisRow: true });
    if (type !== tokenTypes.STRING || value.length <= LONGEST_TEXT + 2 || !value.endsWith('"')) return value;
    const pieces = value.slice(1, -1).match(/(?:""|[^]){1,127}/gu) ?? [];
    return `(${pieces.map((piece) => `"${piece}"`).join("&")})`;
  };
  return tokenize(typed).map(spelt).join("");
}

function withPlainQuotes(formula: string): string {
  return formula.replace(QUOTED, (literal, text?: string, sheet?: string) =>
    text === undefined ? (sheet === undefined ? literal : `'${sheet}'`) : `"${text}"`,
  );
}

/** Mends what Excel mends as a formula is entered: full-width punctuation, a space before "(", and a ")" too many or too few. */
export function asEntered(typed: string): string {
  const plain = mapCode(withPlainQuotes(typed), (code) =>
    code.replace(FULL_WIDTH, (mark) => OTHER_KEYS[mark] ?? mark.normalize("NFKC")).replace(/(?<=[A-Z]) +\(/gi, "("),
  );
  const surplus = codeOf(plain).split(")").length - codeOf(plain).split("(").length;
  const mended = surplus > 0 ? plain.replace(new RegExp(`\\){${surplus}}$`), "") : plain + ")".repeat(-surplus);
  // The parser takes most Chinese punctuation for part of a name.
  const isReadable = (node: Node | undefined): boolean =>
    node === null ||
    (node !== undefined &&
      (node.type !== "ReferenceIdentifier" || node.kind !== "name" || NAME.test(withoutSheet(node.value))) &&
      (node.type !== "CallExpression" || NAME.test(nameOf(node) || "LAMBDA")) &&
      childrenOf(node).every(isReadable));
  return mended !== typed && !(typed.startsWith("=") && isReadable(treeOf(typed))) && isReadable(treeOf(mended))
    ? mended
    : typed;
}

/** The formula spelt so that Excel can load it. `undefined` if Excel would call the file damaged, and drop the formula. */
export function loadableFormula(typed: string, scope: FormulaScope): string | undefined {
  const formula = inFull(asEntered(typed), scope);
  const tree = formula.length <= LONGEST_FORMULA && treeOf(formula);
  return tree && isSound(tree, scope) ? formula : undefined;
}
