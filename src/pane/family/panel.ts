// What a family's own part of its tab is given.
import type { ComponentType, ReactElement } from "react";
import type { Text } from "../../core/messages/catalog";
import type { BoundJob, Job } from "../../runtime/family/job";
import type { Finished } from "../../runtime/family/results";

export interface ControlsProps<Model> {
  readonly job: Job;
  /** The last that could be read, so that a list stays to mend a mistyped setting with. */
  readonly lastModel: Model | undefined;
  readonly onSetting: (name: string, value: string) => void;
  readonly onShow: (view: string) => void;
  /** The box that says where a table stands, for one that a control asks for. */
  readonly tableBox: (table: string) => ReactElement;
}

export interface ResultsProps<Model, Result> {
  readonly result: Result;
  readonly finished: Finished<Model, Result>;
  readonly bound: BoundJob;
  /** For a control that has written to the tables. */
  readonly readAgain: () => Promise<void>;
}

export interface Panel<Model = unknown, Result = unknown> {
  /** Further controls of the form. They choose the view too. */
  readonly Controls?: ComponentType<ControlsProps<Model>>;
  /** What must be done before a job can run. */
  readonly obstacle?: (job: Job) => Text | undefined;
  readonly Results: ComponentType<ResultsProps<Model, Result>>;
  /** The views whose results it draws. Any other is shown as tables. */
  readonly shows: readonly string[];
}

export function settingOf({ settings }: Pick<Job, "settings">, name: string): string {
  return settings.findLast(([given]) => given === name)?.[1] ?? "";
}
