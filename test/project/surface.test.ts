// Slow: it writes the package's types, as the build does.
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { furtherColumnsOf } from "../../.tools/further-columns";
import { libraryTypes } from "../../.tools/library-types";
import { DECLARATIONS } from "../../src/families/catalog";
import { nameOf } from "../../src/runtime/functions/declaration";
import { createProgram } from "../../src/hosts/cli/program";
import { Terminal } from "../../src/hosts/cli/terminal";
import { library } from "../support/library";
import { linesOfTypes } from "./surface-types";

const RELEASED = "test/project/surface.txt";

function linesOfFunction(declaration) {
  const { name, parameters, columns } = declaration;
  const further = furtherColumnsOf(declaration);
  return [
    ...parameters.map(
      (each, index) => `${name} argument ${index + 1}: ${nameOf(each)}${each.optional ? ", optional" : ""}`,
    ),
    ...(columns ? [`${name} columns: ${columns.map((column) => column.name).join(" ")}`] : []),
    ...further.names.map((column) => `${name} further column ${column}`),
    ...further.withPercentiles.map((stat) => `${name} further column ${stat}_pN`),
    `function ${name}`,
  ];
}

/** Choices may grow, so each has a line. Aliases may not, since a new one would bind a column that was left alone. */
function linesOfField({ name, kind, aliases, zero, choices, default: usual }) {
  const facts = [kind, `default ${choices?.[0] ?? usual}`, zero && `0 is ${zero}`, ...aliases].filter(Boolean);
  return [`field ${name}: ${facts.join(", ")}`, ...(choices ?? []).map((choice) => `field ${name} may be ${choice}`)];
}

function linesOfOption(command, { long, short, required, optional, mandatory, argChoices, defaultValue }) {
  const facts = [
    required ? "takes a value" : optional ? "may take a value" : "takes no value",
    mandatory ? "must be given" : "may be left out",
    short && `is also ${short}`,
    defaultValue !== undefined && `is ${defaultValue} by default`,
    ...(argChoices ?? []).map((choice) => `may be ${choice}`),
  ];
  return [`${command} ${long}`, ...facts.filter(Boolean).map((fact) => `${command} ${long} ${fact}`)];
}

function linesOfCommand(command) {
  const name = [command.parent?.name(), command.name()].filter(Boolean).join(" ");
  const options = command.createHelp().visibleOptions(command);
  return [
    `${name} ${command.usage()}`,
    ...options.flatMap((option) => linesOfOption(name, option)),
    ...command.commands.flatMap(linesOfCommand),
  ];
}

function linesOfPackage() {
  const { bin, main, types, exports } = JSON.parse(readFileSync("package.json", "utf8"));
  const paths = Object.entries({ ...bin, main, types, ...exports });
  return paths.map(([name, target]) => `package ${name}: ${JSON.stringify(target)}`);
}

async function surface() {
  const vocabularies = DECLARATIONS.map(({ vocabulary }) => vocabulary);
  const lines = [
    ...DECLARATIONS.flatMap(linesOfFunction),
    ...vocabularies.flatMap(({ fields }) => fields).flatMap(linesOfField),
    ...vocabularies.flatMap(({ presets }) => presets?.all ?? []).map(({ name }) => `preset ${name}`),
    ...linesOfCommand(createProgram(new Terminal("en"), "")),
    ...linesOfPackage(),
    ...linesOfTypes(await libraryTypes()),
    ...Object.keys(library).map((name) => `export ${name}`),
  ];
  return [...new Set(lines)].sort();
}

test("nothing released is lost or changed, and everything new is listed (RECORD_SURFACE=1 adds it)", async () => {
  const [present, released] = [await surface(), readFileSync(RELEASED, "utf8").split("\n").filter(Boolean)];
  expect(released.filter((line) => !present.includes(line))).toEqual([]);
  if (process.env.RECORD_SURFACE) writeFileSync(RELEASED, `${present.join("\n")}\n`);
  else expect(present.filter((line) => !released.includes(line))).toEqual([]);
});
