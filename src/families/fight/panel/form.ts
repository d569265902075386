import { FIGHT } from "../engine/fields";
import { settingsInText } from "../../../runtime/functions/arguments/setting-text";
import type { FightJob } from "../jobs/job";
import { textOf } from "../../../tables/cells";
import type { FightPlaces } from "../tables/places";

export const MODES = ["byTable", "twoSides", "everyone"] as const;
/** The settings that have a box of their own. */
const BOXED = ["runs", "seed", "fight_length", "clock"] as const;

/** What the designer has typed and ticked. */
export interface FightForm extends FightPlaces {
  readonly mode: (typeof MODES)[number];
  readonly sides: readonly [readonly string[], readonly string[]];
  /** Until the designer ticks any, all take part. */
  readonly contestants: readonly string[] | undefined;
  readonly boxes: Readonly<Record<(typeof BOXED)[number], string>>;
  readonly otherSettings: string;
}

export const EMPTY_FORM: FightForm = {
  tables: { units: "", skills: "", effects: "", statuses: "" },
  rules: [],
  mode: "byTable",
  sides: [[], []],
  contestants: undefined,
  boxes: { runs: "", seed: "", fight_length: "", clock: "" },
  otherSettings: "",
};

export interface FormProps {
  readonly form: FightForm;
  readonly onChange: (change: Partial<FightForm>) => void;
}

/** Throws a `Problem` if the text holds something that is no setting. */
export function settingsOf({ boxes, otherSettings }: Pick<FightForm, "boxes" | "otherSettings">): FightJob["settings"] {
  return [
    ...BOXED.filter((name) => boxes[name].trim() !== "").map((name) => [name, boxes[name].trim()] as const),
    ...settingsInText(otherSettings, FIGHT).map(({ name, source }) => [name, textOf(source.at(0, 0))] as const),
  ];
}

export function jobOf(form: FightForm): FightJob {
  const { tables, rules, mode, sides, contestants = [] } = form;
  return {
    tables,
    rules: rules.filter((place) => place.trim() !== ""),
    settings: settingsOf(form),
    matrix: mode === "everyone",
    sides: { byTable: [], twoSides: sides, everyone: contestants.map((id) => [id]) }[mode],
  };
}

export function formOf({ tables, rules, settings, matrix, sides }: FightJob): FightForm {
  const last = new Map(settings);
  const others = settings.filter(([name]) => !BOXED.some((boxed) => boxed === name));
  const [a = [], b = []] = matrix ? [] : sides;
  return {
    tables,
    rules,
    mode: matrix ? "everyone" : sides.length > 0 ? "twoSides" : "byTable",
    sides: [a, b],
    contestants: matrix && sides.length > 0 ? sides.flat() : undefined,
    boxes: Object.fromEntries(BOXED.map((name) => [name, last.get(name) ?? ""])) as FightForm["boxes"],
    otherSettings: others.map(([name, value]) => `${name}=${value}`).join("; "),
  };
}
