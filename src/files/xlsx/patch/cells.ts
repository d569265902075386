import { areaAddress, cellAddress } from "../../../tables/address";
import { isCellError } from "../../../tables/cells";
import { cellArea } from "../../../workbook/areas";
import { ADD_IN_PREFIX } from "../../../workbook/formula-code";
import type { CellEdit, TextRun } from "../../changes";
import { withOperatorsAsCalls, worksOnArrays } from "../formula-syntax";
import { markAddInCalls, storedFormula } from "../formula-text";
import { escapeText } from "../strings";
import { childNamed, elementXml, escapeXml, type XmlElement, type XmlPart } from "../xml-part";
import { fontElements } from "./look-xml";
import type { Styles } from "./styles";

/** The errors that a file can hold as they are. */
const STORABLE_ERROR = /^#(N\/A|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!)$/;
/** These stand for a result that is not there yet. */
const NO_RESULT = /^#(UNCALCULATED|GETTING_DATA|BUSY!)$/;

/** What the cells of all sheets share while a workbook is saved. */
export interface CellContext {
  readonly styles: Styles;
  readonly addInFunctions: ReadonlySet<string>;
  dynamicArrayMark(): number;
  formulaRemoved: boolean;
  addInCallAdded: boolean;
}

/** The cell that is being replaced. */
interface OldCell {
  readonly xml: XmlPart;
  readonly element: XmlElement;
  /** Its formula in full, if it must leave a block that shares one. */
  readonly unshared: string | undefined;
}

function textXml(text: string, prefix: string): string {
  return `<${prefix}t xml:space="preserve">${escapeXml(escapeText(text))}</${prefix}t>`;
}

function runXml({ text, look }: TextRun, prefix: string): string {
  const font = [...fontElements(look)].map(([name, attributes]) =>
    attributes ? elementXml(prefix + (name === "name" ? "rFont" : name), attributes) : "",
  );
  return elementXml(`${prefix}r`, {}, elementXml(`${prefix}rPr`, {}, font.join("")) + textXml(text, prefix));
}

function contentOf(
  { value, runs }: CellEdit,
  isResult: boolean,
  prefix: string,
): readonly [type: string | undefined, xml: string] {
  const stored = (text: string | number): string => `<${prefix}v>${text}</${prefix}v>`;
  if (typeof value === "number") return Number.isFinite(value) ? [undefined, stored(value)] : ["e", stored("#NUM!")];
  if (typeof value === "boolean") return ["b", stored(Number(value))];
  if (value === null || (isCellError(value) && NO_RESULT.test(value.error))) return [undefined, ""];
  if (isCellError(value)) return ["e", stored(STORABLE_ERROR.test(value.error) ? value.error : "#VALUE!")];
  if (isResult || value === "") return ["str", stored(escapeXml(escapeText(value)))];
  const text = runs?.map((run) => runXml(run, prefix)).join("") ?? textXml(value, prefix);
  // Inline, so that the workbook's list of shared strings need not change.
  return ["inlineStr", `<${prefix}is>${text}</${prefix}is>`];
}

export class CellWriter {
  constructor(
    private readonly context: CellContext,
    private readonly prefix: string,
  ) {}

  /** `edit` is left out for a cell that only has to leave a shared formula. */
  cell(row: number, column: number, edit: CellEdit | undefined, old?: OldCell): string {
    const { prefix, context } = this;
    // Appending results to a large sheet is mostly this.
    if (!old && edit && edit.formula === undefined) {
      const s = context.styles.ofCell(undefined, edit);
      const [t, content] = contentOf(edit, false, prefix);
      return `<${prefix}c r="${cellAddress(row, column)}"${s ? ` s="${s}"` : ""}${t ? ` t="${t}"` : ""}>${content}</${prefix}c>`;
    }
    const written = edit?.onlyRestyles ? undefined : edit;
    const { xml: formula, cm } = this.formula(row, column, written, old);
    const own = old?.element.attributes;
    const attributes = {
      r: cellAddress(row, column),
      ...own,
      cm,
      s: edit ? context.styles.ofCell(own?.s, edit) : own?.s,
    };
    if (!written) {
      const rest = old?.element.children.filter(({ name }) => name !== "f").map((child) => old.xml.outerXml(child));
      return elementXml(`${prefix}c`, attributes, formula + (rest ?? []).join(""));
    }
    const [t, content] = contentOf(written, formula !== "", prefix);
    return elementXml(`${prefix}c`, { ...attributes, t, vm: undefined }, formula + content);
  }

  private formula(
    row: number,
    column: number,
    edit: CellEdit | undefined,
    old: OldCell | undefined,
  ): { xml: string; cm?: string | number } {
    const { prefix, context } = this;
    const earlier = childNamed(old?.element, "f");
    const given = edit ? edit.formula : true;
    const kept = old?.unshared ?? earlier?.text;
    const unmarked =
      given === true ? kept : given && escapeText(storedFormula(withOperatorsAsCalls(given), context.addInFunctions));
    if (unmarked === undefined) {
      context.formulaRemoved ||= earlier !== undefined;
      return { xml: "" };
    }

    const stored = markAddInCalls(unmarked, context.addInFunctions);
    const callsAddIn = stored.includes(ADD_IN_PREFIX);
    // A call that Excel stored has its reference to the add-in already, perhaps under a store's id.
    context.addInCallAdded ||= callsAddIn && (given !== true || stored !== unmarked);
    if (callsAddIn || edit?.spill || (typeof given === "string" && worksOnArrays(given))) {
      const ref = areaAddress(edit?.spill ?? cellArea(row, column));
      const attributes = { ...(earlier?.attributes.t === "array" && earlier.attributes), t: "array", ref };
      // An array entered with Ctrl+Shift+Enter has no mark, and keeps its size.
      const isFixed =
        given === true && !callsAddIn && earlier?.attributes.t === "array" && earlier.attributes.ref === ref;
      const cm = old?.element.attributes.cm ?? (isFixed ? undefined : context.dynamicArrayMark());
      return { xml: elementXml(`${prefix}f`, attributes, escapeXml(stored)), cm };
    }
    if (given === true && old && earlier && old.unshared === undefined) {
      return { xml: old.xml.outerXml(earlier), cm: old.element.attributes.cm };
    }
    return { xml: elementXml(`${prefix}f`, {}, escapeXml(stored)) };
  }
}
