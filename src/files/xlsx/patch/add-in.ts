import type { AddInReference } from "../../book";
import { ADD_IN_ID } from "../settings";
import { childNamed, childrenNamed, elementXml } from "../xml-part";
import { LINK_NAMESPACE, type Package } from "./package";

/** Put in by the build: the manifest's version, and the store that the add-in is installed from. */
declare const ADD_IN_RELEASE: Omit<AddInReference, "id">;

const SCHEMAS = "http://schemas.microsoft.com/office";
const HAS_FUNCTIONS = elementXml(
  "a:ext",
  { "xmlns:a": "http://schemas.openxmlformats.org/drawingml/2006/main", uri: "{D87F86FE-615C-45B5-9D79-34F1136793EB}" },
  "<we:containsCustomFunctions/>",
);

/** Keeps the store that a file names, and raises its version to this build's. */
function currentReference(named: AddInReference | undefined): AddInReference {
  // No manifest had this version, so Excel did not write it, and its store was only assumed.
  const isAssumed = named?.version === "1.0.0.0" && named.storeType === "Registry";
  if (!named || isAssumed) return { id: ADD_IN_ID, ...ADD_IN_RELEASE };
  const { version } = ADD_IN_RELEASE;
  // A store that gives the add-in another id numbers its versions too.
  const isOlder =
    named.id.toLowerCase() === ADD_IN_ID && named.version.localeCompare(version, "en", { numeric: true }) < 0;
  return isOlder ? { ...named, version } : named;
}

export function updateReference(parts: Package, part: string, named: AddInReference | undefined): void {
  const xml = parts.xml(part);
  const [element, reference] = [childNamed(xml.root, "reference"), currentReference(named)];
  if (element && reference !== named) xml.setAttributes(element, { ...reference });
}

/** Refers the workbook to the add-in, with its pane closed. Gives the part that holds its settings. */
export function addAddInPart(parts: Package, named: AddInReference | undefined): string {
  const panes =
    parts.linked("", "webextensiontaskpanes") ??
    parts.add("", {
      name: "xl/webextensions/taskpanes.xml",
      contentType: "application/vnd.ms-office.webextensiontaskpanes+xml",
      linkType: `${SCHEMAS}/2011/relationships/webextensiontaskpanes`,
      xml: elementXml("wetp:taskpanes", { "xmlns:wetp": `${SCHEMAS}/webextensions/taskpanes/2010/11` }),
    }).part;
  const reference = { ...currentReference(named) };
  const { part, id } = parts.add(panes, {
    name: "xl/webextensions/webextension#.xml",
    contentType: "application/vnd.ms-office.webextension+xml",
    linkType: `${SCHEMAS}/2011/relationships/webextension`,
    xml: elementXml(
      "we:webextension",
      { "xmlns:we": `${SCHEMAS}/webextensions/webextension/2010/11`, id: `{${ADD_IN_ID.toUpperCase()}}` },
      `${elementXml("we:reference", reference)}<we:alternateReferences/><we:properties/><we:bindings/><we:snapshot/>` +
        elementXml("we:extLst", {}, HAS_FUNCTIONS),
    ),
  });
  const xml = parts.xml(panes);
  const link = xml.element("webextensionref", { "xmlns:r": LINK_NAMESPACE, "r:id": id });
  const place = { dockstate: "right", visibility: 0, width: 350, row: xml.root.children.length };
  xml.append(xml.root, xml.element("taskpane", place, link));
  return part;
}

/** `settings` holds JSON, by name. */
export function writeSettings(parts: Package, part: string, settings: Readonly<Record<string, string>>): void {
  const xml = parts.xml(part);
  const list = childNamed(xml.root, "properties");
  let added = "";
  for (const [name, json] of Object.entries(settings)) {
    const property = xml.element("property", { name, value: JSON.stringify(json) });
    const earlier = childrenNamed(list, "property").find(({ attributes }) => attributes.name === name);
    if (earlier) xml.replace(earlier, property);
    else added += property;
  }
  if (added === "") return;
  const bindings = childNamed(xml.root, "bindings");
  if (list) xml.append(list, added);
  else if (bindings) xml.insertBefore(bindings, xml.element("properties", {}, added));
  else xml.append(xml.root, xml.element("properties", {}, added));
}
