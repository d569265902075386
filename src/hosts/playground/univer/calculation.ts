import {
  FormulaDataModel,
  FormulaExecutedStateType,
  SetFormulaCalculationNotificationMutation,
  SetFormulaCalculationStartMutation,
  SetFormulaCalculationStopMutation,
  SetTriggerFormulaCalculationStartMutation,
  type ISetFormulaCalculationNotificationMutation,
} from "@univerjs/preset-sheets-core";
import { CommandType, ICommandService, IUniverInstanceService, ObjectMatrix } from "@univerjs/presets";
import type { ICommandInfo, Injector, IUnitRange, Workbook } from "@univerjs/presets";
import { finish, type Work } from "../../../core/work";
import { Pace } from "../../../runtime/workers/breathe";
import { cellArea } from "../../../workbook/areas";
import { Listeners } from "../../../workbook/listeners";
import { rangeOf } from "../../calculation/univer/ranges";
import type { VolatileAnswers } from "../../calculation/univer/volatile";
import { BUSY, Simulations } from "./simulations";

/** Longer than Univer's own delay between a change and the calculation that it starts. */
const START_DELAY_MS = 25;
/** How long a finished simulation waits for slower ones before it is shown without them. */
const PATIENCE_MS = 1_000;
/** One long spill is several changes: it waits, is answered, makes room, and is stored. */
const TRIES_IN_SLICES = 10;

/**
 * Univer awaits asynchronous cells one at a time, and calculates nothing else meanwhile. So a simulating cell answers
 * "busy" at once, all simulations run together, and a refresh calculates those cells again as they end.
 * A refresh also follows an edit made meanwhile, to find and cancel the simulations that no cell wants any more.
 */
export class Calculation {
  readonly simulations = new Simulations();
  readonly volatile: VolatileAnswers = { answers: new Map(), callsSoFar: new Map() };
  readonly changed = new Listeners();
  /** Whether the latest calculation is a refresh. */
  refreshing = false;
  private running = false;
  private changes = 0;
  /** The count of changes whose calculation has had time to start. */
  private quietSince = 0;
  private refreshWanted = false;
  private refreshTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly injector: Injector) {
    const commands = injector.get(ICommandService);
    commands.beforeCommandExecuted(({ id }) => id === SetFormulaCalculationStartMutation.id && this.started());
    commands.onCommandExecuted((command) => this.observe(command));
    this.simulations.finished.add(() => this.simulationFinished());
  }

  /** Resolves when Univer has nothing to calculate, though simulations may be running. */
  async idle(): Promise<void> {
    while (this.running || this.quietSince !== this.changes) {
      const { changes } = this;
      await new Promise((resolve) => setTimeout(resolve, START_DELAY_MS));
      this.quietSince = changes;
    }
  }

  /** Resolves when every cell has its final value. */
  async settled(): Promise<void> {
    await this.idle();
    while (this.simulations.running) {
      await new Promise<void>((resolve) => {
        const stop = this.changed.add(() => resolve(stop()));
      });
      await this.idle();
    }
  }

  /**
   * Does work that reads the grid, in slices. After a change between two of them it starts again, and in the end it
   * is done in one go, so that changes cannot put it off for ever.
   */
  async whileUnchanged<Result>(read: () => Work<Result>, tries = TRIES_IN_SLICES): Promise<Result> {
    await this.idle();
    if (tries === 0) return finish(read());
    const [{ changes }, work, pace] = [this, read(), new Pace()];
    while (this.changes === changes) {
      const step = work.next();
      if (step.done) return step.value;
      if (pace.isDue()) await pace.rest();
    }
    return this.whileUnchanged(read, tries - 1);
  }

  /**
   * Univer goes on unless the same cells are edited again. It would put the result of a reference or an array over
   * whatever had been typed or moved into that formula's place meanwhile.
   */
  restartIfRunning(): void {
    if (!this.running) return;
    const commands = this.injector.get(ICommandService);
    for (const { id } of [SetFormulaCalculationStopMutation, SetTriggerFormulaCalculationStartMutation]) {
      commands.syncExecuteCommand(id, {}, { onlyLocal: true });
    }
  }

  /** Cancels the simulations of a workbook that has been closed. */
  reset(): void {
    this.changes++;
    this.simulations.forgetWanted();
    this.simulations.dropUnwanted();
    this.simulations.names.clear();
    this.changed.notify();
  }

  private observe({ id, type, params }: ICommandInfo): void {
    if (type === CommandType.MUTATION) this.changes++;
    if (id !== SetFormulaCalculationNotificationMutation.id) return;
    const { functionsExecutedState: state } = params as ISetFormulaCalculationNotificationMutation;
    if (state !== undefined) this.ended(state === FormulaExecutedStateType.STOP_EXECUTION);
  }

  private started(): void {
    this.running = true;
    [this.refreshing, this.refreshWanted] = [this.refreshWanted, false];
    if (this.refreshing) this.simulations.forgetWanted();
    else this.volatile.answers.clear();
    this.volatile.callsSoFar.clear();
  }

  private ended(interrupted: boolean): void {
    this.running = false;
    // Univer repeats an interrupted calculation as part of the next.
    if (interrupted) this.refreshWanted ||= this.refreshing;
    else if (this.refreshing) this.simulations.dropUnwanted();
    else if (this.simulations.running) this.refresh();
    this.changed.notify();
  }

  private simulationFinished(): void {
    if (this.simulations.running) this.refreshTimer ??= setTimeout(() => this.refresh(), PATIENCE_MS);
    else this.refresh();
  }

  private refresh(): void {
    clearTimeout(this.refreshTimer);
    this.refreshTimer = undefined;
    this.refreshWanted = true;
    const params = { dirtyRanges: this.simulatingCells() };
    const commands = this.injector.get(ICommandService);
    commands.syncExecuteCommand(SetTriggerFormulaCalculationStartMutation.id, params, { onlyLocal: true });
  }

  /** Found afresh each time, because rows may have moved since the cells asked. */
  private simulatingCells(): IUnitRange[] {
    const cells: IUnitRange[] = [];
    const names = [...this.simulations.names];
    for (const [unitId, sheets] of Object.entries(this.injector.get(FormulaDataModel).getFormulaData())) {
      for (const [sheetId, formulas] of Object.entries(sheets ?? {})) {
        const sheet = this.injector.get(IUniverInstanceService).getUnit<Workbook>(unitId)?.getSheetBySheetId(sheetId);
        new ObjectMatrix(formulas ?? {}).forValue((row, column, formula) => {
          const text = formula?.f.toUpperCase() ?? "";
          const simulates = names.some((name) => text.includes(name));
          if (!simulates && sheet?.getCellRaw(row, column)?.v !== BUSY) return;
          cells.push({ unitId, sheetId, range: rangeOf(cellArea(row, column)) });
        });
      }
    }
    return cells;
  }
}
