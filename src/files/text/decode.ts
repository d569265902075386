import { badInput } from "../problems";
import type { Encoding } from "../book";
import { decodeWindows1252 } from "./windows-1252";

interface Decoded {
  readonly text: string;
  readonly encoding: Encoding;
  readonly bom: boolean;
}

const BYTE_ORDER_MARKS: readonly (readonly [Encoding, readonly number[]])[] = [
  ["utf-8", [0xef, 0xbb, 0xbf]],
  ["utf-16le", [0xff, 0xfe]],
  ["utf-16be", [0xfe, 0xff]],
];
const SNIFFED_BYTES = 4096;
/** Control characters other than tabs, line and page breaks and the DOS end-of-file mark. */
// eslint-disable-next-line no-control-regex
const CONTROLS = /[\x00-\x08\x0e-\x19]/g;

function decodeStrictly(bytes: Uint8Array, label: string): string | undefined {
  try {
    return new TextDecoder(label, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Digits and separators have a zero high byte in UTF-16, and no other text has zero bytes at all. */
function unmarkedUtf16(head: Uint8Array): Encoding | undefined {
  const zerosAt = (parity: number): number => head.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) < head.length / 20) return undefined;
  if (odd > 4 * even) return "utf-16le";
  return even > 4 * odd ? "utf-16be" : undefined;
}

const isHigh = (byte = 0): boolean => byte >= 0x80;
const isLetter = (byte = 0): boolean => (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a;

/** "Épée" is valid GBK too. But an accent stands among ASCII letters, and most Chinese characters are two high bytes. */
function looksChinese(bytes: Uint8Array): boolean {
  let [chinese, western] = [0, 0];
  for (let index = 0; index < bytes.length; index++) {
    if (!isHigh(bytes[index])) continue;
    const insideWord = isLetter(bytes[index - 1]) && isLetter(bytes[index + 2]);
    if (isHigh(bytes[index + 1]) && !insideWord) chinese++;
    else western++;
    index++;
  }
  return 2 * chinese > western;
}

/** Two in five Big5 characters end in an ASCII byte. In GBK only rare ones do, and they come with bytes Big5 lacks. */
function looksLikeBig5(bytes: Uint8Array): boolean {
  let [characters, endingInAscii] = [0, 0];
  for (let index = 0; index < bytes.length; index++) {
    if (!isHigh(bytes[index])) continue;
    const [lead = 0, trail = 0] = [bytes[index], bytes[++index]];
    if (lead < 0xa1 || (isHigh(trail) && trail < 0xa1)) return false;
    characters++;
    if (!isHigh(trail)) endingInAscii++;
  }
  return endingInAscii > Math.max(1, characters / 6);
}

/** UTF-8 with a few bad bytes often passes for GBK, and would turn into nonsense. */
function looksLikeDamagedUtf8(bytes: Uint8Array): boolean {
  const beyondAscii = new TextDecoder().decode(bytes).replace(/\p{ASCII}+/gu, "");
  return beyondAscii.replaceAll("\uFFFD", "").length > 0.8 * beyondAscii.length;
}

function decodeCodePage(bytes: Uint8Array): Decoded | undefined {
  if (looksLikeDamagedUtf8(bytes)) return undefined;
  if (!looksChinese(bytes)) return { text: decodeWindows1252(bytes), encoding: "windows-1252", bom: false };
  const big5 = looksLikeBig5(bytes);
  const text = decodeStrictly(bytes, big5 ? "big5" : "gb18030");
  return text === undefined ? undefined : { text, encoding: big5 ? "big5" : "gbk", bom: false };
}

function looksBinary(head: Uint8Array): boolean {
  return (decodeWindows1252(head).match(CONTROLS)?.length ?? 0) > 1 + head.length / 100;
}

export function decodeText(bytes: Uint8Array, file: string): Decoded {
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const marked = BYTE_ORDER_MARKS.find(([, mark]) => mark.every((byte, index) => bytes[index] === byte))?.[0];
  const known = marked ?? unmarkedUtf16(head);
  if (!known && looksBinary(head)) throw badInput("fileBinary", { file });

  const encoding = known ?? "utf-8";
  const text = decodeStrictly(bytes, encoding);
  let decoded: Decoded | undefined;
  if (text !== undefined) decoded = { text, encoding, bom: marked !== undefined };
  else if (!known) decoded = decodeCodePage(bytes);

  if (!decoded) throw badInput("fileEncodingUnknown", { file });
  const zero = decoded.text.indexOf("\0");
  if (zero >= 0)
    throw badInput("fileZeroCharacter", { file, line: decoded.text.slice(0, zero).split(/\r\n?|\n/).length });
  return decoded;
}
