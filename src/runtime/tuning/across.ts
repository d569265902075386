// One view of a family's tables at each of several values of a name, which changes in every row at once.
import { numberInText } from "../../core/fields/numbers";
import { valuesInSeries } from "../../core/fields/series";
import { constantSource } from "../../core/fields/source";
import { excerpt, type Phrase } from "../../core/messages/phrase";
import { Problem } from "../../core/messages/problem";
import type { ModelRead } from "../family/bind-tables";
import { readerOf, type BoundTables, type Simulation, type TableFamily, type View } from "../family/family";
import { simulate, viewNamed, viewsWith, type Finished, type ViewRequest } from "../family/results";
import { inParts } from "../family/sample";
import type { Column } from "../functions/declaration";
import { mapPaced } from "../workers/map-paced";
import type { Running } from "../workers/pool";
import { ALL, TableKnobs } from "./knobs";
import { badInput, phrase } from "./problems";
import { Trials } from "./trial";

const MOST_VALUES = 200;
const VALUES_IN_FLIGHT = 4;

interface Across {
  readonly name: string;
  /** As typed: `1, 30, 60` or `1..60`. */
  readonly values: string;
}

export function valuesAcross({ name, values }: Across): string[] {
  const check = (count: number): void => {
    if (count > MOST_VALUES) throw badInput("tooManyValuesAcross", { count, limit: MOST_VALUES });
  };
  const listed = valuesInSeries(values, check);
  check(listed.length);
  if (listed.length === 0) throw badInput("noValuesToSweep", { field: name });
  return listed;
}

type Results = readonly (readonly [value: number, result: unknown])[];

/** The rows of all the results under one header, each led by its value. */
function stacked(view: View, lead: Column, of: Simulation): View {
  const each = <Made extends object>(results: unknown, make: (result: unknown) => readonly Made[]): Made[] =>
    (results as Results).flatMap(([value, result]) => make(result).map((made) => ({ [lead.name]: value, ...made })));
  return {
    ...view,
    of,
    columns: [lead, ...view.columns],
    rows: (results, columns) => each(results, (result) => view.rows(result, columns)),
    records: view.records && ((results) => each(results, (result) => view.records?.(result) ?? [])),
    corner: undefined,
    chart: undefined,
    top: undefined,
  };
}

/** The family with views that show `Results`. */
function stackedFamily(family: TableFamily, show: string, lead: Column): TableFamily {
  const { of } = viewNamed(family, show);
  const ofAll: Simulation = {
    ...of,
    runsOf(results) {
      const runs = (results as Results).flatMap(([, result]) => of.runsOf?.(result) ?? []);
      return runs.length > 0 ? Math.max(...runs) : undefined;
    },
  };
  const views = viewsWith(family, show).map((name) => [name, stacked(viewNamed(family, name), lead, ofAll)] as const);
  return { ...family, views: Object.fromEntries(views) };
}

/** Every value meets the same luck. Rejects with a `Problem`. */
export async function simulateAcross(
  family: TableFamily,
  read: ModelRead,
  bound: BoundTables & ViewRequest,
  across: Across,
  running: Running,
): Promise<Finished> {
  const ofView = { ...family, ...readerOf(family, bound.show) };
  const field = new TableKnobs(ofView, bound, read.model).named(`${ALL}.${across.name}`);
  const values = valuesAcross(across).map((text) => {
    const value = numberInText(text, field.quantity)?.value;
    if (value === undefined) throw badInput("notANumber", { subject: across.name, text: excerpt(text) });
    return value;
  });
  const [trials, part] = [new Trials(ofView, bound, read.model), inParts(running, values.length)];
  const at = (value: number, what: Phrase): Phrase => phrase("atValue", { name: across.name, value, what });
  const simulateAt = async (value: number, index: number): Promise<Finished & { value: number }> => {
    try {
      const { model } = trials.with([{ field, to: value }], undefined);
      return { ...(await simulate(family, { model, doubts: [] }, bound, part(index))), value };
    } catch (thrown) {
      throw thrown instanceof Problem ? new Problem({ kind: thrown.kind, phrase: at(value, thrown.phrase) }) : thrown;
    }
  };
  const all = await mapPaced(values, simulateAt, running.signal, VALUES_IN_FLIGHT);
  // A view may have a column of that name already.
  const isTaken = viewNamed(family, bound.show).columns.some(({ name }) => name === across.name);
  const name = isTaken ? `${ALL}.${across.name}` : across.name;
  return {
    family: stackedFamily(family, bound.show, { name, zh: name }),
    model: read.model,
    show: bound.show,
    columns: bound.columns.length > 0 ? [name, ...bound.columns] : [],
    settings: [...bound.settings, { name: across.name, source: constantSource(across.values) }],
    result: all.map(({ value, result }) => [value, result] as const),
    doubts: [...read.doubts, ...all.flatMap(({ value, doubts }) => doubts.map((doubt) => at(value, doubt)))],
    warnings: all.flatMap(({ value, warnings }) => warnings.map((warning) => at(value, warning))),
  };
}
