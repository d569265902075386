// The package's types, as one file that needs no other: what src/index.ts exports, and every cell function.
import { generateDtsBundle } from "dts-bundle-generator";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { format } from "prettier";
import { SEED, STAT } from "../src/core/fields/run";
import { DECLARATIONS } from "../src/families/catalog";
import { DRAFT } from "../src/families/draft/engine/fields";
import { FIGHT_SETTINGS } from "../src/families/fight/engine/fields";
import { BANNER_FIELDS } from "../src/families/luck/engine/banner-fields";
import { LUCK_FIELDS } from "../src/families/luck/engine/fields";
import { COMBAT } from "../src/families/skill/engine/vocabulary";
import { STORY_READER } from "../src/families/story/tables/model";
import { COMPLETE_TABLES, MIXED_COLUMNS, TRUTH_COLUMNS } from "../src/hosts/library/internal/shapes";
import { nameOf } from "../src/runtime/functions/declaration";
import { columnNamed } from "../src/runtime/functions/runner/spill";
import { furtherColumnsOf } from "./further-columns";

/** Released names for settings that several functions share, each after those that it builds on. Any other function's are named after it. */
const SHARED_SETTINGS = Object.entries({
  LuckSettings: [...LUCK_FIELDS, SEED],
  BannerSettings: BANNER_FIELDS,
  CombatSettings: COMBAT.fields,
  FightSettings: FIGHT_SETTINGS.fields,
  DraftSettings: DRAFT.fields,
  StorySettings: STORY_READER.vocabulary.fields,
});

const TYPES_OF_CONTENTS = { numbers: "readonly number[]", list: "List", table: "Table" };
/** Given a `stat`, these give that figure in place of their table. */
const FIGURE_BY_STAT = ["DRAFT.SIM"];

const quoted = (text) => JSON.stringify(text);
const typeName = (name, suffix) => name.toLowerCase().replace(/(?:^|\.)(\w)/g, (_, a) => a.toUpperCase()) + suffix;
const isEnglish = (word) => /^\w+$/.test(word);

function typeOfField(field) {
  const { name, kind, choices, words = {} } = field;
  if (kind === "choice") return choices.map(quoted).join(" | ");
  if (kind === "number") {
    if ("yes" in words) return field.max > 1 ? "boolean | Numeric" : "boolean";
    return ["Numeric", ...Object.keys(words).filter(isEnglish).map(quoted)].join(" | ");
  }
  if (field.holds) return TYPES_OF_CONTENTS[field.holds];
  return ["seed", "run"].includes(name) ? "string | number" : "string";
}

function memberOf(field) {
  const usual = field.kind === "choice" ? field.choices[0] : field.default;
  const shown = typeOfField(field) === "boolean" ? Boolean(usual) : usual;
  const help = `${field.label.en}.${shown ? ` Default: ${shown}.` : ""}`;
  return `/** ${help} */\nreadonly ${quoted(field.name)}?: ${typeOfField(field)};`;
}

/** The name of the type of these settings, and its source unless it is a shared one. */
function settingsType(name, fields, bases = SHARED_SETTINGS) {
  const fitting = bases.filter(([, shared]) => shared.every((field) => fields.includes(field)));
  // The tuning functions take every family's settings, and were released as building on a fight's.
  const [base, inherited] = fitting.find(([each]) => each === "FightSettings") ??
    fitting.at(-1) ?? ["CommonSettings", []];
  const own = fields.filter((field) => !inherited.includes(field));
  if (own.length === 0) return { name: base, source: "" };
  return { name, source: `export interface ${name} extends ${base} {\n${own.map(memberOf).join("\n")}\n}` };
}

function settingsOf({ name, parameters, vocabulary }) {
  const isShared = (field) => SHARED_SETTINGS.some(([, shared]) => shared.includes(field));
  const isArgument = (field) => parameters.some((each) => each.field === field && !each.optional);
  const fields = vocabulary.fields.filter((field) => isShared(field) || !isArgument(field));
  return settingsType(typeName(name, "Settings"), fields);
}

