import { attempt } from "../../core/messages/problem";
import type { AddInReference } from "../book";
import type { Archive } from "./archive";
import { elementsNamed } from "./xml";

/** The `Id` in manifest.xml. */
export const ADD_IN_ID = "72735c6c-fe2b-4bc1-952c-2a15189f27f4";
const OWN_SETTING = /^critsheet\./;

/** The part in which Excel keeps an add-in's settings. A store gives the add-in another id, so a setting's name counts too. */
export function addInPart(archive: Archive): string | undefined {
  const parts = archive.names().filter((name) => /webextensions\/[^/]*\.xml$/i.test(name));
  const having = (element: string, attribute: string, pattern: RegExp): string | undefined =>
    parts.find((part) =>
      elementsNamed(archive.read(part), element).some((each) => pattern.test(each[attribute] ?? "")),
    );
  return having("property", "name", OWN_SETTING) ?? having("reference", "id", new RegExp(ADD_IN_ID, "i"));
}

export function readReference(part: Uint8Array): AddInReference | undefined {
  const [{ id, version = "", store = "", storeType = "" } = {}] = elementsNamed(part, "reference");
  return id === undefined ? undefined : { id, version, store, storeType };
}

/** By name, as JSON. The pane saves JSON as a string, and Excel stores that string as JSON once more. */
export function readSettings(part: Uint8Array): Record<string, string> {
  const entries = elementsNamed(part, "property").map(({ name = "", value = "" }): [string, string] => {
    const inner = attempt((): unknown => JSON.parse(value));
    return [name, typeof inner === "string" ? inner : value];
  });
  return Object.fromEntries(entries.filter(([name]) => OWN_SETTING.test(name)));
}
