import {
  UniverRenderEnginePlugin,
  UniverFormulaEnginePlugin,
  UniverSheetsFormulaPlugin,
  UniverSheetsNumfmtPlugin,
  UniverSheetsPlugin,
} from "@univerjs/preset-sheets-core";
import enUS from "@univerjs/preset-sheets-core/locales/en-US";
import { UniverSheetsFilterPlugin } from "@univerjs/preset-sheets-filter";
import { UniverSheetsSortPlugin } from "@univerjs/preset-sheets-sort";
import { createUniver, LocaleType } from "@univerjs/presets";

/** Stands in for `createGrid`: the playground's model, with nothing that draws. */
export function createGrid() {
  const { univer, univerAPI } = createUniver({
    locale: LocaleType.EN_US,
    locales: { [LocaleType.EN_US]: enUS },
    presets: [],
    plugins: [
      UniverRenderEnginePlugin,
      UniverFormulaEnginePlugin,
      [UniverSheetsPlugin, { isRowStylePrecedeColumnStyle: true }],
      UniverSheetsNumfmtPlugin,
      UniverSheetsFormulaPlugin,
      UniverSheetsFilterPlugin,
      UniverSheetsSortPlugin,
    ],
  });
  return [univerAPI, univer.__getInjector()];
}
