import { makeStyles, mergeClasses, Tab, TabList, tokens } from "@fluentui/react-components";
import { useId, useState, type ReactElement, type ReactNode } from "react";
import { TabShownContext, useTabShown } from "../context";
import { TabBoundary } from "./tab-boundary";
import { usePlace } from "./use-place";

const RULE = `1px solid ${tokens.colorNeutralStroke2}`;

const useStyles = makeStyles({
  // A wider font wraps a row, where a menu of overflowing tabs would hide them.
  strip: { flexWrap: "wrap", "& span": { fontSize: tokens.fontSizeBase200 } },
  pane: { padding: "2px 4px 0", borderBottom: RULE, "> button": { paddingInline: "4px" } },
  group: { gap: 0, padding: "4px", borderBottom: RULE, "> button": { paddingInline: "2px" } },
  tool: { gap: "4px", paddingTop: "10px", ":not(:first-child)": { borderTop: RULE } },
  scrolling: { position: "relative", flexGrow: 1, minHeight: 0, overflowY: "auto", padding: "0 12px" },
  holding: { flexGrow: 1, minHeight: 0, ":not([hidden])": { display: "flex", flexDirection: "column" } },
});

export interface StripTab {
  readonly id: string;
  readonly title: string;
  readonly content: ReactNode;
  /** Its content is a strip of the level `group`, whose tabs scroll in its place. */
  readonly holdsGroup?: boolean;
}

interface TabStripProps {
  /** Under which the chosen tab is remembered. */
  readonly name: string;
  readonly label: string;
  readonly tabs: readonly StripTab[];
  /** The tabs of the pane and of a group fill the pane and scroll. The tools of one tab flow with the rest of it. */
  readonly level: "pane" | "group" | "tool";
  /** Stands between the strip and every tab. */
  readonly notice?: ReactNode;
}

/** A tab is mounted when first chosen and then stays so, with its form, results and Undo. A fault stays in its tab. */
export function TabStrip({ name, label, tabs, level, notice }: TabStripProps): ReactElement {
  const [styles, prefix, isShown] = [useStyles(), useId(), useTabShown()];
  const [place, goTo] = usePlace();
  const chosen = (tabs.find(({ id }) => id === place[name]) ?? tabs[0])?.id ?? "";
  const [opened, setOpened] = useState([chosen]);
  if (isShown && !opened.includes(chosen)) setOpened([...opened, chosen]);
  return (
    <>
      <TabList
        className={mergeClasses(styles.strip, styles[level])}
        size="small"
        appearance={level === "pane" ? "transparent" : "subtle-circular"}
        reserveSelectedTabSpace={level !== "group"}
        aria-label={label}
        selectedValue={chosen}
        onTabSelect={(_, { value }) => goTo({ [name]: String(value) })}
      >
        {tabs.map(({ id, title }) => (
          <Tab key={id} id={prefix + id} value={id}>
            {title}
          </Tab>
        ))}
      </TabList>
      {notice}
      {tabs
        .filter(({ id }) => opened.includes(id))
        .map(({ id, content, holdsGroup }) => (
          <div
            key={id}
            role="tabpanel"
            aria-labelledby={prefix + id}
            hidden={id !== chosen}
            className={level === "tool" ? undefined : styles[holdsGroup ? "holding" : "scrolling"]}
          >
            <TabShownContext value={isShown && id === chosen}>
              <TabBoundary>{content}</TabBoundary>
            </TabShownContext>
          </div>
        ))}
    </>
  );
}
