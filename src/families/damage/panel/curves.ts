import { ATK, DEF, RES } from "../../../core/fields/combat";
import type { Workplace } from "../../../pane/work/use-work";
import type { ResultCell } from "../../../runtime/functions/hosting";
import { callerOf } from "./calls";
import type { Scenario } from "./scenario";

export const AXES = { def: DEF, atk: ATK, res: RES };
export type Axis = keyof typeof AXES;

export const STEPS = 40;

/** Each with its function's positional arguments, and the settings that pick the figure. */
export const FIGURES = [
  { id: "reduction", name: "DMG.REDUCTION", takes: ["def"], picks: [], format: "0.00%" },
  { id: "ehp", name: "EHP", takes: ["hp", "def"], picks: [], format: "#,##0.00" },
  { id: "ttk", name: "TTK.HITS", takes: ["hp", "atk", "def"], picks: ["stat", "ttk"], format: "0.00" },
] as const;
export type Figure = (typeof FIGURES)[number];

export interface Sweep {
  readonly scenario: Scenario;
  readonly axis: Axis;
  readonly from: number;
  readonly to: number;
}

export interface Curves extends Sweep {
  readonly xs: readonly number[];
  /** By figure, rule and x. */
  readonly values: readonly (readonly (readonly ResultCell[])[])[];
}

export async function curvesOver(sweep: Sweep | undefined, workplace: Workplace): Promise<Curves | undefined> {
  if (!sweep) return undefined;
  const { scenario, axis, from, to } = sweep;
  const xs = Array.from({ length: STEPS + 1 }, (_, step) => from + ((to - from) * step) / STEPS);
  let done = 0;
  const curvesOf = ({ name, picks }: Figure): Promise<ResultCell[]>[] =>
    scenario.rules.map(async (rule) => {
      const result = await callerOf(scenario, rule, workplace)(name, ...picks, axis, xs);
      workplace.onProgress(++done / (FIGURES.length * scenario.rules.length));
      return result.flat();
    });
  return { ...sweep, xs, values: await Promise.all(FIGURES.map((figure) => Promise.all(curvesOf(figure)))) };
}
