import { TYPE } from "../../../core/fields/combat";
import type { ChoiceField } from "../../../core/fields/field";
import { chineseAlias, chineseChoice } from "../../../runtime/example-headers";
import { FIGHT, TABLE_VOCABULARIES } from "../engine/fields";
import type { TableName } from "../engine/model";
import { AIMS, CONTROLS, KINDS, MODES, REAPPLIES, SNAPSHOTS, TRIGGERS } from "../engine/rules/choices";
import type { Line } from "./tables";
import { FIGHT_EXAMPLE_IDS } from "./texts";

type Value = Line[number];

/** Columns whose words are ours, and so are never ids, though one may be spelt like an id. */
const CHOICES: readonly ChoiceField[] = [KINDS, AIMS, TRIGGERS, MODES, REAPPLIES, CONTROLS, SNAPSHOTS, TYPE];

/** Words of the rules that are neither ids nor fields. */
const RULE_WORDS: Readonly<Record<string, string>> = { vs: "对", prd: "伪随机", gauge: "行动条" };

/** Ids, and the stats that a formula reads. The fight's own names, such as `hp_pct`, have no Chinese. */
function withChineseNames(value: Value): Value {
  if (typeof value !== "string") return value;
  return value.replace(
    /[a-z_]+/g,
    (name) => FIGHT_EXAMPLE_IDS[name] ?? RULE_WORDS[name] ?? chineseAlias(name, FIGHT) ?? name,
  );
}

export function tableInChinese(table: TableName, [header = [], ...rows]: readonly Line[]): Line[] {
  const choices = header.map((name) => CHOICES.find((field) => field.name === name));
  const cellOf = (value: Value, column: number): Value =>
    choices[column] ? (chineseChoice(String(value), choices[column]) ?? value) : withChineseNames(value);
  return [
    header.map((name) => chineseAlias(String(name), TABLE_VOCABULARIES[table]) ?? withChineseNames(name)),
    ...rows.map((row) => row.map(cellOf)),
  ];
}

export function rulesInChinese(rules: readonly Line[]): Line[] {
  return rules.map((row) => row.map(withChineseNames));
}
