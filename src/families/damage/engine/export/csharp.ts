import type { Value } from "../../../../core/formula/bound";
import {
  byName,
  indented,
  pascalCase,
  quoted,
  withFloats,
  type Data,
  type Functions,
  type TargetLanguage,
} from "./target";

const CODE = String.raw`
/// <summary>The formula has no value for these fields. IFERROR catches this.</summary>
static double Fail(string reason)
{
  throw new ArithmeticException("no value: " + reason);
}

static double Refuse(string reason)
{
  throw new ArgumentException(reason);
}

static double Finite(double value)
{
  return double.IsNaN(value) || double.IsInfinity(value) ? Fail("a number is too large or is not real") : value;
}

static T IfError<T>(Func<T> first, Func<T> second)
{
  try { return first(); }
  catch (ArithmeticException) { return second(); }
}

static bool Fails(Func<double> work)
{
  try { work(); return false; }
  catch (ArithmeticException) { return true; }
  catch (ArgumentException) { return true; }
}

/// <summary>Works a value out when it is first needed, and keeps it.</summary>
static Func<T> Once<T>(Func<T> make)
{
  var isMade = false;
  var value = default(T);
  return () =>
  {
    if (!isMade) value = make();
    isMade = true;
    return value;
  };
}

static bool IsAmong(string text, string choices)
{
  return text.IndexOf('|') < 0 && ("|" + choices + "|").Contains("|" + text + "|");
}

static bool IsText(object value)
{
  return value is string;
}

/// <summary>Texts are compared without regard to case, width and spaces.</summary>
static string Folded(string text)
{
  return Regex.Replace(text.Normalize(NormalizationForm.FormKC), @"[\s\uFEFF-[\u0085]]+", " ").Trim(' ').ToLowerInvariant();
}

/// <summary>The fewest digits that give the number back, laid out as Critsheet does.</summary>
static string Shortest(double value)
{
  if (value <= 0) return value == 0 ? "0" : "-" + Shortest(-value);
  var text = "";
  for (var places = 14; places <= 16; places++)
  {
    text = value.ToString("E" + places, CultureInfo.InvariantCulture);
    if (DigitsIn(text.ToLowerInvariant()) == value) break;
  }
  var digits = text.Split('E')[0].Replace(".", "").TrimEnd('0');
  var point = int.Parse(text.Split('E')[1], CultureInfo.InvariantCulture) + 1;
  if (point > 21 || point < -5)
  {
    return digits.Insert(1, ".").TrimEnd('.') + (point > 0 ? "e+" : "e-") + Math.Abs(point - 1);
  }
  if (point <= 0) return "0." + new string('0', -point) + digits;
  return point < digits.Length ? digits.Insert(point, ".") : digits.PadRight(point, '0');
}

static double ToFifteenDigits(double value)
{
  return double.Parse(value.ToString("E14", CultureInfo.InvariantCulture), CultureInfo.InvariantCulture);
}

/// <summary>The number that a text begins with, or NaN.</summary>
static double DigitsIn(string text)
{
  var pattern = @"^[+-]?(?:[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?|\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?(?=\D*$)";
  var digits = Regex.Match(text.Replace('\u2212', '-'), pattern, RegexOptions.ECMAScript).Value.Replace(",", "");
  double value;
  return double.TryParse(digits, NumberStyles.Float, CultureInfo.InvariantCulture, out value) ? value : double.NaN;
}

static string UnitIn(string text)
{
  return Regex.Replace(text, @"^.*[0-9]\.? ?", "");
}

static string PartOf(string text, string separator, double place)
{
  var parts = separator == "" ? new[] { text } : text.Split(new[] { separator }, StringSplitOptions.None);
  if (place < 1 || place > parts.Length) Fail("the text has no such part");
  return parts[(int)place - 1].Trim();
}

static object CellOf(Dictionary<string, Dictionary<string, object>> table, string column, string key)
{
  if (!table.ContainsKey(column)) Refuse("the table has no column " + column);
  object value;
  return table[column].TryGetValue(key, out value) ? value : null;
}

static double PointCount(Dictionary<string, double[,]> table, string column)
{
  return table.ContainsKey(column) ? table[column].GetLength(0) : Refuse("the table has no curve " + column);
}

static double Coordinate(Dictionary<string, double[,]> table, string column, double point, double axis)
{
  return table[column][(int)point, (int)axis];
}
`;

const NATIVES = Object.fromEntries(
  Object.entries(byName(CODE, /^static \S+ (\w+)/m)).map(([name, code]) => [
    name.charAt(0).toLowerCase() + name.slice(1),
    code,
  ]),
);

const LOOKUP = "Dictionary<string, Dictionary<string, object>>";
const CURVES = "Dictionary<string, double[,]>";
const TYPES: Readonly<Record<string, string>> = {
  number: "double",
  "number | undefined": "double?",
  boolean: "bool",
  Value: "object",
  Random: "Func<double>",
  Lookup: LOOKUP,
  Curves: CURVES,
};

