import { elementXml, escapeXml, type NewAttributes, type XmlElement, type XmlPart } from "../xml-part";

/** What becomes of an element: nothing, new attributes or text, or the elements that take its place. */
export type Outcome = undefined | { readonly attributes?: NewAttributes; readonly text?: string } | string[];
type Rewriter = (element: XmlElement, parent: XmlElement | undefined) => Outcome;

/** Excel calls a file damaged if any other list is left empty. */
const MAY_BE_EMPTY = /^(commentList|autoFilter)$/;

/** The element with the outcomes of all that is in it, or `undefined` if there are none. A list keeps its count. */
export function rewrite(
  xml: XmlPart,
  element: XmlElement,
  rewriter: Rewriter,
  parent?: XmlElement,
): string[] | undefined {
  const outcome = rewriter(element, parent);
  if (Array.isArray(outcome)) return outcome;
  const { prefix, name, children } = element;
  const results = children.map((child) => rewrite(xml, child, rewriter, element));
  const attributes = { ...element.attributes, ...outcome?.attributes };
  const isSame = Object.entries(attributes).every(([key, value]) => value?.toString() === element.attributes[key]);
  const text = outcome?.text ?? element.text;
  if (text !== element.text) return [elementXml(prefix + name, attributes, escapeXml(text))];
  if (!results.some(Boolean))
    return isSame ? undefined : [elementXml(prefix + name, attributes, xml.innerXml(element))];
  const content = children.flatMap((child, index) => results[index] ?? xml.outerXml(child));
  const hasLostLines = children.some((child, index) => child.name === "sparklines" && results[index]?.length === 0);
  if (parent && !MAY_BE_EMPTY.test(name) && (content.length === 0 || hasLostLines)) return [];
  for (const count of ["count", "manualBreakCount"]) attributes[count] &&= content.length;
  return [elementXml(prefix + name, attributes, content.join(""))];
}

export function descendantsOf({ children }: XmlElement): XmlElement[] {
  return children.flatMap((child) => [child, ...descendantsOf(child)]);
}
