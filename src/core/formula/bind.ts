import { excerpt, type Param, type Phrase } from "../messages/phrase";
import { nameKey } from "../names";
import type { Expression, Formula, Link, Part, Type, Value } from "./bound";
import { COMPARISONS, FUNCTIONS } from "./builtins";
import { MOST_DICE, MOST_TOTALS } from "./dice";
import { blamedOn, faultAt, refuseLoop, unknownName } from "./errors";
import { parseFormula } from "./parse";
import { phrase } from "./problems";
import type { Tree, TreeOf } from "./tree";

/** What a name stands for. An input is a number unless it says otherwise, and a part shares its user's scope. */
export type Meaning<Input> =
  | { readonly value: Value }
  | { readonly input: Input; readonly type?: Type }
  | { readonly formula: string; readonly subject?: Param; readonly scope?: Scope<Input> };

/** All that a user of the language decides about binding. */
export interface Scope<Input> {
  /** `key` is the name's `nameKey`. `quoted` says whether it stood in brackets. */
  meaning(key: string, quoted: boolean): Meaning<Input> | undefined;
  whyUnknown(name: string): Phrase;
  /** Why dice are refused, if they are. */
  readonly noDice?: Phrase;
}

/** The text being bound: the formula's own, or a part's. */
interface Site<Input> {
  readonly text: string;
  readonly scope: Scope<Input>;
}

interface Step {
  readonly operator: Link["operator"];
  readonly tree: Tree;
  readonly at: number;
}

const MOST_DICE_WORK = 2e7;

function levelOf(operator: string): "comparison" | "sum" | "product" {
  return operator in COMPARISONS ? "comparison" : operator === "+" || operator === "-" ? "sum" : "product";
}

function constant(value: Value, at: number): Expression {
  return { kind: "constant", type: typeof value === "string" ? "text" : "number", value, at };
}

class Binder<Input> {
  readonly inputs: Input[] = [];
  readonly parts: Part[] = [];
  readonly names = new Set<string>();
  hasDice = false;
  /** Each name is bound once, or names that each use the next twice would take for ever. */
  private readonly known = new Map<Scope<Input>, Map<string, Expression | undefined>>();
  /** The parts being bound, outermost first. */
  private readonly chain: string[] = [];

  root(site: Site<Input>, subject: Param | undefined, type: Type): Expression {
    try {
      const tree = parseFormula(site.text);
      return type === "number" ? this.number(tree, site) : this.value(tree, site);
    } catch (thrown) {
      throw blamedOn(subject, thrown);
    }
  }

  private value(tree: Tree, site: Site<Input>): Expression {
    switch (tree.kind) {
      case "constant":
        return constant(typeof tree.value === "boolean" ? Number(tree.value) : tree.value, tree.at);
      case "name":
        return this.name(tree, site);
      case "dice":
        return this.dice([{ operator: "+", tree, at: tree.at }], site);
      case "binary":
        return this.operators(tree, site);
      case "call":
        return this.call(tree, site);
      default:
        throw faultAt(site.text, tree.at)(phrase("unexpectedToken", { found: site.text.charAt(tree.at - 1) }));
    }
  }

  private number(tree: Tree, site: Site<Input>): Expression {
    const of = this.value(tree, site);
    return of.type === "number" ? of : { kind: "number", type: "number", of, at: tree.at };
  }

  private name(tree: TreeOf<"name">, site: Site<Input>): Expression {
    const known = this.known.get(site.scope) ?? new Map<string, Expression | undefined>();
    const spelling = `${Number(tree.quoted)}${nameKey(tree.name)}`;
    let expression = known.get(spelling);
    if (!expression) {
      refuseLoop(this.chain, nameKey(tree.name), faultAt(site.text, tree.at), known.has(spelling));
      this.known.set(site.scope, known.set(spelling, undefined));
      known.set(spelling, (expression = this.newName(tree, site)));
    }
    return { ...expression, at: tree.at };
  }

  private newName({ name, quoted, at }: TreeOf<"name">, site: Site<Input>): Expression {
    const key = nameKey(name);
    const meaning = site.scope.meaning(key, quoted);
    if (!meaning) throw faultAt(site.text, at)(site.scope.whyUnknown(name));
    this.names.add(key);
    if ("value" in meaning) return constant(meaning.value, at);
    if ("input" in meaning) {
      return { kind: "input", type: meaning.type ?? "number", slot: this.inputs.push(meaning.input) - 1, at };
    }
    const { formula: text, subject, scope = site.scope } = meaning;
    this.chain.push(key);
    const root = this.root({ text, scope }, subject, "any");
    this.chain.pop();
    return { kind: "part", type: root.type, slot: this.parts.push({ name: key, text, subject, root }) - 1, at };
  }

