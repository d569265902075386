import { tokens } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { STRATEGIES, type Mix } from "../engine/mix";
import type { Verdict } from "../engine/verdicts";
import { inOneText } from "../engine/warnings";
import type { Sample } from "../simulate";
import type { Translate } from "../../../core/messages/catalog";
import { STORY_PANE_TEXTS } from "../texts";
import { word } from "../../../core/messages/phrase";
import { usePane, useTexts } from "../../../pane/context";
import { Message } from "../../../pane/controls/message";

export const VERDICT_COLORS: Readonly<Record<Verdict, string>> = {
  seen: tokens.colorBrandForeground1,
  missed: tokens.colorNeutralForeground3,
  unknown: tokens.colorNeutralForeground3,
  closed: tokens.colorPaletteMarigoldForeground2,
  unreachable: tokens.colorPaletteRedForeground1,
};

/** With the strategies in it named in the pane's language. */
export function mixLabel({ name }: Mix, t: Translate<typeof STORY_PANE_TEXTS>): string {
  return STRATEGIES.reduce((label, strategy) => label.replaceAll(strategy, t(strategy)), name);
}

export function VerdictText({ verdict }: { readonly verdict: Verdict }): ReactElement {
  const t = useTexts(STORY_PANE_TEXTS);
  return <strong style={{ color: VERDICT_COLORS[verdict] }}>{t(verdict)}</strong>;
}

export function SampleWarnings({ samples }: { readonly samples: readonly Sample[] }): ReactElement | false {
  const { language } = usePane();
  const t = useTexts(STORY_PANE_TEXTS);
  const lines = samples.flatMap(({ mix, warnings }) => {
    const warning = inOneText(warnings);
    return warning ? t("labelled", { name: mixLabel(mix, t), text: word(warning, language) }) : [];
  });
  return (
    lines.length > 0 && (
      <Message intent="warning">
        {lines.map((line, index) => (
          <div key={index}>{line}</div>
        ))}
      </Message>
    )
  );
}
