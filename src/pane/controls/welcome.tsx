import { Button, Spinner } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import { COMMON_TEXTS } from "../texts/common";
import type { Failure } from "../../core/messages/problem";
import { useTexts } from "../context";
import { Buttons, Hint, Section } from "./layout";
import { Message } from "./message";
import { useAction } from "./use-action";

interface WelcomeProps {
  readonly title: string;
  /** What table the tab needs. */
  readonly help: string;
  /** The example is not offered until the tab has looked for a table. */
  readonly hasRead: boolean;
  /** Why it could not look. */
  readonly failure?: Failure;
  readonly insertExample: () => unknown;
  /** Other ways to a table. */
  readonly children?: ReactNode;
}

/** What a tab shows while it has no table to work on. */
export function Welcome({ title, help, hasRead, failure, insertExample, children }: WelcomeProps): ReactElement {
  const t = useTexts(COMMON_TEXTS);
  const inserting = useAction();
  const insert = (): void => inserting.perform(async () => await insertExample());
  return (
    <Section title={title}>
      <Hint>{help}</Hint>
      {failure && <Message problem={failure} intent="warning" />}
      {hasRead ? (
        <Buttons>
          <Button appearance="primary" disabledFocusable={inserting.busy} onClick={insert}>
            {t("insertExample")}
          </Button>
        </Buttons>
      ) : (
        <Spinner size="tiny" label={t("reading")} />
      )}
      {inserting.failure && <Message problem={inserting.failure} />}
      {children}
    </Section>
  );
}
