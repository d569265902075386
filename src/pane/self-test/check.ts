import type { Translate } from "../../core/messages/catalog";
import type { SELF_TEST_TEXTS } from "../texts/self-test";
import type { Scratch } from "./scratch";

export type Words = Translate<typeof SELF_TEST_TEXTS>;

/** A text that needs no parameters. */
export type Title = {
  [Code in keyof typeof SELF_TEST_TEXTS]: (typeof SELF_TEST_TEXTS)[Code]["en"] extends `${string}{${string}}${string}`
    ? never
    : Code;
}[keyof typeof SELF_TEST_TEXTS];

/** `observed` is a fact on which hosts may differ without harm. */
export type Verdict = "passed" | "failed" | "observed" | "skipped" | "byHand";

export interface Outcome {
  readonly verdict: Verdict;
  /** Which case it is, in a check that has several. */
  readonly part?: string;
  readonly detail?: string;
}

export interface Finding extends Outcome {
  readonly title: string;
}

/** What it throws is reported as a failure. */
export type Check = (scratch: Scratch) => Promise<readonly Outcome[]>;

export type Fact = readonly [label: Title, value: string];

export type HostCheckName = "filter" | "table" | "chart" | "undoGroup" | "hiddenPane" | "cellLimit" | "largeSpill";

/** The part of the self-test that needs Excel's own API. */
export interface HostSelfTest {
  facts(): Promise<readonly Fact[]>;
  readonly checks: Readonly<Record<HostCheckName, Check>>;
}
