import { useEffect, useState, type ReactElement } from "react";
import { isFailure } from "../../core/messages/problem";
import type { TableFamily } from "../../runtime/family/family";
import { usePane } from "../context";
import { Hint } from "../controls/layout";
import { boxedJobOf, withTyped } from "../family/form";
import type { Panel } from "../family/panel";
import { TableBox, type FormProps } from "../family/tables-section";
import type { JobState } from "../family/use-job";

function usePanelOf(family: TableFamily): Panel | undefined {
  const [panel, setPanel] = useState<Panel>();
  // Should it fail to load, a study still says which setting it lacks.
  useEffect(
    () =>
      void family.panel?.().then(
        (loaded) => setPanel(loaded.default as Panel),
        () => undefined,
      ),
    [family],
  );
  return panel;
}

/** The controls of a family's own tab, over the same form. */
export function JobControls({ prepared, ...props }: FormProps & Pick<JobState, "prepared">): ReactElement | undefined {
  const { family, form, setForm } = props;
  const { language } = usePane();
  const panel = usePanelOf(family);
  const [last, setLast] = useState<unknown>();
  const model = prepared && !isFailure(prepared) ? prepared.read.model : last;
  if (model !== last) setLast(model);
  if (!panel?.Controls) return undefined;
  const job = boxedJobOf(family, form);
  const obstacle = panel.obstacle?.(job);
  return (
    <>
      <panel.Controls
        job={job}
        lastModel={model}
        onSetting={(name, text) => setForm((now) => withTyped(family, now, name, text))}
        onShow={(show) => setForm((now) => ({ ...now, show }))}
        tableBox={(name) => <TableBox {...props} name={name} />}
      />
      {obstacle && <Hint>{obstacle[language]}</Hint>}
    </>
  );
}
