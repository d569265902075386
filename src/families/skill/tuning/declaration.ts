import { ATK, FLAT } from "../../../core/fields/combat";
import { attempt, isFailure } from "../../../core/messages/problem";
import type { RowTuning } from "../../../runtime/tuning/declaration";
import { fieldOfHeader } from "../../../tables/headers";
import { asNamedSettings } from "../../../tables/settings";
import { findTable, withoutEmptyTail } from "../../../tables/table";
import { statNamed } from "../engine/stats";
import { COMBAT } from "../engine/vocabulary";
import { batchOf } from "../functions/simulate-table";
import { skillTunable } from "./skill-study";

export const SKILL_TUNING: RowTuning = {
  title: { en: "Skill rows", zh: "技能行" },
  vocabulary: COMBAT,
  hasStat: (name) => statNamed(name) !== undefined,
  fits(grid, { settings }) {
    const table = attempt(() => findTable(withoutEmptyTail(grid), COMBAT));
    const headers = isFailure(table) ? [] : table.columns.flatMap(({ names }) => names);
    const given = asNamedSettings(settings).map(({ name }) => name.replace(/^(map\.)?(add\.)?/i, ""));
    const fields = [...headers, ...given].flatMap((name) => fieldOfHeader(name, COMBAT) ?? []);
    return fields.some((field) => field === ATK || field === FLAT || field.group === "time" || field.group === "dot");
  },
  ofCall(grid, { settings, values }, goal) {
    const goals = values.inputs.layersOf(goal.name).map(({ source }) => ({ name: goal.name, source }));
    const batch = batchOf(grid, { values, settings: [...settings, ...goals.slice(0, 1)] }, COMBAT.with([goal]));
    return { ...skillTunable({ batch }), goalOf: ({ row = 0 }) => batch.valuesAt(row).number(goal) };
  },
  source: () => import("../panel/tune-source"),
};
