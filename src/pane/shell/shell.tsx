import { FluentProvider, makeStyles, webDarkTheme, webLightTheme } from "@fluentui/react-components";
import { useEffect, useMemo, useState, type ReactElement } from "react";
import { Listeners } from "../../workbook/listeners";
import { CellErrorNotice } from "../cell-error/cell-error-notice";
import { PaneContext, usePane, useTexts, type PaneEnvironment } from "../context";
import { Message } from "../controls/message";
import { groupsOf, type PaneTab, type TabGroup } from "../tabs";
import { SHELL_TEXTS } from "../texts/shell";
import { useRenamesFollowed } from "../work/renames";
import { LoadedTab } from "./loaded-tab";
import { TabStrip, type StripTab } from "./tab-strip";
import { GROUPS } from "./use-place";
import { PointerReturnContext } from "./use-sheet-follower";

const useStyles = makeStyles({
  pane: { display: "flex", flexDirection: "column", height: "100%", minWidth: 0 },
});

function CellEditNotice(): ReactElement | false {
  const { workbook } = usePane();
  const t = useTexts(SHELL_TEXTS);
  const [waiting, setWaiting] = useState(false);
  useEffect(() => workbook.onWaitingForEdit(setWaiting), [workbook]);
  return waiting && <Message intent="warning">{t("waitingForEdit")}</Message>;
}

function Tabs(): ReactElement {
  const { language, registry } = usePane();
  const t = useTexts(SHELL_TEXTS);
  useRenamesFollowed();
  const groups = useMemo(() => groupsOf(registry), [registry]);
  const ofTab = ({ id, title, load }: PaneTab): StripTab => ({
    id,
    title: title[language],
    content: <LoadedTab load={load} />,
  });
  const ofGroup = ({ id, title: { [language]: title }, tabs }: TabGroup): StripTab =>
    tabs[0]?.id === id
      ? ofTab(tabs[0])
      : {
          id,
          title,
          holdsGroup: true,
          content: <TabStrip name={id} level="group" label={title} tabs={tabs.map(ofTab)} />,
        };
  return (
    <TabStrip name={GROUPS} level="pane" label={t("tools")} tabs={groups.map(ofGroup)} notice={<CellEditNotice />} />
  );
}

export function Shell({ environment }: { readonly environment: PaneEnvironment }): ReactElement {
  const { language, dark, cellErrors } = environment;
  const styles = useStyles();
  const [pointerReturns] = useState(() => new Listeners());
  return (
    <PaneContext value={environment}>
      <FluentProvider
        theme={dark ? webDarkTheme : webLightTheme}
        className={styles.pane}
        applyStylesToPortals={false}
        lang={language === "zh" ? "zh-CN" : "en"}
        style={{ colorScheme: dark ? "dark" : "light" }}
        onPointerEnter={() => pointerReturns.notify()}
      >
        <PointerReturnContext value={pointerReturns}>
          <Tabs />
          {cellErrors && <CellErrorNotice errors={cellErrors} />}
        </PointerReturnContext>
      </FluentProvider>
    </PaneContext>
  );
}
