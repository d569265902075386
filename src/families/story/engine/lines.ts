import type { Use, Value } from "../../../core/formula/bound";
import type { LookupTable } from "../../../core/formula/given";
import type { Param, Phrase } from "../../../core/messages/phrase";
import { Problem } from "../../../core/messages/problem";
import type { StoryColumn } from "./fields";

/** A row of a story as it was written. What is blank is missing. */
export interface Line extends Partial<Readonly<Record<StoryColumn, string>>> {
  /** How a message names one of its cells. */
  subject(column: StoryColumn): Param;
  /** Another cell of the row, or a setting. */
  lookUp(name: string, use: Use): Value | undefined;
  readonly tables?: readonly LookupTable[];
}

export interface Manuscript {
  readonly lines: readonly Line[];
  /** The first line's node by default. */
  readonly start?: string;
  /** Endings to list first, even if no node has them. */
  readonly endings?: readonly string[];
  readonly blanksArriveAsZero?: boolean;
  initialValue(variable: string): number | undefined;
}

/** Something to say about one cell. */
export interface LineRemark {
  readonly line: number;
  readonly column: StoryColumn;
  readonly phrase: Phrase;
}

/** After this many, the rest are most likely echoes of one mistake. */
const MOST_FAULTS = 20;

/** Worded as the first fault, for hosts with room for only one. */
export class FaultyStory extends Problem {
  constructor(readonly faults: readonly [LineRemark, ...LineRemark[]]) {
    super({ kind: "#VALUE!", phrase: faults[0].phrase });
  }
}

/** Gathers bad cells, so that a designer can mend them in one go. */
export class Faults {
  private readonly found: LineRemark[] = [];

  check<Result>(line: number, column: StoryColumn, read: () => Result): Result | undefined {
    try {
      return read();
    } catch (thrown) {
      if (!(thrown instanceof Problem)) throw thrown;
      if (this.found.push({ line, column, phrase: thrown.phrase }) >= MOST_FAULTS) this.refuse();
      return undefined;
    }
  }

  refuse(): void {
    const [first, ...others] = this.found.sort((a, b) => a.line - b.line);
    if (first) throw new FaultyStory([first, ...others]);
  }
}
