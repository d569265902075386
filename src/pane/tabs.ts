import type { ComponentType } from "react";
import type { Text } from "../core/messages/catalog";
import { hasTables, type Family } from "../runtime/family/family";
import type { Registry } from "../runtime/registry";
import type { Panel } from "./family/panel";
import { BATCHES_TEXTS } from "./texts/batches";
import { FUNCTIONS_PANE_TEXTS } from "./texts/functions";
import { SHELL_TEXTS } from "./texts/shell";
import { START_TEXTS } from "./texts/start";
import { TUNE_TEXTS } from "./texts/tune";

export interface PaneTab {
  readonly id: string;
  readonly title: Text;
  readonly load: () => Promise<{ readonly default: ComponentType }>;
}

/** An entry of the pane's top row. A group of one tab is that tab. */
export interface TabGroup {
  readonly id: string;
  readonly title: Text;
  readonly tabs: readonly PaneTab[];
}

function tabsOfFamily(family: Family): PaneTab[] {
  const { id, title, tab } = family;
  if (!hasTables(family)) return tab ? [{ id, title, load: tab }] : [];
  const load: PaneTab["load"] = async () => {
    const [{ tabOf }, panel] = await Promise.all([import("./family/family-tab"), family.panel?.()]);
    return { default: tabOf(family, panel?.default as Panel | undefined) };
  };
  return [{ id, title, load }];
}

const alone = (tab: PaneTab): TabGroup => ({ id: tab.id, title: tab.title, tabs: [tab] });

/** In the order shown. A tab's code loads when it is first chosen. */
export function groupsOf({ families }: Registry): TabGroup[] {
  const ofFamilies = (id: "combat" | "systems"): TabGroup => ({
    id,
    title: SHELL_TEXTS[id],
    tabs: families.filter(({ group = "systems" }) => group === id).flatMap(tabsOfFamily),
  });
  const start = [
    { id: "selection", title: START_TEXTS.tab, load: () => import("./start/start-tab") },
    { id: "functions", title: FUNCTIONS_PANE_TEXTS.tab, load: () => import("./functions/functions-tab") },
  ];
  return [
    { id: "start", title: SHELL_TEXTS.start, tabs: start },
    ofFamilies("combat"),
    ofFamilies("systems"),
    alone({ id: "tune", title: TUNE_TEXTS.tab, load: () => import("./tune/tune-tab") }),
    alone({ id: "workbook", title: BATCHES_TEXTS.tab, load: () => import("./workbook/workbook-tab") }),
  ];
}
