import { Link } from "@fluentui/react-components";
import type { ReactElement, ReactNode } from "react";
import type { StoryColumn } from "../engine/fields";
import { onSheet } from "../../../tables/cells";
import type { StoryTable } from "../tables/read-story";
import { cellArea } from "../../../workbook/areas";
import { usePane } from "../../../pane/context";

type GoToCell = (line: number | undefined, column: StoryColumn) => void;

/** A column that the table lacks stands for its `goto`. */
export function useGoToCell({ table, columns }: StoryTable): GoToCell {
  const { workbook } = usePane();
  return (line, column) => {
    const cell = cellArea(table.rows[line ?? 0] ?? table.labelRow, columns[column] ?? columns.goto ?? table.area.left);
    // It fails only if the sheet has just gone, and the next reading then clears the tab.
    workbook.select(table.grid.sheet, onSheet(table.grid, cell)).catch(() => undefined);
  };
}

interface CellLinkProps {
  readonly bound: StoryTable;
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
