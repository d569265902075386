import { lookUpsIn } from "../../core/formula/lookups";
import { exportRule, TARGETS, type TargetName } from "../../families/damage/engine/export";
import { COMBAT } from "../../families/skill/engine/vocabulary";
import { extensionOf, stemOf } from "../../files/extensions";
import { gridAt, tableSettings } from "../../runtime/family/job";
import { rulesIn } from "../../runtime/family/places";
import { settingsInText } from "../../runtime/functions/arguments/setting-text";
import { openBooks } from "./disk";
import { badInput, phrase } from "./problems";
import { refuseReplacing } from "./report/save";
import { saveOutput } from "./save";
import type { Terminal } from "./terminal";

export interface ExportCommandOptions {
  readonly to?: TargetName;
  readonly set?: readonly string[];
  readonly rules?: readonly string[];
  readonly out?: string;
}

export const TARGET_NAMES = Object.keys(TARGETS) as TargetName[];

/** `files` hold the blocks of settings, and the tables that the rule looks into. */
export async function exportCommand(
  files: readonly string[],
  options: ExportCommandOptions,
  terminal: Terminal,
): Promise<void> {
  const { set = [], rules = [], out } = options;
  const to = options.to ?? TARGET_NAMES.find((name) => TARGETS[name].extension === extensionOf(out ?? ""));
  if (!to) throw badInput("exportNeedsTarget", { targets: TARGET_NAMES });
  refuseReplacing(out, files);
  const { code, leftOut } = await saveOutput({ out, inputs: files }, terminal, async () => {
    const grids = (await openBooks(files, terminal, true)).flatMap((book) => book.sheets);
    const sheets = { grids, names: grids.map(({ sheet }) => sheet) };
    const given = [
      ...rules.flatMap((place) => rulesIn(gridAt(sheets, place), COMBAT)),
      ...set.flatMap((text) => settingsInText(text, COMBAT)),
    ];
    const formulas = given.map(({ source }) => source.at(0, 0));
    // A file that nothing reads was most likely meant to give the rule.
    if (files.length > 0 && rules.length === 0 && formulas.flatMap(lookUpsIn).length === 0) {
      throw badInput("exportNeedsRules", { sheets: sheets.names });
    }
    const settings = [...given, ...tableSettings(given, sheets, formulas)];
    const result = exportRule(settings, { to, language: terminal.language, stem: out && stemOf(out) });
    return { result, bytes: result.code };
  });
  if (out === undefined) terminal.print(code.trimEnd());
  if (leftOut.length > 0) terminal.remark(phrase("notExported", { names: leftOut }));
}
