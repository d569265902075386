export const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

/** One text in every language. `{name}` marks a parameter. */
export type Text = Readonly<Record<Language, string>>;
export type Catalog = Readonly<Record<string, Text>>;

type PlaceholdersOf<Template> = Template extends `${string}{${infer Name}}${infer Rest}`
  ? Name | PlaceholdersOf<Rest>
  : never;

/** The arguments that a text needs after its code: none, or one object with every placeholder. */
export type ParamsFor<Entry extends Text, Value> = [PlaceholdersOf<Entry["en"]>] extends [never]
  ? []
  : [params: Record<PlaceholdersOf<Entry["en"]>, Value>];

export function fillPlaceholders(template: string, valueOf: (name: string) => string): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => valueOf(name));
}

/** Any Chinese locale tag reads Chinese; everything else reads English. */
export function languageOfLocale(locale: string | undefined): Language {
  return /^zh/i.test(locale ?? "") ? "zh" : "en";
}

export type Translate<Texts extends Catalog> = <Code extends keyof Texts & string>(
  code: Code,
  ...params: ParamsFor<Texts[Code], string | number>
) => string;

/** Words the texts of a user interface, which are shown at once and never cross a worker boundary. */
export function translator<Texts extends Catalog>(texts: Texts, language: Language): Translate<Texts> {
  return (code, ...[params]) => {
    const values: Record<string, string | number> = params ?? {};
    return fillPlaceholders(texts[code]?.[language] ?? code, (name) => String(values[name]));
  };
}