/** The types of a table's rows: with the usual columns, and with all that can be picked. */
function rowTypes(declaration) {
  const { name, columns, columnsOfRows } = declaration;
  const { names, withPercentiles } = furtherColumnsOf(declaration);
  const isComplete = COMPLETE_TABLES.has(name);
  const figure = isComplete ? "number" : "number | null";
  const typeOf = (column) => {
    if (column === "id") return "string | number";
    if (column === TRUTH_COLUMNS[name]) return "boolean | null";
    if (column === MIXED_COLUMNS[name]) return `string | ${figure}`;
    return columnNamed(column, declaration).unit ? figure : "string";
  };
  const member = (column) => `readonly ${/^\w+$/.test(column) ? column : quoted(column)}: ${typeOf(column)};`;
  const always = [
    ...(columnsOfRows
      ? [["figures", "/** In the order of the cell's columns. */\nreadonly figures: readonly (number | null)[];"]]
      : []),
    ...(isComplete
      ? []
      : [
          [
            "missing",
            "/** Why a figure is `null`, by column. */\nreadonly missing?: Readonly<Record<string, string>>;",
          ],
        ]),
  ];
  const usual = typeName(name, "Row");
  const further = [
    ...names.map(member),
    ...withPercentiles.map((stat) => `readonly [name: \`${stat}_p\${number}\`]: ${figure};`),
  ];
  const all = further.length > 0 ? typeName(name, "Columns") : usual;
  const members = [...columns.map((column) => member(column.name)), ...always.map(([, source]) => source)];
  const alwaysKeys = always.map(([key]) => quoted(key));
  return {
    usual,
    column: always.length > 0 ? `Exclude<keyof ${all}, ${alwaysKeys.join(" | ")}>` : `keyof ${all}`,
    picked: `Pick<${all}, ${["Column", ...alwaysKeys].join(" | ")}>`,
    source: [
      `/** A row of ${name}. */\nexport interface ${usual} {\n${members.join("\n")}\n}`,
      all === usual
        ? ""
        : `/** All that ${name} can be asked for. */\nexport interface ${all} extends ${usual} {\n${further.join("\n")}\n}`,
    ].join("\n\n"),
  };
}

/** Settings may follow any argument from the last that is required. */
function argumentLists(parameters) {
  const typeOf = (each) => (each.field ? typeOfField(each.field) : TYPES_OF_CONTENTS[each.holds ?? "table"]);
  const required = parameters.filter(({ optional }) => !optional).length;
  return Array.from({ length: parameters.length - required + 1 }, (_, extra) =>
    parameters
      .slice(0, required + extra)
      .map((each) => `${nameOf(each)}: ${typeOf(each)}${each.optional ? " | undefined" : ""}`),
  );
}

function signaturesOf(declaration) {
  const { name, kind, help, parameters } = declaration;
  const settings = settingsOf(declaration).name;
  const gives = (type) => (kind.startsWith("simulated") ? `Promise<${type}>` : type);
  const rows = declaration.columns?.length > 0 && rowTypes(declaration);
  const endings = [
    ...(FIGURE_BY_STAT.includes(name)
      ? [["", `settings: ${settings} & { readonly ${STAT.name}: string }`, "number"]]
      : []),
    [
      "",
      `settings?: ${settings}${rows ? " & { readonly columns?: undefined }" : ""}`,
      rows ? `${rows.usual}[]` : "number",
    ],
    ...(rows
      ? [[`<Column extends ${rows.column}>`, `settings: ${settings} & ColumnChoice<Column>`, `${rows.picked}[]`]]
      : []),
  ];
  const [, member = ""] = name.split(".");
  return argumentLists(parameters).flatMap((list) =>
    endings.map(
      ([generic, last, type]) =>
        `/** ${help.en} */\n${member}${generic}(${[...list, last].join(", ")}): ${gives(type)};`,
    ),
  );
}

function functionsNamed(head, declarations) {
  const members = declarations.filter(({ name }) => name.split(".")[0] === head);
  return [
    ...members.flatMap((each) => [settingsOf(each).source, each.columns?.length > 0 ? rowTypes(each).source : ""]),
    `export declare const ${head}: {\n${members.flatMap(signaturesOf).join("\n")}\n};`,
  ];
}

/** With the engine's types that they refer to, which are left unexported. */
function exportedTypes() {
  const entry = {
    filePath: join(__dirname, "../src/index.ts"),
    output: { noBanner: true, exportReferencedTypes: false },
  };
  return generateDtsBundle([entry], { preferredConfigPath: join(__dirname, "tsconfig.types.json") })[0];
}

export function functionTypes(declarations = DECLARATIONS) {
  const heads = new Set(declarations.map(({ name }) => name.split(".")[0]));
  return [
    ...SHARED_SETTINGS.map(
      ([name, fields], index) => settingsType(name, fields, SHARED_SETTINGS.slice(0, index)).source,
    ),
    ...[...heads].flatMap((head) => functionsNamed(head, declarations)),
  ].join("\n\n");
}

export function libraryTypes() {
  return format(`${exportedTypes()}\n${functionTypes()}`, { parser: "typescript", printWidth: 120 });
}

if (process.argv[1] === __filename) {
  const file = join(__dirname, "../dist/types/index.d.ts");
  rmSync(dirname(file), { recursive: true, force: true });
  mkdirSync(dirname(file), { recursive: true });
  void libraryTypes().then((text) => writeFileSync(file, text));
}
