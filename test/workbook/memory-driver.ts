import type { MemoryWorkbook } from "../../src/workbook/memory";
import type { Driver } from "./contract";

export function memoryDriver(workbook: MemoryWorkbook): Required<Driver> {
  return {
    workbook,
    setSelection: (selection) => workbook.setSelection(selection),
    hideRows: (sheet, rows) => rows.forEach((row) => workbook.sheet(sheet).hiddenRows.add(row)),
    merge: (sheet, area) => void workbook.sheet(sheet).merges.push(area),
    protect: (sheet) => void (workbook.sheet(sheet).protected = true),
    addTable: (sheet, table) => void workbook.sheet(sheet).tables.push(table),
    addFilter: (sheet, area) => void (workbook.sheet(sheet).filter = area),
    lock: (locks) => void (workbook.lock = locks),
  };
}
