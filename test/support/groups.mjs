import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** Signs that a test opens a browser, starts a program such as LibreOffice, or reads what the build writes. */
const NEEDS_MORE = /from "(playwright-core|node:child_process)"|["`/]dist["`/]/;
/** A file whose work takes tens of seconds opts out of the quick groups with a comment that begins so. */
const IS_SLOW = /^\/\/ Slow: /m;
/** Signs that it changes modules or globals, which the other files of its process would then see. */
const NEEDS_ISOLATION = /\bvi\.(mock|doMock|resetModules|stubGlobal|stubEnv)\(/;
const HELPER = /^import (?!type )[^;]*?"(\.[^"]+)";|\bimport\("(\.[^"]+)"\)/gm;

/** The file's text, and that of all under `root` which it imports. */
function textsOf(file, root) {
  const texts = new Map([[file, ""]]);
  for (const path of texts.keys()) {
    texts.set(path, readFileSync(path, "utf8").replace(/^import type [^;]*;/gm, ""));
    for (const [, imported, loaded] of texts.get(path).matchAll(HELPER)) {
      const stem = posix.join(posix.dirname(path), imported ?? loaded);
      const found = [`${stem}.ts`, `${stem}.tsx`, `${stem}/index.ts`, stem].find(existsSync);
      if (found?.startsWith(`${root}/`) && !texts.has(found)) texts.set(found, "");
    }
  }
  return [...texts.values()].join("\n");
}

/** Every test file, by its group. Those of the two `quick` groups need no build, no browser and no other program. */
export function testGroups(root = "test") {
  const groups = { built: [], "built-isolated": [], quick: [], "quick-isolated": [] };
  for (const name of readdirSync(root, { recursive: true }).filter((each) => /\.test\.tsx?$/.test(each))) {
    const file = posix.join(root, name.replaceAll("\\", "/"));
    const text = textsOf(file, root);
    groups[
      (NEEDS_MORE.test(text) || IS_SLOW.test(text) ? "built" : "quick") +
        (NEEDS_ISOLATION.test(text) ? "-isolated" : "")
    ].push(file);
  }
  return groups;
}
