import { word } from "../../core/messages/phrase";
import { Problem } from "../../core/messages/problem";
import { requireOpenStructure } from "../../workbook/guards";
import { freeSheetName } from "../../workbook/insert-sheet";
import type { Check, Finding, HostSelfTest, Outcome, Title } from "./check";
import { reasonOf } from "./compare";
import { bareNames, blanks, errors, examples, ranges, settings } from "./formula-checks";
import { Scratch, type Workplace } from "./scratch";
import { besideSpill, textStaysText } from "./write-checks";

interface Step {
  readonly title: Title;
  /** `undefined` where the host cannot run it. */
  readonly check: Check | undefined;
  readonly needsFunctions?: boolean;
}

function stepsOf(host: HostSelfTest["checks"] | undefined): Step[] {
  return [
    { title: "bareNames", check: bareNames },
    { title: "settings", check: settings, needsFunctions: true },
    { title: "ranges", check: ranges, needsFunctions: true },
    { title: "blanks", check: blanks, needsFunctions: true },
    { title: "errors", check: errors, needsFunctions: true },
    { title: "examples", check: examples, needsFunctions: true },
    { title: "textStaysText", check: textStaysText },
    { title: "besideSpill", check: besideSpill, needsFunctions: true },
    { title: "filter", check: host?.filter },
    { title: "table", check: host?.table },
    { title: "chart", check: host?.chart },
    { title: "undoGroup", check: host?.undoGroup },
    { title: "hiddenPane", check: host?.hiddenPane, needsFunctions: true },
    { title: "cellLimit", check: host?.cellLimit, needsFunctions: true },
    // Last, since a result that Excel will not take can hold up all that follow it.
    { title: "largeSpill", check: host?.largeSpill, needsFunctions: true },
  ];
}

const BY_HAND: readonly (readonly [title: Title, steps: Title])[] = [
  ["elementTips", "elementTipsSteps"],
  ["addresses", "addressesSteps"],
  ["ownUndo", "ownUndoSteps"],
  ["coldStart", "coldStartSteps"],
  ["chartLooks", "chartLooksSteps"],
];

export interface SelfTestRun {
  readonly findings: readonly Finding[];
  readonly cancelled: boolean;
  /** A scratch sheet that the host would not delete. The run ends there. */
  readonly leftBehind?: string;
}

async function outcomesOf(check: Check, scratch: Scratch): Promise<readonly Outcome[]> {
  const { t, language, signal } = scratch.place;
  try {
    return await check(scratch);
  } catch (thrown) {
    const reason = thrown instanceof Problem ? word(thrown.phrase, language) : reasonOf(thrown);
    return signal.aborted ? [] : [{ verdict: "failed", detail: t("stopped", { reason }) }];
  }
}

/** Says whether the sheet is gone, which it also is if the designer was quicker. */
async function remove({ sheet, place: { workbook } }: Scratch): Promise<boolean> {
  try {
    if ((await workbook.sheetNames()).includes(sheet)) await workbook.deleteSheet(sheet);
    return true;
  } catch {
    return false;
  }
}

/** Each check gets a fresh sheet, which is never shown. Rejects only if the workbook takes no new sheet. */
export async function runSelfTest(
  place: Workplace,
  host: HostSelfTest | undefined,
  onProgress: (title: string, share: number) => void,
): Promise<SelfTestRun> {
  const { workbook, t, signal } = place;
  await requireOpenStructure(workbook);
  const steps = stepsOf(host?.checks);
  const findings: Finding[] = [];
  let functionsWork = true;

  for (const [index, { title: code, check, needsFunctions }] of steps.entries()) {
    const title = t(code);
    if (!check || (needsFunctions && !functionsWork)) {
      findings.push({ title, verdict: "skipped", detail: t(check ? "needsFunctions" : "needsExcel") });
      continue;
    }
    onProgress(title, index / steps.length);
    const sheet = freeSheetName(t("sheet"), await workbook.sheetNames());
    await workbook.addSheet(sheet);
    const scratch = new Scratch(sheet, place);
    const outcomes = await outcomesOf(check, scratch);
    findings.push(...outcomes.map((outcome) => ({ ...outcome, title })));
    if (!(await remove(scratch))) return { findings, cancelled: true, leftBehind: sheet };
    if (signal.aborted) return { findings, cancelled: true };
    if (check === bareNames) functionsWork = outcomes.every(({ verdict }) => verdict === "passed");
  }

  const byHand = BY_HAND.map(([title, steps]): Finding => ({
    title: t(title),
    verdict: host ? "byHand" : "skipped",
    detail: t(host ? steps : "needsExcel"),
  }));
  return { findings: [...findings, ...byHand], cancelled: false };
}
