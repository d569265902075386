import { excerpt, type Param } from "../../../core/messages/phrase";
import { badInput } from "./problems";
import { tryParseFormula } from "../../../core/formula/parse";
import { narrow } from "../../../core/formula/tokens";
import type { Assignment } from "./script";

/** Quoted text and bracketed headers come whole, so that a separator inside them is not seen. */
const PIECES = /"[^"]*"|\[[^\]]*\]|./gsu;
const ASSIGNMENT = /^(\[[^\]]*\]|[^-+*/=<>!]+)([-+*/]?=)(?!=)(.+)$/su;
const PROGRAMMERS_LOGIC = /&|\||==|!|\s(?:and|or)\s|[且或]\s/i;

function splitOutsideBrackets(text: string, separators: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const piece of narrow(text).match(PIECES) ?? []) {
    depth += Number(piece === "(") - Number(piece === ")");
    if (depth <= 0 && piece.length === 1 && separators.includes(piece)) parts.push("");
    else parts[parts.length - 1] += piece;
  }
  return parts.map((part) => part.trim()).filter((part) => part !== "");
}

/** A "|" does not separate conditions, since whoever types one means "or". */
export function conditionsIn(text: string, subject: () => Param): string[] {
  const conditions = splitOutsideBrackets(text, ";,、\n");
  if (conditions.some((condition) => PROGRAMMERS_LOGIC.test(condition) && !tryParseFormula(condition))) {
    throw badInput("storyForeignLogic", { subject: subject(), text: excerpt(text) });
  }
  return conditions;
}

export interface WrittenEffect {
  readonly name: string;
  readonly operator: Assignment;
  readonly formula: string;
}

/** Reads `trust+=2; key=1`. */
export function effectsIn(text: string, subject: () => Param): WrittenEffect[] {
  return splitOutsideBrackets(text, ";,、|\n").map((clause) => {
    const [, name = "", operator = "", formula = ""] = ASSIGNMENT.exec(clause) ?? [];
    const target = tryParseFormula(name);
    if (target?.kind !== "name") throw badInput("storyBadEffect", { subject: subject(), text: excerpt(clause) });
    return { name: target.name, operator: operator as Assignment, formula: formula.trim() };
  });
}
