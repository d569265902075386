import type { ReactElement } from "react";
import { LANGUAGES, translator, type Language } from "../../../core/messages/catalog";
import { SITE_TEXTS } from "../texts";
import { LANGUAGE_TAGS, OWN_NAMES } from "../../browser/languages";
import { MANIFEST_FILE } from "../manifest";
import { htmlOf } from "./document";
import { helpPath, PLAYGROUND_FOLDER } from "./paths";

interface Facts {
  readonly version: string;
  readonly hostsOfficeJs: boolean;
}

const MAC_FOLDER = "~/Library/Containers/com.microsoft.Excel/Data/Documents/wef";
const FORMULA_TO_TRY = "=EHP(1000, 300)";

function Introduction({ language, version, hostsOfficeJs }: Facts & { readonly language: Language }): ReactElement {
  const t = translator(SITE_TEXTS, language);
  return (
    <section id={language} lang={LANGUAGE_TAGS[language]}>
      <h2>{t("tagline")}</h2>
      <p>{t("summary")}</p>
      <p className="actions">
        <a href={MANIFEST_FILE} download="critsheet.xml">
          {t("download")}
        </a>
        <a href={`${PLAYGROUND_FOLDER}index.html?lang=${language}`}>{t("playground")}</a>
        <a href={helpPath(language)}>{t("functions")}</a>
      </p>
      <h3>{t("install")}</h3>
      <p>{t("installOnce")}</p>
      <dl className="list">
        <dt>Windows</dt>
        <dd>{t("onWindows")}</dd>
        <dt>Mac</dt>
        <dd>{t("onMac", { folder: MAC_FOLDER })}</dd>
        <dt>{t("web")}</dt>
        <dd>{t("onTheWeb")}</dd>
      </dl>
      <p>{t("firstStep", { formula: FORMULA_TO_TRY })}</p>
      <p className="aside">
        {t("version", { version })} {hostsOfficeJs && t("officeJsNotice")}
      </p>
    </section>
  );
}

export function landingPage(facts: Facts): string {
  return htmlOf(
    { title: "Critsheet", language: "en", root: "" },
    <>
      <header>
        <h1>
          <img src="icons/icon-64.png" width={32} height={32} alt="" /> Critsheet
        </h1>
        <a className="if-stacked" href="#zh" lang={LANGUAGE_TAGS.zh}>
          {OWN_NAMES.zh}
        </a>
      </header>
      <main className="columns">
        {LANGUAGES.map((language) => (
          <Introduction key={language} language={language} {...facts} />
        ))}
      </main>
    </>,
  );
}
