import ts from "typescript";

const printer = ts.createPrinter({ removeComments: true });
const textOf = (node) =>
  printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/\s+/g, " ").replace(/;$/, "");
const textsOf = (nodes) => (nodes ?? []).map(textOf).join(", ");

function signatureOf({ typeParameters, parameters, type }) {
  const shown = ({ name, questionToken, initializer, type }) =>
    `${textOf(name)}${questionToken || initializer ? "?" : ""}: ${textOf(type)}`;
  const generic = typeParameters ? `<${textsOf(typeParameters)}>` : "";
  return `${generic}(${parameters.map(shown).join(", ")})${type ? `: ${textOf(type)}` : ""}`;
}

/**
 * Every type and signature that a file of declarations exports, as it is written. A name that it does not export is
 * nothing to a program, so what that stands for is listed instead.
 */
export function linesOfTypes(text) {
  const [entry, options] = ["library.d.ts", { lib: ["lib.es5.d.ts"], types: [], strict: true }];
  const host = ts.createCompilerHost(options, true);
  const { readFile } = host;
  host.readFile = (file) => (file === entry ? text : readFile(file));
  const program = ts.createProgram([entry], options, host);
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)));
  const isExported = (name) => exported.some((symbol) => symbol.name === name.getText());
  const isInside = (type) =>
    ts.isTypeReferenceNode(type) && !isExported(type.typeName) && checker.getTypeAtLocation(type).isUnion();

  function partsOf(type) {
    if (ts.isUnionTypeNode(type)) return type.types.flatMap(partsOf);
    return isInside(type)
      ? checker.getTypeAtLocation(type).types.map((part) => checker.typeToString(part))
      : [textOf(type)];
  }

  /** A union may grow, so each of its parts has a line. */
  function linesOfType(owner, type) {
    if (ts.isTypeLiteralNode(type)) return type.members.flatMap((member) => linesOfMember(owner, member));
    const parts = partsOf(type);
    return parts.map((part) => `${owner} ${parts.length > 1 ? "may be" : "is"} ${part}`);
  }

  function linesOfMember(owner, member) {
    if (ts.isIndexSignatureDeclaration(member)) return [`${owner} has ${textOf(member)}`];
    const name = member.name ? `${owner}.${textOf(member.name)}` : owner;
    if (member.parameters) return [name + signatureOf(member)];
    return linesOfType(`${name}${member.questionToken ? "?" : ""}`, member.type);
  }

  function linesOfBase(owner, base) {
    if (isExported(base.expression) || base.getText() === "Error") return [`${owner} extends ${textOf(base)}`];
    const inherited = checker.getTypeAtLocation(base).getProperties();
    return inherited.flatMap(({ declarations: [member] }) => linesOfMember(owner, member));
  }

  function linesOfDeclaration(name, node) {
    if (ts.isFunctionDeclaration(node)) return [name + signatureOf(node)];
    const generic = node.typeParameters ? [`${name}<${textsOf(node.typeParameters)}>`] : [];
    if (!node.members) return [...generic, ...linesOfType(name, node.type)];
    return [
      ...generic,
      ...(node.heritageClauses?.[0].types ?? []).flatMap((base) => linesOfBase(name, base)),
      ...node.members.flatMap((member) => linesOfMember(name, member)),
    ];
  }

  return exported
    .flatMap(({ name, declarations }) => declarations.flatMap((node) => linesOfDeclaration(name, node)))
    .map((line) => `type ${line}`);
}
