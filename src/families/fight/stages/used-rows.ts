// A game's tables hold hundreds of skills, and a stage uses a few. Each match goes to a worker and is compiled there.
import { namesIn } from "../../../core/fields/inputs";
import { nameKey, splitList } from "../../../core/names";
import { textOf } from "../../../tables/cells";
import { KIND, RESOURCE, STAT } from "../engine/fields";
import { TABLE_NAMES, type Entry, type FightModel, type FightRow } from "../engine/model";

/** Whatever in these cells might be an id: an item of a list, or a part of a name such as `target.stacks.burn`. */
function wordsIn(entries: readonly Entry[]): string[] {
  const texts = entries.flatMap(({ value }) => (typeof value === "object" ? [] : textOf(value)));
  const names = [...texts.flatMap(namesIn), ...entries.flatMap(({ formula }) => formula?.names ?? [])];
  const tails = names.flatMap((name) => name.split(".").map((_, at, parts) => parts.slice(at).join(".")));
  return [...texts.flatMap(splitList).map(nameKey), ...tails];
}

export class UsedRows {
  private readonly byId = new Map<string, FightRow[]>();
  /** A stat or a resource of the designer's own exists because some row names it, used or not. */
  private readonly namers = new Map<string, FightRow>();
  private readonly named = new WeakMap<readonly Entry[], FightRow[]>();

  constructor(private readonly model: FightModel) {
    for (const row of TABLE_NAMES.flatMap((name) => model[name])) {
      this.byId.set(nameKey(row.id), [...(this.byId.get(nameKey(row.id)) ?? []), row]);
      const naming = row.fields.filter(({ name, value }) => value && (name === STAT.name || name === RESOURCE.name));
      const kind = row.fields.find(({ name }) => name === KIND.name)?.value;
      for (const { value } of naming) this.namers.set(JSON.stringify([kind, value]), row);
    }
  }

  /** The model with only the rows that its units `ids` and the further units `others` may come to use. */
  by(ids: readonly string[], others: readonly FightRow[]): FightModel {
    const { model } = this;
    const used = new Set([
      ...ids.flatMap((id) => this.byId.get(nameKey(id)) ?? []),
      ...others,
      ...this.namedIn(model.settings),
    ]);
    for (const { fields, columns } of used)
      for (const row of [...this.namedIn(fields), ...this.namedIn(columns)]) used.add(row);
    for (const row of this.namers.values()) used.add(row);
    const [units = [], skills = [], effects = [], statuses = []] = TABLE_NAMES.map((name) =>
      model[name].filter((row) => used.has(row)),
    );
    return { ...model, units: [...units, ...others], skills, effects, statuses };
  }

  private namedIn(entries: readonly Entry[]): FightRow[] {
    const rows = this.named.get(entries) ?? wordsIn(entries).flatMap((word) => this.byId.get(word) ?? []);
    this.named.set(entries, rows);
    return rows;
  }
}
