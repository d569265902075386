import { FileWorkbook } from "../../src/files/file-workbook";
import { readBook } from "../../src/files/read";
import { BookCalculation } from "../../src/hosts/calculation/book-calculation";
import { parseArea } from "../../src/tables/address";
import { cellAt } from "../../src/tables/cells";
import { functions } from "../support/evaluate";
import { escapeXml, xlsxParts, zipParts } from "../support/xlsx";

/** LibreOffice opens no workbook without them. */
const CONTENT_TYPES = `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/>
</Types>`;

function cellXml(address, cell) {
  const [formula, value, filled] = Array.isArray(cell) ? cell : [undefined, cell];
  const ref = filled ?? (formula?.includes("_xldudf_") ? address : undefined);
  const array = ref ? ` t="array" ref="${ref.replace(/[{}]/g, "")}"` : "";
  const type = typeof value === "boolean" ? "b" : typeof value !== "string" ? "n" : /^#/.test(value) ? "e" : "str";
  const content = [
    formula === "TABLE"
      ? `<f t="dataTable" ref="${ref.slice(1, -1)}" r1="A1"/>`
      : formula
        ? `<f${array}>${escapeXml(formula)}</f>`
        : "",
    value === undefined ? "" : `<v>${escapeXml(String(type === "b" ? Number(value) : value))}</v>`,
  ];
  const marks = `${ref && !ref.startsWith("{") ? ' cm="1"' : ""}${type === "n" ? "" : ` t="${type}"`}`;
  return `<c r="${address}"${marks}>${content.join("")}</c>`;
}

function rowsXml(cells) {
  const rows = [];
  for (const [address, cell] of Object.entries(cells)) {
    const { top, left } = parseArea(address);
    (rows[top] ??= [])[left] = cellXml(address, cell);
  }
  return rows.map((line, row) => `<row r="${row + 1}">${line.join("")}</row>`).join("");
}

/**
 * A workbook whose first sheet, S, has `cells` by address. A formula is `[text, saved result, range filled]`, with the
 * range in braces for Ctrl+Shift+Enter. A name may end in `@` and the index of its sheet. The table is called T.
 */
export function bookBytes(cells, { others = {}, names = {}, table = undefined, calcPr = "", after = "" } = {}) {
  const sheets = Object.entries({ S: cells, ...others }).map(([name, each]) => ({ name, rows: rowsXml(each), after }));
  const parts = xlsxParts({ sheets });
  const defined = Object.entries(names).map(([key, formula]) => {
    const [name, sheet] = key.split("@");
    return `<definedName name="${name}"${sheet ? ` localSheetId="${sheet}"` : ""}>${escapeXml(formula)}</definedName>`;
  });
  const settings = `${defined.length > 0 ? `<definedNames>${defined.join("")}</definedNames>` : ""}${calcPr && `<calcPr ${calcPr}/>`}`;
  parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace("</sheets>", () => `</sheets>${settings}`);
  parts["[Content_Types].xml"] = CONTENT_TYPES;
  if (table) {
    const columns = table.columns.map((name) => `<tableColumn name="${name}"/>`).join("");
    parts["xl/worksheets/_rels/sheet1.xml.rels"] =
      '<Relationships><Relationship Id="t" Type="x/table" Target="../t.xml"/></Relationships>';
    parts["xl/t.xml"] = `<table displayName="T" ref="${table.ref}"><tableColumns>${columns}</tableColumns></table>`;
  }
  return zipParts(parts);
}

/** Of the first sheet. An error is its code. */
export function valuesIn({ sheets: [sheet] }, addresses) {
  const cells = addresses
    .split(" ")
    .map(parseArea)
    .map(({ top, left }) => cellAt(sheet, top, left));
  return cells.map((cell) => cell?.error ?? cell);
}

/** Opens a workbook as a command does, without a file. */
export async function opened(bytes, scope = undefined) {
  const workbook = new FileWorkbook(readBook(bytes, "book.xlsx"));
  const calculation = new BookCalculation(workbook, functions, "en");
  await calculation.update(scope);
  return {
    calculation,
    values: (addresses) => valuesIn(workbook.current(), addresses),
    async enter(address, value, sheet = "S") {
      const { top, left } = parseArea(address);
      workbook.sheet(sheet).enter(top, left, value);
      await calculation.update();
    },
  };
}
