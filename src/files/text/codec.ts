import * as codecs from "iconv-lite/codecs";
import { chardet } from "jschardet";
import { badInput } from "../problems";
import { ENCODINGS, type Encoding } from "./encodings";

const CODECS: Record<Encoding, codecs.NamedCodec> = {
  "utf-8": codecs.utf8,
  "utf-16le": codecs.utf16le,
  "utf-16be": codecs.utf16be,
  gbk: codecs.gbk,
  gb18030: codecs.gb18030,
  big5: codecs.big5,
  shift_jis: codecs.shiftjis,
  "euc-jp": codecs.eucjp,
  "euc-kr": codecs.euckr,
  "windows-1250": codecs.windows1250,
  "windows-1251": codecs.windows1251,
  "windows-1252": codecs.windows1252,
};

/**
 * What the detector may answer, by its own names: what spreadsheets save. Each further one would claim some small
 * tables that are not its own. GBK reads all of GB18030, and writes only what Excel reads.
 */
const DETECTED: Readonly<Record<string, Encoding>> = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16": "utf-16le",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  gb18030: "gbk",
  big5hkscs: "big5",
  cp932: "shift_jis",
  cp949: "euc-kr",
  cp1252: "windows-1252",
};

export interface Decoded {
  readonly bytes: Uint8Array;
  /** With its byte-order mark. */
  readonly text: string;
  readonly encoding: Encoding;
}

const CONTEXT_BYTES = 4;

/**
 * The bytes beyond ASCII, each with its neighbours, in the pairs that UTF-16 needs. The detector weighs whatever it is
 * given, so a table's English ids would outvote its few Chinese names.
 */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const sample: number[] = [];
  for (let at = 0, copied = 0; at < bytes.length && sample.length <= chardet.DEFAULT_MAX_BYTES; at++) {
    const byte = bytes[at] ?? 0;
    // Zeros two bytes apart are ASCII in UTF-16. One alone is damage.
    if (byte < 0x80 && (byte > 0 || bytes[at + 2] !== 0)) continue;
    const pair = at - (at % 2);
    const end = Math.min(bytes.length, pair + 2 + CONTEXT_BYTES);
    for (copied = Math.max(copied, pair - CONTEXT_BYTES); copied < end; copied++) sample.push(bytes[copied] ?? 0);
  }
  return Uint8Array.from(sample);
}

function detectEncoding(bytes: Uint8Array, file: string): Encoding {
  const { encoding: name } = chardet.detect(sampleOf(bytes), {
    includeEncodings: Object.keys(DETECTED),
    noMatchEncoding: "utf-8",
    compatNames: false,
  });
  // The detector has one name for both byte-order marks of UTF-16.
  const encoding = name === "utf-16" && bytes[0] === 0xfe ? "utf-16be" : DETECTED[name ?? ""];
  if (!encoding) throw badInput("fileBinary", { file });
  return encoding;
}

export function decodeText(bytes: Uint8Array, file: string, encoding = detectEncoding(bytes, file)): Decoded {
  try {
    return { bytes, encoding, text: CODECS[encoding].decode(bytes, { fatal: true, stripBOM: false }) };
  } catch {
    throw badInput("fileNotInEncoding", { file, encoding: ENCODINGS[encoding] });
  }
}

/** Refuses a character that would not be read back: one that the encoding lacks, or writes as a look-alike. */
export function encodeText(text: string, encoding: Encoding): Uint8Array {
  const bytes = CODECS[encoding].encode(text, { encodeLegacyChars: encoding !== "gbk" });
  const readBack = CODECS[encoding].decode(bytes, { stripBOM: false });
  if (readBack === text) return bytes;
  const kept = [...readBack];
  const character = [...text].find((each, index) => each !== kept[index]) ?? "";
  throw badInput("fileCannotEncode", { character, encoding: ENCODINGS[encoding] });
}

/** A stretch of a decoded text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Where in the bytes each of these places in the text is. */
function byteOffsets({ bytes, encoding }: Decoded, places: readonly number[]): Map<number, number> {
  const decoder = CODECS[encoding].getDecoder({ stripBOM: false });
  const offsets = new Map<number, number>();
  let [offset, decoded] = [0, 0];
  for (const place of Uint32Array.from(places).sort()) {
    while (decoded < place && offset < bytes.length) {
      // A byte gives at most one code unit, save the last of a surrogate pair, so this cannot overshoot.
      const step = Math.max(1, place - decoded - 1);
      decoded += decoder.write(bytes.subarray(offset, offset + step)).length;
      offset += step;
    }
    offsets.set(place, offset);
  }
  return offsets;
}

/** Joins new text and spans of the old. Spans are copied, since a code page may have two codes for one character. */
export function joinPieces(source: Decoded, pieces: readonly (Span | string)[]): Uint8Array {
  const edges = pieces.flatMap((piece) => (typeof piece === "string" ? [] : [piece.start, piece.end]));
  const offsets = byteOffsets(source, edges);
  const parts = pieces.map((piece) =>
    typeof piece === "string"
      ? encodeText(piece, source.encoding)
      : source.bytes.subarray(offsets.get(piece.start), offsets.get(piece.end)),
  );
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let length = 0;
  for (const part of parts) {
    joined.set(part, length);
    length += part.length;
  }
  return joined;
}
