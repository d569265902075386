import type { Sheet } from "../../src/files/book";
import { readBook } from "../../src/files/read";
import { Problem } from "../../src/core/messages/problem";

export function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

export function firstSheet(bytes: Uint8Array, name: string): Sheet {
  return readBook(bytes, name).sheets[0]!;
}

export function refusalOf(bytes: Uint8Array, name: string): Problem {
  try {
    readBook(bytes, name);
  } catch (thrown) {
    if (thrown instanceof Problem) return thrown;
    throw thrown;
  }
  throw new Error(`${name} was not refused`);
}
