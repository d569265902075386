import { CellAlertManagerService } from "@univerjs/preset-sheets-core";
import type { FUniver, Injector } from "@univerjs/presets";
import { messageOf } from "./error-notes";
import { UniverSheet } from "./sheet";
import { BUSY } from "./simulations";

/** Univer's "Error in value" card covers cells and adds nothing to our message, and a busy cell is no error. */
export function muteNeedlessAlerts(api: FUniver, injector: Injector): void {
  const alerts = injector.get(CellAlertManagerService);
  const show = alerts.showAlert.bind(alerts);
  alerts.showAlert = (alert) => {
    const { unitId, subUnitId, row, col } = alert.location;
    const sheet = api.getWorkbook(unitId)?.getSheetBySheetId(subUnitId);
    const data = sheet && new UniverSheet(sheet).data(row, col);
    if (messageOf(data) || data?.v === BUSY) alerts.removeAlert(alert.key);
    else show(alert);
  };
}
