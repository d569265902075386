import { UniverSheetsCorePreset } from "@univerjs/preset-sheets-core";
import "@univerjs/preset-sheets-core/lib/index.css";
import enUS from "@univerjs/preset-sheets-core/locales/en-US";
import zhCN from "@univerjs/preset-sheets-core/locales/zh-CN";
import { UniverSheetsFilterPreset } from "@univerjs/preset-sheets-filter";
import "@univerjs/preset-sheets-filter/lib/index.css";
import filterEnUS from "@univerjs/preset-sheets-filter/locales/en-US";
import filterZhCN from "@univerjs/preset-sheets-filter/locales/zh-CN";
import { UniverSheetsSortPreset } from "@univerjs/preset-sheets-sort";
import "@univerjs/preset-sheets-sort/lib/index.css";
import sortEnUS from "@univerjs/preset-sheets-sort/locales/en-US";
import sortZhCN from "@univerjs/preset-sheets-sort/locales/zh-CN";
import {
  createUniver,
  mergeLocales,
  LocaleType,
  type FUniver,
  type ILanguagePack,
  type Injector,
} from "@univerjs/presets";
import type { Language } from "../../../core/messages/catalog";
import type { Appearance } from "../appearance";
import { PLAYGROUND_TEXTS } from "../texts";
import { roundNumbersToFit } from "./general-numbers";
import { dropUnsavableChoices, MENU, putSortAndFilterFirst } from "./menus";
import { mendCustomSort } from "./sort-dialog";

export const LOCALES: Record<Language, LocaleType> = { en: LocaleType.EN_US, zh: LocaleType.ZH_CN };

/** In a narrower window the zoom slider covers the sheets' tabs. */
const WIDTH_FOR_ZOOM_SLIDER = 1000;

/** Univer's question offers to sort the selected cells alone, which the playground never does. Nor does it sort a header. */
function withOwnQuestion({ "sheets-sort-ui": texts }: typeof sortEnUS, language: Language): ILanguagePack {
  const dialog = {
    ...texts.dialog,
    "sort-reminder-desc": PLAYGROUND_TEXTS.sortWhich[language],
    "sort-reminder-no": PLAYGROUND_TEXTS.sortSelected[language],
    "sort-reminder-ext": PLAYGROUND_TEXTS.sortAll[language],
    "first-row-check": PLAYGROUND_TEXTS.sortKeepsFirst[language],
  };
  return { "sheets-sort-ui": { ...texts, dialog } };
}

export function createGrid(container: HTMLElement, { language, dark }: Appearance): [FUniver, Injector] {
  dropUnsavableChoices();
  roundNumbersToFit();
  mendCustomSort();
  const { univer, univerAPI } = createUniver({
    locale: LOCALES[language],
    locales: {
      [LocaleType.EN_US]: mergeLocales(enUS as ILanguagePack, filterEnUS, withOwnQuestion(sortEnUS, "en")),
      [LocaleType.ZH_CN]: mergeLocales(zhCN as ILanguagePack, filterZhCN, withOwnQuestion(sortZhCN, "zh")),
    },
    darkMode: dark,
    presets: [
      UniverSheetsCorePreset({
        container,
        ribbonType: "simple",
        footer: { zoomSlider: innerWidth >= WIDTH_FOR_ZOOM_SLIDER },
        menu: MENU,
        // Game tables keep many numbers as text on purpose.
        sheets: { disableForceStringAlert: true, disableForceStringMark: true, isRowStylePrecedeColumnStyle: true },
        disableTextFormatAlert: true,
        disableTextFormatMark: true,
      }),
      UniverSheetsFilterPreset(),
      UniverSheetsSortPreset(),
    ],
  });
  putSortAndFilterFirst(univer.__getInjector());
  return [univerAPI, univer.__getInjector()];
}
