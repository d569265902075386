import type { Catalog, ParamsFor, Text } from "./catalog";
import { word, type Param, type Phrase } from "./phrase";

/** Bad input, or good input for which no answer exists. Excel shows a message with these two errors only. */
export type ProblemKind = "#VALUE!" | "#N/A";

/** A problem as plain data, for results that cross a worker boundary or stand in one element of a spill. */
export interface Failure {
  readonly kind: ProblemKind;
  readonly phrase: Phrase;
  /** If several cells are bad, all of them, so that they can be mended in one go. `phrase` is the first. */
  readonly all?: readonly Phrase[];
}

/** Something that the user can act on. Any other exception is a fault of ours. */
export class Problem extends Error implements Failure {
  readonly kind: ProblemKind;
  readonly phrase: Phrase;
  readonly all?: readonly Phrase[];

  constructor(failure: Failure) {
    super(word(failure.phrase, "en"));
    this.kind = failure.kind;
    this.phrase = failure.phrase;
    this.all = failure.all;
  }
}

type Maker<Texts extends Catalog, Made> = <Code extends keyof Texts & string>(
  code: Code,
  ...params: ParamsFor<Texts[Code], Param>
) => Made;

/** What can be said with one catalogue. A code that it lacks, or a parameter left out, does not compile. */
export interface Messages<Texts extends Catalog> {
  readonly phrase: Maker<Texts, Phrase>;
  readonly badInput: Maker<Texts, Problem>;
  readonly noAnswer: Maker<Texts, Problem>;
  /** A figure that does not exist, to stand in one element of a result. */
  readonly missingFigure: Maker<Texts, Failure>;
  /** Whether a phrase is one of these. */
  readonly says: (phrase: Phrase | undefined, ...codes: (keyof Texts & string)[]) => boolean;
}

export function messagesOf<Texts extends Catalog>(texts: Texts): Messages<Texts> {
  const phrase = (code: string, params: Phrase["params"] = {}): Phrase => ({ code, text: texts[code] as Text, params });
  return {
    phrase: (code, ...[params]) => phrase(code, params),
    badInput: (code, ...[params]) => new Problem({ kind: "#VALUE!", phrase: phrase(code, params) }),
    noAnswer: (code, ...[params]) => new Problem({ kind: "#N/A", phrase: phrase(code, params) }),
    missingFigure: (code, ...[params]) => ({ kind: "#N/A", phrase: phrase(code, params) }),
    says: (said, ...codes) => codes.some((code) => code === said?.code),
  };
}

const { phrase } = messagesOf({
  unexpected: { en: "Critsheet failed unexpectedly: {detail}", zh: "Critsheet 发生意外错误：{detail}" },
} as const);

export function failureOf(thrown: unknown): Failure {
  if (thrown instanceof Problem)
    return { kind: thrown.kind, phrase: thrown.phrase, ...(thrown.all && { all: thrown.all }) };
  const detail = thrown instanceof Error ? thrown.message : String(thrown);
  return { kind: "#VALUE!", phrase: phrase("unexpected", { detail }) };
}

export function isFailure(value: unknown): value is Failure {
  return typeof value === "object" && value !== null && "kind" in value && "phrase" in value;
}

/** Runs `work`, and gives its failure as a value, so that one bad element does not stop the others. */
export function attempt<Result>(work: () => Result): Result | Failure {
  try {
    return work();
  } catch (thrown) {
    return failureOf(thrown);
  }
}
