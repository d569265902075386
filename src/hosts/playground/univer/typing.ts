import { AFTER_CELL_EDIT, SheetInterceptorService } from "@univerjs/preset-sheets-core";
import type { Injector } from "@univerjs/presets";
import { asEntered } from "../../../files/xlsx/formula-syntax";

/** A Chinese keyboard gives full-width commas, and Univer's editor adds a ")" to a formula that has "@". */
export function mendTypedFormulas(injector: Injector): void {
  injector.get(SheetInterceptorService).writeCellInterceptor.intercept(AFTER_CELL_EDIT, {
    priority: Number.MAX_SAFE_INTEGER,
    handler: (cell, _, next) => next(cell?.f ? { ...cell, f: asEntered(cell.f) } : cell),
  });
}
