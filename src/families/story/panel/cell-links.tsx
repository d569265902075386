import { Link } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import type { StoryColumn } from "../engine/fields";
import type { Remark } from "../engine/lines";
import { STORY_PANE_TEXTS } from "../texts";
import { onSheet } from "../../../tables/cells";
import type { BoundStory } from "../tables/read-story";
import { cellArea } from "../../../workbook/areas";
import { usePane, useTexts } from "../../../pane/context";
import { Message } from "../../../pane/controls/message";

type GoToCell = (line: number | undefined, column: StoryColumn) => void;

/** A column that the table lacks stands for its `goto`. */
export function useGoToCell({ table, columns }: BoundStory): GoToCell {
  const { workbook } = usePane();
  return (line, column) => {
    const cell = cellArea(table.rows[line ?? 0] ?? table.labelRow, columns[column] ?? columns.goto ?? table.area.left);
    // It fails only if the sheet has just gone, and the next reading then clears the tab.
    workbook.select(table.grid.sheet, onSheet(table.grid, cell)).catch(() => undefined);
  };
}

interface CellLinkProps {
  readonly bound: BoundStory;
  readonly line: number | undefined;
  readonly column: StoryColumn;
  readonly children: ReactNode;
}

export function CellLink({ bound, line, column, children }: CellLinkProps): ReactElement {
  const goToCell = useGoToCell(bound);
  return (
    <Link inline as="span" style={{ fontSize: "inherit" }} onClick={() => goToCell(line, column)}>
      {children}
    </Link>
  );
}

interface RemarksProps {
  readonly bound: BoundStory;
  readonly remarks: readonly Remark[];
  readonly intent: "error" | "warning";
}

const MOST_REMARKS = 20;

export function Remarks({ bound, remarks, intent }: RemarksProps): ReactElement[] {
  const t = useTexts(STORY_PANE_TEXTS);
  return remarks.slice(0, MOST_REMARKS).map(({ line, column, phrase }, index) => (
    <Message key={index} problem={phrase} intent={intent}>
      {" "}
      <CellLink {...{ bound, line, column }}>{t("show")}</CellLink>
    </Message>
  ));
}