const NAMESPACES = {
  "System.Collections.Generic": "Dictionary<",
  "System.Globalization": "CultureInfo.",
  "System.Text": "NormalizationForm.",
  "System.Text.RegularExpressions": "Regex.",
};

const typeOf = (portable: string): string => TYPES[portable] ?? portable;

function parameter(portable: string): string {
  const [, name, optional, type = ""] = /^(\w+)(\?)?: (.*)$/.exec(portable) ?? [];
  return optional ? `${type === "number" ? "double?" : typeOf(type)} ${name} = null` : `${typeOf(type)} ${name}`;
}

function statement(line: string, { exported, internal }: Functions): string {
  const [, isPublic, name, parameters = "", result = ""] =
    /^(export )?function (\w+)\((.*)\): (.*) \{$/.exec(line) ?? [];
  if (name) {
    const list = parameters === "" ? "" : parameters.split(", ").map(parameter).join(", ");
    return `${isPublic ? "public " : ""}static ${typeOf(result)} ${pascalCase(name)}(${list})\n{`;
  }
  return withFloats(line)
    .replace(/^(const|let) /, "var ")
    .replace(/ \{$/, "\n{")
    .replace(/\b\w+(?=\()/g, (called) => ([...exported, ...internal].includes(called) ? pascalCase(called) : called))
    .replace(/Math\.(\w+)/g, (_, member: string) => `Math.${pascalCase(member)}`)
    .replace(/\((number|Value)\)/g, (_, type: string) => `(${typeOf(type)})`)
    .replace(/\{\{ | \}\}/g, "")
    .replace(/ (===|!==|\+\+) /g, (_, operator: string) => ` ${operator === "++" ? "+" : operator.slice(0, 2)} `)
    .replace(/\bundefined\b/g, "null")
    .replace(/\bNaN\b/g, "double.NaN");
}

function literal(value: Value): string {
  return typeof value === "string" ? quoted(value) : withFloats(String(value));
}

function columnsOf(data: Data): string[] {
  if ("curves" in data) {
    return [...data.curves].map(([column, points]) => {
      const pairs = points.map((point) => `{ ${point.map(literal).join(", ")} }`);
      return `  { ${quoted(column)}, new double[,] { ${pairs.join(", ")} } },`;
    });
  }
  return [...data.cells].flatMap(([column, cells]) => [
    `  { ${quoted(column)}, new Dictionary<string, object> {`,
    ...[...cells].map(([key, value]) => `    { ${quoted(key)}, ${literal(value)} },`),
    "  } },",
  ]);
}

/** Ends in Rule, so that it is no keyword, no class of .NET and none of its own members. */
function classOf(stem: string): string {
  const name = (stem.match(/[A-Za-z][A-Za-z\d]*/g) ?? ["damage"]).map(pascalCase).join("");
  return name.endsWith("Rule") ? name : `${name}Rule`;
}

const MAIN = `#if !UNITY_5_3_OR_NEWER && !CRITSHEET_NO_MAIN
public static void Main()
{
  SelfTest();
  Console.WriteLine("All test vectors hold.");
}
#endif`;

export const CSHARP: TargetLanguage = {
  label: "C# (Unity)",
  extension: ".cs",
  takesHan: true,
  natives: () => NATIVES,
  nameOf: pascalCase,
  comment: (text, isDoc) => (isDoc ? `/// <summary>${text}</summary>` : `// ${text}`),
  statement,
  literal,
  access: ({ identifier }) => `.${identifier}`,
  record: (type, entries) =>
    `new ${type} { ${entries.map(([{ identifier }, value]) => `${identifier} = ${value}`).join(", ")} }`,
  // Fields are a struct, so that a hit allocates none.
  declare: ({ name, isOptional, members }) =>
    [
      isOptional ? `public struct ${name}\n{` : `[Serializable]\npublic sealed class ${name}\n{`,
      ...members.map(({ type, identifier, note }) => {
        const nullable = isOptional && type === "number" ? "?" : "";
        return `  public ${typeOf(type)}${nullable} ${identifier}; // ${note}`;
      }),
      "}",
    ].join("\n"),
  data(data) {
    const type = "curves" in data ? CURVES : LOOKUP;
    return [`static readonly ${type} ${data.identifier} = new ${type}\n{`, ...columnsOf(data), "};"].join("\n");
  },
  file({ stem, heading, blocks }) {
    const body = indented([...blocks, MAIN].join("\n\n")).replace(/^ +/gm, "$&$&");
    const used = Object.entries(NAMESPACES).flatMap(([space, sign]) => (body.includes(sign) ? space : []));
    const usings = ["System", ...used].map((space) => `using ${space};`).join("\n");
    return `${heading}\n\n${usings}\n\npublic static class ${classOf(stem)}\n{\n${body}\n}\n`;
  },
};
