import { createRoot } from "react-dom/client";
import { hostedFunctions, exampleSheets, REGISTRY } from "../../families/catalog";
import { mountPane } from "../../pane/mount";
import { browserPool } from "../browser/pool";
import { startingAppearance } from "./appearance";
import { Frame } from "./frame/frame";
import { openDroppedFiles, saveWithControlS, switchFocusWithF6 } from "./gestures";
import { Page } from "./page";
import { Spreadsheet } from "./univer/spreadsheet";

declare global {
  interface Window {
    /** For the browser's console and for tests, since the grid is drawn on a canvas. Set once a workbook is shown. */
    critsheet?: Spreadsheet;
  }
}

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

const appearance = startingAppearance();
const pool = browserPool();
const spreadsheet = new Spreadsheet(element("grid"), hostedFunctions(pool), appearance);
const page = new Page(
  {
    spreadsheet,
    exampleSheets,
    mountPane: (workbook, current) => mountPane(element("pane"), { workbook, pool, registry: REGISTRY, ...current }),
  },
  appearance,
);

for (const id of ["frame", "pane"]) element(id).addEventListener("pointerdown", () => void spreadsheet.finishEditing());
switchFocusWithF6(spreadsheet, element("pane"));
saveWithControlS(() => void page.save());
openDroppedFiles((files) => void page.open(files));
addEventListener("beforeunload", (event) => spreadsheet.edited && event.preventDefault());
for (const leaving of ["beforeunload", "visibilitychange"]) addEventListener(leaving, () => page.keepUnsavedWork());
createRoot(element("frame"), { identifierPrefix: "frame" }).render(<Frame page={page} pane={element("pane")} />);
void page.start().then(() => (window.critsheet = spreadsheet));
