import { excerpt } from "../../../core/messages/phrase";
import { badInput } from "./problems";
import { namesIn } from "../../../core/fields/inputs";
import { numberInText } from "../../../core/fields/numbers";
import { subjectOf } from "../../../core/fields/source";
import type { Values } from "../../../core/fields/values";
import type { Value } from "../../../core/formula/compile";
import { tryParseFormula } from "../../../core/formula/parse";
import { narrow } from "../../../core/formula/tokens";
import { followsTheRun, TOTAL_PREFIX } from "./conditions";
import type { Constants, Item, OwnNames, Written } from "./model";

type Formulas = Pick<Item, "when" | "boost">;

function namesOf({ when, boost }: Formulas): string[] {
  return [when, boost].flatMap((written) => (written ? namesIn(written.formula) : []));
}

/** Fixes the meaning of the names in `when` and `boost`, so that the formulas can go to a worker. */
export class NameReader {
  private readonly constants = new Map<string, Value>();
  private readonly parts = new Map<string, Written>();
  /** The columns that some formula sums over the items held. */
  private readonly totalled = new Set<string>();

  constructor(
    private readonly values: Values,
    rows: readonly Formulas[],
  ) {
    const wanted = new Set(rows.flatMap(namesOf));
    for (const name of wanted) this.learn(name).forEach((inner) => wanted.add(inner));
  }

  get own(): OwnNames {
    return { constants: [...this.constants], parts: [...this.parts] };
  }

  constantsOf(row: Formulas, position: number): Constants {
    if (!row.when && !row.boost && this.totalled.size === 0) return [];
    const values = this.values.moveTo(position);
    const own = [...new Set(namesOf(row))].filter((name) => !followsTheRun(name) && !this.isShared(name));
    const read = own.flatMap((name) => {
      const value = values.lookUp(name);
      return value === undefined ? [] : [[name, value] as const];
    });
    const amounts = [...this.totalled].map((name) => {
      const value = values.lookUp(name) ?? 0;
      if (typeof value === "number") return [TOTAL_PREFIX + name, value] as const;
      const subject = subjectOf(name, values.inputs.column(name)?.source, position, 0);
      throw badInput("notANumber", { subject, text: excerpt(value) });
    });
    return [...read, ...amounts];
  }

  private isShared(name: string): boolean {
    return this.constants.has(name) || this.parts.has(name);
  }

  /** Gives the further names that this one leads to. */
  private learn(name: string): string[] {
    const { inputs } = this.values;
    const summed = name.startsWith(TOTAL_PREFIX) ? name.slice(TOTAL_PREFIX.length) : "";
    if (inputs.column(summed)) this.totalled.add(summed);
    const variable = inputs.variable(name);
    if (followsTheRun(name) || variable?.isColumn || inputs.vocabulary.find(name)?.group === "item") return [];
    const text = variable?.source.at(0, 0);
    if (typeof text === "string" && this.isFormula(text)) {
      this.parts.set(name, { formula: text, subject: subjectOf(name, variable?.source, 0, 0) });
      return namesIn(text);
    }
    const value = this.values.lookUp(name);
    if (value !== undefined) this.constants.set(name, value);
    return [];
  }

  /** A lone word that names nothing is text, as in `"mode","hard"`. */
  private isFormula(text: string): boolean {
    if (text.trim() === "" || numberInText(text, "seconds")) return false;
    if (tryParseFormula(text)?.kind !== "name") return /[-+*/^(<>=≥≤≠]|^\s*\d*d\d+\s*$/i.test(narrow(text));
    return namesIn(text).some((name) => followsTheRun(name) || this.values.inputs.variable(name));
  }
}
