/**
 * JavaScript that is put together at run time. Its text comes from the templates of `js` alone. Whatever else is put
 * into it is handed to the finished code as a value, so nothing that a user wrote can become code.
 */
export class Code {
  constructor(
    readonly texts: TemplateStringsArray,
    readonly slots: readonly unknown[],
  ) {}
}

/** A slot holds more code, a number, or any other value, such as a function, a table or a text. */
export function js(texts: TemplateStringsArray, ...slots: unknown[]): Code {
  return new Code(texts, slots);
}

const NO_CODE = js``;

/** Halving keeps a long list from nesting deeply. */
export function joinCode(pieces: readonly Code[], between = NO_CODE): Code {
  if (pieces.length < 2) return pieces[0] ?? NO_CODE;
  const half = pieces.length >> 1;
  return js`${joinCode(pieces.slice(0, half), between)}${between}${joinCode(pieces.slice(half), between)}`;
}

function sourceOf({ texts, slots }: Code, names: Map<unknown, string>): string {
  const spell = (slot: unknown): string => {
    if (slot instanceof Code) return sourceOf(slot, names);
    if (typeof slot === "number") return slot > 0 || Object.is(slot, 0) ? `${slot}` : `(-${-slot})`;
    if (!names.has(slot)) names.set(slot, `$${names.size}`);
    return names.get(slot) as string;
  };
  return texts.reduce((source, text, index) => source + spell(slots[index - 1]) + text);
}

function run(source: string, values: readonly unknown[]): unknown {
  // eslint-disable-next-line @typescript-eslint/no-implied-eval -- the one place where code is made
  return (new Function("values", source) as (given: readonly unknown[]) => unknown)(values);
}

let isAllowed: boolean | undefined;

/** A content security policy may forbid it. It is asked once, since a browser reports each refusal. */
export function canCompile(): boolean {
  try {
    return (isAllowed ??= run("return true", []) === true);
  } catch {
    return (isAllowed = false);
  }
}

let compiledCount = 0;

/**
 * The value of an expression, most often a function. Ask `canCompile` first. The engine takes the values in it for
 * constants and inlines the functions among them, but only after some milliseconds of use, so keep what this gives.
 */
export function compileCode<Result>(expression: Code): Result {
  const names = new Map<unknown, string>();
  const source = sourceOf(expression, names);
  // The engine would let equal sources share one optimised body, in which the values are no constants.
  const unique = `// ${compiledCount++}`;
  const constants = `const [${[...names.values()].join()}] = values;`;
  return run(`"use strict"; ${constants} return (${source}); ${unique}`, [...names.keys()]) as Result;
}
