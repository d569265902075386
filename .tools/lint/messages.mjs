// The rule against a message that nothing says. A missing message, or a missing parameter, is the type checker's to find.
// A use is followed by its types to one entry of one catalogue, so a like name elsewhere keeps nothing alive.
import ts from "typescript";

/** The types of the functions that say a message by its code. Their first type argument is the catalogue. */
const SAYERS = ["Translate", "Maker"];

const unwrapped = (node) =>
  ts.isAsExpression(node) || ts.isSatisfiesExpression(node) ? unwrapped(node.expression) : node;
const isText = (node) =>
  ts.isObjectLiteralExpression(node) &&
  ["en", "zh"].every((key) => node.properties.some(({ name }) => name?.text === key));

/** Of a constant that holds nothing but texts and other catalogues. One with a declared type is held by that type. */
function entriesOf({ initializer, type }) {
  const object = initializer && !type && unwrapped(initializer);
  if (!object || !ts.isObjectLiteralExpression(object)) return [];
  const entries = object.properties.filter((property) => !ts.isSpreadAssignment(property));
  return entries.every((entry) => ts.isPropertyAssignment(entry) && isText(entry.initializer)) ? entries : [];
}

function unusedEntries(program) {
  const checker = program.getTypeChecker();
  const sources = program.getSourceFiles().filter(({ isDeclarationFile }) => !isDeclarationFile);
  const constants = sources
    .flatMap(({ statements }) => statements.filter(ts.isVariableStatement))
    .flatMap(({ declarationList }) => declarationList.declarations);
  const unused = new Set(constants.flatMap(entriesOf));
  const codes = new Set([...unused].map(({ name }) => name.text));
  const catalogueNames = new Set(constants.filter((each) => entriesOf(each).length > 0).map(({ name }) => name.text));

  const typeAt = (node) => checker.getTypeAtLocation(node);
  const partsOf = (type) => (type?.isUnion() ? type.types : type ? [type] : []);
  const codesIn = (type) =>
    partsOf(type && (checker.getBaseConstraintOfType(type) ?? type)).flatMap((part) =>
      part.isLiteral() ? String(part.value) : [],
    );
  const allCodesOf = (catalogue) => catalogue.getProperties().map(({ name }) => name);
  const covers = (some, catalogue) => allCodesOf(catalogue).every((code) => some.includes(code));
  const use = (catalogue, used) => {
    for (const part of partsOf(catalogue)) {
      for (const code of used) part.getProperty(code)?.declarations?.forEach((entry) => unused.delete(entry));
    }
  };

  /** Catalogues that are asked for any code at all, as by a helper. The codes then stand where the helper is called. */
  const passedOn = new Set();
  const handedOver = [];

  function useByKey(catalogue, key) {
    const used = codesIn(typeAt(key));
    const written =
      typeAt(key).aliasSymbol?.declarations[0].type ?? checker.getSymbolAtLocation(key)?.valueDeclaration?.type;
    const isAnyCode = typeAt(key).isTypeParameter() || /\bkeyof\b/.test(written?.getText() ?? "");
    if (isAnyCode && covers(used, catalogue)) passedOn.add(catalogue);
    else use(catalogue, used);
  }

  /** As in `Object.values(TEXTS)`, or where a `Record` of texts is wanted. */
  function useWhole(name) {
    const { parent } = name;
    const isCall = ts.isCallExpression(parent) && parent.arguments.includes(name);
    const signature = isCall && checker.getResolvedSignature(parent)?.declaration;
    if (signature?.typeParameters?.some(({ constraint }) => constraint?.getText() === "Catalog")) return;
    const wanted = ts.isExpression(name) && !ts.isSpreadAssignment(parent) && checker.getContextualType(name);
    if (!wanted) return;
    const [all, named] = [allCodesOf(typeAt(name)), allCodesOf(wanted.getNonNullableType())];
    use(typeAt(name), named.some((code) => all.includes(code)) ? named : all);
  }

  /** The type may go by another name, as in `type Words = Translate<typeof TEXTS>`. */
  function catalogueSaidBy({ aliasSymbol, aliasTypeArguments }) {
    if (SAYERS.includes(aliasSymbol?.name)) return aliasTypeArguments[0];
    const { typeName, typeArguments } = aliasSymbol?.declarations[0].type ?? {};
    return SAYERS.includes(typeName?.text) ? checker.getTypeFromTypeNode(typeArguments[0]) : undefined;
  }

  function visit(node) {
    if (ts.isPropertyAccessExpression(node) && codes.has(node.name.text))
      use(typeAt(node.expression), [node.name.text]);
    else if (ts.isElementAccessExpression(node)) useByKey(typeAt(node.expression), node.argumentExpression);
    else if (ts.isObjectBindingPattern(node))
      use(
        typeAt(node),
        node.elements.flatMap((each) => (each.propertyName ?? each.name).text ?? []),
      );
    else if (ts.isImportSpecifier(node) && catalogueNames.has(node.propertyName?.text))
      catalogueNames.add(node.name.text);
    else if (ts.isIdentifier(node) && catalogueNames.has(node.text)) useWhole(node);
    else if (ts.isCallExpression(node) && node.arguments.length > 0) {
      const catalogue = catalogueSaidBy(typeAt(node.expression));
      if (catalogue) useByKey(catalogue, unwrapped(node.arguments[0]));
    }
    const mayBeCode =
      ts.isIdentifier(node) ||
      ts.isPropertyAccessExpression(node) ||
      ts.isTemplateLiteral(node) ||
      ts.isStringLiteral(node);
    if (mayBeCode && codesIn(typeAt(node)).some((code) => codes.has(code))) handedOver.push(node);
    ts.forEachChild(node, visit);
  }

  sources.forEach(visit);
  for (const node of handedOver) {
    const [given, wanted] = [codesIn(typeAt(node)), codesIn(checker.getContextualType(node))];
    for (const catalogue of passedOn) if (covers(wanted, catalogue) && !covers(given, catalogue)) use(catalogue, given);
  }
  return [...unused];
}

const unusedByProgram = new WeakMap();

export const noUnusedMessage = {
  meta: { type: "problem", schema: [] },
  create: (context) => ({
    Program(root) {
      const { program, esTreeNodeToTSNodeMap, tsNodeToESTreeNodeMap } = context.sourceCode.parserServices;
      if (!unusedByProgram.has(program)) unusedByProgram.set(program, unusedEntries(program));
      const source = esTreeNodeToTSNodeMap.get(root);
      for (const { name } of unusedByProgram.get(program).filter((entry) => entry.getSourceFile() === source)) {
        context.report({ node: tsNodeToESTreeNodeMap.get(name), message: `Nothing says the message ${name.text}.` });
      }
    },
  }),
};
