import { REGISTRY } from "../../../families/catalog";
import { formatNumber } from "../../../core/format";
import {
  type Check,
  type Judgement,
  cellText,
  compared,
  isNear,
  mismatch,
  type Scratch,
} from "../../../pane/self-test/check";
import { area } from "../../../pane/work/sheet-parts";
import { columnLetters } from "../../../tables/address";
import { isCellError } from "../../../tables/cells";
import { cellArea } from "../../../workbook/areas";
import { browserPool } from "../../browser/pool";
import { isOnTheWeb } from "../environment";

/** A pool that can start no worker runs a task's own `run`, while a worker finds the real one by its name. */
async function workerStarts(scratch: Scratch): Promise<Judgement> {
  const { t } = scratch.place;
  const pool = browserPool();
  const onlyInWorker: typeof REGISTRY.runner.task = {
    name: REGISTRY.runner.task.name,
    run() {
      throw new Error("The task ran on the calling thread");
    },
  };
  let ended: boolean | undefined;
  pool.run(onlyInWorker, { name: "EHP", call: { args: [[[1]], [[0]]], language: "en" } }).then(
    () => (ended = true),
    () => (ended = false),
  );
  try {
    const hasEnded = await scratch.until(() => ended !== undefined);
    return ended ? { verdict: "passed" } : mismatch(t("inWorker"), t(hasEnded ? "noWorker" : "noAnswer"), t);
  } finally {
    pool.close();
  }
}

export const hiddenPane: Check = async (scratch) => {
  const { t } = scratch.place;
  // A new seed each time, lest the answer be a remembered one. Every attack crits, so no seed changes it.
  const formula = `=SIMDPS(100,1,1,1,2,0,"seed",${Date.now() % 1e9})`;
  try {
    await Office.addin.hide();
    return [
      { part: t("simulationEnds"), ...(await scratch.expect(area("A1"), formula, [[200]])) },
      { part: t("workerStarts"), ...(await workerStarts(scratch)) },
    ];
  } finally {
    await Office.addin.showAsTaskpane();
  }
};

/** The first must work anywhere. Excel on the web is said to stop at the second. */
const CALL_SIZES = [1000, 10_000, 10_001, 100_000];

/** Each range ends in one more 1 than the last, so the entropy shows whether its last cell arrived. */
export const cellLimit: Check = async (scratch) => {
  const { t } = scratch.place;
  for (const row of [1, ...CALL_SIZES]) await scratch.put(cellArea(row - 1, 0), [[1]]);
  let accepted: string | undefined;
  for (const [index, size] of CALL_SIZES.entries()) {
    const [cell, expected] = [cellArea(index, 2), Math.log2(index + 2)];
    await scratch.enter(cell, `=ENTROPY(A1:A${size})`);
    const [seen] = (await scratch.answer(cell)).flat();
    if (accepted && isCellError(seen)) {
      const detail = t("limitBetween", { accepted, refused: formatNumber(size), error: seen.error });
      return [{ verdict: "observed", detail }];
    }
    if (!isNear(expected, seen))
      return [{ part: formatNumber(size), ...mismatch(cellText(expected, t), cellText(seen, t), t) }];
    accepted = formatNumber(size);
  }
  return [{ verdict: "observed", detail: t("noLimit", { cells: accepted ?? "" }) }];
};

/** At 18 characters a number, a square of this side is 5.6 MB. */
const SIDE = 560;
const ODD_K = 601;

export const largeSpill: Check = async (scratch) => {
  const { t } = scratch.place;
  const numbers = Array.from({ length: SIDE }, (_, index) => index + 1);
  await scratch.put(area("B1"), [numbers]);
  await scratch.put(
    area("A2"),
    numbers.map((hp) => [hp]),
  );
  await scratch.enter(area("B2"), `=EHP(A2:A${SIDE + 1},B1:${columnLetters(SIDE)}1,"k",${ODD_K})`);
  const first = (await scratch.answer(area("B2"))).flat();
  if (isOnTheWeb()) return [{ part: t("refusedOnWeb"), ...compared([[{ error: "#VALUE!" }]], [first], t) }];
  const corners = [...first, ...(await scratch.read(cellArea(SIDE, SIDE))).flat()];
  return [{ part: t("spillsWhole"), ...compared([[1 + 1 / ODD_K, SIDE * (1 + SIDE / ODD_K)]], [corners], t) }];
};
