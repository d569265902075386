/** A file's looks as Univer's styles, and back. A look that makes the round trip is the same. */
import { INumfmtService } from "@univerjs/preset-sheets-core";
import {
  BaselineOffset,
  BooleanNumber,
  ColorKit,
  defaultTheme,
  HorizontalAlign,
  IUniverInstanceService,
} from "@univerjs/presets";
import { TextDecoration, VerticalAlign, WrapStrategy } from "@univerjs/presets";
import type {
  IBorderData,
  IColorStyle,
  Injector,
  IStyleData,
  ITextRotation,
  Nullable,
  Workbook,
  Worksheet,
} from "@univerjs/presets";
import { BLACK, BORDER_SIDES, BORDER_STYLES, STACKED, withoutPlain, type Look } from "../../../files/layout";
import { GENERAL_FORMAT } from "../../../workbook/workbook";

const { TRUE, FALSE } = BooleanNumber;
const HORIZONTAL = {
  left: HorizontalAlign.LEFT,
  center: HorizontalAlign.CENTER,
  right: HorizontalAlign.RIGHT,
  justify: HorizontalAlign.JUSTIFIED,
  distributed: HorizontalAlign.DISTRIBUTED,
};
const VERTICAL = { top: VerticalAlign.TOP, center: VerticalAlign.MIDDLE };
const SCRIPT = { superscript: BaselineOffset.SUPERSCRIPT, subscript: BaselineOffset.SUBSCRIPT };
const SIDES = { left: "l", right: "r", top: "t", bottom: "b", diagonalDown: "tl_br", diagonalUp: "bl_tr" } as const;
const PADDING = { t: 0, r: 2, b: 2, l: 2 };
const INDENT_PIXELS = 9;
/** Univer's editor gives the second to whatever is typed in a cell that has no colour. */
const AUTOMATIC = [BLACK, colourOf(defaultTheme.gray[900])];

/** In a file a cell's format replaces its row's or column's, but Univer lays it over theirs. These cover them. */
const PLAIN: IStyleData = {
  // An edit would drop a null.
  n: { pattern: GENERAL_FORMAT },
  bl: FALSE,
  it: FALSE,
  st: { s: FALSE },
  ul: { s: FALSE },
  va: BaselineOffset.NORMAL,
  cl: { rgb: BLACK },
  bg: { rgb: "" },
  bd: null,
  ht: HorizontalAlign.UNSPECIFIED,
  vt: VerticalAlign.UNSPECIFIED,
  tb: WrapStrategy.UNSPECIFIED,
  stf: FALSE,
  tr: { a: 0 },
  pd: PADDING,
};

function bordersOf(look: Look): IBorderData | undefined {
  const sides = BORDER_SIDES.flatMap((side) => {
    const [style = "", rgb] = look[side]?.split(" ") ?? [];
    return rgb ? [[SIDES[side], { s: BORDER_STYLES.indexOf(style) + 1, cl: { rgb } }] as const] : [];
  });
  return sides.length > 0 ? Object.fromEntries(sides) : undefined;
}

/** Univer turns text clockwise. */
function turnOf(rotation: number): ITextRotation {
  return rotation === STACKED ? { a: 0, v: TRUE } : { a: rotation > 90 ? rotation - 90 : -rotation };
}

export function styleOfLook(look: Look): IStyleData {
  const { numberFormat, underline, script, colour, fill, horizontal, vertical, rotation, indent } = look;
  const style = {
    n: numberFormat && { pattern: numberFormat },
    ff: look.font,
    fs: look.size,
    bl: look.bold && TRUE,
    it: look.italic && TRUE,
    st: look.strike && { s: TRUE },
    ul: underline && { s: TRUE, ...(underline === "double" && { t: TextDecoration.DOUBLE }) },
    va: script && SCRIPT[script],
    cl: colour && { rgb: colour },
    bg: fill && { rgb: fill },
    bd: bordersOf(look),
    ht: horizontal && HORIZONTAL[horizontal],
    vt: vertical && VERTICAL[vertical],
    tb: look.wrap && WrapStrategy.WRAP,
    stf: look.shrink && TRUE,
    tr: rotation && turnOf(rotation),
    pd: indent && { ...PADDING, l: PADDING.l + indent * INDENT_PIXELS },
  };
  return Object.fromEntries(Object.entries(style).filter(([, value]) => value));
}

/** What a cell's style must say for none of these looks to show through it. */
export function coverFor(looks: readonly Look[]): IStyleData {
  const set = new Set(looks.flatMap((look) => Object.keys(styleOfLook(look))));
  return Object.fromEntries(Object.entries(PLAIN).filter(([key]) => set.has(key)));
}

export function colourOf(rgb: Nullable<string>): string | undefined {
  const kit = rgb ? new ColorKit(rgb) : undefined;
  return kit?.isValid && kit.getAlpha() > 0 ? kit.setAlpha(1).toHexString().toUpperCase() : undefined;
}

function keyOf<Key extends string>(values: Record<Key, number>, value: Nullable<number>): Key | undefined {
  return (Object.keys(values) as Key[]).find((key) => values[key] === value);
}

export function lookOfStyle({ n, ff, fs, bl, it, st, ul, va, cl, bg, bd, ht, vt, tb, stf, tr, pd }: IStyleData): Look {
  const colourIn = (colour: Nullable<IColorStyle>): string | undefined => colourOf(colour?.rgb);
  const borders = BORDER_SIDES.map((side) => {
    const line = bd?.[SIDES[side]];
    return [side, line?.s ? `${BORDER_STYLES[line.s - 1]} ${colourIn(line.cl) ?? BLACK}` : undefined] as const;
  });
  const angle = Math.round(Math.max(-90, Math.min(90, tr?.a ?? 0)));
  return withoutPlain({
    numberFormat: n?.pattern === GENERAL_FORMAT ? undefined : n?.pattern,
    // What is pasted from a page may list several.
    font: ff?.split(",")[0]?.replace(/^["']|["']$/g, ""),
    size: fs,
    bold: bl === TRUE,
    italic: it === TRUE,
    strike: st?.s === TRUE,
    underline: ul?.s === TRUE ? (ul.t === TextDecoration.DOUBLE ? "double" : "single") : undefined,
    script: keyOf(SCRIPT, va),
    colour: AUTOMATIC.includes(colourIn(cl)) ? undefined : colourIn(cl),
    fill: colourIn(bg),
    ...Object.fromEntries(borders),
    horizontal: keyOf(HORIZONTAL, ht),
    vertical: keyOf(VERTICAL, vt),
    wrap: tb === WrapStrategy.WRAP,
    shrink: stf === TRUE,
    rotation: tr?.v === TRUE ? STACKED : angle > 0 ? 90 + angle : -angle,
    indent: Math.max(0, Math.round(((pd?.l ?? 0) - PADDING.l) / INDENT_PIXELS)),
  });
}

/** The cell's own style over its row's, its column's and the sheet's. */
export function styleIn(sheet: Worksheet, row: number, column: number): IStyleData {
  return sheet.getComposedCellStyleByCellData(row, column, sheet.getCellRaw(row, column), true);
}

/** Univer shows and reads what is typed by the cell's own number format alone, though a whole column often has it. */
export function inheritNumberFormats(injector: Injector): void {
  injector.get(INumfmtService).getValue = (unitId, sheetId, row, column) => {
    const sheet = injector.get(IUniverInstanceService).getUnit<Workbook>(unitId)?.getSheetBySheetId(sheetId);
    return sheet && styleIn(sheet, row, column).n;
  };
}
