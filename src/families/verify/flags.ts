// Columns in which a log says yes or no to an outcome, such as `crit` or `is_dodge`.
import { spellName } from "../../core/formula/parse";
import { nameKey } from "../../core/names";
import { sourceColumn } from "../../tables/bind";
import { valuesOf } from "../../tables/binding/candidates";
import { describeColumn } from "../../tables/binding/doubts";
import { spellChoice, type Mapping, type Question } from "../../tables/binding/mapping";
import { textOf } from "../../tables/cells";
import { ignoredIn } from "../../tables/directives";
import { stemKey } from "../../tables/headers";
import type { SourceColumn } from "../../tables/settings";
import type { Table } from "../../tables/table";
import type { Outcome } from "../damage/engine/rolls";
import { LOGGED } from "./engine/fields";
import { phrase } from "./engine/problems";

/** In the order in which they are asked, if a row has several. */
const WORDS: readonly (readonly [Outcome, RegExp])[] = [
  ["miss", /^(?:miss(?:ed)?|未命中)$/],
  ["dodge", /^(?:dodged?|evaded?|闪避)$/],
  ["parry", /^(?:parry|parried|招架)$/],
  ["block", /^(?:block(?:ed)?|格挡)$/],
  ["glance", /^(?:glanc(?:ed?|ing)|偏斜)$/],
  ["crit", /^(?:crit(?:ted|ical)?(?:hit)?|暴击|会心)$/],
];
/** Its "no" is a miss. */
const LANDED = /^(?:hit|landed|命中)$/;
const AROUND = /^(?:is|was|did|是否)|(?:flag|标记)$/g;
const YES = /^(?:1|true|y(?:es)?|是)$/;
const NO = /^(?:0?|false|no?|否)$/;

export interface OutcomeFlag {
  readonly column: SourceColumn;
  readonly outcome: Outcome;
  /** Holds in the rows of that outcome. */
  readonly condition: string;
  readonly isOfLanding: boolean;
}

function flagOf(column: SourceColumn): OutcomeFlag[] {
  const words = column.names.map((name) => stemKey(name).replace(AROUND, ""));
  const isOfLanding = words.some((word) => LANDED.test(word));
  const [outcome] =
    WORDS.find(([each, pattern]) => (isOfLanding ? each === "miss" : words.some((word) => pattern.test(word)))) ?? [];
  if (!outcome) return [];
  const cells = [...new Set(valuesOf(column))];
  const yeses = cells.filter((cell) => !NO.test(nameKey(textOf(cell))));
  if (!yeses.every((cell) => YES.test(nameKey(textOf(cell))))) return [];
  const [name, word] = [
    spellName(column.header),
    cells.find((cell) => typeof cell === "string" && /\p{L}/u.test(cell)),
  ];
  const isWordy = word !== undefined && !/^(?:true|false)$/i.test(textOf(word));
  const tests = (yeses.length > 0 ? yeses : ["yes"]).map((cell) => `${name}=${JSON.stringify(cell)}`);
  const saysYes = !isWordy ? name : tests.length > 1 ? `OR(${tests.join()})` : tests.join();
  if (isOfLanding && yeses.length === 0) return [];
  return [{ column, outcome, condition: isOfLanding ? `NOT(${saysYes})` : saysYes, isOfLanding }];
}

/** Less those that are ignored, or mapped to a field other than the outcome. */
export function flagsIn(table: Table, mapping: Mapping): OutcomeFlag[] {
  const chosen = Object.entries(mapping).flatMap(([target, choice]) =>
    choice && target !== LOGGED.name && target !== "where" ? spellChoice(choice) : [],
  );
  const spokenFor = new Set(
    [...ignoredIn(mapping), ...chosen].map((name) => nameKey(name.replace(/^\[(.*)\]$/, "$1"))),
  );
  // A dodge does not land either, so its own flag is asked first.
  const order = ({ outcome, isOfLanding }: OutcomeFlag): number =>
    isOfLanding ? WORDS.length : WORDS.findIndex(([each]) => each === outcome);
  return table.columns
    .filter(({ isNote, names }) => !isNote && !names.some((name) => spokenFor.has(nameKey(name))))
    .flatMap((column) => flagOf(sourceColumn(table, column)))
    .sort((a, b) => order(a) - order(b));
}

export function flagQuestion(flags: readonly OutcomeFlag[]): Question {
  const otherwise = flags.some(({ outcome }) => outcome === "crit") ? '"no_crit"' : '"any"';
  const formula = flags.reduceRight(
    (rest, { condition, outcome }) => `IF(${condition},"${outcome}",${rest})`,
    otherwise,
  );
  const columns = flags.map(({ column }) => column.header);
  return {
    field: LOGGED,
    columns,
    reason: phrase("mayBeOutcome", { columns: flags.map(({ column }) => describeColumn(column)) }),
    answers: [{ target: LOGGED.name, column: columns[0] ?? "", unit: "plain", formula }],
  };
}
