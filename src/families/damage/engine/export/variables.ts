// The variables of an exported function: which names it needs, in what order, and which it can work out at once.
import type { Later } from "../../../../core/fields/fields";
import type { Values } from "../../../../core/fields/values";
import type { Formula, Type, Value } from "../../../../core/formula/bound";
import { faultAt, refuseLoop } from "../../../../core/formula/errors";
import { nameKey } from "../../../../core/names";
import { certainInputs, type Name, type Printer } from "./printer";

interface Definition {
  readonly type: Type;
  /** The designer's own formula, to stand above it. */
  readonly remark?: string;
  /** It rolls no dice, and fails only for a bad field. */
  readonly isPlain?: boolean;
  /** What it reads whichever way things go. */
  readonly needs?: readonly Name[];
  write(): string;
}

export function local(identifier: string): Name {
  return { identifier, type: "number", isLazy: false };
}

/** The formula that a name of the designer's own stands for, or its plain value. */
export function formulaOfOwn(values: Values, name: string, later: Later<Name>): Formula<Name> | Value {
  const bound = values.bindOwn(nameKey(name), later) as Formula<Name>;
  return bound.root.kind === "constant" ? bound.root.value : { ...bound, ...bound.parts[0], parts: [] };
}

export class Variables {
  private readonly waiting = new Map<Name, Definition>();
  private readonly chain: string[] = [];

  constructor(private readonly printer: Printer) {}

  /** Whatever it reads must have been added before. */
  add(wanted: string, definition: Definition): Name {
    const name = {
      identifier: this.printer.listing.variable(wanted),
      type: definition.type,
      isLazy: !definition.isPlain,
    };
    this.waiting.set(name, definition);
    return name;
  }

  addPart(name: string, formula: Formula<Name>): Name {
    const [type, remark] = [formula.root.type, `${name} = ${formula.text}`];
    return this.add(name, { type, remark, needs: certainInputs(formula), write: () => this.printer.value(formula) });
  }

  /** Binds a name's formula, and refuses one that comes back to the name. */
  within<Result>(name: string, bind: () => Result): Result {
    refuseLoop(this.chain, name, faultAt(name, 1));
    this.chain.push(name);
    const result = bind();
    this.chain.pop();
    return result;
  }

  /** The lines that declare all that were added since the last call. `needed` are read whichever way things go. */
  declarations(needed: readonly Name[]): string[] {
    const { printer, waiting } = this;
    const certain = new Set(needed);
    for (const name of certain) for (const other of waiting.get(name)?.needs ?? []) certain.add(other);
    const lines = [...waiting].flatMap(([name, definition]) => {
      if (certain.has(name)) name.isLazy = false;
      const remark = definition.remark === undefined ? [] : [printer.listing.comment(definition.remark)];
      return [...remark, ...printer.lines(() => printer.declaration(name, definition.write()))];
    });
    waiting.clear();
    return lines;
  }
}
