import type { Value } from "../../../../core/formula/bound";
import { byName, isPlainKey, quoted, type Data, type Member, type TargetLanguage } from "./target";

const NATIVES = byName(
  String.raw`
/** The formula has no value for these fields. IFERROR catches this. */
function fail(reason: string): never {
  throw new RangeError("no value: " + reason);
}

function refuse(reason: string): never {
  throw new Error(reason);
}

function finite(value: number): number {
  return Number.isFinite(value) ? value : fail("a number is too large or is not real");
}

function ifError<A, B>(first: () => A, second: () => B): A | B {
  try {
    return first();
  } catch (error) {
    if (error instanceof RangeError) return second();
    throw error;
  }
}

function fails(work: () => number): boolean {
  try {
    work();
    return false;
  } catch {
    return true;
  }
}

/** Works a value out when it is first needed, and keeps it. */
function once<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}

function isAmong(text: string, choices: string): boolean {
  return choices.split("|").includes(text);
}

/** Whether a key is the name with a letter lost, doubled or swapped, or in a longer name with any one letter wrong. */
function isSlip(key: string, name: string): boolean {
  let at = 0;
  while (at < key.length && key[at] === name[at]) at++;
  const [here, after] = [key.charAt(at), key.slice(at + 1)];
  if (key === name || (name.length > 4 && (after === name.slice(at) || after === name.slice(at + 1)))) return true;
  return name.length > 2 && (key.slice(at) === name.slice(at + 1)
    || (after === name.slice(at) && here === key.charAt(at - 1))
    || after.charAt(0) + here + after.slice(1) === name.slice(at));
}

/** The field that a key was most likely meant for, or "". Each of the names is a field's own, and then its others. */
function fieldMeant(key: string, names: string): string {
  const plain = (name: string): string => name.toLowerCase().replace(/[_.]/g, "");
  const all = names.split("|").map((spellings) => spellings.split(" "));
  if (all.some(([own]) => own === key)) return "";
  return all.find((spellings) => spellings.some((name) => isSlip(plain(key), plain(name))))?.[0] ?? "";
}

const MEANT_BY = new Map<string, string>();
/** A unit's own object may hold any other keys, but none that looks like a field which it leaves out. */
function checkKeys(fields: object, names: string): void {
  const given = fields as Record<string, unknown>;
  for (const key in given) {
    const meant = MEANT_BY.get(key) ?? fieldMeant(key, names);
    MEANT_BY.set(key, meant);
    if (meant && given[meant] == null && (typeof given[key] === "number" || typeof given[key] === "string")) {
      refuse("the key " + key + " is no field: write " + meant + ", or give that too if they differ");
    }
  }
}

function isText(value: Value): boolean {
  return typeof value === "string";
}

/** Texts are compared without regard to case, width and spaces. */
function folded(text: string): string {
  return text.normalize("NFKC").replace(/\s+/g, " ").trim().toLowerCase();
}

function shortest(value: number): string {
  return String(value);
}

function toFifteenDigits(value: number): number {
  return Number(value.toPrecision(15));
}

/** The number that a text begins with, or NaN. */
function digitsIn(text: string): number {
  const digits = /^[+-]?(?:[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?|\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?(?=\D*$)/.exec(text.replace("−", "-"));
  return digits ? Number(digits[0].replace(/,/g, "")) : NaN;
}

function unitIn(text: string): string {
  return text.replace(/^.*\d\.? ?/, "");
}

function partOf(text: string, separator: string, place: number): string {
  const part = (separator === "" ? [text] : text.split(separator))[place - 1];
  return part === undefined ? fail("the text has no such part") : part.trim();
}

function cellOf(table: Lookup, column: string, key: string): Value | undefined {
  return (table.get(column) ?? refuse("the table has no column " + column)).get(key);
}

function pointCount(table: Curves, column: string): number {
  return (table.get(column) ?? refuse("the table has no curve " + column)).length;
}

function coordinate(table: Curves, column: string, point: number, axis: number): number {
  return table.get(column)?.[point]?.[axis] ?? NaN;
}
`,
  /^function (\w+)/m,
);

const ALIASES = {
  Random: "/** Gives a number from 0 up to, but not including, 1. */\nexport type Random = () => number;",
  Value: "type Value = number | string;",
  Lookup: "type Lookup = Map<string, Map<string, Value>>;",
  Curves: "type Curves = Map<string, number[][]>;",
};

function literal(value: Value): string {
  return typeof value === "string" ? quoted(value) : String(value);
}

/** Every object has a `constructor` and a `toString`, so a field of such a name could never be left out. */
function keyOf({ key }: Member): string {
  return key in Object.prototype ? `${key}_` : key;
}

const property = (member: Member): string => (isPlainKey(keyOf(member)) ? keyOf(member) : quoted(keyOf(member)));

function columnsOf(data: Data): string[] {
  if ("curves" in data) {
    return [...data.curves].map(
      ([column, points]) => `  [${quoted(column)}, [${points.map(([x, y]) => `[${x}, ${y}]`).join(", ")}]],`,
    );
  }
  return [...data.cells].flatMap(([column, cells]) => [
    `  [${quoted(column)}, new Map<string, Value>([`,
    ...[...cells].map(([key, value]) => `    [${quoted(key)}, ${literal(value)}],`),
    "  ])],",
  ]);
}

export const TYPESCRIPT: TargetLanguage = {
  label: "TypeScript",
  extension: ".ts",
  takesHan: true,
  hasOpenRecords: true,
  natives: () => NATIVES,
  nameOf: (name) => name,
  comment: (text, isDoc) => (isDoc ? `/** ${text} */` : `// ${text}`),
  statement: (line) =>
    line
      .replace(/\((number|string)\)(\w+)/g, "($2 as $1)")
      .replace(/\(Value\)|\{\{ | \}\}/g, "")
      .replaceAll(" ++ ", " + "),
  literal,
  access: (member) => (isPlainKey(keyOf(member)) ? `.${keyOf(member)}` : `[${property(member)}]`),
  record: (_, entries) =>
    entries.length === 0 ? "{}" : `{ ${entries.map(([member, value]) => `${property(member)}: ${value}`).join(", ")} }`,
  declare: ({ name, isOptional, members }) =>
    [
      `export interface ${name} {`,
      ...members.map((member) => `  ${property(member)}${isOptional ? "?" : ""}: ${member.type}; // ${member.note}`),
      "}",
    ].join("\n"),
  data: (data) =>
    [`const ${data.identifier}: ${"curves" in data ? "Curves" : "Lookup"} = new Map([`, ...columnsOf(data), "]);"].join(
      "\n",
    ),
  file({ heading, blocks }) {
    const aliases = Object.entries(ALIASES).filter(([name]) => blocks.some((block) => block.includes(`: ${name}`)));
    const check =
      "// Checks the test vectors as the file loads. Delete this line once your own tests call it.\nselfTest();";
    return `${[heading, aliases.map(([, alias]) => alias).join("\n"), ...blocks, check].join("\n\n")}\n`;
  },
};
