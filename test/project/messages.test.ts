import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { DECLARATIONS } from "../../src/families/catalog";
import { evaluate } from "../support/evaluate";

const MODULES = import.meta.glob(
  [
    "../../src/{core,tables,runtime,families}/**/*.ts",
    "../../src/**/{problems,texts,usage}.ts",
    "../../src/pane/texts/*.ts",
    "!**/panel/**",
    "!**/assembly/**",
    "!**/example*",
  ],
  { eager: true },
);

/** Every node of every source file. The pane's and the hosts' cannot all be loaded here, but they can be read. */
const NODES = readdirSync("src", { recursive: true })
  .filter((path) => /\.tsx?$/.test(path))
  .flatMap((path) => {
    const nodes = [];
    const visit = (node) => void (nodes.push(node), ts.forEachChild(node, visit));
    visit(ts.createSourceFile(path, readFileSync(`src/${path}`, "utf8"), ts.ScriptTarget.Latest, true));
    return nodes;
  });

/** Whatever is exported and holds a `zh`: texts, and so fields, presets, units and help; and columns of results. */
function withChineseIn(value, seen) {
  if (typeof value !== "object" || value === null || seen.has(value) || ArrayBuffer.isView(value)) return [];
  seen.add(value);
  if (typeof value.en === "string" || typeof value.zh === "string") return [value];
  return (value instanceof Map ? [...value.values()] : Object.values(value)).flatMap((each) =>
    withChineseIn(each, seen),
  );
}

function textWrittenAt(node) {
  const literals = ts.isObjectLiteralExpression(node)
    ? node.properties.filter(({ initializer }) => initializer && ts.isStringLiteralLike(initializer))
    : [];
  const { en, zh } = Object.fromEntries(literals.map(({ name, initializer }) => [name.text, initializer.text]));
  return en === undefined || zh === undefined ? [] : [{ en, zh }];
}

const FOUND = [...withChineseIn(MODULES, new Set()), ...NODES.flatMap(textWrittenAt)];
const TEXTS = FOUND.filter((each) => "en" in each);
const COLUMNS = FOUND.filter((each) => !("en" in each) && "name" in each);

/** What is the same in both languages: placeholders, quoted input, flags, code, initials and proper names. */
const UNTRANSLATED =
  /\{\w+\}|"[^"]*"|`[^`]*`|--[\w-]+|\b\w*[_.\d]\w+|\b[A-Z]+\b|Critsheet|Excel|Dota|Office|Windows|Mac/g;
const wordsOf = (text) => text.replace(UNTRANSLATED, "|");
const hasChinese = (text) => /\p{sc=Han}/u.test(text);
const holdsEnglishProse = (text) => /\b(the|a|is|are|of|to|and|or|in|with|for|not?) [a-z]{2}/i.test(wordsOf(text));

describe("texts", () => {
  test("are found in the catalogues, the declarations, the fields, the presets and the columns", () => {
    const english = TEXTS.map(({ en }) => en);
    const [{ help, parameters, vocabulary }] = DECLARATIONS;
    const labels = [help, parameters[0].help, vocabulary.fields[0].label, vocabulary.presets.all[0].label];
    expect(english).toEqual(expect.arrayContaining([...labels.map(({ en }) => en), "milliseconds", "Simulate"]));
    expect(COLUMNS.map(({ name }) => name)).toEqual(expect.arrayContaining(["win_rate", "offered", "cumulative"]));
  });

  test("have their Chinese, which is no copy of the English", () => {
    const isUntranslated = ({ en, zh = "" }) =>
      /[a-z]{2}/.test(wordsOf(en)) && !hasChinese(zh) && (zh === "" || /[a-z]{2}/.test(wordsOf(zh)));
    // Languages are listed under their own names, and locale tags are no text.
    expect(TEXTS.filter(isUntranslated).filter(({ en }) => !/^(English|en(-\w+)?)$/.test(en))).toEqual([]);
    expect(COLUMNS.filter(({ zh }) => !hasChinese(zh) && !/^[A-Z\d ]+$/.test(zh))).toEqual([]);
  });

  test("are not half translated, either way", () => {
    expect(TEXTS.filter(({ zh }) => holdsEnglishProse(zh))).toEqual([]);
    expect(TEXTS.filter(({ en }) => /[，。：；]/.test(en))).toEqual([]);
  });

  test("have the same placeholders in both languages", () => {
    const placeholdersOf = (text) => String([...new Set(text.match(/\{[a-z]\w*\}/gi))].sort());
    expect(TEXTS.filter(({ en, zh }) => placeholdersOf(en) !== placeholdersOf(zh))).toEqual([]);
  });
});

describe("catalogues", () => {
  const isCatalog = (value) =>
    typeof value === "object" && Object.values(value).some((entry) => typeof entry?.en === "string");

  test("give no two problems one code, since the later would hide the earlier", () => {
    const catalogs = Object.entries(MODULES).flatMap(([path, module]) =>
      path.endsWith("problems.ts") ? Object.values(module).filter(isCatalog) : [],
    );
    const codes = [...new Map(catalogs.flatMap(Object.entries).map(([code, text]) => [text, code])).values()];
    expect(codes.length).toBeGreaterThan(100);
    expect(codes.filter((code, index) => codes.indexOf(code) !== index)).toEqual([]);
  });
});

describe("errors in Chinese", () => {
  test("are given no English as a parameter", () => {
    const isWording = (node) =>
      ts.isCallExpression(node) && /^(phrase|badInput|noAnswer|missingFigure)$/.test(node.expression.getText());
    const parameters = NODES.filter(isWording).flatMap((call) => call.arguments[1]?.getText() ?? []);
    expect(parameters.length).toBeGreaterThan(200);
    expect(parameters.filter((source) => /\.en\b|["`][A-Za-z]{2,} [a-z]{2,}/.test(source))).toEqual([]);
  });

  const SLIPS = ['"未知",1', '"stat","未知"', '"columns","未知"', '"runs",-1', '"目标"', "{1,2,3;4,5,6}", "#N/A", "5"];

  test.each(DECLARATIONS)("are all that $name gives for a slip", async ({ name, example: { formula } }) => {
    const slips = [
      `=${name}()`,
      ...SLIPS.map((slip) => formula.replace(/\)$/, `,${slip})`)),
      ...['"未知"', "-1", "#REF!"].map((bad) => formula.replace(/(?<=[(,] ?)\d[\d.]*/, bad)),
    ];
    const results = await Promise.all(slips.map((slip) => evaluate(slip, { language: "zh" })));
    const messages = results.flat(2).flatMap((cell) => cell?.message ?? []);
    const leaks = (message) =>
      !hasChinese(message) || /[a-z]{2} [a-z]{2}|\b[A-Z][a-z]{2}|意外错误/.test(wordsOf(message));
    expect(messages.length).toBeGreaterThan(3);
    expect(messages.filter(leaks)).toEqual([]);
  });
});
