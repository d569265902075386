import { useState, type ReactElement } from "react";
import { useTexts } from "../context";
import { TabStrip } from "../shell/tab-strip";
import { TUNE_TOOL } from "../shell/use-place";
import { TUNE_TEXTS } from "../texts/tune";
import { ComparePanel } from "./compare";
import { SolvePanel } from "./solve";
import type { Source } from "./source";
import { SweepPanel } from "./sweep";
import { WeightsPanel } from "./weights";

const TOOLS = [
  { id: "solve", Panel: SolvePanel },
  { id: "sweep", Panel: SweepPanel },
  { id: "weights", Panel: WeightsPanel },
  { id: "compare", Panel: ComparePanel },
] as const;

export function Tools({ shown, fault, read }: Omit<Source, "offer">): ReactElement | null {
  const t = useTexts(TUNE_TEXTS);
  const [offer, setOffer] = useState(shown?.tunable);
  if (shown && shown.tunable !== offer) setOffer(shown.tunable);
  if (!offer) return null;
  const source = { shown, fault, read, offer };
  const tabs = TOOLS.map(({ id, Panel }) => ({ id, title: t(id), content: <Panel source={source} /> }));
  return <TabStrip name={TUNE_TOOL} level="tool" label={t("tool")} tabs={tabs} />;
}
