import { Button } from "@fluentui/react-components";
import { Component, useCallback, useState, type ReactElement, type ReactNode } from "react";
import { SHELL_TEXTS } from "../texts/shell";
import { failureOf, type Failure } from "../../core/messages/problem";
import { useTexts } from "../context";
import { Buttons, Hint, Section } from "../controls/layout";
import { Message } from "../controls/message";

interface BoundaryState {
  readonly failure: Failure | undefined;
}

function Fault({ failure, onRetry }: { readonly failure: Failure; readonly onRetry: () => void }): ReactElement {
  const t = useTexts(SHELL_TEXTS);
  return (
    <Section title={t("tabFailed")}>
      <Message problem={failure} />
      <Hint>{t("othersGoOn")}</Hint>
      <Buttons>
        <Button appearance="primary" onClick={onRetry}>
          {t("tryAgain")}
        </Button>
      </Buttons>
    </Section>
  );
}

/** A boundary sees only what is thrown while rendering. This hands it what a promise rejects with. */
export function useTabFault(): (thrown: unknown) => void {
  const [, rethrow] = useState();
  return useCallback(
    (thrown: unknown) =>
      rethrow(() => {
        throw thrown;
      }),
    [],
  );
}

/** A fault in one tab leaves the others working. */
export class TabBoundary extends Component<{ readonly children: ReactNode }, BoundaryState> {
  override state: BoundaryState = { failure: undefined };

  static getDerivedStateFromError(thrown: unknown): BoundaryState {
    return { failure: failureOf(thrown) };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (!failure) return this.props.children;
    return <Fault failure={failure} onRetry={() => this.setState({ failure: undefined })} />;
  }
}
