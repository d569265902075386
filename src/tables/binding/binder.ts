import type { Field } from "../../core/fields/field";
import { namesIn, parseSettingName, TARGET_PREFIX, type Inputs, type Tier } from "../../core/fields/inputs";
import { constantSource, type Source } from "../../core/fields/source";
import { nameKey } from "../../core/names";
import { excerpt, type Param, type Phrase } from "../../core/messages/phrase";
import { phrase } from "../problems";
import { canBeColumn, spellingsOf } from "../headers";
import { isEmpty } from "../layout/row-kinds";
import type { HeaderSetting, SourceColumn } from "../settings";
import { UNITS, type UnitName } from "../units";
import { candidateOf, chooseAmong, statedUnit, valuesOf, type Candidate } from "./candidates";
import { describeColumn } from "./doubts";
import type { Choice, Mapping, Question, Reading } from "./mapping";

function inUnit({ source }: SourceColumn, unit: UnitName): Source {
  const { convert, revert } = UNITS[unit];
  return unit === "plain" ? source : { ...source, convert, revert };
}

function namesUsedBy(choice: Choice | undefined): string[] {
  if (!choice) return [];
  return "column" in choice ? [nameKey(choice.column)] : [nameKey(choice.formula), ...namesIn(choice.formula)];
}

function isAmong(column: SourceColumn, keys: readonly string[]): boolean {
  return column.names.some((name) => spellingsOf(name).some((spelling) => keys.includes(nameKey(spelling))));
}

/** Gives columns to the fields that their headers name, or that a mapping chooses, and notes what is in doubt. */
export class Binder {
  readonly readings: Reading[] = [];
  readonly questions: Question[] = [];
  readonly warnings: Phrase[] = [];
  private readonly mappedNames: readonly string[];
  private readonly columns: SourceColumn[] = [];

  constructor(
    private readonly inputs: Inputs,
    private readonly mapping: Mapping,
  ) {
    this.mappedNames = Object.values(mapping).flatMap(namesUsedBy);
  }

  addHeaderSetting({ columns, side }: HeaderSetting): void {
    const { vocabulary } = this.inputs;
    const candidates = columns.flatMap((column) => candidateOf(column, vocabulary) ?? []);
    const isOwn = ({ field }: Candidate): boolean =>
      side === undefined || (field.group === "target") === (side === "target");
    const others = candidates.filter((candidate) => !isOwn(candidate));
    if (side === "target") {
      this.offer(columns, TARGET_PREFIX);
      for (const { field, column, unit } of others)
        this.inputs.addColumn(TARGET_PREFIX + field.name, inUnit(column, unit));
    } else this.offer(columns.filter((column) => !others.some((other) => other.column === column)));
    this.bindCandidates(candidates.filter(isOwn), "setting");
  }

  /** `settled` headers bind only through the mapping. */
  addTable(columns: readonly SourceColumn[], settled: readonly string[]): void {
    const chosen = Object.values(this.mapping).flatMap((choice) => (choice && "column" in choice ? choice.column : []));
    const spokenFor = new Set([...settled, ...chosen].map(nameKey));
    const free = columns.filter(({ header }) => !spokenFor.has(nameKey(header)));
    this.offer(columns);
    this.bindCandidates(
      free.flatMap((column) => candidateOf(column, this.inputs.vocabulary) ?? []),
      "row",
    );
  }

  applyMapping(): void {
    for (const [target, choice] of Object.entries(this.mapping)) {
      const { field, adds } = parseSettingName(target, this.inputs.vocabulary);
      if (!field || !choice) continue;
      const column =
        "column" in choice && this.columns.findLast(({ header }) => nameKey(header) === nameKey(choice.column));
      if ("formula" in choice) this.inputs.set(`map.${target}`, this.formulaSource(choice.formula));
      else if (column) this.give(field, column, choice.unit, "row", adds);
      else {
        const reason = phrase("columnGone", { column: excerpt(choice.column), field: target });
        this.questions.push({ field, reason, answers: [] });
      }
      this.readings.push({ target, field, choice });
    }
  }

