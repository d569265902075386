import { PRESETS } from "../../damage/engine/presets";
import * as combatFields from "../../../core/fields/combat";
import { RUN_FIELDS, STAT } from "../../../core/fields/run";
import { Vocabulary } from "../../../core/fields/vocabulary";
import { LUCK_FIELDS } from "../../luck/engine/fields";

const DECLARED = Object.values(combatFields).sort((a, b) => a.index - b.index);

/** Every field of a skill row, with the damage rules. One block of settings thus serves every combat function. */
export const COMBAT = new Vocabulary([...DECLARED, ...LUCK_FIELDS, ...RUN_FIELDS, STAT], {
  field: combatFields.FORMULA,
  all: PRESETS,
});
