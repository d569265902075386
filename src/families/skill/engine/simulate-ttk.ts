import { noAnswer } from "./problems";
import { meanOf, type Distribution } from "../../../core/formula/dice";
import { sample } from "../../../core/stats/sampling";
import { summaryOf, type Summary } from "../../../core/stats/summary";
import { atLeast, ceilForgiving } from "../../../core/tolerance";
import type { Work } from "../../../core/work";
import { createDotClock } from "./dot-clock";
import { extrapolateKills, isSmoothKill, steadyStretch } from "./extrapolate-kill";
import { KillFights } from "./kill-fights";
import { isCertain, landingChance, meanOfCast, type Skill } from "./model";
import { hitsACast, MOST_HITS_A_FIGHT, NO_SPREAD, ONE_RUN, type Trial } from "./simulate-dps";
import { castsWithin, landingTime } from "./timing";

export interface KillTrial extends Trial {
  readonly hp: Distribution;
}

export interface TtkResult {
  /** A run that does not kill counts as infinitely long. */
  readonly ttk: Summary;
  readonly killRate: number;
}

/** A kill of up to this many steady stretches is always played out. */
const MOST_STRETCHES_PLAYED = 5;
/** Up to this, the casts that direct damage alone needs are a good enough guess at the work. */
const SHORT_KILL = 5000;
const PILOT_HITS = 200_000;
const CASTS_TO_PROVE_TICKS = 1000;

/** Whether the damage over time would tick if every hit applied it. One shorter than its interval may never do so. */
function canTick({ attack, hits, timing, dot }: Skill): boolean {
  if (!dot || landingChance(attack) === 0) return false;
  const clock = createDotClock(dot);
  const mostHits = Math.min(hits.at(-1)?.value ?? 0, CASTS_TO_PROVE_TICKS);
  for (let index = 0; index < CASTS_TO_PROVE_TICKS; index++) {
    for (let hit = 0; hit < mostHits; hit++) clock.apply(landingTime(timing, index));
  }
  const isRenewed = dot.reapply !== "ignore" && dot.reapply !== "independent" && timing.period < dot.duration;
  return clock.ticksBy(Number.MAX_SAFE_INTEGER) > 0 || (isRenewed && timing.magazine === 1 && mostHits > 0);
}

export function hitsInKillFight({ skill, hp, fightLength }: KillTrial): number {
  const allowed = fightLength === undefined ? Infinity : castsWithin(skill.timing, fightLength);
  return Math.min(allowed, meanOf(hp) / meanOfCast(skill) + 1, SHORT_KILL) * hitsACast(skill);
}

function expectedCasts(fights: KillFights, { skill, hp }: KillTrial): number {
  const byDirectDamage = meanOf(hp) / meanOfCast(skill) + 1;
  if (byDirectDamage <= SHORT_KILL || !skill.dot) return byDirectDamage;
  const pilotCasts = Math.ceil(PILOT_HITS / hitsACast(skill) / costOfTickCount(skill));
  fights.start(0);
  if (fights.playUpTo(pilotCasts) < Infinity) return fights.casts;
  return Math.min(byDirectDamage, (pilotCasts * meanOf(hp)) / fights.dealtBy(landingTime(skill.timing, pilotCasts)));
}

/** Independent applications are looked at one by one before each cast. */
function costOfTickCount({ dot, timing }: Skill): number {
  if (dot?.reapply !== "independent") return 1;
  return Math.min(1 + Math.min(dot.mostStacks, dot.duration / timing.period), SHORT_KILL);
}

function resultOf(times: Float64Array, trial: KillTrial, known: Partial<Summary>): TtkResult {
  const { fightLength = Infinity } = trial;
  const inTime = times.map((time) => (atLeast(fightLength, time) ? time : Infinity));
  const kills = inTime.reduce((count, time) => count + Number(time < Infinity), 0);
  return { ttk: { ...summaryOf(inTime, trial.percents), ...known }, killRate: kills / times.length };
}

export function* simulateTtk(trial: KillTrial): Work<TtkResult> {
  const { skill, hp, fightLength } = trial;
  if (meanOfCast(skill) === 0 && !canTick(skill)) throw noAnswer("neverDies");
  if (!skill.dot && fightLength === undefined && meanOf(hp) / meanOfCast(skill) === Infinity) {
    throw noAnswer("killTooLong", { limit: MOST_HITS_A_FIGHT });
  }
  const certain = isCertain(skill) && hp.length === 1;
  const sampling = { ...trial.sampling, ...(certain && ONE_RUN) };
  const allowed = fightLength === undefined ? Infinity : castsWithin(skill.timing, fightLength);
  if (certain && !skill.dot) {
    const casts = Math.max(1, ceilForgiving(meanOf(hp) / meanOfCast(skill)));
    return resultOf(
      Float64Array.of(casts <= allowed ? landingTime(skill.timing, casts - 1) : Infinity),
      trial,
      NO_SPREAD,
    );
  }

  const fights = new KillFights(skill, hp, sampling.seed);
  const casts = Math.min(allowed, expectedCasts(fights, trial));
  const rollsACast = hitsACast(skill) * costOfTickCount(skill);
  const mostCasts = Math.floor(MOST_HITS_A_FIGHT / rollsACast);
  const isLong = casts > (certain ? mostCasts / 2 : 0) && casts > MOST_STRETCHES_PLAYED * steadyStretch(skill);
  if (isLong && isSmoothKill(skill, hp[0]?.value ?? 0) && 2 * steadyStretch(skill) <= mostCasts) {
    const { times, error } = yield* extrapolateKills(fights, skill, sampling);
    return resultOf(times, trial, { error });
  }

  const tooLong = (): Error => noAnswer("killTooLong", { limit: mostCasts });
  if (casts > mostCasts && !skill.dot) throw tooLong();
  const times = yield* sample(sampling, Math.min(casts, mostCasts) * rollsACast, (run) => {
    fights.start(run);
    const time = fights.playUpTo(Math.min(allowed, mostCasts));
    if (time < Infinity) return time;
    if (fightLength === undefined || allowed > mostCasts) throw tooLong();
    return fights.killingTick(fightLength);
  });
  return resultOf(times, trial, certain ? NO_SPREAD : {});
}
