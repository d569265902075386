import { parseArea } from "../../../tables/address";
import { ADD_IN_PREFIX } from "../../../workbook/formula-code";
import type { CellEdit, CellEdits, SheetChanges } from "../../changes";
import { markAddInCalls } from "../formula-text";
import type { RowPlace, SheetIndex } from "../sheet-index";
import { Malformed } from "../xml";
import { childrenNamed, elementXml, XmlPart, type NewAttributes } from "../xml-part";
import { CellWriter, type CellContext } from "./cells";
import { rowAttributes } from "./layout";

type RowEdits = readonly (CellEdit | undefined)[];
/** Formulas by row and column. */
type Unshared = ReadonlyMap<number, ReadonlyMap<number, string>>;

/** A block that shares a formula keeps it in one cell, so an edit to the block gives each cell its own. */
function unsharedFormulas({ sharedFormulas }: SheetIndex, edits: CellEdits, context: CellContext): Unshared {
  const broken = sharedFormulas.filter(({ row, column, stored }) => {
    const edit = edits[row]?.[column];
    return (
      edit &&
      !edit.onlyRestyles &&
      (edit.formula !== true || markAddInCalls(stored, context.addInFunctions).includes(ADD_IN_PREFIX))
    );
  });
  const groups = new Set(broken.map(({ group }) => group));
  const formulas = new Map<number, Map<number, string>>();
  for (const { row, column, group, stored } of sharedFormulas) {
    if (groups.has(group)) formulas.set(row, (formulas.get(row) ?? new Map<number, string>()).set(column, stored));
  }
  return formulas;
}

/** Rewrites the rows of a sheet's XML that have edits, and passes everything between them through. */
export class RowPatcher {
  private readonly writer: CellWriter;
  private readonly unshared: Unshared;
  private readonly edits: CellEdits;
  private readonly attributes: ReadonlyMap<number, NewAttributes>;

  constructor(
    private readonly text: string,
    private readonly prefix: string,
    private readonly index: SheetIndex,
    { cells, rows = new Map() }: SheetChanges,
    context: CellContext,
  ) {
    this.writer = new CellWriter(context, prefix);
    this.unshared = unsharedFormulas(index, cells, context);
    this.edits = cells;
    this.attributes = new Map([...rows].map(([row, change]) => [row, rowAttributes(change, context.styles)]));
  }

  /** The new content of `sheetData`, whose old content lies from `start` to `end`. */
  *pieces(start: number, end: number): Generator<string> {
    const { text, edits, prefix } = this;
    const places = this.index.rows;
    const rowCount = [...this.attributes.keys(), places.at(-1)?.row ?? 0].reduce(
      (count, row) => Math.max(count, row + 1),
      edits.length,
    );
    let [position, next] = [start, 0];
    for (let row = 0; row < rowCount; row++) {
      if (!edits[row] && !this.unshared.has(row) && !this.attributes.has(row)) continue;
      while ((places[next]?.row ?? Infinity) < row) next++;
      const place = places[next];
      const opens = place ? text.lastIndexOf("<", place.opensAt) : end;
      yield text.slice(position, opens);
      if (place?.row === row) {
        position = text.indexOf(">", place.closesAt) + 1;
        yield this.patched(place, text.slice(opens, position), place.opensAt + 1 - opens);
      } else {
        position = opens;
        yield elementXml(`${prefix}row`, { r: row + 1, ...this.attributes.get(row) }, this.newCells(row, 0, Infinity));
      }
    }
    yield text.slice(position, end);
  }

  private newCells(row: number, from: number, to: number): string {
    const edits: RowEdits = this.edits[row] ?? [];
    let xml = "";
    for (let column = from; column < Math.min(to, edits.length); column++) {
      if (edits[column]) xml += this.writer.cell(row, column, edits[column]);
    }
    return xml;
  }

  private patched({ row, lastColumn }: RowPlace, source: string, contentStart: number): string {
    const edits: RowEdits = this.edits[row] ?? [];
    if (!source.startsWith(`<${this.prefix}row`)) throw new Malformed();
    const unshared = this.unshared.get(row);
    const attributes = this.attributes.get(row);
    const onlyAppends =
      !unshared && !attributes && edits.findIndex(Boolean) > lastColumn && /\bc>\s*<[^<]*$/.test(source.slice(-40));
    if (onlyAppends) {
      // `spans` only hints at the columns in use, and may be left out.
      const tag = source.slice(0, contentStart).replace(/\sspans="[^"]*"/, "");
      const closes = source.lastIndexOf("<");
      return (
        tag + source.slice(contentStart, closes) + this.newCells(row, lastColumn + 1, Infinity) + source.slice(closes)
      );
    }

    const xml = new XmlPart(source);
    let column = -1;
    for (const element of childrenNamed(xml.root, "c")) {
      const from = column + 1;
      column = parseArea(element.attributes.r ?? "")?.left ?? from;
      const between = this.newCells(row, from, column);
      if (between) xml.insertBefore(element, between);
      const old = { xml, element, unshared: unshared?.get(column) };
      if (edits[column] || old.unshared !== undefined)
        xml.replace(element, this.writer.cell(row, column, edits[column], old));
    }
    const rest = this.newCells(row, column + 1, Infinity);
    const extensions = xml.root.children.find(({ name }) => name === "extLst");
    if (extensions) xml.insertBefore(extensions, rest);
    else xml.append(xml.root, rest);
    xml.setAttributes(xml.root, { ...attributes, spans: undefined });
    return xml.toString();
  }
}
