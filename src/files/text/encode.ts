import { badInput } from "../problems";
import type { Encoding } from "../book";
import { WINDOWS_1252 } from "./windows-1252";

/** Characters to their codes, of one byte or two. */
type CodePage = ReadonlyMap<string, number>;

/** The platform decodes these but does not encode them, so the table is the decoder run backwards. */
function chineseCodePage(label: "gb18030" | "big5", firstLead: number): CodePage {
  const decoder = new TextDecoder(label);
  const codes = new Map(WINDOWS_1252.slice(0, 0x80).map((character, byte) => [character, byte]));
  for (let lead = firstLead; lead <= 0xfe; lead++) {
    for (let trail = 0x40; trail <= 0xfe; trail++) {
      const character = decoder.decode(Uint8Array.of(lead, trail));
      if (!character.includes("\uFFFD") && !codes.has(character)) codes.set(character, (lead << 8) | trail);
    }
  }
  return codes;
}

function encodeCodePage(text: string, codes: CodePage, encoding: string): Uint8Array {
  const bytes = new Uint8Array(2 * text.length);
  let length = 0;
  for (const character of text) {
    const code = codes.get(character);
    if (code === undefined) throw badInput("fileCannotEncode", { character, encoding });
    if (code > 0xff) bytes[length++] = code >> 8;
    bytes[length++] = code & 0xff;
  }
  return bytes.slice(0, length);
}

function encodeUtf16(text: string, littleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let index = 0; index < text.length; index++) view.setUint16(2 * index, text.charCodeAt(index), littleEndian);
  return new Uint8Array(view.buffer);
}

export function encodeText(text: string, encoding: Encoding): Uint8Array {
  switch (encoding) {
    case "utf-8":
      return new TextEncoder().encode(text);
    case "utf-16le":
    case "utf-16be":
      return encodeUtf16(text, encoding === "utf-16le");
    case "gbk":
      return encodeCodePage(text, chineseCodePage("gb18030", 0x81), "GBK");
    case "big5":
      return encodeCodePage(text, chineseCodePage("big5", 0xa1), "Big5");
    case "windows-1252":
      return encodeCodePage(text, new Map(WINDOWS_1252.map((character, byte) => [character, byte])), "Windows-1252");
  }
}
