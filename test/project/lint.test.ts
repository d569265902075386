import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Linter } from "eslint";
import ts from "typescript";
import { parser } from "typescript-eslint";
import { describe, expect, test } from "vitest";
import config from "../../eslint.config.mjs";

const OPTIONS = {
  strict: true,
  lib: ["lib.es5.d.ts", "lib.es2017.object.d.ts"],
  types: [],
  module: ts.ModuleKind.Preserve,
};
const LIBRARIES = new Map();
const { plugins, rules } = config.find((each) => each.plugins?.critsheet);

/** What one of the project's own rules, as configured, says of these files of src. */
function lint(rule, files) {
  const texts = new Map(
    Object.entries(files).map(([path, text]) => [join(process.cwd(), "src", path).replaceAll("\\", "/"), text]),
  );
  const real = ts.createCompilerHost(OPTIONS, true);
  const program = ts.createProgram([...texts.keys()], OPTIONS, {
    ...real,
    directoryExists: () => true,
    fileExists: (file) => texts.has(file),
    getSourceFile(file, version) {
      if (texts.has(file)) return ts.createSourceFile(file, texts.get(file), version, true);
      if (!LIBRARIES.has(file)) LIBRARIES.set(file, real.getSourceFile(file, version));
      return LIBRARIES.get(file);
    },
  });
  const languageOptions = { parser, parserOptions: { programs: [program] } };
  const only = { files: ["**/*.ts"], languageOptions, plugins, rules: { [rule]: rules[rule] } };
  return [...texts].flatMap(([file, text]) => new Linter().verify(text, only, file).map(({ message }) => message));
}

describe("a circle of imports", () => {
  const [a, b] = ['import "./b";', 'export * from "./deep";'];

  test.each([
    'import "../a";',
    'import type { A } from "../a";',
    'export type { A } from "../a";',
    'type A = typeof import("../a");',
    'void import("../a");',
  ])("that is closed by %s is refused in each of its files", (closing) => {
    const files = { "core/a.ts": a, "core/b.ts": b, "core/deep/index.ts": closing, "core/outside.ts": 'import "./a";' };
    const faults = lint("critsheet/no-circle", files);
    expect(faults).toHaveLength(3);
    expect(faults[0]).toContain("src/core/a.ts > src/core/b.ts > src/core/deep/index.ts > src/core/a.ts");
  });

  test("is not two ways to one file, nor a comment", () => {
    const files = { "core/a.ts": `${a} import "./deep";`, "core/b.ts": b, "core/deep/index.ts": '// import "../a";' };
    expect(lint("critsheet/no-circle", files)).toEqual([]);
  });
});

test.each([
  ["hosts/cli/a", "files/b", undefined],
  ["families/index", "families/fight/family", undefined],
  ["families/fight/panel/a", "pane/b", undefined],
  ["families/fight/engine/a", "families/luck/engine/b", undefined],
  ["core/a", "tables/b", "downward"],
  ["runtime/a", "pane/b", "downward"],
  ["pane/a", "families/luck/engine/b", "downward"],
  ["families/fight/a", "hosts/library/b", "downward"],
  ["core/a", "index", "downward"],
  ["families/fight/a", "families/luck/texts", "only its engine"],
  ["families/fight/a", "families/index", "only its engine"],
  ["families/fight/engine/a", "tables/b", "only engines and core"],
  ["families/fight/engine/a", "families/fight/texts", "only engines and core"],
  ["pane/a", "files/b", "add-in's bundle"],
  ["hosts/excel/a", "files/b", "add-in's bundle"],
  ["hosts/a", "utilities/b", "none of the layers"],
])("an import by %s of %s: %s", (from, to, fault) => {
  const up = "../".repeat(from.split("/").length - 1);
  const faults = lint("critsheet/layers", { [`${from}.ts`]: `import type { B } from "${up}${to}";`, [`${to}.ts`]: "" });
  expect(faults).toEqual(fault ? [expect.stringContaining(fault)] : []);
});

test("a message is unused unless the types lead to it, whatever else has its name", () => {
  const texts = (...codes) => codes.map((code) => `${code}: { en: "a", zh: "甲" }`).join();
  const own = ["catalog", "phrase", "problem"].map((name) => `core/messages/${name}.ts`);
  const faults = lint("critsheet/no-unused-message", {
    ...Object.fromEntries(own.map((path) => [path, readFileSync(`src/${path}`, "utf8")])),
    "core/texts.ts": `
      const COMMON = { ${texts("spread", "replaced")} } as const;
      export const TEXTS = { ...COMMON, ${texts("replaced", "said", "read", "onA", "onB", "onC", "helped", "twin")} } as const;
      export const PROBLEMS = { ${texts("twin", "neverThrown")} } as const;
      export const LISTED = { ${texts("listed")} };`,
    "core/uses.ts": `
      import { translator } from "./messages/catalog";
      import { messagesOf } from "./messages/problem";
      import { LISTED, PROBLEMS, TEXTS } from "./texts";
      declare const letter: "A" | "B";
      const t = translator(TEXTS, "en");
      const helper = (code: keyof typeof TEXTS) => t(code);
      const { badInput, says } = messagesOf(PROBLEMS);
      [t("spread"), t("replaced"), t("said"), TEXTS.read, t(\`on\${letter}\`), helper("helped"), Object.values(LISTED)];
      [badInput("twin"), says(undefined, "neverThrown"), "onC"];`,
  });
  expect(faults).toEqual(["replaced", "onC", "twin", "neverThrown"].map((code) => `Nothing says the message ${code}.`));
});
