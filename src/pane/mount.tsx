import { createRoot } from "react-dom/client";
import { pacedWorkbook } from "../runtime/workers/paced-workbook";
import type { PaneEnvironment } from "./context";
import { Shell } from "./shell/shell";

export interface MountedPane {
  update(changes: Partial<Pick<PaneEnvironment, "language" | "dark">>): void;
  unmount(): void;
}

/** The pane fills `element`, which needs a height of its own, and scrolls inside it. */
export function mountPane(element: HTMLElement, initial: PaneEnvironment): MountedPane {
  const root = createRoot(element, { identifierPrefix: "pane" });
  let environment = { ...initial, workbook: pacedWorkbook(initial.workbook) };
  root.render(<Shell environment={environment} />);
  return {
    update({ language = environment.language, dark = environment.dark }) {
      environment = { ...environment, language, dark };
      root.render(<Shell environment={environment} />);
    },
    unmount: () => root.unmount(),
  };
}
