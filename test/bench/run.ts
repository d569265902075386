// `npm run bench` runs every benchmark, and `npm run bench -- burn luck` those whose names begin so.
import { build, type Plugin } from "esbuild";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { availableParallelism, cpus } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Benchmark, Measure } from "./harness";

const BUNDLES = join(__dirname, "..", "..", "dist", "bench");

/** Each file of the tests finds its neighbours from where it stands, and not from the bundle. */
const OWN_PLACES: Plugin = {
  name: "own-places",
  setup: ({ onLoad }) =>
    onLoad({ filter: /test[\\/].*\.ts$/ }, ({ path }) => ({
      loader: "ts",
      contents: readFileSync(path, "utf8")
        .replaceAll(/__dirname|import\.meta\.dirname/g, () => JSON.stringify(dirname(path)))
        .replaceAll("import.meta.url", () => JSON.stringify(pathToFileURL(path))),
    })),
};

/** Bundled, as the product is. Loaded file by file, every call between modules would go through a getter. */
async function bundleOf(file: string): Promise<string> {
  const outfile = join(BUNDLES, file.replace(/\.ts$/, ".js"));
  const options = { outfile, bundle: true, external: ["playwright-core"], plugins: [OWN_PLACES] };
  await build({ ...options, entryPoints: [join(__dirname, file)], platform: "node" });
  return outfile;
}

/** It exits by itself, since a browser that a case has opened lasts as long as the process. */
const ONE_CASE = `
  const [bundle, benchmark, name] = process.argv.slice(1);
  const { cases } = require(bundle).BENCHMARKS.find((each) => each.name === benchmark);
  Promise.resolve(cases[name]()).then((measure) => process.stdout.write(JSON.stringify(measure), () => process.exit()));`;

function measureApart(bundle: string, benchmark: string, name: string): Measure {
  const args = ["-e", ONE_CASE, bundle, benchmark, name];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }));
}

/** The cases take turns, so that a slow minute of the machine falls on all alike. */
function measureAll(bundle: string, { name, cases, bestOf = 1 }: Benchmark): Record<string, Measure> {
  const best: Record<string, Measure> = {};
  for (let round = 1; round <= bestOf; round++) {
    for (const each of Object.keys(cases)) {
      const measure = measureApart(bundle, name, each);
      if (round === 1 || measure.ms < best[each].ms) best[each] = measure;
      if (round === bestOf) console.log(`  ${best[each].ms.toFixed(1).padStart(10)} ms  ${each}`);
    }
  }
  return best;
}

async function runAll(wanted: string[]) {
  console.log(`${cpus()[0].model.trim()}, ${availableParallelism()} cores, Node ${process.version}`);
  for (const file of readdirSync(__dirname).filter((name) => name.endsWith(".ts") && name !== "run.ts")) {
    const bundle = await bundleOf(file);
    const benchmarks: Benchmark[] = createRequire(__filename)(bundle).BENCHMARKS ?? [];
    for (const benchmark of benchmarks) {
      const { name, about, bestOf } = benchmark;
      if (wanted.length > 0 && !wanted.some((start) => name.startsWith(start))) continue;
      console.log(`\n${name}: ${about}${bestOf ? `; the best of ${bestOf} processes` : ""}`);
      for (const { figure, meets } of benchmark.verdicts(measureAll(bundle, benchmark))) {
        console.log(`  ${meets === undefined ? "      " : meets ? "met   " : "MISSED"} ${figure}`);
        if (meets === false) process.exitCode = 1;
      }
    }
  }
}

void runAll(process.argv.slice(2));
