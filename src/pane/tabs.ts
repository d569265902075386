import type { ComponentType } from "react";
import type { Text } from "../core/messages/catalog";
import { DAMAGE_PANE_TEXTS } from "../families/damage/texts";
import { BATCHES_TEXTS } from "./texts/batches";
import { DRAFT_PANE_TEXTS } from "../families/draft/texts";
import { FIGHT_PANE_TEXTS } from "../families/fight/texts";
import { FUNCTIONS_PANE_TEXTS } from "./texts/functions";
import { LUCK_PANE_TEXTS } from "../families/luck/texts";
import { SIMULATE_TEXTS } from "../families/skill/texts";
import { STORY_PANE_TEXTS } from "../families/story/texts";
import { TUNE_TEXTS } from "./texts/tune";

export interface PaneTab {
  readonly id: string;
  readonly title: Text;
  readonly load: () => Promise<{ readonly default: ComponentType }>;
}

/** In the order shown. A tab's code loads when it is first chosen. */
export const TABS: readonly PaneTab[] = [
  { id: "simulate", title: SIMULATE_TEXTS.tab, load: () => import("../families/skill/panel/simulate-tab") },
  { id: "tune", title: TUNE_TEXTS.tab, load: () => import("./tune/tune-tab") },
  { id: "damage", title: DAMAGE_PANE_TEXTS.tab, load: () => import("../families/damage/panel/damage-tab") },
  { id: "luck", title: LUCK_PANE_TEXTS.tab, load: () => import("../families/luck/panel/luck-tab") },
  { id: "fight", title: FIGHT_PANE_TEXTS.tab, load: () => import("../families/fight/panel/fight-tab") },
  { id: "draft", title: DRAFT_PANE_TEXTS.tab, load: () => import("../families/draft/panel/draft-tab") },
  { id: "story", title: STORY_PANE_TEXTS.tab, load: () => import("../families/story/panel/story-tab") },
  { id: "workbook", title: BATCHES_TEXTS.tab, load: () => import("./workbook/workbook-tab") },
  { id: "functions", title: FUNCTIONS_PANE_TEXTS.tab, load: () => import("./functions/functions-tab") },
];
