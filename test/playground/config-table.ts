import { rowsXml, xlsxParts, zipParts } from "../support/xlsx";

const OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const DRAWING = "http://schemas.openxmlformats.org/drawingml/2006";
const X14 =
  'xmlns:x14="http://schemas.microsoft.com/office/spreadsheetml/2009/9/main" xmlns:xm="http://schemas.microsoft.com/office/excel/2006/main"';

function links(...each: [kind: string, target: string][]): string {
  const items = each.map(
    ([kind, target]) => `<Relationship Id="${kind}" Type="${OFFICE}/${kind}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${items.join("")}</Relationships>`;
}

const text = (cell: string, value: string, style = 0) =>
  `<c r="${cell}" s="${style}" t="inlineStr"><is><t>${value}</t></is></c>`;
const SKILLS = [
  ["slash", 100],
  ["bolt", 300],
  ["aura", 50],
  ["nova", 400],
  ["kick", 200],
] as const;

function skillRow([id, atk]: (typeof SKILLS)[number], index: number): string {
  const row = index + 3;
  const shared = index === 0 ? '<f t="shared" si="0" ref="D3:D7">B3*Const!$B$1+Const!B2</f>' : '<f t="shared" si="0"/>';
  const attributes =
    { bolt: ' ht="30" customHeight="1"', aura: ' hidden="1"', kick: ' s="2" customFormat="1"' }[id] ?? "";
  const name = id === "slash" ? `<c r="A${row}" t="s"><v>0</v></c>` : text(`A${row}`, id);
  const damage = `<c r="D${row}" s="3">${shared}<v>${atk * 2 + (index === 0 ? 5 : 0)}</v></c>`;
  return `<row r="${row}"${attributes}>${name}<c r="B${row}" s="${id === "nova" ? 2 : 0}"><v>${atk}</v></c><c r="C${row}" s="4"/>${damage}</row>`;
}

const corner = (name: string, column: number, row: number) =>
  `<xdr:${name}><xdr:col>${column}</xdr:col><xdr:colOff>0</xdr:colOff><xdr:row>${row}</xdr:row><xdr:rowOff>0</xdr:rowOff></xdr:${name}>`;

/** A small workbook with one of everything that must follow its cells. The skills are in Skills!A3:D7, and "nova" is marked. */
export const CONFIG_PARTS: Record<string, string> = {
  ...xlsxParts({
    strings: ["<r><rPr><b/></rPr><t>sl</t></r><r><t>ash</t></r>"],
    styles: `<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="12"/><color theme="0"/><name val="Arial"/></font></fonts>
      <fills count="4"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>
      <fill><patternFill patternType="solid"><fgColor theme="4" tint="-0.249977111117893"/></patternFill></fill><fill><patternFill patternType="solid"><fgColor indexed="13"/></patternFill></fill></fills>
      <borders count="2"><border/><border><bottom style="medium"><color rgb="FFFF0000"/></bottom></border></borders>
      <cellXfs count="5"><xf/><xf fontId="1" fillId="2" borderId="1"><alignment horizontal="center" wrapText="1"/><protection locked="0"/></xf><xf fillId="3"/><xf numFmtId="2"/><xf numFmtId="49"/></cellXfs>
      <dxfs count="1"><dxf><font><b/></font></dxf></dxfs>`,
    sheets: [
      {
        name: "Skills",
        before: `<dimension ref="A1:D9"/><sheetViews><sheetView tabSelected="1" workbookViewId="0"><pane ySplit="2" topLeftCell="A3" state="frozen"/></sheetView></sheetViews>
          <cols><col min="1" max="1" width="20" customWidth="1"/><col min="3" max="3" width="9" style="4"/><col min="6" max="6" width="9" hidden="1"/></cols>`,
        rows:
          `<row r="1">${text("A1", "All skills", 1)}</row><row r="2">${["id", "atk", "code", "damage"].map((label, at) => text(`${"ABCD"[at]}2`, label, 1)).join("")}</row>` +
          SKILLS.map(skillRow).join("") +
          '<row r="9"><c r="B9"><f>SUM(B3:B7)</f><v>1050</v></c><c r="D9"><f t="array" ref="D9">SUM(B3:B7*D3:D7)</f><v>605500</v></c></row>',
        after: `<autoFilter ref="A2:D7"/><mergeCells count="1"><mergeCell ref="A1:B1"/></mergeCells>
          <conditionalFormatting sqref="B3:B7"><cfRule type="expression" dxfId="0" priority="1"><formula>$D3&gt;Const!$B$2</formula></cfRule></conditionalFormatting>
          <dataValidations count="1"><dataValidation type="list" sqref="A6"><formula1>Bosses!$A$2:$A$3</formula1></dataValidation></dataValidations>
          <hyperlinks><hyperlink ref="A6" location="Const!B1"/></hyperlinks><rowBreaks count="1" manualBreakCount="1"><brk id="5" max="16383" man="1"/></rowBreaks>
          <drawing xmlns:r="${OFFICE}" r:id="drawing"/><legacyDrawing xmlns:r="${OFFICE}" r:id="vmlDrawing"/>
          <extLst><ext uri="{05C60535-1F16-4fd2-B633-F4F36F0B64E0}" ${X14}><x14:sparklineGroups><x14:sparklineGroup><x14:colorSeries rgb="FF376092"/>
          <x14:sparklines><x14:sparkline><xm:f>Skills!B6:D6</xm:f><xm:sqref>E6</xm:sqref></x14:sparkline></x14:sparklines></x14:sparklineGroup></x14:sparklineGroups></ext></extLst>`,
      },
      {
        name: "Const",
        rows:
          rowsXml([
            ["scale", 2],
            ["bonus", 5],
          ]) +
          `<row r="9"><c r="C9"><f>Nova+SUM(Skills!B3:B4)</f><v>800</v></c><c r="D9"><f>SUM(Foes[hp])</f><v>1200</v></c>
          <c r="E9" cm="1"><f t="array" ref="E9:E10">Bosses!B2:B3*2</f><v>1000</v></c></row><row r="10"><c r="E10"><v>1400</v></c></row>`,
      },
      {
        name: "Bosses",
        rows: rowsXml([
          ["id", "hp", "def"],
          ["ogre", 500, 5],
          ["lich", 700, 9],
        ]),
        after: `<tableParts count="1"><tablePart xmlns:r="${OFFICE}" r:id="table"/></tableParts>`,
      },
      { name: "Secret", rows: rowsXml([["key"]]), state: "veryHidden" },
    ],
  }),
  "xl/worksheets/_rels/sheet1.xml.rels": links(
    ["drawing", "../drawings/drawing1.xml"],
    ["vmlDrawing", "../drawings/vmlDrawing1.vml"],
    ["comments", "../comments1.xml"],
  ),
  "xl/worksheets/_rels/sheet3.xml.rels": links(["table", "../tables/table1.xml"]),
  "xl/drawings/_rels/drawing1.xml.rels": links(["chart", "../charts/chart1.xml"]),
  "xl/comments1.xml": `<comments ${MAIN}><authors><author>a</author></authors><commentList><comment ref="A6" authorId="0"><text><t>too strong</t></text></comment></commentList></comments>`,
  "xl/drawings/vmlDrawing1.vml": `<xml xmlns:v="urn:schemas-microsoft-com:vml" xmlns:x="urn:schemas-microsoft-com:office:excel"><v:shape type="#_x0000_t202"><v:textbox><br></v:textbox>
    <x:ClientData ObjectType="Note"><x:Anchor>1, 15, 4, 10, 3, 15, 8, 4</x:Anchor><x:Row>5</x:Row><x:Column>0</x:Column></x:ClientData></v:shape></xml>`,
  "xl/drawings/drawing1.xml": `<xdr:wsDr xmlns:xdr="${DRAWING}/spreadsheetDrawing" xmlns:a="${DRAWING}/main"><xdr:twoCellAnchor>${corner("from", 6, 3)}${corner("to", 10, 12)}
    <xdr:graphicFrame><a:graphic><a:graphicData uri="${DRAWING}/chart"><c:chart xmlns:c="${DRAWING}/chart" xmlns:r="${OFFICE}" r:id="chart"/></a:graphicData></a:graphic></xdr:graphicFrame><xdr:clientData/></xdr:twoCellAnchor></xdr:wsDr>`,
  "xl/charts/chart1.xml": `<c:chartSpace xmlns:c="${DRAWING}/chart"><c:chart><c:plotArea><c:barChart><c:ser><c:val><c:numRef><c:f>Skills!$B$3:$B$7</c:f></c:numRef></c:val></c:ser></c:barChart></c:plotArea></c:chart></c:chartSpace>`,
  "xl/tables/table1.xml": `<table ${MAIN} id="1" name="Foes" displayName="Foes" ref="A1:C3"><autoFilter ref="A1:C3"/><tableColumns count="3"><tableColumn id="1" name="id"/><tableColumn id="2" name="hp"/><tableColumn id="3" name="def"/></tableColumns></table>`,
  "xl/pivotCache/pivotCacheDefinition1.xml": `<pivotCacheDefinition ${MAIN}><cacheSource type="worksheet"><worksheetSource ref="A2:D7" sheet="Skills"/></cacheSource></pivotCacheDefinition>`,
};

CONFIG_PARTS["xl/workbook.xml"] = CONFIG_PARTS["xl/workbook.xml"]!.replace(
  "<sheets>",
  "<bookViews><workbookView/></bookViews><sheets>",
).replace(
  "</workbook>",
  `<definedNames><definedName name="_xlnm.Print_Area" localSheetId="0">Skills!$A$1:$D$9</definedName><definedName name="Nova">Skills!$B$6</definedName>
  <definedName name="Bonus" localSheetId="1">Const!$B$2</definedName></definedNames></workbook>`.replaceAll(
    "$",
    "$$$$",
  ),
);
CONFIG_PARTS["xl/_rels/workbook.xml.rels"] = CONFIG_PARTS["xl/_rels/workbook.xml.rels"]!.replace(
  "</Relationships>",
  `<Relationship Id="pivot" Type="${OFFICE}/pivotCacheDefinition" Target="pivotCache/pivotCacheDefinition1.xml"/></Relationships>`,
);

export const CONFIG_TABLE = zipParts(CONFIG_PARTS);
