import * as exported from "../../src";
import { cellFunctions } from "../../src/hosts/library/internal/cell-functions";

/** What `import * as library from "critsheet"` gives, without a build. */
export const library = { ...exported, ...cellFunctions() };
