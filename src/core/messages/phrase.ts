import { fillPlaceholders, type Language, type Text } from "./catalog";

export type Param = string | number | Phrase | readonly Param[];

/** A message not yet worded. It is plain data, so it survives the trip from a worker. */
export interface Phrase {
  readonly code: string;
  readonly text: Text;
  readonly params: Readonly<Record<string, Param>>;
}

/** A text of a user interface, where a phrase is wanted. */
export function phraseOf(text: Text, params: Phrase["params"] = {}): Phrase {
  return { code: "", text, params };
}

export function isPhrase(value: object): value is Phrase {
  return "code" in value && "text" in value && "params" in value;
}

/** A phrase and all that it is made of. */
export function partsOf(param: Param): (string | number | Phrase)[] {
  if (typeof param !== "object") return [param];
  return "code" in param ? [param, ...Object.values(param.params).flatMap(partsOf)] : param.flatMap(partsOf);
}

const LIST_SEPARATOR: Record<Language, string> = { en: ", ", zh: "、" };
const DIGITS_SHOWN = 12;

export function word(message: Param, language: Language): string {
  if (typeof message === "string") return message;
  if (typeof message === "number") return String(Number(message.toPrecision(DIGITS_SHOWN)));
  if (!("code" in message)) return message.map((item) => word(item, language)).join(LIST_SEPARATOR[language]);
  return fillPlaceholders(message.text[language], (name) => word(message.params[name] ?? "", language));
}

const LONGEST_EXCERPT = 60;

/** A user's text as a message repeats it: on one line, and short enough for Excel's error tip. */
export function excerpt(text: string): string {
  const line = text.replace(/\p{Cc}+/gu, " ").trim();
  return line.length > LONGEST_EXCERPT ? `${line.slice(0, LONGEST_EXCERPT)}…` : line;
}
