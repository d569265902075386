import { useState, type ReactElement } from "react";
import { splitList } from "../../../../core/names";
import type { Link } from "../../batch/saved";
import type { LinkedTable } from "../../join/link";
import { JOIN_TEXTS } from "./texts";
import { excerpt } from "../../../../core/messages/phrase";
import { isFailure } from "../../../../core/messages/problem";
import type { Side } from "../../../../tables/settings";
import { useTexts } from "../../../../pane/context";
import { choicesOf, SelectField, TextField } from "../../../../pane/controls/fields";
import { ColumnEditor } from "../../../../pane/reading";
import { linkedReadingOf, type FormProps } from "../state/job";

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

function RowsPicker({ job, linked, onPick }: PickProps & Pick<FormProps, "job">): ReactElement {
  const t = useTexts(JOIN_TEXTS);
  const { pick } = linked.link;
  const mode = pick === "all" ? ALL : "ids" in pick ? PICKED : BY_COLUMN + pick.column;
  const byColumn = job.table.columns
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
export function LinkFields({ side, ...form }: FormProps & { readonly side: Side }): ReactElement {
  const t = useTexts(JOIN_TEXTS);
  const { job, edit } = form;
  const link = job.draft.saved[side];
  const linked = job.draft.links.find((each) => each.side === side);
  const sheets = new Set([
    ...job.sheets.filter((sheet) => sheet !== job.table.grid.sheet),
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
            job={job}
            linked={linked}
            onPick={(pick) => setLink({ ...linked.link, pick })}
          />
          <ColumnEditor {...linkedReadingOf(form, linked)} />
        </>
      )}
    </>
  );
}
