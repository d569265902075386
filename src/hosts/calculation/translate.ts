/**
 * Univer's parser splits an array constant at the commas inside its texts, pastes a name's formula in without
 * brackets, and has neither `A1#` nor implicit intersection. So a formula is parsed here, and Univer is given a
 * spelling of it that leaves no such choices: no names or tables, and every operation in brackets.
 */
import * as fx from "@borgar/fx/xlsx";
import { FormulaProblem } from "../../core/formula/errors";
import { parseSheetFormula } from "../../core/formula/parse";
import { excerpt, type Phrase } from "../../core/messages/phrase";
import { attempt, isFailure } from "../../core/messages/problem";
import { nearestName } from "../../core/names";
import type { DefinedName, FileTable } from "../../files/book";
import type { Place, Range } from "../../files/reshape/steps";
import type { PlacedTable } from "../../files/reshape/tables";
import { cellAddress, SHEET_COLUMNS, SHEET_ROWS } from "../../tables/address";
import { textOf, type Area, type Matrix } from "../../tables/cells";
import { bottomOf, rightOf } from "../../workbook/areas";
import { GIVE_REFERENCES, READ_ELSEWHERE, STRETCH_A_RANGE, wantedBy, type Wanted } from "./arguments";
import { Obstacle, phrase } from "./problems";

export type { Place, Range };

/** What the words of a formula can refer to. */
export interface Definitions {
  readonly sheets: readonly string[];
  /** A sheet that is not there yet is no obstacle. */
  readonly gainsSheets?: boolean;
  readonly names: readonly DefinedName[];
  readonly tables: readonly PlacedTable[];
}

export interface Translation {
  /** For Univer, without a leading "=". */
  code: string;
  readonly ranges: (Range & { readonly code: string })[];
  /** It may read cells outside `ranges`. */
  readsElsewhere: boolean;
  /** The functions that it calls, in capitals. */
  readonly calls: Set<string>;
  /** The defined names and tables that it uses. */
  readonly names: Set<string>;
  /** Where Excel shows "@" before a reference, as offsets in the formula. */
  readonly intersections: number[];
  obstacle?: Obstacle;
}

/** Functions that only a translation calls. */
export const ARRAY_CONSTANT = "CRITSHEET.ARRAY";
export const COMPARISON = "CRITSHEET.COMPARE";
export const CONDITION = "CRITSHEET.CONDITION";
export const RANGE_AROUND = "CRITSHEET.AROUND";
export const UNION = "CRITSHEET.UNION";
export const RANGE_SHARED = "CRITSHEET.SHARED";

type Node = fx.AstExpression | null;

/** The names that LET and LAMBDA have defined, in capitals. */
type Variables = ReadonlyMap<string, string | Closure>;

interface Closure {
  readonly lambda: fx.LambdaExpression;
  readonly variables: Variables;
}

const NO_VARIABLES: Variables = new Map();
/** A name that refers to itself would otherwise never be spelt out. */
const MOST_NAMES_SPELT_OUT = 500;
/** What is left of a reference whose cells or sheet were deleted. */
const LOST_REFERENCE = /("(?:[^"]|"")*")|(?:'(?:[^']|'')+'|[\p{L}\d_.]+)!(?=#REF!)|(?<=#REF!)[$A-Z\d:]+/gu;

const isSame = (one: string | undefined, other: string): boolean => one?.toLowerCase() === other.toLowerCase();

/** Univer's lexer trips over some quotes and brackets inside a text, so all but the plainest constants are encoded. */
export function constantCode(cells: Matrix): string {
  const [[first = null] = []] = cells;
  const isPlain = cells.length === 1 && cells[0]?.length === 1 && first !== null && /^[\w.]+$/.test(textOf(first));
  if (isPlain) return typeof first === "string" ? `"${first}"` : textOf(first).toUpperCase();
  return `${ARRAY_CONSTANT}("${encodeURIComponent(JSON.stringify(cells))}")`;
}

function parse(formula: string): Node {
  const whole = formula.includes("#REF!") ? formula.replace(LOST_REFERENCE, "$1") : formula;
  const tokens: fx.Token[] = [];
  for (const token of fx.tokenize(whole.trim(), { withLocation: true })) {
    const last = tokens.at(-1);
    // So that an array constant may hold a percentage.
    if (token.value === "%" && last?.type === "number") last.value = String(Number(last.value) / 100);
    else tokens.push(token);
  }
  return fx.parse(tokens);
}

/** The parser of fields says where a formula goes wrong, in both languages. */
function whyUnreadable(formula: string): Phrase {
  const tree = attempt(() => parseSheetFormula(formula));
  return isFailure(tree) ? tree.phrase : phrase("notUnderstood", { part: excerpt(formula) });
}

