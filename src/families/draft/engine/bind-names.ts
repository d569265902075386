import { numberInText } from "../../../core/fields/numbers";
import { subjectOf } from "../../../core/fields/source";
import type { Values } from "../../../core/fields/values";
import { bind, type Meaning, type Scope } from "../../../core/formula/bind";
import type { Formula, Use, Value } from "../../../core/formula/bound";
import { unknownName } from "../../../core/formula/errors";
import { quoteName, tryParseFormula } from "../../../core/formula/parse";
import { narrow } from "../../../core/formula/tokens";
import { excerpt } from "../../../core/messages/phrase";
import { nameKey } from "../../../core/names";
import type { DraftInput } from "./model";
import { badInput, phrase } from "./problems";

const TOTAL_PREFIX = "total.";

function followsTheRun(key: string): boolean {
  return /^(?:pick|held|copies)$|^(?:id|tag|kind|source|total)\./.test(key);
}

/** Gives the names in `when` and `boost` their meaning, and gathers the settings and columns that they lead to. */
export class PoolNames {
  readonly settings: Formula<DraftInput>[] = [];
  readonly totals: number[][] = [];
  private readonly indexes = new Map<string, number>();
  /** A setting sees the run and other settings, but no row. */
  private readonly ofSettings: Scope<DraftInput>;

  constructor(
    private readonly values: Values,
    private readonly labels: ReadonlyMap<string, number>,
    /** By item: reads one of its row's cells, or a setting. */
    private readonly cells: readonly ((name: string, use?: Use) => Value | undefined)[],
  ) {
    this.ofSettings = this.scope((key, _quoted, use) => this.ofTheRun(key) ?? this.setting(key, use));
  }

  scopeOf(item: number): Scope<DraftInput> {
    return this.scope((key, _quoted, use) => {
      if (key === "copies") return { input: { kind: "count", index: item } };
      const shared = this.ofTheRun(key) ?? this.setting(key, use);
      if (shared && "formula" in shared) {
        const index = this.indexOf(key, this.settings, () => bind(quoteName(key), this.ofSettings, undefined, "any"));
        return { input: { kind: "setting", index }, type: "any" };
      }
      const value = shared || followsTheRun(key) ? undefined : this.cells[item]?.(key, use);
      return value === undefined ? shared : { value };
    });
  }

  private scope(meaning: Scope<DraftInput>["meaning"]): Scope<DraftInput> {
    return {
      meaning,
      tables: this.values.inputs.tables,
      whyUnknown: (name) =>
        followsTheRun(nameKey(name))
          ? unknownName(name, ["pick", "held", ...this.labels.keys()])
          : phrase("draftNeedsSetting", { name: nameKey(name) }),
    };
  }

  private ofTheRun(key: string): Meaning<DraftInput> | undefined {
    if (key === "pick" || key === "held") return { input: key };
    const label = this.labels.get(key);
    if (label !== undefined) return { input: { kind: "count", index: label } };
    const name = key.startsWith(TOTAL_PREFIX) ? key.slice(TOTAL_PREFIX.length) : "";
    const column = this.values.inputs.column(name);
    if (!column) return undefined;
    const amounts = (): number[] =>
      this.cells.map((cell) => {
        const value = cell(name) ?? 0;
        if (typeof value === "number") return value;
        throw badInput("notANumber", { subject: this.values.subjectOfOwn(column), text: excerpt(value) });
      });
    return { input: { kind: "total", index: this.indexOf(key, this.totals, amounts) } };
  }

  private setting(key: string, use: Use): Meaning<DraftInput> | undefined {
    const { inputs } = this.values;
    const variable = inputs.variable(key);
    if (followsTheRun(key) || variable?.isColumn || inputs.vocabulary.find(key)?.group === "item") return undefined;
    const text = variable?.source.at(0, 0);
    if (typeof text === "string" && this.values.written(key, use) === undefined && this.isFormula(text)) {
      return { formula: text, subject: subjectOf(key, variable?.source, 0, 0) };
    }
    const value = this.values.lookUp(key, use);
    return value === undefined ? undefined : { value };
  }

  /** A lone word that names nothing is text, as in `"mode","hard"`. */
  private isFormula(text: string): boolean {
    const tree = tryParseFormula(text);
    if (text.trim() === "" || numberInText(text, "seconds")) return false;
    if (tree?.kind !== "name") return /[-+*/^(<>=≥≤≠]|&.*"|".*&|^\s*\d*d\d+\s*$/i.test(narrow(text));
    return followsTheRun(nameKey(tree.name)) || this.values.inputs.variable(nameKey(tree.name)) !== undefined;
  }

  private indexOf<Item>(key: string, items: Item[], make: () => Item): number {
    const index = this.indexes.get(key) ?? items.push(make()) - 1;
    this.indexes.set(key, index);
    return index;
  }
}
