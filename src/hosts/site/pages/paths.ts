// From the root of the site. Each names its file, since not every static host serves a folder's index.html.
import type { Language } from "../../../core/messages/catalog";

export const STYLE_PATH = "help/style.css";
export const PLAYGROUND_FOLDER = "playground/";

/** A function's page, or without a name the list of them. Excel caches these addresses, so they must not change. */
export function helpPath(language: Language, name = "index"): string {
  return `help/${language}/${name.toLowerCase().replaceAll(".", "-")}.html`;
}
