/** All that a workbook says about cells outside the cells themselves. Elements mean the same in whichever part they are. */
import { areaAddress, cellAddress, parseArea } from "../../../tables/address";
import type { Area } from "../../../tables/cells";
import { covers } from "../../../workbook/areas";
import { moveLines } from "../../reshape/move-cells";
import { followFormula, LOST, type Edit } from "../../reshape/references";
import { followRule, type Rule } from "../../reshape/rules";
import {
  along,
  changesSheet,
  isCut,
  followCell,
  followRange,
  isSameName,
  movesWholeLines,
  rearranges,
  wholeLines,
} from "../../reshape/steps";
import type { CellStep, Place } from "../../reshape/steps";
import { columnsIn, columnsXml } from "../patch/layout";
import { childNamed, type XmlElement, type XmlPart } from "../xml-part";
import { areaUnder, followAnchor, type Corner } from "./anchors";
import { descendantsOf, rewrite, type Outcome } from "./rewrite";

const FORMULA_ELEMENT = /^(f|formula[12]?|calculatedColumnFormula|totalsRowFormula)$/;
/** Of a shape that shows a cell, of controls, and of a link to a place in the workbook. */
const FORMULA_ATTRIBUTES = ["textlink", "fmlaLink", "fmlaRange", "linkedCell", "listFillRange", "location"];
const SPREADS = /^(conditionalFormatting|dataValidation)$/;

function isFormula({ name, children }: XmlElement): boolean {
  return FORMULA_ELEMENT.test(name) && children.length === 0;
}

function areasIn(list: string): Area[] {
  return list.split(/\s+/).flatMap((address) => parseArea(address) ?? []);
}

class Follower {
  constructor(
    private readonly xml: XmlPart,
    /** The one that the part belongs to. */
    private readonly sheet: string,
    private readonly edit: Edit,
    /** Only what is on this sheet after the edit is kept. */
    private readonly onto: string,
  ) {}

  outcomeOf(element: XmlElement, parent: XmlElement | undefined): Outcome {
    const { name, attributes } = element;
    const { step } = this.edit;
    const cells = name === "selection" ? undefined : (attributes.sqref ?? childNamed(element, "sqref")?.text);
    if (cells !== undefined) return this.rule(element, areasIn(cells));
    if (isFormula(element)) return { text: this.formula(element.text) };
    if (name === "worksheetSource") return this.pivotSource(element);
    const formulas = FORMULA_ATTRIBUTES.filter((key) => attributes[key]);
    const moved = rearranges(step, this.sheet) ? this.moved(element, parent, step) : undefined;
    if (formulas.length === 0 || Array.isArray(moved)) return moved;
    const followed = formulas.map((key) => [key, this.formula(attributes[key] ?? "")] as const);
    return { attributes: { ...moved?.attributes, ...Object.fromEntries(followed) } };
  }

  /** These mean their own cells even without dollar signs, unlike a name. */
  private formula(text: string): string {
    const { step } = this.edit;
    if (step.kind === "sort") return text;
    // No cell is there, so no step moves it.
    return followFormula(text, { sheet: this.sheet, row: -1, column: -1 }, this.edit);
  }

  private moved(element: XmlElement, parent: XmlElement | undefined, step: CellStep): Outcome {
    const area = parseArea(element.attributes.ref ?? "");
    if (childNamed(element, "from")) return this.anchor(element, parent, step);
    if (element.name === "cols" && "axis" in step && movesWholeLines(step, "columns"))
      return [columnsXml(this.xml, moveLines(columnsIn(this.xml), step))].filter(Boolean);
    if (element.name === "brk") return this.pageBreak(element, parent, step);
    if (element.name === "filterColumn") return this.filterColumn(element, parent, step);
    if (!area) return undefined;
    const [cell, after] = [this.cell(area.top, area.left), this.area(area)];
    if (element.name === "location")
      return cell && { attributes: { ref: areaAddress({ ...area, top: cell.row, left: cell.column }) } };
    if (/^(comment|threadedComment|hyperlink)$/.test(element.name) && area.rows * area.columns === 1)
      return cell ? { attributes: { ref: cellAddress(cell.row, cell.column) } } : [];
    if (!/^(mergeCell|hyperlink|autoFilter|sortState|sortCondition)$/.test(element.name)) return undefined;
    const isGone = !after || (element.name === "mergeCell" && after.rows * after.columns === 1);
    return isGone ? [] : { attributes: { ref: areaAddress(after) } };
  }

  private area(area: Area | undefined): Area | undefined {
    const after = area && followRange({ sheet: this.sheet, area }, this.edit.step);
    return isSameName(after?.sheet, this.onto) ? after?.area : undefined;
  }

  private cell(row: number, column: number): Place | undefined {
    const after = followCell({ sheet: this.sheet, row, column }, this.edit.step);
    return isSameName(after?.sheet, this.onto) ? after : undefined;
  }

