// Compiles the skill rows' kernel from AssemblyScript. The result is a module of plain data, so that webpack, the tests
// and the benchmarks all load it alike. `npm run build` runs this, and `npm run kernel` runs it alone.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

const FOLDER = fileURLToPath(new URL("../src/families/skill/engine/kernel/", import.meta.url));
const FLAGS = ["-O3", "--enable", "simd", "--runtime", "stub", "--noAssert", "--use", "abort="];

const MODULE = `${FOLDER}binary.ts`;

let bytes;
const { error, stderr } = await asc.main(["assembly/index.ts", "--baseDir", FOLDER, "-o", "kernel.wasm", ...FLAGS], {
  writeFile: (_, contents) => void (bytes = contents),
});
if (error) throw new Error(stderr.toString());

const base64 = Buffer.from(bytes).toString("base64");
const text = `// Compiled from ./assembly by \`npm run kernel\`.\nexport const KERNEL_BASE64: string =\n  "${base64}";\n`;
// An unchanged file is left alone, since another build may be reading it.
if (text !== readFileSync(MODULE, { encoding: "utf8", flag: "a+" })) writeFileSync(MODULE, text);
