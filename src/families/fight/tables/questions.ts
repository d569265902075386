import { type Given, subjectOf } from "../../../core/fields/source";
import { spellName } from "../../../core/formula/parse";
import type { TableRequest } from "../../../runtime/family/family";
import type { Doubter } from "../../../tables/binding/binder";
import { valuesOf, answerOf, questionAbout } from "../../../tables/binding/candidates";
import { isBlank } from "../../../tables/cells";
import { isWords, isEmpty } from "../../../tables/layout/row-kinds";
import { TEAM, TEAMS, FIGHT, COPIES } from "../engine/fields";
import { phrase } from "../problems";

/** A count of 0 would fight as one, and units with no team would make up a team of their own. */
export function unitsDoubter({ settings, blanksArriveAsZero }: TableRequest): Doubter {
  const namesTeams = settings.some(({ name }) => FIGHT.find(name) === TEAMS);
  return ({ column, field }) => {
    if (field !== COPIES && (field !== TEAM || namesTeams)) return undefined;
    const cells = valuesOf(column);
    // Where a blank arrives as 0, a 0 among names is a blank, and one among numbers cannot be told from one.
    const lacksTeam = (cell: Given): boolean =>
      isBlank(cell) || (cell === 0 && !!blanksArriveAsZero && cells.some(isWords));
    const isTypedZero = (cell: Given): boolean => !blanksArriveAsZero && !isBlank(cell) && Number(cell) === 0;
    const position = cells.findIndex(field === TEAM ? lacksTeam : isTypedZero);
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
