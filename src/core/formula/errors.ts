import { excerpt, type Param, type Phrase } from "../messages/phrase";
import { phrase, says } from "./problems";
import { Problem } from "../messages/problem";
import { nearestName } from "../names";

/** A fault at one place in a formula. An editor can mark `position` and show `reason` alone. */
export class FormulaProblem extends Problem {
  constructor(
    readonly formula: string,
    readonly position: number,
    readonly reason: Phrase,
    readonly subject?: Param,
  ) {
    const params = { formula: excerpt(formula), position, reason };
    super({
      kind: "#VALUE!",
      phrase: subject === undefined ? phrase("formulaFault", params) : phrase("faultOf", { ...params, subject }),
    });
  }
}

/** Makes the problem to throw for one place in a formula. */
export type Fault = (reason: Phrase) => FormulaProblem;

export function faultAt(formula: string, position: number, subject?: Param): Fault {
  return (reason) => new FormulaProblem(formula, position, reason, subject);
}

export function unknownName(name: string, known: Iterable<string>): Phrase {
  return phrase("unknownName", { name: excerpt(name), nearest: nearestName(name, known) ?? "" });
}

/** Says whose formula is at fault. The innermost owner stands, since that is the cell to mend. */
export function blamedOn(subject: Param | undefined, thrown: unknown): unknown {
  if (!(thrown instanceof FormulaProblem) || thrown.subject !== undefined) return thrown;
  return new FormulaProblem(thrown.formula, thrown.position, thrown.reason, subject);
}

/** Whether the formula may well work for other values. Only these are caught by IFERROR, so it hides no mistake in a formula. */
export function isOfValues(reason: Phrase): boolean {
  return (
    says(reason, "dividesByZero", "notFinite", "textAsNumber", "noConditionHolds", "noCaseMatches", "noSuchOption") ||
    says(reason, "noSuchKey", "lookupHoldsError", "noSuchPart", "notJsonText", "noSuchPath")
  );
}

const LONGEST_CHAIN = 32;

/** `chain` holds the names whose formulas are being worked out, outermost first, and `name` is the next. */
export function refuseLoop(chain: readonly string[], name: string, fault: Fault, isBusy = chain.includes(name)): void {
  if (isBusy) throw fault(phrase("circular", { names: chain.slice(Math.max(chain.indexOf(name), 0)) }));
  if (chain.length > LONGEST_CHAIN) throw fault(phrase("tooDeep", { limit: LONGEST_CHAIN }));
}
