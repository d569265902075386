const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/** 48 bits: among 200,000 rows, a changed one passes for unchanged about once in a billion times. */
export const FINGERPRINT_LENGTH = 8;
/** Part of the stored format, and not the current version: workbooks hold fingerprints that began with it. */
const SALT = "0.1.0";

function digitsOf(lane: number): string {
  let mixed = Math.imul(lane ^ (lane >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return [26, 20, 14, 8].map((shift) => DIGITS[(mixed >>> shift) & 63]).join("");
}

/** A short text that changes when plain data does. It is the same in every release, so it can tell an edited sheet. */
export function fingerprintOf(data: unknown): string {
  const text = SALT + JSON.stringify(data);
  let [one, other] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    one = Math.imul(one ^ code, 0x01000193);
    other = Math.imul(((other << 13) | (other >>> 19)) ^ code, 0x5bd1e995);
  }
  return digitsOf(one) + digitsOf(other);
}
