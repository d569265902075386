import { readFileSync } from "node:fs";
import seedrandom from "seedrandom";
import { hostedFunctions } from "../../src/families/catalog";
import { evaluateFormula } from "../../src/hosts/calculation/evaluate";
import { bookOf } from "../support/evaluate";
import { threadPool } from "../../src/hosts/cli/pool";
import { WORKER_SCRIPT } from "./burn-job";
import { timed, under, type Benchmark } from "./harness";

const [SCENES, WIDTH] = [100, 50];

function example() {
  const lines = readFileSync("assets/examples/story.csv", "utf8").trim().split("\n");
  return lines.map((line) => line.split(","));
}

/** 5,000 nodes in 100 layers, with three choices each, a score, a flag a chapter, gates, and some ways back. */
function longStory() {
  const random = seedrandom("story");
  const below = (count: number) => Math.floor(random() * count);
  const rows = [["node", "choice", "goto", "when", "effects", "ending"]];
  for (let scene = 0; scene < SCENES; scene++) {
    const flag = `flag${Math.floor(scene / 10)}`;
    for (let place = 0; place < WIDTH; place++) {
      const [node, next] = [`n${scene}_${place}`, (step = 1) => `n${Math.max(0, scene + step)}_${below(WIDTH)}`];
      if (scene === SCENES - 1) rows.push([node, "", "", "", "", `ending ${place % 10}`]);
      else {
        rows.push([node, "kind", next(), "", `trust+=${below(3)}`, ""]);
        rows.push([node, "curious", next(), "", below(4) ? "" : `${flag}=1`, ""]);
        rows.push([node, "bold", next(below(10) ? 1 : -2), below(2) ? flag : `trust>=${below(20)}`, "trust+=1", ""]);
      }
    }
  }
  return rows;
}

/** From the cells to the spills, with one worker, whose start is counted. */
function calls(story: () => string[][], formulas: string[]) {
  return () => {
    const [cells, pool] = [story(), threadPool(WORKER_SCRIPT, 1)];
    const book = bookOf({ Story: cells });
    const around = { functions: hostedFunctions(pool), language: "en" as const, book };
    return timed(async () => {
      for (const formula of formulas) {
        const answer = await evaluateFormula(formula.replace("…", `A1:F${cells.length},"goal","trust"`), around);
        if (!Array.isArray(answer) || answer.flat().includes("unknown")) throw new Error(JSON.stringify(answer));
      }
    }).finally(() => pool.close());
  };
}

function storyBenchmark(name: string, about: string, story: () => string[][], goalMs: number): Benchmark {
  return {
    name,
    about,
    cases: {
      sampling: calls(story, ["=STORY.SIM(…)", "=STORY.MIX(…)"]),
      proof: calls(story, ['=STORY.ENDINGS(…,"strategy","greedy")']),
    },
    verdicts: ({ sampling, proof }) => [
      under("three strategies and seven mixes", sampling.ms, goalMs),
      under("exact odds and verdicts, under greedy and any play", proof.ms, goalMs),
    ],
  };
}

export const BENCHMARKS: Benchmark[] = [
  storyBenchmark("story-example", "the example story", example, 500),
  storyBenchmark("story-5000", "a story of 5,000 nodes, whose paths take over 100 choices", longStory, 5000),
];
