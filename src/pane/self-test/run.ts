import { word } from "../../core/messages/phrase";
import { Problem } from "../../core/messages/problem";
import { requireOpenStructure } from "../../workbook/guards";
import { freeSheetName } from "../../workbook/insert-sheet";
import {
  reasonOf,
  Scratch,
  type Check,
  type Fact,
  type Finding,
  type HostSelfTest,
  type Judgement,
  type TestPlace,
  type Title,
  type Verdict,
  type Words,
} from "./check";
import { bareNames, besideSpill, blanks, errors, examples, ranges, settings, textStaysText } from "./checks";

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

async function judgementsOf(check: Check, scratch: Scratch): Promise<readonly Judgement[]> {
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
  place: TestPlace,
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
    const judgements = await judgementsOf(check, scratch);
    findings.push(...judgements.map((judgement) => ({ ...judgement, title })));
    if (!(await remove(scratch))) return { findings, cancelled: true, leftBehind: sheet };
    if (signal.aborted) return { findings, cancelled: true };
    if (check === bareNames) functionsWork = judgements.every(({ verdict }) => verdict === "passed");
  }

  const byHand = BY_HAND.map(([title, steps]): Finding => ({
    title: t(title),
    verdict: host ? "byHand" : "skipped",
    detail: t(host ? steps : "needsExcel"),
  }));
  return { findings: [...findings, ...byHand], cancelled: false };
}

/** What needs reading comes first. */
const ORDER: readonly Verdict[] = ["failed", "observed", "byHand", "skipped", "passed"];

export function summaryOf(findings: readonly Finding[], t: Words): string {
  const count = (wanted: Verdict): number => findings.filter(({ verdict }) => verdict === wanted).length;
  return t("summary", {
    passed: count("passed"),
    failed: count("failed"),
    observed: count("observed"),
    skipped: count("skipped"),
    byHand: count("byHand"),
  });
}

function lineOf({ verdict, title, part, detail }: Finding, t: Words): string {
  const label = `[${t(verdict)}] ${part ? `${title} / ${part}` : title}`;
  return detail ? t("labelled", { label, text: detail }) : label;
}

export function reportOf({ findings, cancelled }: SelfTestRun, facts: readonly Fact[], t: Words): string {
  const paragraphs = [
    [t("sheet"), summaryOf(findings, t), ...(cancelled ? [t("unfinished")] : [])],
    facts.map(([label, text]) => t("labelled", { label: t(label), text })),
    ...ORDER.map((wanted) => findings.filter(({ verdict }) => verdict === wanted).map((each) => lineOf(each, t))),
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n");
}
