// Excel drops decimals from an unformatted number that does not fit its cell. Univer would draw 803.9384 as 8.04E+02.
import { FontCache, SpreadsheetSkeleton, type IFontCacheItem } from "@univerjs/preset-sheets-core";
import { isDefaultFormat, type IStyleData } from "@univerjs/presets";

const MOST_DECIMALS = 9;
/** In pixels, on both sides together. */
const PADDING = 6;
/** A smaller number reads better with a power of ten. */
const LEAST_PLAIN = 1e-4;

/** With as many decimals as fit. `undefined` if its whole part does not fit, or if only a 0 would be left of it. */
function roundedToFit(value: number, fits: (text: string) => boolean): string | undefined {
  if (Math.abs(value) < LEAST_PLAIN) return undefined;
  for (let decimals = MOST_DECIMALS; decimals >= 0; decimals--) {
    const rounded = Number(value.toFixed(decimals));
    if (rounded !== 0 && fits(String(rounded))) return String(rounded);
  }
  return undefined;
}

type FitNumber = (
  this: SpreadsheetSkeleton,
  row: number,
  column: number,
  font: IFontCacheItem,
  style: IStyleData,
) => void;

const skeleton = SpreadsheetSkeleton.prototype as unknown as { _applyNumberDisplay: FitNumber };
const fitAsUniver = skeleton._applyNumberDisplay;

/** Univer has no setting for this, so its private method is wrapped. Only the drawn text changes, never a value. */
export function roundNumbersToFit(): void {
  skeleton._applyNumberDisplay = function (row, column, font, style) {
    const whole = font.displayText;
    fitAsUniver.call(this, row, column, font, style);
    if (font.displayText === whole || !isDefaultFormat(style.n?.pattern)) return;
    const { startX, endX } = this.getCellWithCoordByIndex(row, column, false).mergeInfo;
    const fits = (text: string): boolean =>
      FontCache.getMeasureText(text, font.fontString).width <= endX - startX - PADDING;
    font.displayText = roundedToFit(Number(font.cellData?.v), fits) ?? font.displayText;
  };
}
