const { load } = require("../load.js");

/** A loader for src/index.ts. An ES module can import only the names that stand in the built file. */
module.exports = function exportCellFunctions(source) {
  this.cacheable(false);
  const names = Object.keys(load("hosts/library/internal/cell-functions.ts").cellFunctions());
  return `${source}
import { cellFunctions } from "./hosts/library/internal/cell-functions";
export const { ${names.join(", ")} } = cellFunctions();`;
};
