import { formatNumber, formatShare } from "../../core/format";
import { phraseOf, type Phrase } from "../../core/messages/phrase";
import type { Failure } from "../../core/messages/problem";
import { nearlyEqual } from "../../core/tolerance";
import type { Simulation, View } from "../../runtime/family/family";
import type { Row } from "../../runtime/functions/declaration";
import { paced } from "../../runtime/workers/breathe";
import { ID_COLUMN, oneOf, resultColumns } from "../../tables/result-columns";
import { OUTCOME_NAMES_ZH } from "../damage/engine/rolls";
import { settingsOf } from "./engine/conventions";
import { UNKNOWNS } from "./engine/fields";
import { fit, type ConstantsFit } from "./engine/fit";
import type { Log } from "./engine/log";
import { phrase } from "./engine/problems";
import { CHANCE_FIELDS } from "./engine/rates";
import { verify, type Diagnosis, type JudgedHit, type Verification } from "./engine/verify";
import { VERIFY_TEXTS as TEXTS } from "./texts";

function offOf({ observed, explanation: { expected } }: JudgedHit): number {
  return nearlyEqual(observed, expected) ? 0 : observed - expected;
}

function farthestOf({ unexplained }: Verification): JudgedHit | undefined {
  return unexplained.reduce<JudgedHit | undefined>(
    (a, b) => (a && Math.abs(offOf(a)) >= Math.abs(offOf(b)) ? a : b),
    undefined,
  );
}

function sayingOf({ conventions }: Diagnosis): Phrase {
  const [first, ...others] = conventions.map(({ says }) => phraseOf(says));
  return others.reduce((one, other) => phraseOf(TEXTS.both, { one, other }), first as Phrase);
}

function mismatchesOf(verdict: Verification): Phrase[] {
  const [total, farthest] = [formatNumber(verdict.hits.length), farthestOf(verdict)];
  const ofHits =
    farthest &&
    phrase("unexplained", {
      count: formatNumber(verdict.unexplained.length),
      total,
      id: farthest.id,
      observed: formatNumber(farthest.observed),
      expected: formatNumber(farthest.explanation.expected),
    });
  const ofRates = verdict.rates
    .filter(({ fits }) => fits === false)
    .map(({ outcome, seen, expected, impossible }) => {
      const name = phraseOf({ en: outcome, zh: OUTCOME_NAMES_ZH[outcome] });
      const [first, count] = [impossible[0], formatNumber(impossible.length)];
      const field = CHANCE_FIELDS[outcome]?.name ?? "";
      if (first) return phrase("outcomeImpossible", { outcome: name, count, total, id: first.id, field });
      return phrase("rateDiffers", { outcome: name, total, seen: formatShare(seen), expected: formatShare(expected) });
    });
  const causes = verdict.causes.map((cause) => {
    const params = { convention: sayingOf(cause), settings: settingsOf(cause.conventions) };
    return cause.left
      ? phrase("explainsHits", { ...params, total, left: cause.left.size })
      : phrase("explainsRates", params);
  });
  return [...(ofHits ? [ofHits] : []), ...ofRates, ...causes];
}

const VERIFYING: Simulation<Log, Verification> = {
  // On the caller's thread, like the fit: a log's rule is read anew from its cells for each trial, so is no plain data.
  run: (log, running) => paced(verify(log), running),
  warningsOf: mismatchesOf,
  doubtsOf: ({ isCritUnknown }) => (isCritUnknown ? [phrase("rateNotJudged")] : []),
};

const OUTCOME_TERMS = { ...OUTCOME_NAMES_ZH, none: "无法解释" };
const YES_OR_NO = { yes: "是", no: "否" };

function rowOf(hit: JudgedHit, { causes }: Verification): Row {
  const { id, observed, explanation } = hit;
  const { isExplained, outcome: nearest, expected } = explanation;
  const cause = isExplained ? undefined : causes.find(({ left }) => left && !left.has(hit.row));
  const outcome = isExplained ? nearest : "none";
  return { id, outcome, expected, off: offOf(hit), observed, nearest, cause: cause && settingsOf(cause.conventions) };
}

