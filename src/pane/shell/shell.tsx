import { FluentProvider, makeStyles, webDarkTheme, webLightTheme } from "@fluentui/react-components";
import { useEffect, useMemo, useState, type ReactElement } from "react";
import { Listeners } from "../../workbook/listeners";
import { CellErrorNotice } from "../cell-error/cell-error-notice";
import { PaneContext, usePane, useTexts, type PaneEnvironment } from "../context";
import { Message } from "../controls/message";
import { tabsOf } from "../tabs";
import { SHELL_TEXTS } from "../texts/shell";
import { useRenamesFollowed } from "../work/renames";
import { LoadedTab } from "./loaded-tab";
import { TabStrip } from "./tab-strip";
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
  const listed = useMemo(() => tabsOf(registry), [registry]);
  const tabs = listed.map(({ id, title, load }) => ({
    id,
    title: title[language],
    content: <LoadedTab load={load} />,
  }));
  return <TabStrip level="pane" label={t("tools")} tabs={tabs} notice={<CellEditNotice />} />;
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
