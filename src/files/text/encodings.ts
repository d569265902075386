/** By their names in the WHATWG Encoding Standard, each as people write it. */
export const ENCODINGS = {
  "utf-8": "UTF-8",
  "utf-16le": "UTF-16LE",
  "utf-16be": "UTF-16BE",
  gbk: "GBK",
  gb18030: "GB18030",
  big5: "Big5",
  shift_jis: "Shift-JIS",
  "euc-jp": "EUC-JP",
  "euc-kr": "EUC-KR",
  "windows-1250": "Windows-1250",
  "windows-1251": "Windows-1251",
  "windows-1252": "Windows-1252",
} as const;

export type Encoding = keyof typeof ENCODINGS;

/** Takes any of the standard's labels, such as `GB2312`, `sjis` or `latin1`. */
export function encodingNamed(label: string): Encoding | undefined {
  try {
    const { encoding } = new TextDecoder(label);
    return encoding in ENCODINGS ? (encoding as Encoding) : undefined;
  } catch {
    return undefined;
  }
}
