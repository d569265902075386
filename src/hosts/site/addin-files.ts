import { readdirSync, readFileSync } from "node:fs";
import { LANGUAGES, type Language } from "../../core/messages/catalog";
import { metadataOf } from "../excel/functions/metadata";
import { MANIFEST_FILE, manifestAt } from "./manifest";
import { helpPages } from "./pages/help";
import { helpPath, STYLE_PATH } from "./pages/paths";
import { projectPath } from "./project";

export type SiteFile = readonly [path: string, content: string | Buffer];

const METADATA_FILES: Record<Language, string> = { en: "functions.json", zh: "functions-zh.json" };

export function metadataFiles(url: string): (readonly [path: string, json: string])[] {
  return LANGUAGES.map((language) => [
    METADATA_FILES[language],
    JSON.stringify(metadataOf(language, (name) => url + helpPath(language, name))),
  ]);
}

/** The manifest for an address, and all that it leads to apart from the add-in's page and scripts. */
export function addinFiles(url: string): SiteFile[] {
  const icons = readdirSync(projectPath("assets/icons")).filter((file) => file.endsWith(".png"));
  return [
    [MANIFEST_FILE, manifestAt(url)],
    ...metadataFiles(url),
    ...icons.map((file): SiteFile => [`icons/${file}`, readFileSync(projectPath("assets/icons", file))]),
    [STYLE_PATH, readFileSync(projectPath("src/hosts/site/pages/style.css"))],
    ...LANGUAGES.flatMap(helpPages),
  ];
}