  private rule(element: XmlElement, areas: readonly Area[]): Outcome {
    if (areas.length === 0) return undefined;
    const holders = descendantsOf(element).filter(
      (each) => isFormula(each) || (each.name === "cfvo" && each.attributes.val),
    );
    const formulas = holders.map((each) => (each.name === "cfvo" ? (each.attributes.val ?? "") : each.text));
    const rules = followRule({ areas, formulas }, this.sheet, this.edit, SPREADS.test(element.name), this.onto);
    const spelt = (rule: Rule): string[] => {
      const sqref = rule.areas.map(areaAddress).join(" ");
      const made = rewrite(this.xml, element, (each) => {
        if (each === element) return each.attributes.sqref ? { attributes: { sqref } } : undefined;
        const text = each.name === "sqref" ? sqref : rule.formulas[holders.indexOf(each)];
        return each.name === "cfvo" ? { attributes: text ? { val: text } : {} } : { text };
      });
      return made ?? [this.xml.outerXml(element)];
    };
    // A sparkline whose data is gone has nothing to show.
    return rules.filter((rule) => element.name !== "sparkline" || !rule.formulas.includes(LOST)).flatMap(spelt);
  }

  private pivotSource({ attributes: { ref = "", sheet, ...rest } }: XmlElement): Outcome {
    const area = parseArea(ref);
    const isInOtherFile = Object.keys(rest).some((key) => key.endsWith(":id"));
    const after =
      area && sheet !== undefined && !isInOtherFile ? followRange({ sheet, area }, this.edit.step) : undefined;
    return after && { attributes: { sheet: after.sheet, ref: after.area === area ? ref : areaAddress(after.area) } };
  }

  private pageBreak({ attributes }: XmlElement, parent: XmlElement | undefined, step: CellStep): Outcome {
    const axis = parent?.name === "rowBreaks" ? "rows" : "columns";
    if (!("axis" in step) || step.kind === "drag" || !movesWholeLines(step, axis)) return undefined;
    const line = this.area(wholeLines(axis, Number(attributes.id), 1));
    return line ? { attributes: { id: along(axis, line).top } } : [];
  }

  private filterColumn({ attributes }: XmlElement, filter: XmlElement | undefined, step: CellStep): Outcome {
    const before = parseArea(filter?.attributes.ref ?? "");
    const after = this.area(before);
    if (!before || !after || !("axis" in step) || step.axis === "rows") return undefined;
    if (step.kind !== "drag" && after.columns === before.columns) return undefined;
    const cell = this.cell(before.top, before.left + Number(attributes.colId));
    return cell && covers(after, cell.row, cell.column) ? { attributes: { colId: cell.column - after.left } } : [];
  }

  private anchor(element: XmlElement, holder: XmlElement | undefined, step: CellStep): Outcome {
    const { editAs = "twoCell" } = element.attributes;
    const [from, to] = [childNamed(element, "from"), childNamed(element, "to")];
    const cornerOf = (corner = from): Corner => ({
      row: Number(childNamed(corner, "row")?.text),
      column: Number(childNamed(corner, "col")?.text),
    });
    const corners = [cornerOf(from), cornerOf(to)] as const;
    const isFixed = editAs === "absolute" || Number.isNaN(corners[0].row);
    if (changesSheet(step)) {
      // A control stays on its sheet.
      const goes = !isFixed && holder === this.xml.root && isCut({ sheet: this.sheet, area: areaUnder(corners) }, step);
      if (goes === isSameName(this.sheet, this.onto)) return [];
      if (!goes) return undefined;
    }
    if (isFixed) return undefined;
    const stretches = element.name === "twoCellAnchor" && editAs === "twoCell";
    const [start, end] = followAnchor(corners, this.sheet, step, stretches);
    return rewrite(this.xml, element, (each, parent) => {
      const corner = parent && (parent === from ? start : parent === to ? end : undefined);
      if (corner) return { text: { row: String(corner.row), col: String(corner.column) }[each.name] };
      return each === element ? undefined : this.outcomeOf(each, parent);
    });
  }
}

/** Edits a part of `sheet`, or of no sheet if that is "". It keeps what is then on the sheet `onto`. */
export function followAttachments(xml: XmlPart, sheet: string, edit: Edit, onto = sheet): void {
  // Most parts are on other sheets, and do not look beyond them.
  const mayLookElsewhere = /!|worksheetSource/.test(xml.outerXml(xml.root)) || edit.changes.length > 0;
  if (!mayLookElsewhere && !isSameName(sheet, edit.step.sheet) && !rearranges(edit.step, sheet)) return;
  const follower = new Follower(xml, sheet, edit, onto);
  const made = rewrite(xml, xml.root, (element, parent) => follower.outcomeOf(element, parent))?.join("");
  if (made !== undefined && made !== xml.outerXml(xml.root)) xml.replace(xml.root, made);
}
