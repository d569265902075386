import type { LinkedTable } from "../../join/link";
import { attempt, isFailure } from "../../../../core/messages/problem";
import type { FormProps } from "../state/job";

/** The form as it would be if the linked table were the one selected, so that the same controls edit its mapping. */
export function linkedForm({ job, edit }: FormProps, linked: LinkedTable): FormProps {
  const { side, link, batch } = linked;
  const saved = { ...job.draft.saved, mapping: link.mapping };
  const picked = attempt(() => linked.pickedRows());
  return {
    job: {
      ...job,
      table: batch.table,
      rows: isFailure(picked) ? [] : picked,
      draft: { ...job.draft, saved, batch, links: [] },
    },
    takes: (field) => linked.takes(field),
    edit: (change) => edit((now) => ({ ...now, [side]: { ...link, mapping: change(saved).mapping } })),
  };
}
