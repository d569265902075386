import type { Field, Group } from "../../core/fields/field";
import { parseSettingName } from "../../core/fields/inputs";
import type { Value } from "../../core/formula/bound";
import type { Vocabulary } from "../../core/fields/vocabulary";
import { READING_TEXTS } from "../texts/reading";
import { excerpt } from "../../core/messages/phrase";
import { usePane, useTexts } from "../context";
import type { Choice } from "../controls/fields";
import { formatNumber, formatPercent } from "../../core/format";

const GROUP_TITLES = {
  hit: "groupHit",
  rolls: "groupRolls",
  penetration: "groupPenetration",
  target: "groupTarget",
  rule: "groupRule",
  time: "groupTime",
  dot: "groupDot",
  item: "groupOther",
  fight: "groupOther",
  run: "groupRun",
  other: "groupOther",
} as const satisfies Record<Group, string>;

interface FieldWords {
  /** For a field's name, `add.` and its name, or a name of the designer's own. */
  readonly targetLabel: (target: string) => string;
  readonly valueText: (field: Field, value: Value | undefined) => string;
  /** With each field's name, which is what messages and formulas call it. */
  readonly fieldChoices: (fields: readonly Field[]) => Choice<string>[];
}

export function useFieldWords(vocabulary: Vocabulary): FieldWords {
  const { language } = usePane();
  const t = useTexts(READING_TEXTS);
  return {
    targetLabel(target) {
      const { field, adds, maps } = parseSettingName(target, vocabulary);
      if (!field || maps) return target;
      return adds ? t("addedField", { field: field.label[language] }) : field.label[language];
    },
    valueText(field, value) {
      if (typeof value === "string") return excerpt(value);
      if (value === undefined || field.kind !== "number") return formatNumber(undefined);
      if (field.quantity === "seconds") return t("inSeconds", { time: formatNumber(value) });
      return field.quantity === "chance" || field.quantity === "multiplier"
        ? formatPercent(value)
        : formatNumber(value);
    },
    fieldChoices: (fields) =>
      fields.map(({ name, label, group }) => ({
        value: name,
        label: t("named", { label: label[language], name }),
        group: t(GROUP_TITLES[group]),
      })),
  };
}
