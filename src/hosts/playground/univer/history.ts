import {
  SetWorksheetColumnCountMutation,
  SetWorksheetColWidthMutation,
  SetWorksheetRowCountMutation,
  type FWorkbook,
} from "@univerjs/preset-sheets-core";
import {
  CommandType,
  ICommandService,
  IUndoRedoService,
  type ICommand,
  type IMutationInfo,
  type Injector,
} from "@univerjs/presets";
import type { UndoHistory } from "../../../workbook/workbook";

/** Univer's history holds only commands, so this one stands there for a listener. */
const TELL: ICommand<{ readonly tell: () => void }> = {
  id: "critsheet.operation.tell",
  type: CommandType.OPERATION,
  handler(_, params) {
    params?.tell();
    return true;
  },
};

/** An entry of the history that calls `tell`. */
export function telling(tell: () => void): IMutationInfo {
  return { id: TELL.id, params: { tell } };
}

/** A write sizes its sheet outside the history, but Redo of a new sheet must do so again. */
const SIZING = [SetWorksheetColWidthMutation, SetWorksheetRowCountMutation, SetWorksheetColumnCountMutation];

interface OpenStep {
  readonly id: string;
  /** The entries of Univer's history that it has added to. An edit of the designer's in its midst makes them two. */
  readonly entries: Set<unknown>;
  isShared: boolean;
}

/** The grid's own Undo and Redo, in which all that one click in the pane changes is one step. */
export class GridHistory implements UndoHistory {
  private readonly commands: ICommandService;
  private readonly service: IUndoRedoService;
  private open: OpenStep | undefined;
  private steps = 0;

  constructor(
    private readonly facade: FWorkbook,
    injector: Injector,
  ) {
    this.commands = injector.get(ICommandService);
    this.service = injector.get(IUndoRedoService);
    if (!this.commands.hasCommand(TELL.id)) this.commands.registerCommand(TELL);
  }

  async inOneStep(work: () => Promise<void>): Promise<() => boolean> {
    if (this.open) {
      this.open.isShared = true;
      return work().then(() => () => false);
    }
    const step: OpenStep = (this.open = { id: `critsheet ${++this.steps}`, entries: new Set(), isShared: false });
    await work().finally(() => (this.open = undefined));
    return () => {
      const isLatest = !step.isShared && step.entries.size === 1 && step.entries.has(this.latest());
      if (isLatest) this.facade.undo();
      return isLatest;
    };
  }

  onUndoRedo(listener: (isUndone: boolean) => void): void {
    if (!this.open) return;
    this.asOurs(() => this.push([telling(() => listener(true))], [telling(() => listener(false))]));
  }

  /** Joins what `change` does to the open step. The designer may edit between two changes, and that must stay apart. */
  asOurs<Result>(change: () => Result): Result {
    const { open } = this;
    if (!open) return change();
    const group = this.service.beginUndoRedoGroup(this.facade.getId(), open.id, "append");
    const watching = this.commands.onCommandExecuted(({ id, params = {} }) => {
      if (SIZING.some((mutation) => mutation.id === id)) this.push([], [{ id, params }]);
    });
    const before = this.latest();
    try {
      return change();
    } finally {
      watching.dispose();
      group.dispose();
      if (this.latest() !== before) open.entries.add(this.latest());
    }
  }

  private latest(): unknown {
    return this.service.pitchTopUndoElement();
  }

  private push(undoMutations: IMutationInfo[], redoMutations: IMutationInfo[]): void {
    this.service.pushUndoRedo({ unitID: this.facade.getId(), undoMutations, redoMutations });
  }
}
