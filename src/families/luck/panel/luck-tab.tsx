import type { ReactElement } from "react";
import { useTexts } from "../../../pane/context";
import { TabStrip } from "../../../pane/shell/tab-strip";
import { LUCK_PANE_TEXTS } from "../texts";
import { BannerPanel } from "./banner-panel";
import { CritPanel } from "./crit-panel";

const PANELS = [
  { id: "crits", Panel: CritPanel },
  { id: "banner", Panel: BannerPanel },
] as const;

export default function LuckTab(): ReactElement {
  const t = useTexts(LUCK_PANE_TEXTS);
  const tabs = PANELS.map(({ id, Panel }) => ({ id, title: t(id), content: <Panel /> }));
  return <TabStrip name="luck" level="tool" label={t("subject")} tabs={tabs} />;
}
