// The score that each contestant should reach, and who must stay as they are.
import { textField } from "../../../../core/fields/field";
import { numberInText } from "../../../../core/fields/numbers";
import { isBlankGiven, type Given } from "../../../../core/fields/source";
import { formatPercent } from "../../../../core/format";
import { excerpt, type Param } from "../../../../core/messages/phrase";
import { nameKey, nearestName, splitList } from "../../../../core/names";
import { sumOf } from "../../../../core/stats/sum";
import { textOf } from "../../../../tables/cells";
import { headerKey } from "../../../../tables/headers";
import type { Entry } from "../../engine/model";
import { isAmongHeaders, settingsAmong } from "../../line-up";
import { entryOf } from "../edits";
import type { League } from "../league";
import { badInput } from "../problems";
import { namesListed, unitsById, type ScaledModel } from "../stats";

export const GOAL = textField(
  "goal",
  { en: "Goal", zh: "目标得分率" },
  { aliases: ["目标得分率", "目标胜率"], holds: "list" },
);
export const LOCK = textField(
  "lock",
  { en: "Leave as they are", zh: "保持不变" },
  { aliases: ["锁定"], holds: "list" },
);

const GOAL_HEADERS = [GOAL.name, ...GOAL.aliases, "goal_win_rate", "target_win_rate", "期望胜率"];
const LOCK_HEADERS = [LOCK.name, ...LOCK.aliases, "locked", "is_locked", "是否锁定"];
export const isGoalOrLock = (header: string): boolean => isAmongHeaders(header, [...GOAL_HEADERS, ...LOCK_HEADERS]);

const EVEN = 0.5;
/** Goals that were rounded when they were typed may miss their sum by this much each. */
const SLACK = 0.005;

/** By team, the first cell of its units that is filled. `undefined` if Units has no such column of the designer's own. */
function cellsUnder(league: League, headers: readonly string[]): (Entry | undefined)[] | undefined {
  const { ignored = [] }: ScaledModel = league.model;
  const own = league.model.units[0]?.columns.map(({ name }) => name) ?? [];
  const header = headers
    .map((each) => own.find((name) => headerKey(name) === headerKey(each)) ?? each)
    .filter((each) => !ignored.some((name) => nameKey(name) === nameKey(each)))
    .find((each) => league.model.units.some((row) => entryOf(row, each)));
  const unit = unitsById(league.model);
  if (header === undefined) return undefined;
  return league.teams.map(({ units }) =>
    units
      .map((id) => entryOf(unit(id), header))
      .find((entry) => entry && entry.value !== 0 && !isBlankGiven(entry.value)),
  );
}

/** A blank may arrive as 0, which is no goal that anyone has. */
function goalIn(given: Given | undefined, subject: Param): number {
  const text = textOf(given).trim();
  const { value: goal = NaN, hasUnit = false } = numberInText(text || "0") ?? {};
  if (!(goal >= 0 && goal < 1) || (goal === 0 && hasUnit)) throw badInput("notAGoal", { subject, text: excerpt(text) });
  return goal || EVEN;
}

/** One for each contestant in their order, or for each row of Units, perhaps under a header. */
function goalsListed(league: League, items: readonly string[], subject: Param): number[] {
  const { rows, teams, model } = league;
  const listed = numberInText(items[0] ?? "") ? items : items.slice(1);
  const ids = model.units.map(({ id }) => nameKey(id));
  if (listed.length === rows.length) return teams.map((_, team) => goalIn(listed[rows.indexOf(team)], subject));
  if (listed.length !== ids.length)
    throw badInput("goalsMiscounted", { subject, count: listed.length, wanted: rows.length });
  return teams.map(({ units: [first = ""] }) => goalIn(listed[ids.indexOf(nameKey(first))], subject));
}

function goalsGiven(league: League): number[] {
  const values = settingsAmong(league.model, [GOAL]);
  const [text, subject] = [values.text(GOAL), values.subject(GOAL)];
  const cells = cellsUnder(league, text === undefined ? GOAL_HEADERS : [text]);
  if (cells) return cells.map((cell) => goalIn(cell?.value, cell?.place ?? subject));
  const items = splitList(text ?? "");
  return items.length > 1 ? goalsListed(league, items, subject) : league.teams.map(() => goalIn(text, subject));
}

const TICKED = /^(?:1|true|y(?:es)?|on|x|[✓✔√]|lock(?:ed)?|是|锁定?)$/;
const UNTICKED = /^(?:0|false|no?|off|-|否|不)$/;

function isTicked(cell: Entry | undefined, subject: Param): boolean {
  const text = nameKey(textOf(cell?.value ?? 0));
  if (TICKED.test(text) || UNTICKED.test(text)) return TICKED.test(text);
  throw badInput("notATick", { subject: cell?.place ?? subject, text: excerpt(text) });
}

/** By team. The opponents that `versus` names are the yardstick, and so stay too. */
export function locksOf(league: League): boolean[] {
  const { model, teams, isClosed, columns } = league;
  const values = settingsAmong(model, [LOCK]);
  const [text, subject] = [values.text(LOCK), values.subject(LOCK)];
  const namesOf = ({ name, units }: (typeof teams)[number]): string[] => [name, ...units].map(nameKey);
  const known = teams.flatMap(namesOf);
  const isColumn = text === undefined || !known.includes(nameKey(text));
  const cells = isColumn ? cellsUnder(league, text === undefined ? LOCK_HEADERS : [text]) : undefined;
  const listed = cells ? [] : namesListed(text);
  const stranger = listed.find((name) => !known.includes(nameKey(name)));
  if (stranger !== undefined) {
    throw badInput("notAContestant", { subject, text: excerpt(stranger), nearest: nearestName(stranger, known) ?? "" });
  }
  return teams.map(
    (team, index) =>
      (!isClosed && columns.includes(index)) ||
      isTicked(cells?.[index], subject) ||
      listed.some((name) => namesOf(team).includes(nameKey(name))),
  );
}

/** Any k contestants score most when they beat all the others, and share the matches among themselves. */
function refuseGreedy(goals: readonly number[]): void {
  const count = goals.length;
  let sum = 0;
  goals
    .toSorted((a, b) => b - a)
    .forEach((goal, index) => {
      const [best, mean] = [index + 1, (sum += goal) / (index + 1)];
      const most = ((best - 1) / 2 + count - best) / (count - 1);
      if (mean > most + SLACK)
        throw badInput("goalsTooHigh", { count: best, mean: formatPercent(mean, 1), most: formatPercent(most, 1) });
    });
}

/** By team. Where all meet all, one's win is another's loss, so those that are locked are left with what remains. */
export function goalsOf(league: League, locks: readonly boolean[]): number[] {
  const goals = goalsGiven(league);
  if (!league.isClosed) return goals;
  const free = goals.filter((_, team) => !locks[team]);
  const sum = sumOf(free);
  const [locked, left] = [goals.length - free.length, goals.length * EVEN - sum];
  const isPossible = locked === 0 ? Math.abs(left) <= SLACK * goals.length : left > 0 && left < locked;
  if (!isPossible) throw badInput("goalsDoNotAddUp", { mean: formatPercent(sum / free.length, 1) });
  const all = goals.map((goal, team) => (locks[team] ? left / locked : goal));
  refuseGreedy(all);
  return all;
}
