import { createContext, useContext, useMemo } from "react";
import type { WorkerPool } from "../runtime/workers/pool";
import { translator, type Catalog, type Language, type Translate } from "../core/messages/catalog";
import type { Registry } from "../runtime/registry";
import type { Workbook } from "../workbook/workbook";
import type { CellErrors } from "./cell-error/cell-errors";
import type { HostSelfTest } from "./self-test/check";

/** What the host gives the pane. */
export interface PaneEnvironment {
  readonly workbook: Workbook;
  readonly pool: WorkerPool;
  readonly registry: Registry;
  readonly language: Language;
  readonly dark: boolean;
  /** Only Excel gives these two. */
  readonly cellErrors?: CellErrors;
  readonly loadSelfTest?: () => Promise<HostSelfTest>;
}

export const PaneContext = createContext<PaneEnvironment | undefined>(undefined);
export const TabShownContext = createContext(true);

export function usePane(): PaneEnvironment {
  const environment = useContext(PaneContext);
  if (!environment) throw new Error("This component must stand inside the pane");
  return environment;
}

export function useTexts<Texts extends Catalog>(texts: Texts): Translate<Texts> {
  const { language } = usePane();
  return useMemo(() => translator(texts, language), [texts, language]);
}

/** A tab stays mounted when another is chosen, and should then stop following the selection. */
export function useTabShown(): boolean {
  return useContext(TabShownContext);
}
