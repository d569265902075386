import { numberInText } from "../../../core/fields/numbers";
import { type Given, subjectOf } from "../../../core/fields/source";
import { spellName } from "../../../core/formula/parse";
import { nameKey, splitList } from "../../../core/names";
import { nearlyEqual } from "../../../core/tolerance";
import type { BoundTable, TableRequest } from "../../../runtime/family/family";
import { bind, type Binding } from "../../../tables/bind";
import type { Doubter } from "../../../tables/binding/binder";
import { valuesOf, answerOf, questionAbout } from "../../../tables/binding/candidates";
import { answered, type Question } from "../../../tables/binding/mapping";
import { cellAt, isBlank, textOf } from "../../../tables/cells";
import { isIdHeader } from "../../../tables/headers";
import { isWords, isEmpty } from "../../../tables/layout/row-kinds";
import { columnHeadedAs, type Table, type TableColumn } from "../../../tables/table";
import { COPIES, FIGHT, PICK_WEIGHT, SKILL_CHANCE, SKILLS, TEAM, TEAMS, UNIT } from "../engine/fields";
import type { FightModel, FightRow } from "../engine/model";
import { Row } from "../engine/rules/row";
import { badInput, phrase } from "../problems";

/** Tells, by position, the units that an effect summons, which need neither a team nor a count. */
function summonedRows({ table, neighbours = [] }: TableRequest): (position: number) => boolean {
  const keysIn = (of: Table, column: TableColumn | undefined): string[] =>
    column ? of.rows.map((row) => nameKey(textOf(cellAt(of.grid, row, column.column)))) : [];
  const ofEffects = neighbours.filter(({ vocabulary }) => vocabulary.named(UNIT.name) === UNIT);
  const named = new Set(
    ofEffects.flatMap((each) => keysIn(each.table, columnHeadedAs(each.table, UNIT.name, each.vocabulary))),
  );
  const ids = keysIn(table, table.columns.find(({ names }) => names.some(isIdHeader)) ?? table.columns[0]);
  return (position) => named.has(ids[position] ?? "");
}

/** A count of 0 would fight as one, and units with no team would make up a team of their own. */
export function unitsDoubter(request: TableRequest): Doubter {
  const { settings, blanksArriveAsZero } = request;
  const namesTeams = settings.some(({ name }) => FIGHT.find(name) === TEAMS);
  return ({ column, field }) => {
    if (field !== COPIES && (field !== TEAM || namesTeams)) return undefined;
    const cells = valuesOf(column);
    // Where a blank arrives as 0, a 0 among names is a blank, and one among numbers cannot be told from one.
    const lacksTeam = (cell: Given): boolean =>
      isBlank(cell) || (cell === 0 && !!blanksArriveAsZero && cells.some(isWords));
    const isTypedZero = (cell: Given): boolean => !blanksArriveAsZero && !isBlank(cell) && Number(cell) === 0;
    const isSummoned = summonedRows(request);
    const position = cells.findIndex((cell, at) => (field === TEAM ? lacksTeam : isTypedZero)(cell) && !isSummoned(at));
    if (position < 0 || (field === TEAM && cells.every(isEmpty))) return undefined;
    const asWritten = answerOf(column, field);
    // A formula reads a blank as 0, so it cannot drop the zeros of a column and keep its blanks.
    const canDrop = field === TEAM ? !cells.some(isTypedZero) : !cells.some(isBlank);
    const dropping = canDrop ? [{ ...asWritten, target: "where", formula: `${spellName(column.header)}<>0` }] : [];
    const subject = subjectOf(column.header, column.source, position, 0);
    return questionAbout(column, field, phrase(field === TEAM ? "teamIsBlank" : "countIsZero", { subject }), [
      ...dropping,
      asWritten,
    ]);
  };
}

/** Numbers too large to be chances may be weights as well as percentages. */
function withWeightsOffered(question: Question): Question {
  const [likeliest, ...others] = question.answers;
  if (question.field !== SKILL_CHANCE || !likeliest) return question;
  return { ...question, answers: [likeliest, { ...likeliest, target: PICK_WEIGHT.name, unit: "plain" }, ...others] };
}

/** A column of chances that is all 100, or all blanks that arrived as 0, can only mean that every skill is chosen. */
export function bindSkills(request: TableRequest, blanksArriveAsZero = false): Binding {
  const { table, vocabulary, mapping = {} } = request;
  const column = columnHeadedAs(table, SKILL_CHANCE.name, vocabulary);
  const cells = column ? table.rows.map((row) => cellAt(table.grid, row, column.column)) : [];
  const isIdle = !!column && blanksArriveAsZero && cells.every((cell) => cell === 0);
  const binding = bind(isIdle ? { ...request, mapping: { [SKILL_CHANCE.name]: null, ...mapping } } : request);
  const question = binding.questions.find(({ field }) => field === SKILL_CHANCE);
  const inPercent = cells.every((cell) => cell === 100) && question?.answers.find(({ unit }) => unit === "percent");
  if (question && inPercent) return bind({ ...request, mapping: answered(mapping, question, inPercent) });
  return { ...binding, questions: binding.questions.map(withWeightsOffered) };
}

/** Chances are rolled in turn. Where a unit's add up to exactly 1, they may as well be meant for one draw. */
export function refuseChancesLikeWeights({ units, skills }: FightModel, { binding }: BoundTable): void {
  const choice = binding.readings.find(({ field }) => field === SKILL_CHANCE)?.choice;
  if (!choice || !("column" in choice) || SKILL_CHANCE.name in binding.mapping) return;
  const valueIn = ({ fields }: FightRow, name: string): Given =>
    fields.find((each) => each.name === name)?.value ?? null;
  const chanceOf = (row: FightRow): number =>
    numberInText(textOf(valueIn(row, SKILL_CHANCE.name)), "chance")?.value ?? 1;
  const chances = new Map(skills.map((row) => [nameKey(row.id), chanceOf(row)]));
  const unit = units.find((row) => {
    const own = splitList(textOf(valueIn(row, SKILLS.name))).map((id) => chances.get(nameKey(id)) ?? 1);
    return (
      own.every((chance) => chance < 1) &&
      nearlyEqual(
        own.reduce((sum, chance) => sum + chance, 0),
        1,
      )
    );
  });
  if (unit)
    throw badInput("chancesOrWeights", { unit: new Row("units", unit).place, column: spellName(choice.column) });
}
