export type Comparison = "=" | "<>" | "<" | "<=" | ">" | ">=";
export type Operator = "+" | "-" | "*" | "/" | "^" | "&" | Comparison;

/** A parsed formula. `at` is where the node's own token starts, counted from 1. */
export type Tree = { readonly at: number } & (
  | { readonly kind: "constant"; readonly value: number | string | boolean }
  /** A quoted name, `[Any Header]`, always means a column. */
  | { readonly kind: "name"; readonly name: string; readonly quoted: boolean }
  | { readonly kind: "dice"; readonly count: number; readonly sides: number }
  | { readonly kind: "binary"; readonly operator: Operator; readonly left: Tree; readonly right: Tree }
  | { readonly kind: "call"; readonly name: string; readonly args: readonly Tree[] }
  // The rest occur in the sheet dialect only.
  | { readonly kind: "array"; readonly rows: readonly (readonly Tree[])[] }
  | { readonly kind: "reference"; readonly sheet: string | undefined; readonly address: string }
  | { readonly kind: "error"; readonly error: string }
  | { readonly kind: "omitted" }
);

export type TreeOf<Kind extends Tree["kind"]> = Extract<Tree, { kind: Kind }>;

/** `field` is the language of fields, with dice and quoted headers; `sheet` is a cell's, with references and arrays. */
export type Dialect = "field" | "sheet";

export function nodesOf<Kind extends Tree["kind"]>(tree: Tree, kind: Kind): TreeOf<Kind>[] {
  const found: TreeOf<Kind>[] = [];
  const waiting = [tree];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (node.kind === kind) found.push(node as TreeOf<Kind>);
    if (node.kind === "binary") waiting.push(node.right, node.left);
    if (node.kind === "call") waiting.push(...node.args.toReversed());
  }
  return found;
}
