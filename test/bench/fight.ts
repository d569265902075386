import { Arena } from "../../src/families/fight/engine/play/arena";
import { tallyRuns } from "../../src/families/fight/engine/tally";
import { finish } from "../../src/core/work";
import { threadPool } from "../../src/hosts/cli/pool";
import { runMatch } from "../../src/families/fight/simulate";
import { exampleMatch } from "../fight/example";
import { plainLoop, WORKER_SCRIPT } from "./burn-job";
import { atLeastTimes, timed, under, type Benchmark } from "./harness";

/** The fight that rotation simulators play: five minutes against a target that does nothing and cannot die. */
function againstADummy(seconds = 300) {
  const { model, teams } = exampleMatch({ runs: 12_000, fight_length: seconds });
  const dummy = { id: "dummy", fields: [{ name: "def", value: 40 }], columns: [] };
  return {
    model: { ...model, units: [...model.units, dummy] },
    teams: [teams[0], { name: "dummy", units: ["dummy"] }],
  };
}

const againstTheBoss = () => exampleMatch({ runs: 30_000 });

function eventsOf({ units }): number {
  const accounts = units.flatMap((unit) => unit.accounts);
  return accounts.reduce((sum, { kind, casts, ticks }) => sum + ticks + (kind === "skill" ? casts : 0), 0);
}

/** From the cells to the tally, the start of the workers included. */
async function onWorkers(matchOf, workers: number) {
  const pool = threadPool(WORKER_SCRIPT, workers);
  let events = 0;
  const { ms } = await timed(async () => (events = eventsOf(await runMatch(matchOf(), { pool }))));
  pool.close();
  return { ms, events };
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
    name: "fight",
    about: "the example's five classes: 12,000 fights of 300 s against a dummy, and 30,000 against its boss",
    cases: {
      "plain loop": () => plainLoop({ rows: 40, runs: 10_000 }),
      "dummy, one worker": () => onWorkers(againstADummy, 1),
      "boss, one worker": () => onWorkers(againstTheBoss, 1),
      "boss, two workers": () => onWorkers(againstTheBoss, 2),
    },
    verdicts({ "plain loop": plain, "dummy, one worker": dummy, "boss, one worker": boss, "boss, two workers": two }) {
      const millions = ({ events, ms }) => (events / ms / 1000).toFixed(2);
      const ratio = ({ events, ms }) => events / ms / (plain.casts / plain.ms);
      return [
        {
          figure: `million casts and ticks a second: ${millions(dummy)} against the dummy, ${millions(boss)} against the boss`,
        },
        atLeastTimes("against the dummy, to the plain loop's casts", ratio(dummy), 0.5),
        { figure: `against the boss, whose hits set off procs and heals: ${ratio(boss).toFixed(2)} times` },
        { figure: `two workers against one: ${(boss.ms / two.ms).toFixed(2)} times` },
      ];
    },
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
