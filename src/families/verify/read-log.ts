import { FLAT, HP } from "../../core/fields/combat";
import type { Field } from "../../core/fields/field";
import { namesIn } from "../../core/fields/inputs";
import { isPercentText } from "../../core/fields/numbers";
import { isBlankGiven } from "../../core/fields/source";
import { Values } from "../../core/fields/values";
import { fingerprintOf } from "../../core/fingerprint";
import { excerpt } from "../../core/messages/phrase";
import { nameKey } from "../../core/names";
import { asHunches, askIfMeant, unreadIn } from "../../runtime/family/chance-tables";
import type { BoundTable, Reader, TableRequest } from "../../runtime/family/family";
import { bind, type Binding } from "../../tables/bind";
import { spellChoice, type Mapping } from "../../tables/binding/mapping";
import { dataAt, isBlank, textOf } from "../../tables/cells";
import { directedBy, ignoredIn } from "../../tables/directives";
import { fieldOfHeader, isIdHeader, stemKey } from "../../tables/headers";
import { positionOf, type Table } from "../../tables/table";
import { COMBAT } from "../skill/engine/vocabulary";
import { LOG_FIELDS, LOGGED, OBSERVED, TOLERANCE } from "./engine/fields";
import type { Log, LoggedHit } from "./engine/log";
import { badInput, phrase } from "./engine/problems";
import { flagQuestion, flagsIn } from "./flags";
import { VERIFY_TEXTS } from "./texts";

const MOST_HITS = 200_000;
/** In a skill table these mean flat damage. In a log they more likely mean what was dealt. */
const EITHER_DAMAGE = /^(?:damage|damagevalue|damageamount|dmg|amount|伤害[值量]?|ダメージ|[데대]미지|피해량?)$/;

/** A column that gives the observed damage gives no flat damage, and one that may be either is asked about. */
function bindDamages(request: TableRequest, mapping: Mapping): Binding {
  const chosen = mapping[OBSERVED.name];
  const used = chosen ? namesIn(spellChoice(chosen)) : [];
  const ignored = ignoredIn(mapping);
  const either = request.table.columns.filter(
    ({ header, names }) => !ignored.includes(header) && names.some((name) => EITHER_DAMAGE.test(stemKey(name))),
  );
  const settled = either.filter(({ names }) => names.some((name) => used.includes(nameKey(name))));
  const binding = bind({
    ...request,
    settledHeaders: [...(request.settledHeaders ?? []), ...settled.map(({ header }) => header)],
  });
  const column = either[0]?.header;
  if (column === undefined || binding.inputs.layersOf(OBSERVED.name).length > 0 || FLAT.name in mapping) return binding;
  const question = {
    field: OBSERVED,
    columns: [column],
    reason: phrase("mayBeObserved", { column: excerpt(column) }),
    answers: [{ target: OBSERVED.name, column, unit: "plain" as const }],
  };
  return { ...binding, questions: [question, ...binding.questions.filter(({ columns }) => !columns.includes(column))] };
}

const OF_TARGET = /^(?:target|defender|victim|enemy|目标|敌[人方]|受击[者方]|防[守御]方)/;
const OF_ATTACKER = /^(?:attacker|source|caster|攻击[者方]|施法者)/;

/** A logger says whose each stat is, as in `target_def` and `attacker_atk`. */
function fieldOfParty(name: string): Field | undefined {
  const key = stemKey(name);
  const party = [OF_TARGET, OF_ATTACKER].find((words) => words.test(key));
  const field = party && fieldOfHeader(key.replace(party, ""), COMBAT);
  return (field?.group === "target") === (party === OF_TARGET) && field !== HP ? field : undefined;
}

function withPartiesAsked(binding: Binding, table: Table): Binding {
  const asked = unreadIn(binding, table).flatMap((column) =>
    askIfMeant(column, column.names.map(fieldOfParty).find(Boolean), binding),
  );
  return { ...binding, questions: [...binding.questions, ...asHunches(asked)] };
}

