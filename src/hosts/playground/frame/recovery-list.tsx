import { Button, makeStyles, Text, tokens } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { translator, type Language } from "../../../core/messages/catalog";
import { LANGUAGE_TAGS } from "../../browser/languages";
import type { Page } from "../page";
import type { Recovery } from "../recovery/store";
import { PLAYGROUND_TEXTS } from "../texts";

const useStyles = makeStyles({
  line: { display: "flex", alignItems: "center", columnGap: tokens.spacingHorizontalS, padding: "6px 0" },
  name: { flex: "1 1 0", minWidth: 0 },
});

interface RecoveryLineProps {
  readonly page: Page;
  readonly recovery: Recovery;
  readonly language: Language;
}

/** Discarding takes a second click, since nothing brings the work back. */
export function RecoveryLine({ page, recovery, language }: RecoveryLineProps): ReactElement {
  const [t, styles] = [translator(PLAYGROUND_TEXTS, language), useStyles()];
  const [isAsking, setAsking] = useState(false);
  const time = new Date(recovery.keptAt).toLocaleString(LANGUAGE_TAGS[language], {
    dateStyle: "medium",
    timeStyle: "medium",
  });
  return (
    <div className={styles.line} role="group" aria-label={recovery.name}>
      <span className={styles.name}>
        <Text block weight="semibold">
          {recovery.name}
        </Text>
        <Text size={200}>{time}</Text>
      </span>
      <Button size="small" appearance="primary" onClick={() => void page.restore(recovery)}>
        {t("restore")}
      </Button>
      <Button size="small" onClick={() => (isAsking ? void page.discard(recovery) : setAsking(true))}>
        {t(isAsking ? "discardForGood" : "discard")}
      </Button>
    </div>
  );
}
