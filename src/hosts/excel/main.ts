import { languageOfLocale, translator } from "../../core/messages/catalog";
import { displayLanguage, isEngineTooOld } from "./environment";
import { EXCEL_TEXTS } from "./texts";
import { loadCalculator, registerFunctions, type Registration } from "./functions/register";

/** The build fills it in, since reading it from the declarations would bring the whole engine into this script. */
declare const REGISTRATIONS: readonly Registration[];

/** office.js gives `addin` in a shared runtime, though its typings leave that out. */
interface ReadyInfo {
  readonly host: Office.HostType | null;
  readonly addin?: { readonly visibilityMode: string } | null;
}

const element = document.body.appendChild(Object.assign(document.createElement("div"), { id: "pane" }));
const t = translator(EXCEL_TEXTS, languageOfLocale(navigator.language));

function explain(text: string): void {
  element.textContent = "";
  element.append(Object.assign(document.createElement("p"), { role: "alert", textContent: text }));
}

function hostOfOfficeJs(): string {
  return new URL(document.querySelector<HTMLScriptElement>("script[src$='/office.js']")?.src ?? location.href).host;
}

async function start(): Promise<void> {
  if (typeof Office === "undefined") return explain(t("officeNotLoaded", { host: hostOfOfficeJs() }));
  registerFunctions(REGISTRATIONS);
  // Excel sends no call until Office is ready.
  if (isEngineTooOld())
    return Office.onReady().then(() => explain(translator(EXCEL_TEXTS, displayLanguage())("engineTooOld")));

  const [, ready] = await Promise.all([loadCalculator(), Office.onReady()]);
  const { host, addin }: ReadyInfo = ready;
  if (host !== Office.HostType.Excel) return explain(t("outsideExcel"));
  // A chunk of its own, so that the functions do not wait for it.
  const { showPane } = await import(/* webpackChunkName: "pane" */ "./pane");
  showPane(element, addin?.visibilityMode === "Hidden");
}

start().catch((thrown: unknown) => explain(t("paneNotLoaded", { reason: String(thrown) })));
