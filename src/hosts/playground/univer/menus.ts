/** The grid offers nothing that a file could not keep. */
import {
  BORDER_LINE_CHILDREN,
  IMenuManagerService,
  RibbonPosition,
  RibbonStartGroup,
  SetTextWrapCommand,
  SheetsUIMenuSchema,
} from "@univerjs/preset-sheets-core";
import { BorderType, WrapStrategy, type IAccessor, type Injector } from "@univerjs/presets";

const HIDDEN_ITEMS = [
  // Protection is for workbooks shared between accounts, which the playground has none of.
  "sheet.contextMenu.permission",
  "sheet.command.add-range-protection-from-toolbar",
  "sheet.command.add-range-protection-from-sheet-bar",
  "sheet.command.change-sheet-protection-from-sheet-bar",
  "sheet.command.delete-worksheet-protection-from-sheet-bar",
  "sheet.command.view-sheet-permission-from-sheet-bar",
  "sheets-formula-ui.operation.calculation-options",
  // These sort the selected cells alone, unasked, and so tear a table's rows apart.
  ...["asc", "desc", "asc-ctx", "desc-ctx"].map((way) => `sheet.command.sort-range-${way}`),
];

export const MENU = Object.fromEntries(HIDDEN_ITEMS.map((id) => [id, { hidden: true }]));

const HALF_DIAGONALS: readonly string[] = [BorderType.TLBC_TLMR, BorderType.TLBR_TLBC_TLMR, BorderType.MLTR_BCTR];

interface Selector {
  menuItemFactory: (accessor: IAccessor) => { selections: { value: WrapStrategy }[] };
}

/** At the toolbar's end they would be out of sight beside the pane. */
export function putSortAndFilterFirst(injector: Injector): void {
  injector.get(IMenuManagerService).mergeMenu({ [RibbonPosition.DATA]: { order: -1 } });
}

/** Univer has no setting for the choices within an item, so its lists are cut before it reads them. */
export function dropUnsavableChoices(): void {
  const lines = BORDER_LINE_CHILDREN.filter(({ value }) => !HALF_DIAGONALS.includes(value));
  BORDER_LINE_CHILDREN.splice(0, Infinity, ...lines);
  const ribbon = SheetsUIMenuSchema as Record<string, Record<string, Record<string, Selector>>>;
  const wrapping = ribbon[RibbonPosition.START]?.[RibbonStartGroup.LAYOUT]?.[SetTextWrapCommand.id] as Selector;
  const { menuItemFactory } = wrapping;
  wrapping.menuItemFactory = (accessor) => {
    const item = menuItemFactory(accessor);
    return { ...item, selections: item.selections.filter(({ value }) => value !== WrapStrategy.CLIP) };
  };
}