/** A flag that gives the outcome gives no chance. Read as one, it would have the log checked against itself. */
function bindLog(request: TableRequest): Binding {
  const { mapping } = directedBy(request.settings, request.mapping, request.vocabulary);
  const flags = flagsIn(request.table, mapping);
  const settledHeaders = [...(request.settledHeaders ?? []), ...flags.map(({ column }) => column.header)];
  const binding = withPartiesAsked(bindDamages({ ...request, settledHeaders }, mapping), request.table);
  if (flags.length === 0 || binding.inputs.layersOf(LOGGED.name).length > 0) return binding;
  const others = binding.questions.filter(
    ({ columns }) => !flags.some(({ column }) => columns.includes(column.header)),
  );
  return { ...binding, questions: [flagQuestion(flags), ...others] };
}

/** A log often has no ids, and its first column is then a figure. A hit goes by its row on the sheet instead. */
function idsOf({ ids, table, binding }: BoundTable): (position: number) => string | number {
  const { column } = ids;
  const isId =
    !column || column.names.some(isIdHeader) || "id" in binding.mapping || binding.unread().includes(column.header);
  return (position) => {
    const id = isId ? ids.at(position) : null;
    return isBlank(id) ? (table.rows[position] ?? 0) + 1 : typeof id === "number" ? id : textOf(id).trim();
  };
}

/** A formula's 769.2300000000001 has two. */
function decimalsOf(value: number): number {
  const [digits = "", exponent] = Number(value.toPrecision(14)).toExponential().split("e");
  return Math.max(0, digits.replace(".", "").length - 1 - Number(exponent));
}

function hitsOf(bound: BoundTable): LoggedHit[] {
  const [{ inputs }, idAt] = [bound.binding, idsOf(bound)];
  const values = new Values(inputs);
  const { readings } = bound.binding;
  const choice = readings.find(({ field }) => field === OBSERVED)?.choice;
  const cells = choice && inputs.column(nameKey("column" in choice ? choice.column : choice.formula))?.source;
  return bound.table.rows.map((_, row) => {
    const [observed, outcome] = [values.moveTo(row).number(OBSERVED), values.choice(LOGGED)];
    const isOpen = outcome === "any";
    if ((isOpen || outcome === "no_crit") && cells && isBlankGiven(cells.at(row, 0)))
      throw badInput("observedBlank", { subject: values.subject(OBSERVED) });
    const hit = { id: idAt(row), row, observed };
    return outcome === "no_crit" ? { ...hit, isNoCrit: true } : { ...hit, outcome: isOpen ? undefined : outcome };
  });
}

function digestOf({ table, binding, request }: BoundTable): string {
  const cells = table.columns.map((column) => [
    column.header,
    table.rows.map((_, position) => dataAt(table.grid, ...positionOf(table, column, position))),
  ]);
  const readings = binding.readings.map(({ target, choice }) => `${target}=${spellChoice(choice)}`);
  const settings = request.settings.map(({ name, source }) => [name, source.at(0, 0), source.table?.digest]);
  return fingerprintOf([cells, readings.sort(), settings]);
}

export const LOG_READER: Reader<Log> = {
  vocabulary: LOG_FIELDS,
  tables: {
    log: {
      title: VERIFY_TEXTS.log,
      help: {
        en: "Hits from the game, with the header: a row has the fields of one hit, and the damage dealt under observed.",
        zh: "含表头的游戏伤害日志：每行是一次攻击的各字段，实际造成的伤害写在 observed 列。",
      },
      vocabulary: LOG_FIELDS,
      hasNoIds: true,
      recognisedBy: [[OBSERVED]],
      bind: bindLog,
    },
  },
  read({ main }) {
    const [{ inputs }, count] = [main.binding, main.table.rows.length];
    if (inputs.layersOf(OBSERVED.name).length === 0) throw badInput("noObserved");
    if (count === 0) throw badInput("noHits");
    if (count > MOST_HITS) throw badInput("tooManyHits", { count, limit: MOST_HITS });
    const tolerance = inputs
      .layersOf(TOLERANCE.name)
      .map(({ source }) => source.at(0, 0))
      .find(isPercentText);
    if (tolerance) throw badInput("toleranceInPoints", { text: excerpt(tolerance) });
    const hits = hitsOf(main);
    const decimals = hits.reduce((most, { observed }) => Math.max(most, decimalsOf(observed)), 0);
    return { hits, decimals, inputs: () => inputs.copy(), digest: digestOf(main) };
  },
};
