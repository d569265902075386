import { numberInText } from "../../core/fields/numbers";
import type { Vocabulary } from "../../core/fields/vocabulary";
import { nameKey } from "../../core/names";
import { isBlank, textOf, type Cell } from "../cells";
import { simplified } from "../characters";
import { fieldOfHeader, isIdHeader, isNameHeader } from "../headers";

export type Line = readonly Cell[];

/** Desktop Excel hands a blank over as 0, so the two must give one layout. */
export function isEmpty(cell: Cell | undefined): boolean {
  return cell === 0 || isBlank(cell);
}

export function isNumeric(cell: Cell | undefined): boolean {
  if (typeof cell === "number") return cell !== 0;
  return typeof cell === "string" && /\p{Nd}/u.test(cell) && numberInText(cell, "seconds") !== undefined;
}

export function isWords(cell: Cell | undefined): cell is string {
  return typeof cell === "string" && !isBlank(cell) && !isNumeric(cell);
}

/** Exporters mark notes and comments with a leading "#". */
export function isMark(cell: Cell | undefined): boolean {
  return typeof cell === "string" && /^\s*#(?!\d)/.test(cell);
}

export function filledCount(line: Line): number {
  return line.reduce<number>((count, cell) => count + Number(!isEmpty(cell)), 0);
}

/** Longer text is a description, and not worth looking up. */
const LONGEST_HEADER = 200;

export function meaningOf(cell: Cell | undefined, vocabulary: Vocabulary): string | undefined {
  if (!isWords(cell) || cell.length > LONGEST_HEADER) return undefined;
  if (isIdHeader(cell)) return "id";
  return fieldOfHeader(cell, vocabulary)?.name ?? (isNameHeader(cell) ? "name" : undefined);
}

/** Levels or distances head their columns in rising order. */
export function isScale(line: Line): boolean {
  const numbers = line.filter(isNumeric).map(Number);
  return numbers.length > 1 && numbers.every((number, index) => index === 0 || number > (numbers[index - 1] ?? 0));
}

/** How many different things that we know the row names; -1 if it is no header at all. */
export function headerScore(line: Line, vocabulary: Vocabulary): number {
  const mayBeData = line.filter(isWords).length <= line.filter(isNumeric).length;
  if (mayBeData && !isScale(line)) return -1;
  const meanings = new Set(line.map((cell) => meaningOf(cell, vocabulary)));
  if (mayBeData && !meanings.has("id") && !meanings.has("name")) return -1;
  return meanings.size - Number(meanings.has(undefined));
}

const WHOLE_TYPE = "u?int(?:eger|\\d*)|u?long|u?short|s?byte|整数|整型";
const SCALAR_TYPE = `${WHOLE_TYPE}|float\\d*|double|decimal|number|num|浮点数?|数字`;
const OTHER_TYPE = "string|str|text|bool(?:ean)?|enum|json|list|array|map|set|dict|vector\\d|datetime|字符串|文本|布尔";
const NUMBER_TYPE = new RegExp(`^(?:${SCALAR_TYPE})\\??$`, "i");
/** An exporter may add options after the type, as in `int#range=[1,9]`. */
const WHOLE_NUMBER_TYPE = new RegExp(`^(?:${WHOLE_TYPE})[?!]?(?:$|[#&:(])`, "i");
const TYPE = new RegExp(`^\\(?(?:${SCALAR_TYPE}|${OTHER_TYPE})(?:$|[^\\p{L}\\s])`, "iu");
const AUDIENCE = /^(?:[cse](?:[,|/]?[cse])*|client|server|both|all|none|key|前端|后端|前后端|客户端|服务[端器])$/i;

function mostlyMatches(line: Line, pattern: RegExp, share: number): boolean {
  const filled = line.filter((cell) => !isEmpty(cell) && !isMark(cell));
  return filled.length > 0 && filled.filter((cell) => pattern.test(textOf(cell).trim())).length > filled.length * share;
}

export function isTypeRow(line: Line): boolean {
  return !line.some(isNumeric) && mostlyMatches(line, TYPE, 0.5);
}

/** Says which side of the game gets each column. */
export function isAudienceRow(line: Line): boolean {
  return filledCount(line) > 1 && !line.some(isNumeric) && mostlyMatches(line, AUDIENCE, 0.75);
}

const UNIT =
  /^[([（]?(?:[%‰‱x]|m?s|secs?|(?:milli)?seconds?|frames?|ticks?|rpm|percent|per ?mill?e|毫?秒|帧|倍|[百千万]分比|次\/[秒分])[)\]）]?$/i;
const NO_UNIT = /^[([（]?(?:[-–—/]+|m|kg|hp|pts?|points?|units?|点|次|米|个|无)[)\]）]?$/i;

export function isUnit(cell: Cell | undefined): boolean {
  return UNIT.test(textOf(cell).trim());
}

/** Gives each column's unit, or a dash for none. */
export function isUnitRow(line: Line): boolean {
  const filled = line.filter((cell) => !isEmpty(cell));
  return filled.length > 1 && filled.every((cell) => isUnit(cell) || NO_UNIT.test(textOf(cell).trim()));
}

/** Options of the columns, such as `Unique:true` or `Default: 1`. */
export function isOptionRow(line: Line): boolean {
  return !line.some(isNumeric) && mostlyMatches(line, /^[a-z]+ ?[:=] ?[^:=]*(?:[ ,;|][a-z]+ ?[:=][^:=]*)*$/i, 0.75);
}

const FLAG_NAME = /^(?:public|private|sync|store|save|cache|ref|force|upload|view|index|export)$/i;

/** An exporter's switches for each column, under the switch's name. */
export function isNamedFlagRow([name, ...flags]: Line): boolean {
  return FLAG_NAME.test(textOf(name).trim()) && flags.every(isFlag);
}

export function isFlag(cell: Cell | undefined): boolean {
  return isEmpty(cell) || /^(?:1|true|false)$/i.test(textOf(cell).trim());
}

/** The header that a block of settings may have. */
export function isHeaderOfBlock(name: Cell, value: Cell): boolean {
  const [left, right] = [simplified(nameKey(textOf(name))), simplified(nameKey(textOf(value)))];
  return (
    /^(?:name|key|setting|rule|parameter|option|名称|键|设置项?|规则|参数名?)s?$/.test(left) &&
    /^(?:values?|[数取参]?数?值)$/.test(right)
  );
}

export function isWholeType(cell: Cell | undefined): boolean {
  return WHOLE_NUMBER_TYPE.test(textOf(cell).trim());
}

export function isNumberType(cell: Cell | undefined): boolean {
  return NUMBER_TYPE.test(textOf(cell).trim());
}
