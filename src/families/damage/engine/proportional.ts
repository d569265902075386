import type { Tree } from "../../../core/formula/tree";

/** How a formula depends on one name: not at all, in proportion to it, or in a way that its form does not show. */
export type Dependence = "none" | "proportional" | "unclear";

function shared(parts: readonly Dependence[]): Dependence {
  return parts.every((part) => part === parts[0]) ? (parts[0] ?? "none") : "unclear";
}

function ifNone(parts: readonly Dependence[], result: Dependence): Dependence {
  return parts.every((part) => part === "none") ? result : "unclear";
}

export function dependenceOf(tree: Tree, ofName: (name: string) => Dependence): Dependence {
  if (tree.kind === "name") return ofName(tree.name);
  if (tree.kind === "call") {
    const args = tree.args.map((arg) => dependenceOf(arg, ofName));
    return tree.name === "IF" ? ifNone(args.slice(0, 1), shared(args.slice(1))) : ifNone(args, "none");
  }
  if (tree.kind !== "binary") return "none";
  const [left, right] = [dependenceOf(tree.left, ofName), dependenceOf(tree.right, ofName)];
  if (tree.operator === "+" || tree.operator === "-") return shared([left, right]);
  if (tree.operator === "*" && left === "none") return right;
  return tree.operator === "*" || tree.operator === "/" ? ifNone([right], left) : ifNone([left, right], "none");
}
