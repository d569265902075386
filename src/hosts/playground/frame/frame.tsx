import { FluentProvider, makeStyles, webDarkTheme, webLightTheme } from "@fluentui/react-components";
import { useEffect, useSyncExternalStore, type ReactElement } from "react";
import { translator } from "../../../core/messages/catalog";
import { LANGUAGE_TAGS } from "../../browser/languages";
import type { Page } from "../page";
import { PLAYGROUND_TEXTS } from "../texts";
import { Dialogs } from "./dialogs";
import { MessageStrip } from "./message-strip";
import { Splitter } from "./splitter";
import { TopBar } from "./top-bar";

const useStyles = makeStyles({ provider: { display: "contents" } });

/** Everything on the page but the grid and the pane. */
export function Frame({ page, pane }: { readonly page: Page; readonly pane: HTMLElement }): ReactElement {
  const state = useSyncExternalStore(page.subscribe, page.getState);
  const { language, dark, file } = state;
  const styles = useStyles();

  useEffect(() => {
    const title = translator(PLAYGROUND_TEXTS, language)("title");
    document.title = file === undefined ? title : `${file} – ${title}`;
    document.documentElement.lang = LANGUAGE_TAGS[language];
    document.documentElement.style.colorScheme = dark ? "dark" : "light";
  }, [language, dark, file]);

  return (
    <FluentProvider theme={dark ? webDarkTheme : webLightTheme} className={styles.provider}>
      <TopBar page={page} state={state} />
      <MessageStrip state={state} />
      <Splitter pane={pane} label={translator(PLAYGROUND_TEXTS, language)("paneWidth")} />
      <Dialogs page={page} state={state} />
    </FluentProvider>
  );
}
