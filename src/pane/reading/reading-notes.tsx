import { Caption1, Link } from "@fluentui/react-components";
import { useMemo, type ReactElement } from "react";
import { word } from "../../core/messages/phrase";
import { columnsUnread, rowsPassedOver, headerRowsOf } from "../../tables/reading";
import { usePane, useTexts } from "../context";
import { READING_TEXTS } from "../texts/reading";
import type { ReadingProps } from "./props";

/** The part of the reading that is about no field: the header, and the columns and rows that are passed over. */
export function ReadingNotes({ table, binding, mapping, onChoose }: ReadingProps): ReactElement {
  const { language } = usePane();
  const t = useTexts(READING_TEXTS);
  const notes = useMemo(
    () => [headerRowsOf(table), columnsUnread(table, binding) ?? [], rowsPassedOver(table)].flat(),
    [table, binding],
  );
  return (
    <Caption1 block style={{ overflowWrap: "anywhere" }}>
      {notes.map((note) => word(note, language)).join(" ")}{" "}
      {mapping.where && <Link onClick={() => onChoose({ where: null })}>{t("readAllRows")}</Link>}
    </Caption1>
  );
}