function areaOf({ top, left, bottom, right }: fx.RangeA1): Area {
  const rows = top === null ? SHEET_ROWS : (bottom ?? top) - top + 1;
  return { top: top ?? 0, left: left ?? 0, rows, columns: left === null ? SHEET_COLUMNS : (right ?? left) - left + 1 };
}

/** What `[[#This Row],[hp]]` and its kin mean. Its own row is relative, so that the formula can be filled down. */
function rangeInTable(
  table: FileTable,
  { sections = [], columns = [] }: fx.ReferenceStructXlsx,
  row: number,
): fx.RangeA1 | undefined {
  const { area } = table;
  const data = [area.top + Number(table.hasHeader), bottomOf(area) - Number(table.hasTotals)] as const;
  const spans: Record<string, readonly [number, number] | undefined> = {
    all: [area.top, bottomOf(area)],
    data,
    headers: [area.top, data[0]],
    totals: [data[1], bottomOf(area)],
    "this row": [Math.max(row, data[0]), Math.min(row + 1, data[1])],
  };
  const rows = sections.length > 0 ? sections.flatMap((section) => spans[section] ?? []) : data;
  const offsets = columns.map((column) => table.columns.findIndex((name) => isSame(name, column)));
  const [first, last] = offsets.length > 0 ? [Math.min(...offsets), Math.max(...offsets)] : [0, area.columns - 1];
  const [top, end] = sections.length > 1 ? [Math.min(...rows), Math.max(...rows)] : rows;
  if (first < 0 || top === undefined || end === undefined || end <= top) return undefined;
  const isFixed = !sections.includes("this row");
  const corners = { top, bottom: end - 1, left: area.left + first, right: area.left + last };
  return { ...corners, $top: isFixed, $bottom: isFixed, $left: true, $right: true };
}

class Translator {
  readonly result: Translation = {
    code: "",
    ranges: [],
    readsElsewhere: false,
    calls: new Set(),
    names: new Set(),
    intersections: [],
  };
  private variableCount = 0;
  private namesSpeltOut = 0;
  /** How many names deep the part at hand is. */
  private depth = 0;

  constructor(
    private readonly formula: string,
    private readonly place: Place,
    private readonly definitions: Definitions,
  ) {}

  code(node: Node, wanted: Wanted, variables: Variables): string {
    switch (node?.type) {
      case undefined:
        return "";
      case "Literal":
      case "ErrorLiteral":
        return this.array([[node]]);
      case "ArrayExpression":
        return this.array(node.elements);
      case "ReferenceIdentifier": {
        const { ranges, intersections } = this.result;
        const [known, code] = [ranges.length, this.reference(node, variables)];
        const isReduced = wanted === "value" && ranges.slice(known).some(({ area }) => area.rows * area.columns > 1);
        if (isReduced && this.depth === 0) intersections.push(node.loc?.[0] ?? 0);
        return isReduced ? `SINGLE(${code})` : code;
      }
      case "UnaryExpression":
        return this.unary(node, wanted, variables);
      case "BinaryExpression":
        return this.binary(node, wanted, variables);
      case "CallExpression":
        return this.call(node, wanted, variables);
      case "LetExpression":
        return this.bind(node.declarations, undefined, node.body, variables);
      case "LambdaExpression":
        return this.lambda({ lambda: node, variables });
    }
  }

  /** Goes on after an obstacle, so that all the ranges are found. */
  private refuse(why: Phrase, error?: string): string {
    this.result.obstacle ??= new Obstacle(why, error);
    return "0";
  }

  private array(rows: fx.ArrayExpression["elements"]): string {
    if (rows.some((row) => row.length !== rows[0]?.length))
      return this.refuse(new FormulaProblem(this.formula, this.formula.indexOf("{") + 1, phrase("raggedArray")).phrase);
    const cells = rows.map((row) =>
      row.map((item) => (fx.isErrorNode(item) ? { error: item.value } : (item as fx.Literal).value)),
    );
    return cells.flat().includes(Infinity) ? this.refuse(whyUnreadable(this.formula)) : constantCode(cells);
  }

  private unary({ operator, arguments: [operand] }: fx.UnaryExpression, wanted: Wanted, variables: Variables): string {
    if (operator === "@" || operator === "#")
      return this.builtIn(operator === "@" ? "SINGLE" : "ANCHORARRAY", [operand ?? null], "array", variables);
    const code = this.code(operand ?? null, wanted === "array" ? "array" : "value", variables);
    return { "+": code, "-": `(0-${code})`, "%": `(${code}/100)` }[operator];
  }

