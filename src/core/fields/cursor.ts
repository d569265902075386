import type { Param } from "../messages/phrase";
import type { Roll } from "../formula/dice";
import { subjectOf, type Given, type Source } from "./source";

/** A value that is kept while what it was made from stays the same. */
export class Memo<Kept> {
  value: Kept | undefined;
  /** The cursor's epoch when it was made, or `Infinity` if it read nothing that varies. */
  validThrough = -1;
  busy = false;
}

/** The element being read. It notes whether a value depends on the element, so that constants are read only once. */
export class Cursor {
  row = 0;
  column = 0;
  roll: Roll | undefined;
  diceRolled = 0;
  /** How often `hp_left` was read. It is `undefined` where the name has no value. */
  hpLeftReads: number | undefined = undefined;
  private epoch = 0;
  private sawVarying = false;

  moveTo(row: number, column: number): void {
    this.row = row;
    this.column = column;
    this.forget();
  }

  forget(): void {
    this.epoch++;
  }

  noteVarying(): void {
    this.sawVarying = true;
  }

  read(source: Source): Given {
    if (source.rows > 1 || source.columns > 1) this.sawVarying = true;
    return source.at(this.row, this.column);
  }

  subject(name: string, source: Source | undefined): Param {
    return subjectOf(name, source, this.row, this.column);
  }

  holds(memo: Memo<unknown>): boolean {
    if (memo.validThrough === this.epoch) this.sawVarying = true;
    return memo.validThrough >= this.epoch;
  }

  fill<Kept>(memo: Memo<Kept>, make: () => Kept): Kept {
    const outerSawVarying = this.sawVarying;
    this.sawVarying = false;
    memo.busy = true;
    try {
      memo.value = make();
      memo.validThrough = this.sawVarying ? this.epoch : Infinity;
      return memo.value;
    } finally {
      memo.busy = false;
      this.sawVarying ||= outerSawVarying;
    }
  }
}
