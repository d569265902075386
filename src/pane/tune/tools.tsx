import { useState, type ReactElement } from "react";
import { TUNE_TEXTS } from "../texts/tune";
import { useTexts } from "../context";
import { TabStrip } from "../shell/tab-strip";
import { ComparePanel } from "./compare";
import { SolvePanel } from "./solve";
import { SweepPanel } from "./sweep";
import type { Source } from "./source";
import { WeightsPanel } from "./weights";

const TOOLS = [
  { id: "solve", Panel: SolvePanel },
  { id: "sweep", Panel: SweepPanel },
  { id: "weights", Panel: WeightsPanel },
  { id: "compare", Panel: ComparePanel },
] as const;

export function Tools({ shown, read }: Omit<Source, "offer">): ReactElement | null {
  const t = useTexts(TUNE_TEXTS);
  const [offer, setOffer] = useState(shown);
  if (shown && shown !== offer) setOffer(shown);
  if (!offer) return null;
  const source = { shown, read, offer };
  const tabs = TOOLS.map(({ id, Panel }) => ({ id, title: t(id), content: <Panel source={source} /> }));
  return <TabStrip level="tool" label={t("tool")} tabs={tabs} />;
}
