import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { SIMULATE_TEXTS } from "../texts";
import type { Failure } from "../../../core/messages/problem";
import { useTexts } from "../../../pane/context";
import { Section } from "../../../pane/controls/layout";
import { Message } from "../../../pane/controls/message";
import type { Editor } from "./state/editor";

export function SaveNotice({ failure, editor }: { readonly failure: Failure; readonly editor: Editor }): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  const isUnreadable = ["savedByLaterRelease", "savedDamaged"].includes(failure.phrase.code);
  const replace = (
    <Button size="small" onClick={() => void editor.overwriteSaved()}>
      {t("replaceSaved")}
    </Button>
  );
  return (
    <Section title={t("notSaved")}>
      <Message problem={failure} intent="warning" actions={isUnreadable && replace} />
    </Section>
  );
}
