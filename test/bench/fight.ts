import { finish } from "../../src/core/work";
import { Arena } from "../../src/families/fight/engine/play/arena";
import { tallyRuns } from "../../src/families/fight/engine/tally";
import { readTeams } from "../../src/families/fight/engine/terms";
import { runMatch } from "../../src/families/fight/simulate";
import { modelOfSetup } from "../../src/families/fight/tables/records";
import { threadPool } from "../../src/hosts/cli/pool";
import { exampleMatch } from "../fight/example";
import { plainLoop, WORKER_SCRIPT } from "./burn-job";
import { crowd, duel } from "./fight-jobs";
import { atLeastTimes, atMostTimes, cpuTimed, PROCESSES, timed, under, type Benchmark } from "./harness";

/** The fight that rotation simulators play, against a target that does nothing and cannot die. */
function againstADummy(seconds: number) {
  const { model, teams } = exampleMatch({ fight_length: seconds });
  const dummy = { id: "dummy", fields: [{ name: "def", value: 40 }], columns: [] };
  return {
    model: { ...model, units: [...model.units, dummy] },
    teams: [teams[0], { name: "dummy", units: ["dummy"] }],
  };
}

function matchOf(setup) {
  const model = modelOfSetup(setup);
  return { model, teams: readTeams(model) };
}

function eventsOf({ units }): number {
  const accounts = units.flatMap((unit) => unit.accounts);
  return accounts.reduce((sum, { kind, casts, ticks }) => sum + ticks + (kind === "skill" ? casts : 0), 0);
}

/** From the rows to the tally. */
async function played(make, pool) {
  let events = 0;
  const times = await cpuTimed(async () => (events = eventsOf(await runMatch(make(), { pool }))));
  return { ...times, events, megabytes: process.resourceUsage().maxRSS / 1024 };
}

/** On one worker, whose start is included. */
function onAWorker(make) {
  const pool = threadPool(WORKER_SCRIPT, 1);
  return played(make, pool).finally(() => pool.close());
}

/** As for the burn job, the worker has played the job under another seed. So it has started, but knows no hit. */
async function secondMatch(make) {
  const pool = threadPool(WORKER_SCRIPT, 1);
  const first = await played(() => make({ seed: "first" }), pool);
  return { ...(await played(() => make({}), pool).finally(() => pool.close())), firstMs: first.ms };
}

const ofCrowd = (count: number, teams: number) => () => onAWorker(() => matchOf(crowd(count, teams, 100)));

function verdictsOnCrowd(what: string, small, large) {
  return [
    atMostTimes(`${what}: 1,000 units to 100`, large.ms / small.ms, 12),
    under(`${what}: the memory of 1,000 units`, large.megabytes, 300, "MB"),
  ];
}

/** Nobody can die, so the same runs hold as many events as their length allows. */
async function longFights(seconds: number) {
  const arena = new Arena(againstADummy(seconds));
  let events = 0;
  const { ms } = await timed(() => (events = eventsOf(finish(tallyRuns(arena, 0, 5)))));
  return { ms, events, megabytes: process.resourceUsage().maxRSS / 1024 };
}

export const BENCHMARKS: Benchmark[] = [
  {
    name: "fight pace",
    about:
      "400,000 duels of three plain skills, and 8,000 fights of the example's party against its boss, each a second time",
    bestOf: PROCESSES,
    cases: {
      "plain loop": () => plainLoop().then(() => plainLoop()),
      duel: () => secondMatch((settings) => matchOf(duel({ runs: 400_000, ...settings }))),
      boss: () => secondMatch((settings) => exampleMatch({ runs: 8000, ...settings })),
    },
    verdicts({ "plain loop": plain, duel: ofDuel, boss }) {
      const nanoseconds = ({ events, ms }) => Math.round((1e6 * ms) / events);
      const ratio = ({ events, ms }) => events / ms / (plain.casts / plain.ms);
      const both = (time) => `${time(ofDuel)} in the duel, ${time(boss)} against the boss`;
      return [
        { figure: `the plain loop: ${nanoseconds({ ...plain, events: plain.casts })} ns a cast` },
        { figure: `ns a cast or tick: ${both(nanoseconds)}` },
        {
          figure: `the first time, with the worker's start: ${both((job) => nanoseconds({ ...job, ms: job.firstMs }))}`,
        },
        atLeastTimes("the duel, to the plain loop's casts", ratio(ofDuel), 2),
        atLeastTimes("the party against the boss, in casts and ticks", ratio(boss), 0.7),
      ];
    },
  },
  {
    name: "fight crowd",
    about: "100 runs of units that all differ and pick random targets",
    cases: {
      "100 in two teams": ofCrowd(100, 2),
      "1,000 in two teams": ofCrowd(1000, 2),
      "100, each for itself": ofCrowd(100, 100),
      "1,000, each for itself": ofCrowd(1000, 1000),
    },
    verdicts: (measures) => [
      ...verdictsOnCrowd("two teams", measures["100 in two teams"], measures["1,000 in two teams"]),
      ...verdictsOnCrowd("a free-for-all", measures["100, each for itself"], measures["1,000, each for itself"]),
    ],
  },
  {
    name: "fight memory",
    about: "5 long fights of the example's classes against a dummy",
    cases: { "10,000 s each": () => longFights(10_000), "100,000 s each": () => longFights(100_000) },
    verdicts: ({ "10,000 s each": short, "100,000 s each": long }) => [
      under(
        `more memory for ${(long.events / short.events).toFixed(0)} times the events`,
        long.megabytes - short.megabytes,
        10,
        "MB",
      ),
    ],
  },
];
