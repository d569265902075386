import { textField } from "../../core/fields/field";
import type { Text } from "../../core/messages/catalog";
import { nameKey } from "../../core/names";
import { asNamedSettings, type NamedSetting } from "../../tables/settings";
import { asOneList, rangeSetting, sourceOf } from "../functions/arguments/ranges";
import {
  nameOf,
  type Example,
  type Parameter,
  type RangeParameter,
  type SimulatedTableDeclaration,
  type TableCall,
} from "../functions/declaration";
import { bindGrids, readModel, requireSingleValue } from "./bind-tables";
import type { BoundTables, Reader, View } from "./family";
import { columnsOf } from "./results";

export function parametersOf({ tables }: Reader): RangeParameter[] {
  return Object.entries(tables).map(([name, { help, vocabulary, optional, hasNoIds, settingsOfName }]) => ({
    name,
    help,
    vocabulary,
    optional,
    settingsOfName,
    hasIds: optional && !hasNoIds,
  }));
}

export function singleSettings(call: Pick<TableCall, "settings">): NamedSetting[] {
  const settings = asNamedSettings(call.settings);
  settings.forEach(requireSingleValue);
  return settings;
}

/** A call's settings, and then its arguments after the tables, each as the setting of its name. */
export function settingsWithArguments(call: TableCall, parameters: readonly Parameter[]): NamedSetting[] {
  const given = parameters.flatMap((parameter) => {
    const name = nameOf(parameter);
    const grid = call.ranges[name];
    const byPosition = call.values.inputs.layersOf(name).find(({ tier }) => tier === "row");
    const source = grid ? asOneList(sourceOf(grid)) : byPosition?.source;
    return source ? { name, source } : [];
  });
  return singleSettings({ settings: [...call.settings, ...given] });
}

/** The tables among a call's arguments. A row of headers over a row of values gives settings. */
export function bindCall(reader: Reader, call: TableCall, settings = singleSettings(call)): BoundTables {
  const sources = Object.entries(call.ranges).map(([name, grid]) => [name, grid && { grid }] as const);
  return bindGrids(reader, Object.fromEntries(sources), settings, call.values.inputs.blanksArriveAsZero);
}

interface ViewFunction {
  readonly name: string;
  /** At most 128 characters. */
  readonly help: Text;
  readonly example: Example;
  /** Those that follow the tables. Each gives the setting of its name. */
  readonly parameters?: readonly Parameter[];
  /** For a family that takes ranges among its settings, or reads a row of headers in its own way. */
  readonly settingsOf?: (call: TableCall) => NamedSetting[];
}

/** The call with the ranges that its settings give for `names` among its tables. */
function withTablesNamed(call: TableCall, names: readonly string[]): TableCall {
  const given = names.map((name) => [name, rangeSetting(call, name)] as const);
  const settings = call.settings.filter((setting) => !("name" in setting && names.includes(nameKey(setting.name))));
  return { ...call, settings, ranges: { ...call.ranges, ...Object.fromEntries(given) } };
}

/** The cell function that takes a family's tables and settings, and spills one of its views. */
export function viewFunction<Model, Result>(
  family: Reader<Model>,
  view: View<Model, Result>,
  { settingsOf, parameters = [], ...described }: ViewFunction,
): SimulatedTableDeclaration {
  const reader = view.of.reader ?? family;
  const further = Object.entries(reader.tables).filter(([name]) => !Object.hasOwn(family.tables, name));
  const asSettings = further.map(([name, { title }]) => textField(name, title, { holds: "table" }));
  return {
    ...described,
    ...columnsOf(view),
    kind: "simulatedTable",
    parameters: [...parametersOf(family), ...parameters],
    vocabulary: reader.vocabulary.with(asSettings),
    async body(given, runtime) {
      const call = withTablesNamed(
        given,
        further.map(([name]) => name),
      );
      const settings = settingsOf?.(call) ?? settingsWithArguments(call, parameters);
      const { model } = readModel(reader, bindCall(reader, call, settings));
      return view.rows(await view.of.run(model, runtime, call.columns), call.columns);
    },
  };
}