  private binary({ operator, arguments: operands }: fx.BinaryExpression, wanted: Wanted, variables: Variables): string {
    const joinsRanges = ": ,".includes(operator);
    const inner = wanted === "array" ? "array" : joinsRanges ? "range" : "value";
    const [left, right] = operands.map((operand) => this.code(operand, inner, variables));
    if (operator === ",") return `${UNION}(${left},${right})`;
    if (operator === ":" || operator === " ") {
      this.result.readsElsewhere ||= operator === ":";
      return `${operator === ":" ? RANGE_AROUND : RANGE_SHARED}(${left},${right})`;
    }
    return /[<=>]/.test(operator) ? `${COMPARISON}("${operator}",${left},${right})` : `(${left}${operator}${right})`;
  }

  private call({ callee, arguments: args }: fx.CallExpression, wanted: Wanted, variables: Variables): string {
    const called = callee as fx.Identifier | fx.AstExpression;
    const apply = ({ lambda, variables: own }: Closure): string => {
      if (lambda.params.length !== args.length) return constantCode([[{ error: "#VALUE!" }]]);
      const declarations = lambda.params.map((id, index) => ({ id, init: args[index] ?? null }));
      return this.bind(declarations, variables, lambda.body, own);
    };
    if (called.type === "LambdaExpression") return apply({ lambda: called, variables });
    if (called.type !== "Identifier") return this.refuse(phrase("notUnderstood", { part: excerpt(this.formula) }));
    const variable = variables.get(called.name.toUpperCase());
    if (typeof variable === "object") return apply(variable);
    const defined = this.definedName(called.name, this.place.sheet);
    if (!defined || !/^=\s*LAMBDA\(/i.test(defined.formula))
      return this.builtIn(called.name.toUpperCase(), args, wanted, variables);
    return this.within(defined, (lambda) => apply({ lambda: lambda as fx.LambdaExpression, variables: NO_VARIABLES }));
  }

  private builtIn(name: string, args: readonly Node[], wanted: Wanted, variables: Variables): string {
    this.result.calls.add(name);
    const codes = args.map((arg, index) => this.code(arg, wantedBy(name, index, wanted), variables));
    this.result.readsElsewhere ||=
      READ_ELSEWHERE.has(name) || (STRETCH_A_RANGE.has(name) && !this.areOneSize(codes[0], codes[2]));
    if (name === "IF" && codes[0]) codes[0] = `${CONDITION}(${codes[0]})`;
    const code = `${name}(${codes.join(",")})`;
    return wanted === "value" && GIVE_REFERENCES.has(name) ? `SINGLE(${code})` : code;
  }

  private areOneSize(code: string | undefined, otherCode = code): boolean {
    const [one, other] = [code, otherCode].map((each) => this.result.ranges.find((range) => range.code === each)?.area);
    return one !== undefined && one.rows === other?.rows && one.columns === other.columns;
  }

  /** Each variable gets a name of its own, since Univer confuses two that are spelt alike. */
  private newVariable(): string {
    return `variable_${this.variableCount++}_`;
  }

  /** LET, whose values see the variables before them; or a call of a LAMBDA, whose values see those of the `caller`. */
  private bind(
    declarations: readonly { readonly id: fx.Identifier; readonly init: Node }[],
    caller: Variables | undefined,
    body: Node,
    around: Variables,
  ): string {
    const variables = new Map(around);
    const pairs = declarations.flatMap(({ id, init }) => {
      const seen = caller ?? new Map(variables);
      const bound = fx.isLambdaNode(init) ? { lambda: init, variables: seen } : this.newVariable();
      variables.set(id.name.toUpperCase(), bound);
      return typeof bound === "string" ? `${bound},${this.code(init, "array", seen) || "0"}` : [];
    });
    return pairs.reduceRight((code, pair) => `LET(${pair},${code})`, this.code(body, "array", variables) || "0");
  }

  private lambda({ lambda, variables }: Closure): string {
    const own = lambda.params.map(({ name }) => [name.toUpperCase(), this.newVariable()] as const);
    const body = this.code(lambda.body, "array", new Map([...variables, ...own]));
    return `LAMBDA(${[...own.map(([, variable]) => variable), body].join(",")})`;
  }

  private reference({ kind, value }: fx.ReferenceIdentifier, variables: Variables): string {
    const variable = variables.get(value.toUpperCase());
    if (variable) return typeof variable === "string" ? variable : this.lambda(variable);
    const parsed = kind === "table" ? fx.parseStructRef(value) : fx.parseA1Ref(value);
    if (!parsed) return this.refuse(phrase("notUnderstood", { part: excerpt(value) }));
    if (parsed.workbookName) return this.refuse(phrase("externalLink", { address: excerpt(value) }), "#REF!");
    const sheet = parsed.sheetName || this.place.sheet;
    if ("range" in parsed) return this.cells(sheet, parsed.range, value);
    const defined = "name" in parsed && this.definedName(parsed.name, sheet);
    if (defined) return this.within(defined, (node) => this.code(node, "array", NO_VARIABLES));
    return this.table("name" in parsed ? { table: parsed.name } : parsed, value);
  }

  private definedName(name: string, scope: string): DefinedName | undefined {
    const named = this.definitions.names.filter((each) => isSame(each.name, name));
    return named.find(({ sheet }) => isSame(sheet, scope)) ?? named.find(({ sheet }) => sheet === undefined);
  }

  /** A name's relative references are stored as seen from A1, and move with the cell that uses it. */
  private within({ name, formula }: DefinedName, spell: (node: Node) => string): string {
    this.result.names.add(name);
    if (++this.namesSpeltOut > MOST_NAMES_SPELT_OUT)
      return this.refuse(phrase("notUnderstood", { part: excerpt(name) }));
    const here = cellAddress(this.place.row, this.place.column);
    this.depth++;
    const code = spell(parse(fx.translateFormulaToA1(fx.translateFormulaToR1C1(formula, "A1"), here)));
    this.depth--;
    return code;
  }

  private table(reference: fx.ReferenceStructXlsx, text: string): string {
    const { sheet, row, column } = this.place;
    const table = this.definitions.tables.find(({ name, area, sheet: on }) =>
      reference.table
        ? isSame(name, reference.table)
        : on === sheet && row >= area.top && row < bottomOf(area) && column >= area.left && column < rightOf(area),
    );
    if (!table) return this.refuse(phrase("undefinedName", { name: excerpt(text) }), "#NAME?");
    this.result.names.add(table.name);
    const range = rangeInTable(table, reference, row);
    return range ? this.cells(table.sheet, range, text) : constantCode([[{ error: "#REF!" }]]);
  }

  /** `sheetName` may be a span of sheets, such as `Jan:Mar`. */
  private cells(sheetName: string, range: fx.RangeA1, text: string): string {
    const { sheets: known, gainsSheets } = this.definitions;
    const isAwaited = gainsSheets && !sheetName.includes(":") && !known.some((sheet) => isSame(sheet, sheetName));
    const sheets = isAwaited ? [sheetName] : known;
    if (sheets.length === 0) return this.refuse(phrase("referenceNeedsBook", { address: text }));
    const named = sheets.includes(sheetName) ? [sheetName] : sheetName.split(":");
    const ends = named.map((name) => sheets.findIndex((sheet) => isSame(sheet, name)));
    if (ends.includes(-1)) return this.refuse(phrase("noSuchSheet", { sheet: excerpt(sheetName), sheets }), "#REF!");
    const address = fx.stringifyA1Ref({ range: { ...range, trim: null } });
    const codes = sheets.slice(Math.min(...ends), Math.max(...ends) + 1).map((sheet) => {
      const code = sheet === this.place.sheet ? address : `'${sheet.replaceAll("'", "''")}'!${address}`;
      this.result.ranges.push({ sheet, area: areaOf(range), code });
      return code;
    });
    return codes.length > 1 ? `${UNION}(${codes.join(",")})` : codes.join();
  }
}

/** Never throws. A formula that `isPlain` was stored without the mark of an array. */
export function translate(formula: string, place: Place, definitions: Definitions, isPlain = false): Translation {
  const translator = new Translator(formula, place, definitions);
  try {
    translator.result.code = translator.code(parse(formula), isPlain ? "value" : "array", NO_VARIABLES);
    return translator.result;
  } catch {
    return { ...translator.result, readsElsewhere: true, obstacle: new Obstacle(whyUnreadable(formula)) };
  }
}

/** The obstacle, for an engine that has just these functions. */
export function obstacleTo(
  { obstacle, calls }: Translation,
  functions: ReadonlyMap<unknown, unknown>,
  own: readonly { name: string }[],
): Obstacle | undefined {
  const name = [...calls].find((each) => !functions.has(each));
  if (obstacle || name === undefined) return obstacle;
  const nearest = nearestName(name, [...own.map((each) => each.name), ...[...functions.keys()].map(String)]) ?? "";
  return new Obstacle(phrase("noSuchFunction", { name: excerpt(name), nearest }), "#NAME?");
}

/** The one range that a name or a reference to a table stands for, or else the text itself. */
export function addressOf(text: string, place: Place, definitions: Definitions): string {
  const { code, ranges } = translate(text, place, definitions);
  return ranges[0]?.code === code ? code : text;
}
