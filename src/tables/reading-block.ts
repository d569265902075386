// How tables are read, as a block of settings that reads them in the same way.
import { numberInText } from "../core/fields/numbers";
import { nameInPlace } from "../core/fields/source";
import { spellName } from "../core/formula/parse";
import { excerpt } from "../core/messages/phrase";
import { nameKey } from "../core/names";
import type { Binding } from "./bind";
import { formulaOf, spellChoice, type Reading } from "./binding/mapping";
import { textOf } from "./cells";
import { ignoredIn, spellIgnored } from "./directives";
import { fieldOfHeader, unitOfHeaders } from "./headers";
import { isEmpty, isWords } from "./layout/row-kinds";
import { tableNameIn } from "./lookups";
import { badInput } from "./problems";
import type { NamedSetting } from "./settings";
import { columnNamed, type Table } from "./table";
import { UNITS } from "./units";

export interface NamedReading {
  /** As settings call it: `units` in `map.units.hp`. */
  readonly name: string;
  readonly table: Table;
  readonly binding: Binding;
}

type Line = [name: string, value: string];

/**
 * A column's unit passes over blanks and cells with a unit of their own, and a formula would not.
 * `undefined` if only the header can say how the column is read, and does. Throws a `Problem` if nothing can.
 */
function formulaFor({ field, choice }: Reading, { table, binding: { inputs } }: NamedReading): string | undefined {
  if ("formula" in choice) return choice.formula.replace(/^\s*=/, "").trim();
  const source = inputs.column(nameKey(choice.column))?.source;
  if (choice.unit === "plain" || field.kind !== "number" || !source) return formulaOf(choice);
  const cells = table.rows.map((_, position) => source.at(position, 0));
  const odd = cells.findIndex(
    (cell) => typeof cell === "string" && !isEmpty(cell) && numberInText(cell, field.quantity)?.hasUnit !== false,
  );
  if (odd >= 0) {
    const { names = [] } = columnNamed(table, choice.column) ?? {};
    const isHeadedSo = names.some((name) => fieldOfHeader(name, inputs.vocabulary) === field);
    if (isHeadedSo && unitOfHeaders(names) === choice.unit) return undefined;
    const subject = nameInPlace(choice.column, source.place?.(odd, 0));
    throw badInput("unitNotInBlock", { subject, text: excerpt(textOf(cells[odd])) });
  }
  const keepsBlanks = UNITS[choice.unit].convert(0) === 0;
  return keepsBlanks ? formulaOf(choice) : `IF(${spellName(choice.column)}=0,0,${formulaOf(choice)})`;
}

function linesOf(read: NamedReading): Line[] {
  const { name, binding } = read;
  const { id, where, ...chosen } = binding.mapping;
  const ignored = ignoredIn(chosen).filter((header) => columnNamed(read.table, header));
  // The order is kept, since the first numbered column that is named decides which rows there are.
  const targets = new Set([...Object.keys(binding.mapping), ...binding.readings.map(({ target }) => target)]);
  const mapped = [...targets].flatMap((target): Line[] => {
    if (target === "where" || target.startsWith("[")) return [];
    if (target === "id") return id ? [[`map.${name}.id`, spellChoice(id)]] : [];
    const reading = binding.readings.find((each) => each.target === target);
    const formula = reading ? formulaFor(reading, read) : "";
    return formula === undefined ? [] : [[`map.${name}.${target}`, formula]];
  });
  if (where) mapped.push([`where.${name}`, spellChoice(where)]);
  if (ignored.length > 0) mapped.push([`ignore.${name}`, spellIgnored(ignored)]);
  return mapped;
}

/** With those of `settings` that the mappings may lean on: names of the designer's own that are mapped, and places of tables. */
export function readingBlock(tables: readonly NamedReading[], settings: readonly NamedSetting[]): Line[] {
  const isOwnMapping = (setting: string): boolean => {
    const [prefix, ...rest] = nameKey(setting).split(".");
    const bare = tables.some(({ name }) => name === rest[0]) ? rest.slice(1) : rest;
    return (
      prefix === "map" && tables.some(({ binding }) => binding.inputs.variable(bare.join("."))?.isColumn === false)
    );
  };
  const others = settings.flatMap(({ name, source, grid }): Line[] => {
    const value = source.at(0, 0);
    return isOwnMapping(name) || (tableNameIn(name) && !grid && isWords(value)) ? [[name, textOf(value)]] : [];
  });
  return [...others, ...tables.flatMap(linesOf)];
}
