import { parseArgs } from "node:util";
import { Help, type Command } from "commander";
import { fillPlaceholders, languageOfLocale, LANGUAGES, type Language } from "../../core/messages/catalog";
import { COMMANDER_TEXTS } from "./usage";
import { widthOfText } from "../../core/format";

/** Found before the arguments are parsed, since help and complaints about them are worded in it too. */
export function languageOf(args: readonly string[], { LC_ALL, LC_MESSAGES, LANG }: NodeJS.ProcessEnv): Language {
  const { lang } = parseArgs({ args: [...args], options: { lang: { type: "string" } }, strict: false }).values;
  const locale = LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return LANGUAGES.find((language) => language === lang) ?? languageOfLocale(locale);
}

function patternOf(template: string): RegExp {
  const literal = template.replace(/[.?()]/g, "\\$&");
  return new RegExp(`^${fillPlaceholders(literal, (name) => `(?<${name}>.*?)`)}$`);
}

function translatedLine(line: string, language: Language): string {
  for (const text of Object.values(COMMANDER_TEXTS)) {
    const match = patternOf(text.en).exec(line);
    if (match) return fillPlaceholders(text[language], (name) => match.groups?.[name] ?? "");
  }
  return line;
}

/** Commander has no catalogue of its own, so what it writes is translated on the way out. Later subcommands inherit this. */
export function speak(program: Command, language: Language): Command {
  const translated = (text: string): string => text.replace(/.+/g, (line) => translatedLine(line, language));
  return program.configureOutput({ outputError: (text, write) => write(translated(text)) }).configureHelp({
    displayWidth: widthOfText,
    styleTitle: translated,
    optionDescription: (option) => translated(new Help().optionDescription(option)),
  });
}
