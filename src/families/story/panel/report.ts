import type { JudgedSample, Walks } from "../simulate";
import type { StoryTable } from "../tables/read-story";

export interface Report extends Walks<JudgedSample> {
  readonly bound: StoryTable;
}

export interface ReportProps {
  readonly report: Report;
}
