import { DECLARATIONS } from "../../src/families/catalog";
import { placesOf, rowsOf, textOf } from "./pages";

const FIGURE = String.raw`-?\d+(?:,\d{3})*(?:\.\d+)?%?`;
const FIGURES = String.raw`#VALUE!|#N/A|${FIGURE}(?:, ${FIGURE})*`;
const SAID_AFTER = new RegExp(`^ (?:gives|得) (${FIGURES})(?![.,]?\\d| as its first)`);
const SAID_IN_NEXT_CELL = new RegExp(`^(${FIGURES})(?:$|\\. | bits)`);
const SAID_EXIT = /#.*(?:exits with|退出码为) (\d)/;

const callsOurs = (text) => text.startsWith("=") && DECLARATIONS.some(({ name }) => text.includes(`${name}(`));

function inlineFormula({ node, next, outer }) {
  const standsAlone = outer.node.type === "tableCell" && outer.node.children.length === 1;
  const said = standsAlone ? SAID_IN_NEXT_CELL.exec(textOf(outer.next)) : SAID_AFTER.exec(textOf(next));
  const leadsToTable = outer.node.type === "paragraph" && /^[^.。]*[:：]$/.test(textOf(next));
  return { formula: node.value, figures: said?.[1].split(", "), rows: leadsToTable ? rowsOf(outer.next) : undefined };
}

function blockFormulas({ node, next }) {
  const formulas = node.value.split(/\n(?==)/).filter(callsOurs);
  // A table under a formula shows its result, unless it explains the columns or settings instead.
  const rows = rowsOf(next);
  const showsResult = formulas.length === 1 && rows && /^[a-z]/.test(rows[0][0]);
  return formulas.map((formula) => ({ formula, rows: showsResult ? rows : undefined }));
}

/** Each formula of a page, with the `figures` or the `rows` that the page says it gives. */
export function formulasOf(page) {
  return placesOf(page).flatMap((place) => {
    if (place.node.type === "code") return blockFormulas(place);
    return place.node.type === "inlineCode" && callsOurs(place.node.value) ? [inlineFormula(place)] : [];
  });
}

function commandOf(line, shown?) {
  const words = [...line.replace(/\s+#.*/, "").matchAll(/'([^']*)'|"([^"]*)"|(\S+)/g)];
  return {
    line,
    words: words.map(([, single, double, bare]) => single ?? double ?? bare),
    exitCode: Number(SAID_EXIT.exec(line)?.[1] ?? 0),
    shown: shown?.type === "code" && shown.lang === "text" ? shown.value.split("\n") : [],
  };
}

/** Each line of a page's shell blocks, with the exit code and the lines of output that the page promises. */
export function commandsOf(page) {
  return placesOf(page)
    .filter(({ node }) => node.type === "code" && node.lang === "sh")
    .flatMap(({ node, next }) =>
      node.value
        .replaceAll(/\\\n/g, "")
        .split("\n")
        .filter((line) => /^[^#\s]/.test(line))
        .map((line) => commandOf(line, next)),
    );
}

/** The commands that a page names within a sentence, where they may hold placeholders. */
export function mentionsOf(page) {
  return placesOf(page)
    .filter(({ node }) => node.type === "inlineCode" && /^(critsheet|npm) /.test(node.value))
    .map(({ node }) => commandOf(node.value));
}
