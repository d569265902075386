import type { Value } from "../../../../core/formula/bound";
import { HELPERS } from "./helpers";
import { LUA_KEYWORDS } from "./lua";
import {
  ASIDE,
  commentText,
  snakeCase,
  type Data,
  type FileParts,
  type Functions,
  type TargetLanguage,
} from "./target";

/** Of every language, so that a name is spelt alike in all three. */
const KEYWORDS = [
  ...LUA_KEYWORDS,
  ...`abstract any arguments as async await base bool byte case catch char checked class const continue debugger decimal
  default delegate delete double enum eval event explicit export extends extern finally fixed float foreach implements
  implicit import instanceof int interface internal is let lock long namespace new null object of operator out override
  package params private protected public readonly ref sbyte sealed short sizeof stackalloc static string struct super
  switch this throw try typeof uint ulong unchecked undefined unsafe ushort using var virtual void volatile with yield`.split(
    /\s+/,
  ),
];

const EXPORTED = ["damage", "newDealer", "rollCrit", "selfTest"];
/** Written for each rule, and not exported. */
const INTERNAL = ["nextChance"];
/** What the functions that hold the designer's names use besides. */
const OWN_WORDS = "math rule fields outcome random raw defence dealt dealer p pity attacks crits streak".split(" ");

/** Hands out identifiers that differ from each other and from `taken`. */
export function identifiers(takesHan: boolean, taken: readonly string[] = []): (name: string) => string {
  const used = new Set([...KEYWORDS, ...taken]);
  const word = takesHan ? /[A-Za-z\d\u4e00-\u9fa5]+/g : /[A-Za-z\d]+/g;
  return (name) => {
    const stem = (name.match(word) ?? ["value"]).join("_").slice(0, 64).replace(/^\d/, "value_$&");
    let identifier = stem;
    for (let number = 2; used.has(identifier); number++) identifier = `${stem}_${number}`;
    used.add(identifier);
    return identifier;
  };
}

/** One file as it is written: it keeps the designer's names and texts aside, and adds the helpers that the code calls. */
export class Listing {
  readonly data: Data[] = [];
  /** Every text that the rule holds. */
  readonly texts = new Set<string>();
  private readonly asides: string[] = [];
  private readonly functions: Functions;
  private readonly freshIdentifier: (name: string) => string;

  constructor(readonly target: TargetLanguage) {
    this.functions = {
      exported: EXPORTED,
      internal: [...INTERNAL, ...Object.keys({ ...HELPERS, ...target.natives([]) })],
    };
    const names = [...EXPORTED, ...this.functions.internal];
    this.freshIdentifier = identifiers(target.takesHan, [...OWN_WORDS, ...names, ...names.map(snakeCase)]);
  }

  /** Finished code, to stand in portable code. */
  verbatim(code: string): string {
    return `\uE000${this.asides.push(code) - 1}\uE001`;
  }

  /** In lower case, as no function of C# and no table is. */
  variable(name: string): string {
    return this.verbatim(this.freshIdentifier(name.toLowerCase()));
  }

  tableIdentifier(name: string): string {
    return this.freshIdentifier(`TABLE_${name.toUpperCase()}`);
  }

  literal(value: Value): string {
    if (typeof value === "number") return String(value);
    this.texts.add(value);
    return this.verbatim(this.target.literal(value));
  }

  comment(text: string): string {
    return `// ${this.verbatim(commentText(text))}`;
  }

  /** `blocks` are portable code, or finished code that `verbatim` has marked. */
  file({ stem, heading, blocks }: Omit<FileParts, "internals">): string {
    const { target } = this;
    const own = blocks.map((block) => this.translated(block));
    const helpers = this.helpersOf(own);
    const restored = (code: string): string => code.replace(ASIDE, (_, index: string) => this.asides[+index] ?? "");
    return target.file({
      stem,
      heading: restored(this.translated(heading)),
      blocks: [...[...own, ...helpers.values()].map(restored), ...this.data.map((data) => target.data(data))],
      internals: [
        ...[...INTERNAL, ...helpers.keys()].map((name) => target.nameOf(name)),
        ...this.data.map(({ identifier }) => identifier),
      ],
    });
  }

  private translated(block: string): string {
    const { target, functions } = this;
    return block.replace(/^( *)(.+)$/gm, (_, indent: string, line: string) => {
      const [, doc, plain] = /^\/\*\* (.*) \*\/$|^\/\/ ?(.*)$/.exec(line) ?? [];
      if ((doc ?? plain) !== undefined) return indent + target.comment(doc ?? plain ?? "", doc !== undefined).trimEnd();
      const code = line.replace(/"[^"]*"/g, (text) => this.verbatim(text));
      return indent + target.statement(code, functions).replaceAll("\n", `\n${indent}`);
    });
  }

  /** Those that the code calls, and those that these call in turn. */
  private helpersOf(blocks: readonly string[]): Map<string, string> {
    const natives = this.target.natives([...this.texts]);
    const [found, waiting] = [new Map<string, string>(), [...blocks]];
    for (const code of waiting) {
      const called = new Set(code.match(/(?<![.:\w])\w+(?=\()/g));
      for (const name of this.functions.internal) {
        if (found.has(name) || INTERNAL.includes(name) || !called.has(this.target.nameOf(name))) continue;
        const helper = natives[name] ?? this.translated(HELPERS[name] ?? "");
        found.set(name, helper);
        waiting.push(helper);
      }
    }
    return new Map(this.functions.internal.flatMap((name) => (found.has(name) ? [[name, found.get(name) ?? ""]] : [])));
  }
}
