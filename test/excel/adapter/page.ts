// The adapter alone in a page, so that tests in Node can call it.
import { ExcelWorkbook } from "../../../src/hosts/excel/excel-workbook";
import { Problem } from "../../../src/core/messages/problem";

declare const heard: (event: string, ...args: unknown[]) => void;

let workbook: ExcelWorkbook;
let unsubscribes: (() => void)[] = [];

export const adapterPage = {
  async open(startsHidden: boolean) {
    await Office.onReady();
    unsubscribes.forEach((unsubscribe) => unsubscribe());
    workbook = new ExcelWorkbook(startsHidden);
    unsubscribes = [
      workbook.onSelectionChanged(() => heard("onSelectionChanged")),
      workbook.onWaitingForEdit((waiting) => heard("onWaitingForEdit", waiting)),
    ];
    await workbook.sheetNames();
  },

  /** JSON crosses far faster than Playwright's own serialisation. */
  async call(method: string, json: string) {
    try {
      return JSON.stringify({ value: await Reflect.get(workbook, method).apply(workbook, JSON.parse(json)) });
    } catch (thrown) {
      return JSON.stringify(thrown instanceof Problem ? { failure: thrown } : { fault: String(thrown) });
    }
  },
};

Object.assign(window, { adapterPage });
