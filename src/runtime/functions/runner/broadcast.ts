import type { Inputs } from "../../../core/fields/inputs";
import { Values } from "../../../core/fields/values";
import type { Work } from "../../../core/work";
import { mapPaced } from "../../workers/map-paced";
import type { Language } from "../../../core/messages/catalog";
import { failureOf } from "../../../core/messages/problem";
import { badInput } from "../problems";
import type { Arguments } from "../arguments/read";
import type { Runtime, SimulatedDeclaration, ValueDeclaration } from "../declaration";
import type { Result, ResultCell } from "../hosting";
import { resultCell } from "./wording";

/** As many as a sheet has rows. */
const MOST_ELEMENTS = 1_048_576;
const MOST_SIMULATED_ELEMENTS = 200_000;
const ELEMENTS_BETWEEN_PAUSES = 1024;

function shapeWithin(inputs: Inputs, limit: number): { rows: number; columns: number } {
  const shape = inputs.shape();
  if (shape.rows * shape.columns > limit) throw badInput("spillTooLarge", { ...shape, limit });
  return shape;
}

export function* broadcast(
  declaration: ValueDeclaration,
  { inputs, ranges }: Arguments,
  language: Language,
): Work<Result> {
  const { rows, columns } = shapeWithin(inputs, MOST_ELEMENTS);
  const values = new Values(inputs);
  const elementAt = (row: number, column: number): ResultCell => {
    try {
      return resultCell(declaration.body(values.moveTo(row, column), ranges), language);
    } catch (thrown) {
      return resultCell(failureOf(thrown), language);
    }
  };
  const betweenPauses = declaration.slow ? 1 : ELEMENTS_BETWEEN_PAUSES;
  const result: Result = [];
  for (let row = 0, done = 0; row < rows; row++) {
    const line = new Array<ResultCell>(columns);
    for (let column = 0; column < columns; column++) {
      line[column] = elementAt(row, column);
      if (++done % betweenPauses === 0) yield done / (rows * columns);
    }
    result.push(line);
  }
  return result;
}

export async function broadcastSimulated(
  declaration: SimulatedDeclaration,
  inputs: Inputs,
  language: Language,
  runtime: Runtime,
): Promise<Result> {
  const { rows, columns } = shapeWithin(inputs, MOST_SIMULATED_ELEMENTS);
  const values = new Values(inputs);
  const elementAt = async (index: number): Promise<ResultCell> => {
    try {
      return resultCell(
        await declaration.body(values.moveTo(Math.floor(index / columns), index % columns), runtime),
        language,
      );
    } catch (thrown) {
      return resultCell(failureOf(thrown), language);
    }
  };
  const elements = await mapPaced(new Array<undefined>(rows * columns).keys(), elementAt, runtime.signal);
  return Array.from({ length: rows }, (_, row) => elements.slice(row * columns, (row + 1) * columns));
}
