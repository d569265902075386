import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { STAT } from "../../../../core/fields/run";
import { nameKey } from "../../../../core/names";
import { COMBAT } from "../../engine/vocabulary";
import { settingOf, withSetting } from "../../batch/batch";
import { SIMULATE_TEXTS } from "../../texts";
import { useTexts } from "../../../../pane/context";
import { SelectField, TextField } from "../../../../pane/controls/fields";
import { WithButton } from "../../../../pane/controls/layout";
import { useFieldWords } from "../../../../pane/reading";
import type { FormProps } from "../state/job";
import { SettingField } from "./setting-field";

const OWN_NAME = "*";

/** Every setting but those `elsewhere` in the form, and a way to add more. */
export function ExtraSettings({
  job,
  edit,
  elsewhere,
}: FormProps & { readonly elsewhere: readonly string[] }): ReactElement {
  const t = useTexts(SIMULATE_TEXTS);
  const { targetLabel, fieldChoices } = useFieldWords(COMBAT);
  const [wanted, setWanted] = useState("");
  const [ownName, setOwnName] = useState("");
  const [added, setAdded] = useState<string>();
  const names = job.draft.saved.settings.map(([name]) => name).filter((name) => !elsewhere.includes(name));
  const offered = COMBAT.fields.filter((field) => field !== STAT && ![...elsewhere, ...names].includes(field.name));
  const name = wanted === OWN_NAME ? (COMBAT.find(ownName)?.name ?? nameKey(ownName)) : wanted;
  const add = (): void => {
    edit((saved) => withSetting(saved, name, settingOf(saved, name) ?? ""));
    setAdded(name);
    setWanted("");
    setOwnName("");
  };
  const addButton = (
    <Button size="small" disabled={name === ""} onClick={add}>
      {t("addSetting")}
    </Button>
  );
  return (
    <>
      {names.map((extra) => (
        <WithButton key={extra}>
          <SettingField job={job} edit={edit} name={extra} keptBlank autoFocus={extra === added} />
          <Button
            size="small"
            aria-label={t("removeNamed", { name: targetLabel(extra) })}
            onClick={() => edit((saved) => withSetting(saved, extra, undefined))}
          >
            {t("remove")}
          </Button>
        </WithButton>
      ))}
      <WithButton>
        <SelectField
          label={t("anotherSetting")}
          value={wanted}
          choices={[
            { value: "", label: t("choose") },
            { value: OWN_NAME, label: t("ownName") },
            ...fieldChoices(offered),
          ]}
          onChange={setWanted}
        />
        {wanted !== OWN_NAME && addButton}
      </WithButton>
      {wanted === OWN_NAME && (
        <WithButton>
          <TextField label={t("settingName")} hint={t("settingNameHelp")} value={ownName} onChange={setOwnName} />
          {addButton}
        </WithButton>
      )}
    </>
  );
}
