import { areaAddress, cellAddress, parseArea } from "../../../tables/address";
import type { Area } from "../../../tables/cells";
import { cellArea, enclosing } from "../../../workbook/areas";
import { moveCells, moveLines, type Line, type Lines } from "../../reshape/move-cells";
import { followFormula, type Edit } from "../../reshape/references";
import { movesWholeLines, type CellStep } from "../../reshape/steps";
import type { SheetIndex } from "../sheet-index";
import type { Attributes } from "../xml";
import { childNamed, childrenNamed, elementXml, escapeXml, XmlPart } from "../xml-part";

interface StoredFormula {
  readonly text: string;
  readonly attributes: Attributes;
}

interface StoredCell {
  readonly attributes: Attributes;
  /** All but its formula, as the file spells it. */
  readonly content: string;
  readonly formula: StoredFormula | undefined;
}

/** A what-if table names its input cells in attributes. */
function followStored({ text, attributes }: StoredFormula, follow: (formula: string) => string): StoredFormula {
  const input = (cell: string | undefined): string | undefined =>
    cell && (parseArea(follow(cell)) ? follow(cell) : cell);
  const inputs = attributes.r1 === undefined ? undefined : { r1: input(attributes.r1), r2: input(attributes.r2) };
  return { text: follow(text), attributes: inputs ? { ...attributes, ...inputs } : attributes };
}

/** The rows of a sheet, taken apart so that they can move. */
export class SheetCells {
  isChanged = false;

  private constructor(
    private rows: Line<Attributes>,
    private cells: Lines<StoredCell>,
  ) {}

  /** Each cell of a block that shares a formula gets its own, since a step may part them. */
  static read(text: string, index: SheetIndex): SheetCells {
    const [rows, cells]: [Line<Attributes>, Lines<StoredCell>] = [[], []];
    for (const { row, opensAt, closesAt } of index.rows) {
      const xml = new XmlPart(text.slice(text.lastIndexOf("<", opensAt), text.indexOf(">", closesAt) + 1));
      const line: Line<StoredCell> = (cells[row] = []);
      rows[row] = xml.root.attributes;
      for (const cell of childrenNamed(xml.root, "c")) {
        const formula = childNamed(cell, "f");
        line[parseArea(cell.attributes.r ?? "")?.left ?? line.length] = {
          attributes: cell.attributes,
          content: cell.children.map((child) => (child === formula ? "" : xml.outerXml(child))).join(""),
          formula: formula && { text: formula.text, attributes: formula.attributes },
        };
      }
    }
    for (const { row, column, stored } of index.sharedFormulas) {
      const [line = [], cell] = [cells[row], cells[row]?.[column]];
      const attributes = { ...cell?.formula?.attributes, t: undefined, si: undefined, ref: undefined };
      if (cell) line[column] = { ...cell, formula: { text: stored, attributes } };
    }
    return new SheetCells(rows, cells);
  }

  copy(): SheetCells {
    return new SheetCells(
      this.rows.slice(),
      this.cells.map((line) => line?.slice()),
    );
  }

  /** Before the cells move. */
  followFormulas(sheet: string, edit: Edit): void {
    this.cells.forEach((line = [], row) =>
      line.forEach((cell, column) => {
        if (!cell?.formula) return;
        const formula = followStored(cell.formula, (text) => followFormula(text, { sheet, row, column }, edit));
        if (formula.text === cell.formula.text && formula.attributes === cell.formula.attributes) return;
        line[column] = { ...cell, formula };
        this.isChanged = true;
      }),
    );
  }

  /** `target` takes what is pasted. */
  move(step: CellStep, target: SheetCells = this): void {
    this.cells = moveCells(this.cells, step, target.cells);
    if ("axis" in step && movesWholeLines(step, "rows")) this.rows = moveLines(this.rows, step);
    this.isChanged = target.isChanged = true;
  }

  usedArea(): Area {
    let used: Area | undefined;
    this.cells.forEach((line = [], top) => {
      const left = line.findIndex(Boolean);
      const row = { top, left, rows: 1, columns: line.findLastIndex(Boolean) + 1 - left };
      if (left >= 0) used = enclosing(used ?? row, row);
    });
    return used ?? cellArea(0, 0);
  }

  *xml(prefix: string): Generator<string> {
    for (let row = 0; row < Math.max(this.rows.length, this.cells.length); row++) {
      const content = this.cells[row]?.map((cell, column) => (cell ? cellXml(cell, row, column, prefix) : "")).join("");
      if (content || this.rows[row])
        yield elementXml(`${prefix}row`, { ...this.rows[row], r: row + 1, spans: undefined }, content);
    }
  }
}

/** An array keeps its size, and begins where its formula now is. */
function cellXml({ attributes, content, formula }: StoredCell, row: number, column: number, prefix: string): string {
  const filled = parseArea(formula?.attributes.ref ?? "");
  const ref = filled && areaAddress({ ...filled, top: row, left: column });
  const stored = formula ? elementXml(`${prefix}f`, { ...formula.attributes, ref }, escapeXml(formula.text)) : "";
  return elementXml(`${prefix}c`, { ...attributes, r: cellAddress(row, column) }, stored + content);
}
