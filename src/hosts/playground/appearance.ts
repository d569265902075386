import { languageOfLocale, type Language } from "../../core/messages/catalog";

export interface Appearance {
  readonly language: Language;
  readonly dark: boolean;
}

/** From `?lang=zh&theme=dark`, or else from the browser. */
export function startingAppearance(): Appearance {
  const query = new URLSearchParams(location.search);
  const theme = query.get("theme");
  return {
    language: languageOfLocale(query.get("lang") ?? navigator.language),
    dark: theme === null ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark",
  };
}

/** Puts a choice in the address, so that it survives a reload. */
export function rememberAppearance({ language, dark }: Partial<Appearance>): void {
  const address = new URL(location.href);
  if (language !== undefined) address.searchParams.set("lang", language);
  if (dark !== undefined) address.searchParams.set("theme", dark ? "dark" : "light");
  history.replaceState(null, "", address);
}
