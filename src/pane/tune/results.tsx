// How every tool words its figures and names its subjects.
import { useState, type ReactElement } from "react";
import { formatEstimate, formatNumber, formatShareEstimate } from "../../core/format";
import { excerpt } from "../../core/messages/phrase";
import type { StudiedStat, Subject } from "../../runtime/tuning/subject";
import type { Weight } from "../../runtime/tuning/weights";
import { usePane, useTexts } from "../context";
import { SelectField } from "../controls/fields";
import { Bullets } from "../controls/lists";
import { worded, type Wordable } from "../controls/message";
import { TUNE_TEXTS } from "../texts/tune";

export function formatStat({ isShare }: Pick<StudiedStat, "isShare">, value: number | undefined, error = 0): string {
  if (value === undefined) return formatNumber(value);
  return (isShare ? formatShareEstimate : formatEstimate)({ mean: value, error });
}

/** The code of a weight's verdict among the tab's texts. */
export function verdictCode({ verdict }: Weight): Exclude<Weight["verdict"], "none"> | "noEffect" {
  return verdict === "none" ? "noEffect" : verdict;
}

export function withSign(text: string, value: number): string {
  return value > 0 ? `+${text}` : text;
}

/** Anything longer belongs on a sheet. */
export const MOST_ROWS_SHOWN = 50;

export function nameOf({ title, row = 0 }: Pick<Subject, "title"> & Partial<Pick<Subject, "row">>): string {
  return excerpt(title) || `#${row + 1}`;
}

/** For results that show one row at a time. There is no list where there is only one. */
export function useShownSubject(all: readonly Subject[]): [Subject | undefined, ReactElement | false] {
  const t = useTexts(TUNE_TEXTS);
  const [index, setIndex] = useState("0");
  const subjects = [...new Set(all)];
  const choices = subjects.map((subject, each) => ({ value: String(each), label: nameOf(subject) }));
  return [
    subjects[Number(index)],
    subjects.length > 1 && <SelectField label={t("shownRow")} value={index} choices={choices} onChange={setIndex} />,
  ];
}

export type Remark = readonly [name: string, text: Wordable | undefined];

/** Those with no text are left out. */
export function Remarks({ remarks }: { readonly remarks: readonly Remark[] }): ReactElement {
  const { language } = usePane();
  const t = useTexts(TUNE_TEXTS);
  const lines = remarks.flatMap(([name, text]) => (text ? t("labelled", { name, text: worded(text, language) }) : []));
  return <Bullets lines={lines} />;
}