  private operators(last: TreeOf<"binary">, site: Site<Input>): Expression {
    const level = levelOf(last.operator);
    const steps: Step[] = [];
    let tree: Tree = last;
    for (; tree.kind === "binary" && levelOf(tree.operator) === level; tree = tree.left) {
      steps.push({ operator: tree.operator as Link["operator"], tree: tree.right, at: tree.at });
    }
    steps.reverse();
    const operand = (each: Tree, operator: string | undefined): Expression =>
      operator === "=" || operator === "<>" ? this.value(each, site) : this.number(each, site);
    const isDice = (step: Step): boolean => level === "sum" && step.tree.kind === "dice";
    const opening: Step = { operator: "+", tree, at: tree.at };
    const dice = [opening, ...steps].filter(isDice);
    const first = isDice(opening) ? constant(0, tree.at) : operand(tree, steps[0]?.operator);
    const links = steps
      .filter((step) => !isDice(step))
      .map(({ operator, tree: each, at }): Link => ({ operator, operand: operand(each, operator), at }));
    if (dice.length > 0) links.push({ operator: "+", operand: this.dice(dice, site), at: last.at });
    return { kind: "chain", type: "number", first, links, at: last.at };
  }

  private dice(steps: readonly Step[], { text, scope }: Site<Input>): Expression {
    const at = steps[0]?.tree.at ?? 0;
    if (scope.noDice) throw faultAt(text, at)(scope.noDice);
    let [totals, work] = [1, 0];
    const dice = steps.map(({ operator, tree }) => {
      const { count, sides } = tree as TreeOf<"dice">;
      // Adding a die costs its sides times the totals so far.
      work += count * sides * (totals + ((count - 1) * (sides - 1)) / 2);
      totals += count * (sides - 1);
      if (sides < 1 || count > MOST_DICE || totals > MOST_TOTALS || work > MOST_DICE_WORK) {
        throw faultAt(text, tree.at)(phrase("badDice", { dice: MOST_DICE, totals: MOST_TOTALS }));
      }
      return { count, sides, sign: operator === "+" ? 1 : -1 };
    });
    this.hasDice = true;
    return { kind: "dice", type: "number", dice, at };
  }

  private call({ name, args: trees, at }: TreeOf<"call">, site: Site<Input>): Expression {
    const [known, count, fault] = [FUNCTIONS.get(name), trees.length, faultAt(site.text, at)];
    if (!known) throw fault(phrase("unknownFunction", { name: excerpt(name), known: [...FUNCTIONS.keys()] }));
    if (count < known.least || count > known.most || (name === "IFS" && count % 2 === 1)) {
      const wanted = name === "IFS" ? "2, 4, 6…" : [...new Set([known.least, known.most])].join("–");
      throw fault(phrase("wrongArity", { name, count, wanted }));
    }
    const isResult = (index: number): boolean => known.passesOn?.(index) ?? false;
    const args = trees.map((tree, index) => (isResult(index) ? this.value(tree, site) : this.number(tree, site)));
    const isNumber = args.every(({ type }) => type === "number");
    return { kind: "call", type: isNumber ? "number" : "any", name, args, at };
  }
}

/** A formula for what is no text of the user's: a sum of meanings, or one alone. */
export function bindSum<Input>(terms: readonly Meaning<Input>[], subject: Param, type: Type): Formula<Input> {
  const [only] = terms;
  if (terms.length === 1 && only && "formula" in only && only.scope) {
    return bind(only.formula, only.scope, only.subject, type);
  }
  const scope: Scope<Input> = { meaning: (key) => terms[Number(key)], whyUnknown: (name) => unknownName(name, []) };
  return bind(terms.map((_, index) => `[${index}]`).join("+"), scope, subject, type);
}

/** Parses a formula and resolves its names. Throws a `FormulaProblem` for all that can be told without working it out. */
export function bind<Input>(text: string, scope: Scope<Input>, subject?: Param, type: Type = "number"): Formula<Input> {
  const binder = new Binder<Input>();
  const root = binder.root({ text, scope }, subject, type);
  const { inputs, parts, names, hasDice } = binder;
  return { text, subject, root, inputs, parts, names: [...names], hasDice };
}
