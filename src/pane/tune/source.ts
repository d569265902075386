import { useCallback, useMemo } from "react";
import { fingerprintOf } from "../../core/fingerprint";
import type { Failure } from "../../core/messages/problem";
import { fingerprintOfRows } from "../../runtime/batches/fingerprint";
import type { Running } from "../../runtime/tuning/subject";
import type { SheetTunable } from "../../runtime/tuning/tunable";
import { useRun, type Run } from "../work/run";

/** What a tool works on, as it was read at one time. */
export interface ToolInput {
  readonly tunable: SheetTunable;
  /** The settings and the mappings, which another tab edits. */
  readonly terms: string;
}

export interface RepeatableToolInput extends ToolInput {
  /** The same tables and rows as they now stand, wherever the selection has gone since. */
  readonly again: () => Promise<ToolInput>;
}

export interface Source {
  /** The last that was shown, for the forms to offer its fields and stats. */
  readonly offer: SheetTunable;
  /** As last read. Missing where there is nothing that could be run. */
  readonly shown: ToolInput | undefined;
  /** The fault that leaves nothing to run. */
  readonly fault: Failure | undefined;
  /** Reads the workbook afresh. Rejects with what stands in the way. */
  readonly read: () => Promise<RepeatableToolInput>;
}

/** A tool's results, and what they were found from. */
export interface ToolResult<Result> {
  readonly reading: RepeatableToolInput;
  readonly found: Result;
  /** The fingerprints of the inputs that they answer. */
  readonly inputs: Set<string>;
}

export interface Tool<Form, Result> extends Run<Form, ToolResult<Result>> {
  /** Takes the tables as they now stand for what the results describe, once those have been applied to them. */
  readonly acceptTables: () => Promise<void>;
}

interface ToolOptions {
  /** It works on every row, whichever are selected. */
  readonly takesWholeTable?: boolean;
}

export function useTool<Form, Result>(
  source: Source,
  form: Form,
  work: (tunable: SheetTunable, running: Running) => Promise<Result>,
  { takesWholeTable = false }: ToolOptions = {},
): Tool<Form, Result> {
  const inputsOf = useCallback(
    ({ tunable: { read }, terms }: ToolInput, typed?: Form): string => {
      const rows = read.map((each) => (takesWholeTable ? { ...each, rows: each.table.rows } : each));
      const places = read.map(({ table: { grid, area } }) => [grid.sheet, area.top, area.left]);
      return fingerprintOf([places, fingerprintOfRows(rows, terms + JSON.stringify(typed))]);
    },
    [takesWholeTable],
  );
  const { shown } = source;
  const run = useRun(
    async (typed, workplace): Promise<ToolResult<Result>> => {
      const reading = await source.read();
      return { reading, inputs: new Set([inputsOf(reading, typed)]), found: await work(reading.tunable, workplace) };
    },
    form,
    {
      hold: async ({ reading, inputs }, typed) => inputs.has(inputsOf(await reading.again(), typed)),
      shown: useMemo(() => shown && inputsOf(shown), [shown, inputsOf]),
    },
  );
  const acceptTables = async (): Promise<void> => {
    const { result, form: typed } = run.finished ?? {};
    result?.inputs.add(inputsOf(await result.reading.again(), typed));
    await run.freshness.confirm();
  };
  return { ...run, acceptTables: () => acceptTables().catch(() => undefined) };
}
