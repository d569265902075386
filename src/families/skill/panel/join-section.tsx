import { useState, type ReactElement } from "react";
import { excerpt, word } from "../../../core/messages/phrase";
import { isFailure } from "../../../core/messages/problem";
import { splitList } from "../../../core/names";
import { usePane, useTexts } from "../../../pane/context";
import { choicesOf, SelectField, TextField } from "../../../pane/controls/fields";
import { FieldGroup, FoldingSection, Hint } from "../../../pane/controls/layout";
import { ColumnEditor, useFieldWords } from "../../../pane/reading";
import type { Side } from "../../../tables/settings";
import type { Link, SavedBatch } from "../batch/saved";
import { COMBAT } from "../engine/vocabulary";
import { SIDES, type LinkedTable } from "../join/link";
import { JOIN_TEXTS, SIMULATE_TEXTS } from "../texts";
import { linkedReadingOf, type FormProps } from "./use-editor";

/** A longer list is no help to choose from. Its ids can still be typed. */
const MOST_ROWS_OFFERED = 500;
const [PICKED, ALL, BY_COLUMN] = ["picked", "all", "column:"];

interface PickProps {
  readonly linked: LinkedTable;
  readonly onPick: (pick: Link["pick"]) => void;
}

function PickedIds({ linked, ids, onPick }: PickProps & { readonly ids: readonly string[] }): ReactElement {
  const t = useTexts(JOIN_TEXTS);
  const { batch } = linked;
  const [text, setText] = useState(ids.join(", "));
  const type = (list: string): void => {
    setText(list);
    onPick({ ids: splitList(list) });
  };
  const offered = batch.table.rows.slice(0, MOST_ROWS_OFFERED).flatMap((row) => {
    const [id, title] = [String(batch.idOf(row)), batch.titleOf(row)];
    return id === "" || ids.includes(id)
      ? []
      : [[id, { value: id, label: excerpt(id === title ? id : `${id} ${title}`) }] as const];
  });
  return (
    <>
      <SelectField
        label={t("addRow")}
        value=""
        choices={[{ value: "", label: t("choose") }, ...new Map(offered).values()]}
        onChange={(id) => type([...ids, id].join(", "))}
      />
      <TextField
        label={t("ids")}
        value={text}
        error={ids.map((id) => linked.rowNamed(id)).find(isFailure)}
        onChange={type}
      />
    </>
  );
}

function RowsPicker({ setup, linked, onPick }: PickProps & Pick<FormProps, "setup">): ReactElement {
  const t = useTexts(JOIN_TEXTS);
  const { pick } = linked.link;
  const mode = pick === "all" ? ALL : "ids" in pick ? PICKED : BY_COLUMN + pick.column;
  const byColumn = setup.table.columns
    .filter(({ isNote }) => !isNote)
    .map(({ header }) => ({ value: BY_COLUMN + header, label: excerpt(header), group: t("byIdIn") }));
  const choose = (chosen: string): void => {
    if (chosen.startsWith(BY_COLUMN)) onPick({ column: chosen.slice(BY_COLUMN.length) });
    else onPick(chosen === ALL ? "all" : { ids: [] });
  };
  return (
    <>
      <SelectField
        label={t("whichRows")}
        value={mode}
        choices={[{ value: PICKED, label: t("pickedRows") }, { value: ALL, label: t("everyRow") }, ...byColumn]}
        onChange={choose}
      />
      {pick !== "all" && "ids" in pick && <PickedIds linked={linked} ids={pick.ids} onPick={onPick} />}
    </>
  );
}

/** Where one side comes from: its sheet, its rows, and how their columns are read. */
function LinkFields({ side, ...form }: FormProps & { readonly side: Side }): ReactElement {
  const t = useTexts(JOIN_TEXTS);
  const { setup, edit } = form;
  const link = setup.resolved.saved[side];
  const linked = setup.resolved.links.find((each) => each.side === side);
  const sheets = new Set([
    ...setup.sheets.filter((sheet) => sheet !== setup.table.grid.sheet),
    ...(link ? [link.sheet] : []),
  ]);
  const setLink = (next: Link | undefined): void => edit((saved) => ({ ...saved, [side]: next }));
  return (
    <>
      <SelectField
        label={t(side)}
        value={link?.sheet ?? ""}
        choices={[{ value: "", label: t("noSheet") }, ...choicesOf([...sheets])]}
        onChange={(sheet) => setLink(sheet === "" ? undefined : { sheet, pick: { ids: [] }, mapping: {}, headers: [] })}
      />
      {linked && (
        <>
          <RowsPicker
            key={linked.link.sheet}
            setup={setup}
            linked={linked}
            onPick={(pick) => setLink({ ...linked.link, pick })}
          />
          <ColumnEditor {...linkedReadingOf(form, linked)} />
        </>
      )}
    </>
  );
}

const VARIED_FIELDS = COMBAT.fields.filter(
  ({ kind, group }) => kind === "number" && group !== "run" && group !== "other",
);

function AcrossFields({ setup, edit }: FormProps): ReactElement {
  const t = useTexts(JOIN_TEXTS);
  const { fieldChoices } = useFieldWords(COMBAT);
  const { across, settings } = setup.resolved.saved;
  const names = new Set(["target.level", ...settings.map(([name]) => name), ...(across ? [across.name] : [])]);
  const ownNames = [...names].filter((name) => !VARIED_FIELDS.some((field) => field.name === name));
  const set = (next: SavedBatch["across"]): void => edit((saved) => ({ ...saved, across: next }));
  return (
    <>
      <SelectField
        label={t("across")}
        value={across?.name ?? ""}
        choices={[{ value: "", label: t("nothing") }, ...choicesOf(ownNames), ...fieldChoices(VARIED_FIELDS)]}
        onChange={(name) => set(name === "" ? undefined : { name, values: across?.values ?? "" })}
      />
      {across && (
        <TextField
          label={t("values")}
          hint={t("valuesHelp")}
          value={across.values}
          onChange={(values) => set({ ...across, values })}
        />
      )}
    </>
  );
}

export function JoinSection(form: FormProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(JOIN_TEXTS);
  const { saved, cases } = form.setup.resolved;
  const inUse = [
    ...SIDES.flatMap((side) => saved[side]?.sheet ?? []),
    ...(cases.length > 1 ? [t("cases", { count: cases.length })] : []),
  ];
  return (
    <FoldingSection title={t("title")} digest={word(inUse, language)}>
      <Hint>{t("help")}</Hint>
      {SIDES.map((side) => (
        <FieldGroup key={side} title={SIMULATE_TEXTS[side === "target" ? "groupTarget" : "attacker"][language]}>
          <LinkFields {...form} side={side} />
        </FieldGroup>
      ))}
      <AcrossFields {...form} />
    </FoldingSection>
  );
}
