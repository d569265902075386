import { mountPane } from "../../pane/mount";
import type { HostSelfTest } from "../../pane/self-test/check";
import { displayLanguage, isDark } from "./environment";
import { ExcelWorkbook } from "./excel-workbook";
import { errorLog, pool } from "./functions/calculator";
import { ExcelCellErrors } from "./selected-error";
import { REGISTRY } from "../../families/catalog";

async function loadSelfTest(): Promise<HostSelfTest> {
  return (await import(/* webpackChunkName: "self-test" */ "./self-test")).EXCEL_SELF_TEST;
}

export function showPane(element: HTMLElement, startsHidden: boolean): void {
  const [workbook, language] = [new ExcelWorkbook(startsHidden), displayLanguage()];
  document.documentElement.lang = language;
  const cellErrors = new ExcelCellErrors(errorLog);
  const pane = mountPane(element, {
    workbook,
    pool,
    registry: REGISTRY,
    language,
    dark: isDark(),
    loadSelfTest,
    cellErrors,
  });
  // Excel raises no event when its theme changes.
  const followTheme = (): void => pane.update({ dark: isDark() });
  addEventListener("focus", followTheme);
  workbook.onSelectionChanged(followTheme);
}
