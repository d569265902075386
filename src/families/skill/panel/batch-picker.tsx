import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { JOIN_TEXTS } from "./join/texts";
import { useTexts } from "../../../pane/context";
import { choicesOf, SelectField } from "../../../pane/controls/fields";
import { WithButton } from "../../../pane/controls/layout";
import type { Editor } from "./state/editor";
import type { Job } from "./state/job";

/** A table may have several batches: one for each boss, say. It shows once the first has written something. */
export function BatchPicker({ job, editor }: { readonly job: Job; readonly editor: Editor }): ReactElement | null {
  const t = useTexts(JOIN_TEXTS);
  const { name, written } = job.draft.saved;
  if (job.batchNames.length < 2 && !written.last) return null;
  return (
    <WithButton>
      <SelectField
        label={t("batch")}
        value={name}
        choices={choicesOf(job.batchNames)}
        onChange={(chosen) => editor.choose(chosen)}
      />
      <Button size="small" onClick={() => void editor.addCopy(job)}>
        {t("newBatch")}
      </Button>
    </WithButton>
  );
}
