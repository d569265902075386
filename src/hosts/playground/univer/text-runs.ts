/** Texts whose parts have fonts of their own. */
import { Tools, type IDocumentData, type IStyleData, type ITextRun } from "@univerjs/presets";
import type { TextRun } from "../../../files/changes";
import { isSameLook } from "../../../files/layout";
import { lookOfStyle } from "./looks";

/** The parts of a text in a cell of this style, if any has a font other than the cell's. */
export function runsOf(text: string, styled: readonly ITextRun[], style: IStyleData): TextRun[] | undefined {
  const inner = styled.flatMap(({ st, ed }) => [st, ed]).filter((edge) => edge < text.length);
  const starts = [...new Set([0, ...inner])].sort((a, b) => a - b);
  const runs = starts.map((start, index) => {
    const own = Tools.removeNull({ ...styled.find(({ st, ed }) => st <= start && start < ed)?.ts });
    return { text: text.slice(start, starts[index + 1]), look: lookOfStyle({ ...style, ...own }) };
  });
  return runs.every(({ look }) => isSameLook(look, lookOfStyle(style))) ? undefined : runs;
}

/** Univer's editor names the cell's font for every letter but the first, and then takes the text for one of two fonts. */
export function withoutIdleRuns(document: IDocumentData, text: string): IDocumentData {
  const { body, documentStyle } = document;
  if (!body || runsOf(text, body.textRuns ?? [], documentStyle.textStyle ?? {})) return document;
  return { ...document, body: { ...body, textRuns: [] } };
}
