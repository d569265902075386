import { useEffect, useState } from "react";
import type { Running } from "../../runtime/tuning/subject";
import type { SheetTunable } from "../../runtime/tuning/tunable";
import { useTabShown } from "../context";
import { useRun, type Run } from "../work/run";

export interface Reading {
  readonly tunable: SheetTunable;
  /** Whether the settings, which another tab edits, are still those that it was read with. */
  readonly hasSameSettings: () => Promise<boolean>;
}

/** What a tool works on. */
export interface Source {
  /** The last that was shown, for the forms to offer its fields and stats. */
  readonly offer: SheetTunable;
  /** As last read. Missing where there is nothing that could be run. */
  readonly shown: SheetTunable | undefined;
  /** Reads the workbook afresh, since no host tells of an edit to a cell. Rejects with what stands in the way. */
  readonly read: () => Promise<Reading>;
}

/** A tool's results, and what they were found from. */
export interface Tuned<Result> {
  readonly reading: Reading;
  readonly found: Result;
}

export function useTool<Form, Result>(
  source: Source,
  form: Form,
  work: (tunable: SheetTunable, running: Running) => Promise<Result>,
): Run<Form, Tuned<Result>> {
  const run = useRun(async (_, workplace) => {
    const reading = await source.read();
    return { reading, found: await work(reading.tunable, workplace) };
  }, form);
  const [reading, isShown] = [run.finished?.result.reading, useTabShown()];
  const [outdated, setOutdated] = useState<Reading>();
  useEffect(() => {
    if (!isShown) return;
    let isCurrent = true;
    void reading
      ?.hasSameSettings()
      .catch(() => false)
      .then((isSame) => isCurrent && setOutdated(isSame ? undefined : reading));
    return () => void (isCurrent = false);
  }, [reading, isShown, source.shown]);
  return { ...run, isOutdated: run.isOutdated || (!!reading && outdated === reading) };
}
