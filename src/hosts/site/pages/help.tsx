import { Fragment, type ReactElement, type ReactNode } from "react";
import { DECLARATIONS } from "../../../families/catalog";
import { nameOf, type Declaration, type Example } from "../../../runtime/functions/declaration";
import { signatureOf } from "../../../runtime/functions/help";
import { LANGUAGES, translator, type Language } from "../../../core/messages/catalog";
import { SITE_TEXTS } from "../texts";
import { LANGUAGE_TAGS, OWN_NAMES } from "../../browser/languages";
import { htmlOf } from "./document";
import { helpPath } from "./paths";
import { SettingForms, Settings } from "./settings";

const ROOT = "../../";
const DIGITS_SHOWN = 6;

interface Props {
  readonly declaration: Declaration;
  readonly language: Language;
}

function outcomeOf({ gives, within, column }: Example, language: Language): string {
  const t = translator(SITE_TEXTS, language);
  const exact = typeof gives === "number" ? Number(gives.toPrecision(DIGITS_SHOWN)) : gives;
  const value = within || exact !== gives ? t("about", { value: exact }) : exact;
  return column === undefined ? t("gives", { value }) : t("givesTable", { column, value });
}

function FunctionHelp({ declaration, language }: Props): ReactElement {
  const t = translator(SITE_TEXTS, language);
  const { name, help, parameters, example } = declaration;
  return (
    <>
      <h1>{name}</h1>
      <p>{help[language]}</p>
      <pre>{signatureOf(declaration)}</pre>
      <dl className="list">
        {parameters.map((parameter) => (
          <Fragment key={nameOf(parameter)}>
            <dt>
              <code>{nameOf(parameter)}</code>
            </dt>
            <dd>
              {parameter.help[language]} {parameter.optional && <span className="aside">{t("optional")}</span>}
            </dd>
          </Fragment>
        ))}
        <dt>
          <code>…</code>
        </dt>
        <dd>
          <a href={`${ROOT}${helpPath(language)}#settings`}>{t("anySettings")}</a>
        </dd>
      </dl>
      <h2>{t("example")}</h2>
      <pre className="copyable">{example.formula}</pre>
      <p>{outcomeOf(example, language)}</p>
      {"columns" in declaration && (
        <>
          <h2>{t("columns")}</h2>
          <ul className="names">
            {declaration.columns.map((column) => (
              <li key={column.name}>
                <code>{column.name}</code> {language === "zh" && column.zh}
              </li>
            ))}
          </ul>
        </>
      )}
      <Settings declaration={declaration} language={language} />
    </>
  );
}

function FunctionList({ language }: Pick<Props, "language">): ReactElement {
  const t = translator(SITE_TEXTS, language);
  return (
    <>
      <h1>{t("functions")}</h1>
      <p>{t("conventions")}</p>
      <dl className="list">
        {DECLARATIONS.map(({ name, help }) => (
          <Fragment key={name}>
            <dt>
              <a href={ROOT + helpPath(language, name)}>{name}</a>
            </dt>
            <dd>{help[language]}</dd>
          </Fragment>
        ))}
      </dl>
      <SettingForms language={language} />
    </>
  );
}

function page(language: Language, name: string | undefined, content: ReactNode): [path: string, html: string] {
  const t = translator(SITE_TEXTS, language);
  const body = (
    <>
      <header className="narrow">
        <a href={ROOT + helpPath(language)}>Critsheet · {t("functions")}</a>
        {LANGUAGES.filter((other) => other !== language).map((other) => (
          <a key={other} href={ROOT + helpPath(other, name)} lang={LANGUAGE_TAGS[other]}>
            {OWN_NAMES[other]}
          </a>
        ))}
      </header>
      <main className="narrow">{content}</main>
    </>
  );
  return [
    helpPath(language, name),
    htmlOf({ title: `${name ?? t("functions")} – Critsheet`, language, root: ROOT }, body),
  ];
}

/** The list of functions, and a page for each. They hold no script. */
export function helpPages(language: Language): [path: string, html: string][] {
  return [
    page(language, undefined, <FunctionList language={language} />),
    ...DECLARATIONS.map((declaration) =>
      page(language, declaration.name, <FunctionHelp declaration={declaration} language={language} />),
    ),
  ];
}
