// The results that the Simulate tab charts, and whether they still answer the table.
import { useEffect, useRef } from "react";
import { usePane } from "../../../pane/context";
import { freshnessOf, useFreshness, type Freshness } from "../../../pane/work/freshness";
import { useWork, type Workplace } from "../../../pane/work/use-work";
import { fingerprintOfRows } from "../../../runtime/batches/fingerprint";
import type { Batch } from "../batch/prepare";
import { standingOf } from "../batch/rerun";
import { runCases, type RowResult } from "../batch/run";
import { DPS_STATS } from "../engine/stats";
import { termsOf, type Editor, type Setup } from "./use-editor";

export interface Simulated {
  readonly batch: Batch;
  readonly results: readonly RowResult[];
}

export interface Charted extends Simulated {
  readonly setup: Setup;
  readonly inputs: string;
}

function inputsOf({ resolved, rows }: Setup): string {
  const { batch, links } = resolved;
  const linked = links.map(({ batch: { table } }) => ({ table, rows: table.rows }));
  return batch.table.grid.sheet + fingerprintOfRows([{ table: batch.table, rows }, ...linked], termsOf(resolved));
}

/** The ranking needs DPS, whichever stats are written. */
const MEAN_DPS = DPS_STATS.slice(0, 1);

export async function chartedOf(setup: Setup, { pool, signal, onProgress }: Workplace): Promise<Charted> {
  const {
    resolved: { batch, cases, stats },
    rows,
  } = setup;
  const options = { pool, rows, signal, stats: [...MEAN_DPS, ...stats] };
  const results = await runCases(cases, { ...options, onProgress: ({ share }) => onProgress(share) });
  return { setup, batch, results, inputs: inputsOf(setup) };
}

interface Chart {
  readonly charted: Charted;
  readonly freshness: Freshness;
  readonly isUpdating: boolean;
}

/**
 * The last run's results. Once the sheet is up to date without them, as after Rerun all, they are worked out again, which
 * the pool mostly remembers.
 */
export function useChart(ran: Charted, editor: Editor, isPaused: boolean): Chart {
  const { workbook } = usePane();
  const { finished, share, start, drop } = useWork<Charted, Charted>();
  const charted = finished?.form === ran ? finished.result : ran;
  const updatingTo = useRef<string>(undefined);
  useEffect(() => drop, [ran, drop]);

  const hold = async ({ setup, inputs }: Charted): Promise<boolean> => {
    const now = await editor.reread(setup);
    const wanted = inputsOf(now);
    if (wanted === inputs) return true;
    const isUnderWay = share !== undefined && updatingTo.current === wanted;
    if (!isUnderWay && (await standingOf(workbook, now.resolved))?.stale === 0) {
      updatingTo.current = wanted;
      start((_, workplace) => chartedOf(now, workplace), ran);
    }
    return false;
  };
  const freshness = useFreshness(charted, { hold, isPaused, cue: editor.setup?.resolved.saved });
  return {
    charted,
    freshness: isPaused ? freshnessOf(true) : freshness,
    isUpdating: isPaused || (share !== undefined && freshness.isStale),
  };
}
