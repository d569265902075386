// Just enough of WebAssembly's binary format to write one SIMD function as nested calls. A compiler would be a build
// step or megabytes in the bundle, for a kilobyte of code. Opcodes are those of the WebAssembly 2.0 specification.

export type Code = readonly number[];

function unsigned(value: number): Code {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

function signed(value: number): Code {
  return value >= -0x40 && value < 0x40 ? [value & 0x7f] : [(value & 0x7f) | 0x80, ...signed(value >> 7)];
}

type Operation = (...operands: Code[]) => Code;

function scalar(...opcode: number[]): Operation {
  return (...operands) => [...operands.flat(), ...opcode];
}

function vector(opcode: number, ...immediates: number[]): Operation {
  return scalar(0xfd, ...unsigned(opcode), ...immediates);
}

const ANY_ALIGNMENT = 0;

export const i32 = {
  of: (value: number): Code => [0x41, ...signed(value | 0)],
  load: (offset: number): Code => scalar(0x28, ANY_ALIGNMENT, ...unsigned(offset))(i32.of(0)),
  add: scalar(0x6a),
  shiftLeft: scalar(0x74),
  shiftRight: scalar(0x76),
  atLeast: scalar(0x4e),
};

export const v128 = {
  load: (offset: number, base = i32.of(0)): Code => vector(0x00, ANY_ALIGNMENT, ...unsigned(offset))(base),
  store: (offset: number, value: Code, base = i32.of(0)): Code =>
    vector(0x0b, ANY_ALIGNMENT, ...unsigned(offset))(base, value),
  and: vector(0x4e),
  andNot: vector(0x4f),
  or: vector(0x50),
  xor: vector(0x51),
  /** Bits of the first operand where the third has 1, and of the second elsewhere. */
  select: vector(0x52),
  /** Two of the four 64-bit halves of two vectors. */
  halves: (first: number, second: number): Operation =>
    vector(0x0d, ...[first, second].flatMap((half) => Array.from({ length: 8 }, (_, byte) => 8 * half + byte))),
};

/** A comparison gives -1 in the lanes where it holds, and 0 elsewhere. */
export const i32x4 = {
  splat: vector(0x11),
  lane: (lane: number, from: Code): Code => vector(0x1b, lane)(from),
  below: vector(0x39),
  /** Two of the lanes, as 64-bit ones. */
  widen: (half: number, from: Code): Code => vector(0xc7 + half)(from),
  shiftLeft: vector(0xab),
  shiftRight: vector(0xad),
  add: vector(0xae),
  subtract: vector(0xb1),
  multiply: vector(0xb5),
};

export const f64x2 = {
  add: vector(0xf0),
  subtract: vector(0xf1),
  multiply: vector(0xf2),
  divide: vector(0xf3),
  floor: vector(0x75),
  atLeast: vector(0x4c),
  min: vector(0xf6),
  max: vector(0xf7),
  fromLowIntegers: vector(0xfe),
};

export interface Local {
  readonly get: Code;
  set(value: Code): Code;
}

const [BLOCK, LOOP, END, BRANCH, BRANCH_IF, NO_RESULT] = [0x02, 0x03, 0x0b, 0x0c, 0x0d, 0x40];

/** Counts `counter` from 0 up to `end`. */
export function repeat(counter: Local, end: Code, ...body: Code[]): Code {
  return [
    counter.set(i32.of(0)),
    [BLOCK, NO_RESULT, LOOP, NO_RESULT],
    [...i32.atLeast(counter.get, end), BRANCH_IF, 1],
    ...body,
    counter.set(i32.add(counter.get, i32.of(1))),
    [BRANCH, 0, END, END],
  ].flat();
}

const TYPES = { i32: 0x7f, v128: 0x7b };

function sized(bytes: Code): Code {
  return [...unsigned(bytes.length), ...bytes];
}

function list(items: readonly Code[]): Code {
  return [...unsigned(items.length), ...items.flat()];
}

/** Builds a module of one function, `run`, which takes nothing and works on the imported `host.memory`. */
export class Assembler {
  private readonly locals: number[] = [];

  /** It starts at zero. */
  local(type: keyof typeof TYPES): Local {
    const index = unsigned(this.locals.push(TYPES[type]) - 1);
    return { get: [0x20, ...index], set: (value) => [...value, 0x21, ...index] };
  }

  module(...statements: Code[]): Uint8Array<ArrayBuffer> {
    const section = (id: number, ...items: Code[]): Code => [id, ...sized(list(items))];
    const name = (text: string): Code => sized([...text].map((letter) => letter.charCodeAt(0)));
    const [magic, version] = [
      [0x00, 0x61, 0x73, 0x6d],
      [1, 0, 0, 0],
    ];
    const types = section(1, [0x60, 0, 0]);
    const imports = section(2, [...name("host"), ...name("memory"), 0x02, 0, 1]);
    const functions = section(3, [0]);
    const exports = section(7, [...name("run"), 0, 0]);
    const code = section(10, sized([...list(this.locals.map((type) => [1, type])), ...statements.flat(), END]));
    return Uint8Array.from([magic, version, types, imports, functions, exports, code].flat());
  }
}
