import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { SIMULATE_TEXTS } from "../texts";
import { word } from "../../../core/messages/phrase";
import { isFailure, type Failure } from "../../../core/messages/problem";
import { areaAddress } from "../../../tables/address";
import type { WritePlan } from "../../../workbook/plan";
import { usePane, useTexts } from "../../../pane/context";
import { CheckField } from "../../../pane/controls/fields";
import { Hint } from "../../../pane/controls/layout";
import { CellsInTheWay } from "../../../pane/controls/lists";
import { Message } from "../../../pane/controls/message";
import { sentences } from "../../../pane/controls/sentences";
import type { FormProps } from "./state/job";

interface DestinationProps extends FormProps {
  readonly plan: WritePlan | Failure | undefined;
  readonly mayOverwrite: boolean;
  readonly onConsent: (given: boolean) => void;
}

/** Where a run would write, and what is in the way. */
export function Destination({ job, edit, plan, mayOverwrite, onConsent }: DestinationProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(SIMULATE_TEXTS);
  const toNewSheet = job.draft.saved.destination === "beside" && (
    <Button size="small" onClick={() => edit((saved) => ({ ...saved, destination: "sheet" }))}>
      {t("useNewSheet")}
    </Button>
  );
  if (!plan) return <Hint>{t("checkingDestination")}</Hint>;
  if (isFailure(plan)) return <Message problem={plan} intent="warning" actions={toNewSheet} />;

  const { sheet, area, columns, staleColumns, occupied, createsSheet } = plan;
  const verb = columns.every(({ reused }) => reused) ? "willUpdate" : "willWrite";
  const stale = staleColumns
    .filter(({ label, newLabel }) => label !== "" && label !== newLabel)
    .map(({ label }) => label);
  const consent = (
    <CheckField label={t("overwrite", { count: occupied.length })} checked={mayOverwrite} onChange={onConsent} />
  );
  return (
    <>
      <Hint>
        {sentences(
          createsSheet ? t("willCreate", { sheet }) : t(verb, { sheet, area: areaAddress(area) }),
          stale.length > 0 && t("staleColumns", { labels: word(stale, language) }),
        )}
      </Hint>
      {occupied.length > 0 && (
        <Message
          intent="warning"
          actions={
            <>
              {consent}
              {toNewSheet}
            </>
          }
        >
          <CellsInTheWay plan={plan} />
        </Message>
      )}
    </>
  );
}