export const HITS: View<Log, Verification> = {
  of: VERIFYING,
  title: TEXTS.everyHit,
  columns: [
    ID_COLUMN,
    ...resultColumns({ outcome: ["结果", OUTCOME_TERMS], expected: ["应为", "amount"], off: ["偏差", "amount"] }),
  ],
  extraColumn: oneOf(
    resultColumns({ observed: ["实际伤害", "amount"], nearest: ["最接近的结果", OUTCOME_TERMS], cause: "可能原因" }),
  ),
  rows: (verdict) => verdict.hits.map((hit) => rowOf(hit, verdict)),
  alongside: ["rates", "summary"],
};

const UNEXPLAINED: View<Log, Verification> = {
  of: VERIFYING,
  title: TEXTS.unexplained,
  columns: [
    ID_COLUMN,
    ...resultColumns({ observed: ["实际伤害", "amount"], expected: ["应为", "amount"], off: ["偏差", "amount"] }),
  ],
  rows: (verdict) => verdict.unexplained.map((hit) => rowOf(hit, verdict)),
  alongside: HITS.alongside,
  top: 16,
};

export const RATES: View<Log, Verification> = {
  of: VERIFYING,
  title: TEXTS.rates,
  columns: resultColumns({
    outcome: ["结果", OUTCOME_TERMS],
    seen: ["实测", "share"],
    err: ["误差", "share"],
    expected: ["应为", "share"],
    fits: ["吻合", YES_OR_NO],
  }),
  rows: ({ rates, hits, unexplained }) =>
    rates.map(({ outcome, seen, error, expected, fits }) => ({
      ...{ outcome, expected },
      // Only a hit that is explained has an outcome.
      ...(unexplained.length < hits.length && { seen, err: error }),
      fits: fits === undefined ? undefined : fits ? "yes" : "no",
    })),
  top: 4,
};

const SUMMARY: View<Log, Verification> = {
  of: VERIFYING,
  title: TEXTS.summary,
  columns: [
    ...resultColumns({
      matches: ["一致", YES_OR_NO],
      hits: ["记录数", "count"],
      unexplained: ["无法解释", "count"],
    }),
    { name: "cause", zh: "可能原因", onlyIfFilled: true },
  ],
  rows: (verdict) => [
    {
      matches: mismatchesOf(verdict).length === 0 ? "yes" : "no",
      hits: verdict.hits.length,
      unexplained: verdict.unexplained.length,
      cause: verdict.causes[0] && sayingOf(verdict.causes[0]),
    },
  ],
  top: 0,
};

const FITTING: Simulation<Log, ConstantsFit> = {
  run: (log, running) => paced(fit(log), running),
  boxes: [{ field: UNKNOWNS, hint: TEXTS.unknownsHint }],
  doubtsOf: ({ constants, remarks }) => [
    ...new Map(constants.flatMap(({ remark }) => (remark ? [[JSON.stringify(remark), remark] as const] : []))).values(),
    ...remarks,
  ],
};

export const FIT: View<Log, ConstantsFit> = {
  of: FITTING,
  title: TEXTS.fit,
  columns: resultColumns({ field: "字段", value: ["拟合值", "amount"], err: ["误差", "amount"] }),
  rows: ({ constants, remarks }) =>
    constants.map(({ name, estimate, remark }) => {
      const unsettled: Failure | undefined = remark && { kind: "#N/A", phrase: remark };
      return {
        field: name,
        value: estimate?.value ?? unsettled,
        err: estimate?.error ?? unsettled,
        note: remark ?? remarks[0],
      };
    }),
};

export const VERIFY_VIEWS = { hits: HITS, unexplained: UNEXPLAINED, rates: RATES, summary: SUMMARY, fit: FIT };
