import type { ComponentType } from "react";
import type { Text } from "../core/messages/catalog";
import { hasTables, type Family } from "../runtime/family/family";
import type { Registry } from "../runtime/registry";
import type { Panel } from "./family/panel";
import { BATCHES_TEXTS } from "./texts/batches";
import { FUNCTIONS_PANE_TEXTS } from "./texts/functions";
import { TUNE_TEXTS } from "./texts/tune";

export interface PaneTab {
  readonly id: string;
  readonly title: Text;
  readonly load: () => Promise<{ readonly default: ComponentType }>;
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

/** In the order shown. A tab's code loads when it is first chosen. */
export function tabsOf({ families }: Registry): PaneTab[] {
  const ofFamilies = families.flatMap(tabsOfFamily);
  return [
    ...ofFamilies.toSpliced(1, 0, { id: "tune", title: TUNE_TEXTS.tab, load: () => import("./tune/tune-tab") }),
    { id: "workbook", title: BATCHES_TEXTS.tab, load: () => import("./workbook/workbook-tab") },
    { id: "functions", title: FUNCTIONS_PANE_TEXTS.tab, load: () => import("./functions/functions-tab") },
  ];
}
