import { excerpt, type Param, type Phrase } from "../messages/phrase";
import { attempt, isFailure, type Failure } from "../messages/problem";
import { nameKey } from "../names";
import type { Expression, Formula, Link, Part, Type, Use, Value } from "./bound";
import { COMPARISONS, FUNCTIONS, JOIN, type Role } from "./builtins";
import { MOST_DICE, MOST_TOTALS } from "./dice";
import { blamedOn, faultAt, refuseLoop, unknownName } from "./errors";
import type { LookupTable } from "./given";
import { interpretValue } from "./interpret";
import { columnIn, tableNamed } from "./lookups";
import { parseFormula } from "./parse";
import { phrase } from "./problems";
import { isBareJoin } from "./text";
import type { Tree, TreeOf } from "./tree";

/** What a name stands for. An input is a number unless it says otherwise, and a part shares its user's scope. */
export type Meaning<Input> =
  | { readonly value: Value }
  | { readonly failure: Failure }
  | { readonly input: Input; readonly type?: Type }
  | { readonly formula: string; readonly subject?: Param; readonly scope?: Scope<Input> };

/** All that a user of the language decides about binding. */
export interface Scope<Input> {
  /** `key` is the name's `nameKey`. `quoted` says whether it stood in brackets. */
  meaning(key: string, quoted: boolean, use: Use): Meaning<Input> | undefined;
  whyUnknown(name: string): Phrase;
  /** Why dice are refused, if they are. */
  readonly noDice?: Phrase;
  /** What its formulas may look into. Of two with one name, the later stands. */
  readonly tables?: readonly LookupTable[];
  /** Whether the formula is surely no condition or list, so that `a&b` alone may give a number. */
  readonly joinsDigits?: boolean;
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

function levelOf(operator: string): "comparison" | "join" | "sum" | "product" {
  if (operator === JOIN) return "join";
  return operator in COMPARISONS ? "comparison" : operator === "+" || operator === "-" ? "sum" : "product";
}

function isOfLevel(tree: Tree, level: ReturnType<typeof levelOf>): boolean {
  return tree.kind === "binary" && levelOf(tree.operator) === level;
}

/** Programmers write `a>1 & b` for "and". Read as Excel reads it, that would give a wrong answer and no error. */
function refuseJoinAsAnd(tree: Tree, { text }: Site<unknown>, isMisread: (join: Tree) => boolean = isBareJoin): void {
  if (isOfLevel(tree, "join") && isMisread(tree)) throw faultAt(text, tree.at)(phrase("joinAsAnd"));
}

/** A call of constants, worked out now so that no table need go with it. One that fails waits, since an IF may guard it. */
function folded(root: Expression): Expression {
  const formula = { text: "", subject: undefined, root, inputs: [], parts: [], names: [], hasDice: false };
  const value = attempt(() => interpretValue(formula, { input: (input) => input })(undefined));
  return isFailure(value) ? root : constant(value, root.at);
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

  root(site: Site<Input>, subject: Param | undefined, use: Use | "number"): Expression {
    try {
      const tree = parseFormula(site.text);
      if (use !== "number") return this.value(tree, site, use);
      if (!site.scope.joinsDigits) refuseJoinAsAnd(tree, site);
      return this.number(tree, site);
    } catch (thrown) {
      throw blamedOn(subject, thrown);
    }
  }

  private value(tree: Tree, site: Site<Input>, use: Use = "value"): Expression {
    switch (tree.kind) {
      case "constant":
        return constant(typeof tree.value === "boolean" ? Number(tree.value) : tree.value, tree.at);
      case "name":
        return this.name(tree, site, use);
      case "dice":
        return this.dice([{ operator: "+", tree, at: tree.at }], site);
      case "binary":
        return this.operators(tree, site);
      case "call":
        return this.call(tree, site, use);
      default:
        throw faultAt(site.text, tree.at)(phrase("unexpectedToken", { found: site.text.charAt(tree.at - 1) }));
    }
  }

  private number(tree: Tree, site: Site<Input>): Expression {
    const of = this.value(tree, site);
    return of.type === "number" ? of : { kind: "number", type: "number", of, at: tree.at };
  }

  private name(tree: TreeOf<"name">, site: Site<Input>, use: Use): Expression {
    const known = this.known.get(site.scope) ?? new Map<string, Expression | undefined>();
    const spelling = `${use}${Number(tree.quoted)}${nameKey(tree.name)}`;
    let expression = known.get(spelling);
    if (!expression) {
      refuseLoop(this.chain, nameKey(tree.name), faultAt(site.text, tree.at), known.has(spelling));
      this.known.set(site.scope, known.set(spelling, undefined));
      known.set(spelling, (expression = this.newName(tree, site, use)));
    }
    return { ...expression, at: tree.at };
  }

  private newName(tree: TreeOf<"name">, site: Site<Input>, use: Use): Expression {
    const { name, quoted, at } = tree;
    const key = nameKey(name);
    const meaning = site.scope.meaning(key, quoted, use);
    if (!meaning) throw faultAt(site.text, at)(site.scope.whyUnknown(name));
    this.names.add(key);
    if ("value" in meaning) return constant(meaning.value, at);
    if ("failure" in meaning) return { kind: "failure", type: "number", failure: meaning.failure, at };
    if ("input" in meaning) {
      return { kind: "input", type: meaning.type ?? "number", slot: this.inputs.push(meaning.input) - 1, at };
    }
    // However it is used, a part is one, so that its dice are rolled once.
    if (use !== "value") return this.name(tree, site, "value");
    const { formula: text, subject, scope = site.scope } = meaning;
    this.chain.push(key);
    const root = this.root({ text, scope }, subject, "value");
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
    const trees = [tree, ...steps.map((step) => step.tree)];
    if (level === "join") {
      refuseJoinAsAnd(last, site, () => trees.some((each) => isOfLevel(each, "comparison")));
      return this.call({ kind: "call", name: JOIN, args: trees, at: last.at }, site, "value");
    }
    const isText = (each: Tree): boolean => each.kind === "constant" && typeof each.value === "string";
    // Beside quoted text a cell is taken as written, so that `stage="1-1"` holds where it says so.
    const use = trees.some(isText) ? "key" : "value";
    const isMisread = (join: Tree): boolean => steps.length > 1 || (use === "value" && isBareJoin(join));
    if (level === "comparison") for (const each of trees) refuseJoinAsAnd(each, site, isMisread);
    const operand = (each: Tree, operator: string | undefined): Expression =>
      operator === "=" || operator === "<>" ? this.value(each, site, use) : this.number(each, site);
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

  private call({ name, args: trees, at }: TreeOf<"call">, site: Site<Input>, use: Use): Expression {
    const [known, count, fault] = [FUNCTIONS.get(name), trees.length, faultAt(site.text, at)];
    if (!known)
      throw fault(
        phrase("unknownFunction", {
          name: excerpt(name),
          known: [...FUNCTIONS.keys()].filter((each) => each !== JOIN),
        }),
      );
    if (count < known.least || count > known.most || (name === "IFS" && count % 2 === 1)) {
      const wanted = name === "IFS" ? "2, 4, 6…" : [...new Set([known.least, known.most])].join("–");
      throw fault(phrase("wrongArity", { name, count, wanted }));
    }
    const roleOf = (index: number): Role => known.roleOf?.(index, count) ?? "number";
    const args = trees.map((tree, index) => {
      const role = roleOf(index);
      if (role === "test") refuseJoinAsAnd(tree, site);
      return role === "number" || role === "test"
        ? this.number(tree, site)
        : this.value(tree, site, role === "result" ? use : role);
    });
    const isNumber = args.every(({ type }, index) => type === "number" || roleOf(index) !== "result");
    const call = { kind: "call", type: known.type ?? (isNumber ? "number" : "any"), name, args, at } as const;
    const whole = known.headers ? { ...call, tables: this.tablesFor(args, known.headers, site) } : call;
    return known.give && args.every(({ kind }) => kind === "constant") ? folded(whole) : whole;
  }

  /** The table that a look-up names, which must have the columns that it names; or all, if that is not yet known. */
  private tablesFor(
    args: readonly Expression[],
    headers: readonly number[],
    { text, scope }: Site<Input>,
  ): readonly LookupTable[] {
    const [[name], { tables = [] }] = [args, scope];
    if (name?.kind !== "constant") return tables;
    const table = tableNamed(tables, name.value, faultAt(text, name.at));
    for (const header of headers.map((index) => args[index])) {
      if (header?.kind === "constant") columnIn(table, header.value, faultAt(text, header.at));
    }
    return [table];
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

/**
 * Parses a formula and resolves its names. Throws a `FormulaProblem` for all that can be told without working it out.
 * For the type `text`, the cells that it passes on are taken as written, so that `1-1` and `201,202` stay what they are.
 */
export function bind<Input>(text: string, scope: Scope<Input>, subject?: Param, type: Type = "number"): Formula<Input> {
  const binder = new Binder<Input>();
  const root = binder.root({ text, scope }, subject, type === "any" ? "value" : type);
  const { inputs, parts, names, hasDice } = binder;
  return { text, subject, root, inputs, parts, names: [...names], hasDice };
}
