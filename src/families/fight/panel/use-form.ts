import { useCallback, useEffect } from "react";
import type { FightModel } from "../engine/model";
import { findPlaces, readerOf, readJob } from "../jobs/job";
import type { Workbook } from "../../../workbook/workbook";
import { usePane, useTabShown } from "../../../pane/context";
import { useFollowed } from "../../../pane/shell/use-sheet-follower";
import { Observable, useObserved } from "../../../pane/study/observable";
import { EMPTY_FORM, settingsOf, type FightForm, type FormProps } from "./form";

interface FormState extends FormProps {
  /** Whether the workbook has been searched for the tables. */
  readonly hasSearched: boolean;
  /** The tables as last read, for listing their units. A fault in them is left for Run to report. */
  readonly model: FightModel | undefined;
}

function isUntouched({ tables }: FightForm): boolean {
  return Object.values(tables).every((place) => place === "");
}

class SharedForm extends Observable<Pick<FormState, "form" | "hasSearched">> {
  constructor(private readonly workbook: Workbook) {
    super({ form: EMPTY_FORM, hasSearched: false });
  }

  readonly change = (change: Partial<FightForm>): void => this.update({ form: { ...this.state.form, ...change } });

  /** Looks for the tables, unless some are named already. */
  async search(): Promise<void> {
    const found = isUntouched(this.state.form) && (await findPlaces(this.workbook).catch(() => undefined));
    if (found && found.tables.units !== "" && isUntouched(this.state.form)) this.change(found);
    this.update({ hasSearched: true });
  }
}

const forms = new WeakMap<Workbook, SharedForm>();

/** One for each workbook, so that every tab works on the same fight. */
export function fightFormOf(workbook: Workbook): SharedForm {
  const form = forms.get(workbook) ?? new SharedForm(workbook);
  forms.set(workbook, form);
  return form;
}

export function useFightForm(): FormState {
  const { workbook } = usePane();
  const isShown = useTabShown();
  const shared = fightFormOf(workbook);
  const { form, hasSearched } = useObserved(shared);
  const { tables, rules, boxes, otherSettings } = form;

  useEffect(() => void (isShown && shared.search()), [shared, isShown]);
  const readModel = useCallback(async () => {
    if (tables.units.trim() === "") return undefined;
    const job = { tables, rules, settings: settingsOf({ boxes, otherSettings }) };
    return (await readJob(await readerOf(workbook), job)).model;
  }, [workbook, tables, rules, boxes, otherSettings]);
  const { found: model } = useFollowed(readModel);

  return { form, onChange: shared.change, hasSearched, model };
}
