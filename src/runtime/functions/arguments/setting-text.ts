import { SEED, STAT } from "../../../core/fields/run";
import { constantSource } from "../../../core/fields/source";
import type { Vocabulary } from "../../../core/fields/vocabulary";
import { unknownName } from "../../../core/formula/errors";
import { excerpt } from "../../../core/messages/phrase";
import type { Problem } from "../../../core/messages/problem";
import type { NamedSetting } from "../../../tables/settings";
import { badInput } from "../problems";

const NAME = String.raw`[\p{L}_][\p{L}\p{N}_.]*`;
const ASSIGNMENT = new RegExp(String.raw`^\s*(${NAME})\s*[=＝](.*)$`, "su");
const LEADING_NAME = new RegExp(String.raw`^\s*(${NAME})\s*(?:$|[=＝;；,，|\n])`, "u");
/** Quoted text and bracketed headers come whole, so that a separator inside them is not seen. */
const PIECES = /"[^"]*"|\[[^\]]*\]|[()（）;；,，|\n]|[^"[()（）;；,，|\n]+|./gsu;
const SEPARATOR = /^[;；,，|\n]$/;

/** The first name in text that could be settings, as against a number or a formula. */
export function leadingName(text: string): string | undefined {
  return LEADING_NAME.exec(text)?.[1];
}

function splitOutsideBrackets(text: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const piece of text.match(PIECES) ?? []) {
    depth += Number(piece === "(" || piece === "（") - Number(piece === ")" || piece === "）");
    if (depth <= 0 && SEPARATOR.test(piece)) parts.push(piece);
    else parts.push((parts.pop() ?? "") + piece);
  }
  return parts;
}

export function presetSetting(name: string, vocabulary: Vocabulary): NamedSetting | undefined {
  const { presets } = vocabulary;
  return presets && vocabulary.preset(name) && { name: presets.field.name, source: constantSource(name) };
}

/** For a name that stands alone, though it is no preset. */
export function lacksValue(name: string, vocabulary: Vocabulary): Problem {
  if (vocabulary.find(name.replace(/^(map\.)?(add\.)?/i, "")))
    return badInput("settingLacksValue", { name: excerpt(name) });
  const known = [...(vocabulary.presets?.all ?? []), ...vocabulary.fields].map((each) => each.name);
  return badInput("badSetting", { subject: excerpt(name), reason: unknownName(name, known) });
}

/** Whether text is complete settings, as against one name whose value follows it. */
export function isSettingText(text: string, vocabulary: Vocabulary): boolean {
  return /[=＝;；,，|\n]/.test(text.trim()) || vocabulary.preset(text.trim()) !== undefined;
}

/** Reads `"k=602; pen=10"` or `"lol"`. */
export function settingsInText(text: string, vocabulary: Vocabulary): NamedSetting[] {
  const found: ({ name: string; value: string } | NamedSetting)[] = [];
  splitOutsideBrackets(text).forEach((withSeparator, index) => {
    const part = withSeparator.slice(index === 0 ? 0 : 1).trim();
    const [, name, value] = ASSIGNMENT.exec(part) ?? [];
    const [last, preset] = [found.at(-1), presetSetting(part, vocabulary)];
    if (part === "") return;
    if (name !== undefined && value !== undefined) found.push({ name, value });
    else if (preset) found.push(preset);
    else if (last && "value" in last && continues(last.name, withSeparator, vocabulary)) last.value += withSeparator;
    else throw lacksValue(part, vocabulary);
  });
  return found.map((each) => ("value" in each ? { name: each.name, source: constantSource(each.value.trim()) } : each));
}

/** A list has separators of its own, and a number may have a comma in it. */
function continues(name: string, withSeparator: string, vocabulary: Vocabulary): boolean {
  const field = vocabulary.find(name);
  const mayBeList = field?.kind === "text" && field !== vocabulary.presets?.field && field !== SEED && field !== STAT;
  return /^,\d/.test(withSeparator) || mayBeList || /^ignore\b/i.test(name);
}
