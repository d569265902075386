import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { Language } from "../../../core/messages/catalog";
import { LANGUAGE_TAGS } from "../../browser/languages";
import { STYLE_PATH } from "./paths";

interface Head {
  readonly title: string;
  readonly language: Language;
  /** The way from the page to the root of the site. */
  readonly root: string;
}

export function htmlOf({ title, language, root }: Head, body: ReactNode): string {
  return `<!doctype html>${renderToStaticMarkup(
    <html lang={LANGUAGE_TAGS[language]}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <link rel="icon" href={`${root}icons/icon-32.png`} />
        <link rel="stylesheet" href={root + STYLE_PATH} />
      </head>
      <body>{body}</body>
    </html>,
  )}`;
}
