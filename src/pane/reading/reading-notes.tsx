import { Caption1 } from "@fluentui/react-components";
import { useMemo, type ReactElement } from "react";
import { word } from "../../core/messages/phrase";
import { columnsUnread, rowsPassedOver, headerRowsOf } from "../../tables/reading";
import { usePane } from "../context";
import { type ReadingProps } from "./props";

/** The part of the reading that is about no field: the header, and the columns and rows that are passed over. */
export function ReadingNotes({ table, binding }: Pick<ReadingProps, "table" | "binding">): ReactElement {
  const { language } = usePane();
  const notes = useMemo(
    () => [headerRowsOf(table), columnsUnread(table, binding) ?? [], rowsPassedOver(table)].flat(),
    [table, binding],
  );
  return (
    <Caption1 block style={{ overflowWrap: "anywhere" }}>
      {notes.map((note) => word(note, language)).join(" ")}
    </Caption1>
  );
}