  /** Those that a column could give, but that no column and no mapping speaks for. */
  absentFields(): Field[] {
    const spokenFor = new Set([...this.readings, ...this.questions].map(({ field }) => field));
    const isAbsent = (field: Field): boolean =>
      !spokenFor.has(field) &&
      !(field.name in this.mapping) &&
      this.inputs.layersOf(field.name).every(({ tier }) => tier === "setting");
    return this.inputs.vocabulary.fields.filter(canBeColumn).filter(isAbsent);
  }

  /** Lets formulas use the columns. Where two share a name, a header beats a label, and then the first stands. */
  private offer(columns: readonly SourceColumn[], prefix = ""): void {
    const lastFirst = [...columns].reverse();
    const add = (name: string, column: SourceColumn): void => {
      const unit = statedUnit(column);
      const isDoubted = unit !== "plain" && candidateOf(column, this.inputs.vocabulary)?.question;
      this.inputs.addColumn(prefix + name, inUnit(column, isDoubted ? "plain" : unit));
    };
    for (const column of lastFirst) for (const name of column.names.flatMap(spellingsOf)) add(name, column);
    for (const column of lastFirst) add(column.header, column);
    this.columns.push(...columns);
  }

  private bindCandidates(candidates: readonly Candidate[], tier: Tier): void {
    // A mapping that uses an unclear column settles it.
    const open = candidates.filter(({ column, question }) => !(question && isAmong(column, this.mappedNames)));
    for (const field of new Set(open.map((candidate) => candidate.field))) {
      const [first, ...others] = open.filter((candidate) => candidate.field === field);
      if (first) this.bindCandidate(chooseAmong([first, ...others]), tier);
    }
  }

  private bindCandidate({ column, field, unit, question }: Candidate, tier: Tier): void {
    const choice = this.mapping[field.name];
    if (tier === "row" && choice !== undefined && !(choice && "formula" in choice)) return;
    if (question) {
      if (choice === undefined) this.questions.push(question);
      else if (namesUsedBy(choice).includes(field.name)) this.inputs.addColumn(field.name, column.source);
      return;
    }
    this.give(field, column, unit, tier, false);
    if (tier !== "row" || choice) return;
    this.readings.push({ target: field.name, field, choice: { column: column.header, unit } });
    const [twice] =
      Object.entries(this.mapping).find(
        ([, other]) => other && "formula" in other && isAmong(column, [nameKey(other.formula)]),
      ) ?? [];
    if (twice)
      this.warnings.push(phrase("usedTwice", { column: describeColumn(column), field: field.name, other: twice }));
  }

  private give(field: Field, column: SourceColumn, unit: UnitName, tier: Tier, adds: boolean): void {
    const key = adds ? `add.${field.name}` : field.name;
    const blankIsZero = field.kind === "number" && field.zero === "zero";
    const hasSetting = this.inputs.layersOf(key).some((layer) => layer.tier === "setting");
    if (tier === "row" && hasSetting && (blankIsZero || !valuesOf(column).every(isEmpty))) {
      const params = { column: describeColumn(column), field: key };
      this.warnings.push(
        field.kind === "number" && !adds ? phrase("shadowsNumber", params) : phrase("shadows", params),
      );
    }
    this.inputs.give(field, inUnit(column, unit), tier, adds);
  }

  /** A fault in a mapping's result is told with the cells that it was made from. */
  private formulaSource(formula: string): Source {
    const places = [...new Set(namesIn(formula))].flatMap((name) => this.inputs.column(name)?.source.place ?? []);
    const place = (row: number): Param => places.map((placeOf) => placeOf(row, 0));
    return { ...constantSource(formula), ...(places.length > 0 && { place }) };
  }
}
