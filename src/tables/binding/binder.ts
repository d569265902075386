import { ATK, INTERVAL, FLAT } from "../../core/fields/combat";
import type { Field } from "../../core/fields/field";
import { namesIn, parseSettingName, TARGET_PREFIX, type Inputs, type Tier } from "../../core/fields/inputs";
import { constantSource, type Source } from "../../core/fields/source";
import type { Param, Phrase } from "../../core/messages/phrase";
import { nameKey } from "../../core/names";
import { canBeColumn, spellingsOf, impliesRate } from "../headers";
import { isEmpty } from "../layout/row-kinds";
import { phrase } from "../problems";
import type { HeaderSetting, SourceColumn } from "../settings";
import { UNITS, type UnitName } from "../units";
import { candidateOf, chooseAmong, statedUnit, valuesOf, type Candidate } from "./candidates";
import { describeColumn, speedQuestion } from "./doubts";
import { choicesOfFields, type Choice, type Mapping, type Question, type Reading } from "./mapping";

function inUnit({ source }: SourceColumn, unit: UnitName): Source {
  const { convert, revert } = UNITS[unit];
  return unit === "plain" ? source : { ...source, convert, revert };
}

/** Cells may have been formatted as percentages since their unit was chosen. */
function unitFor({ showsPercent }: SourceColumn, unit: UnitName): UnitName {
  return (showsPercent && ({ percent: "plain", bonus_percent: "bonus" } as Record<string, UnitName>)[unit]) || unit;
}

function namesUsedBy(choice: Choice | undefined): string[] {
  if (!choice) return [];
  return "column" in choice ? [nameKey(choice.column)] : [nameKey(choice.formula), ...namesIn(choice.formula)];
}

export function isAmong(column: SourceColumn, keys: ReadonlySet<string>): boolean {
  return column.names.some((name) => spellingsOf(name).some((spelling) => keys.has(nameKey(spelling))));
}

/** A fault in a mapping's result is told with the cells that it was made from. */
export function formulaSource(inputs: Inputs, formula: string): Source {
  const places = [...new Set(namesIn(formula))].flatMap((name) => inputs.column(name)?.source.place ?? []);
  const place = (row: number): Param => places.map((placeOf) => placeOf(row, 0));
  return { ...constantSource(formula), ...(places.length > 0 && { place }) };
}

/** A family's own question about a column that would otherwise be read. `all` are those of its table. */
export type Doubter = (
  candidate: Candidate,
  all: readonly Candidate[],
  columns: readonly SourceColumn[],
) => Question | undefined;

/** Gives columns to the fields that their headers name, or that a mapping chooses, and notes what is in doubt. */
export class Binder {
  readonly readings: Reading[] = [];
  readonly questions: Question[] = [];
  readonly warnings: Phrase[] = [];
  private readonly mappedNames: ReadonlySet<string>;
  private readonly columns: SourceColumn[] = [];

  constructor(
    private readonly inputs: Inputs,
    private readonly mapping: Mapping,
    /** Whether any formula names the column. */
    private readonly isInFormulas: (column: SourceColumn) => boolean,
    private readonly doubt?: Doubter,
  ) {
    this.mappedNames = new Set(choicesOfFields(mapping).flatMap(namesUsedBy));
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
      if ("formula" in choice) this.inputs.set(`map.${target}`, formulaSource(this.inputs, choice.formula));
      else if (column) this.give(field, column, unitFor(column, choice.unit), "row", adds);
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
    const candidate = (column: SourceColumn): Candidate | undefined => candidateOf(column, this.inputs.vocabulary);
    // The formulas that answer the question about a speed take its cells as they are written.
    const isDoubtedSpeed = (column: SourceColumn): boolean => {
      if (!(INTERVAL.name in this.mapping) || !impliesRate(column.names)) return false;
      const damage = columns.find((each) => [FLAT, ATK].some((field) => field === candidate(each)?.field));
      return damage !== undefined && speedQuestion(column, damage) !== undefined;
    };
    const add = (name: string, column: SourceColumn): void => {
      const unit = statedUnit(column);
      const isDoubted = unit !== "plain" && (candidate(column)?.question ?? isDoubtedSpeed(column));
      this.inputs.addColumn(prefix + name, inUnit(column, isDoubted ? "plain" : unit));
    };
    for (const column of lastFirst) for (const name of column.names.flatMap(spellingsOf)) add(name, column);
    for (const column of lastFirst) add(column.header, column);
    this.columns.push(...columns);
  }

  private bindCandidates(candidates: readonly Candidate[], tier: Tier): void {
    // A mapping that uses an unclear column settles it.
    const isSettled = ({ column, question, isQualified }: Candidate): boolean =>
      (question !== undefined || isQualified) && isAmong(column, this.mappedNames);
    // A synonym neither takes a name from the designer's formulas nor overrides their setting.
    const yields = ({ column, field, isSynonym }: Candidate): boolean =>
      (isSynonym || !!field.yieldsName) && (this.inputs.layersOf(field.name).length > 0 || this.isInFormulas(column));
    const open = candidates.filter((candidate) => !isSettled(candidate) && !yields(candidate));
    const chosen = [...new Set(open.map(({ field }) => field))].flatMap(
      (field) =>
        chooseAmong(
          open.filter((candidate) => candidate.field === field),
          this.columns,
        ) ?? [],
    );
    for (const candidate of chosen) {
      const question = candidate.question ?? (tier === "row" ? this.doubtOf(candidate, chosen) : undefined);
      this.bindCandidate({ ...candidate, question }, tier);
    }
  }

  private doubtOf(candidate: Candidate, all: readonly Candidate[]): Question | undefined {
    const { column, field } = candidate;
    if (field.name in this.mapping) return undefined;
    const damage =
      field === INTERVAL && impliesRate(column.names) && all.find((each) => each.field === FLAT || each.field === ATK);
    return (damage && speedQuestion(column, damage.column)) || this.doubt?.(candidate, all, this.columns);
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
        ([target, other]) =>
          target !== "where" &&
          target !== "id" &&
          other &&
          "formula" in other &&
          isAmong(column, new Set([nameKey(other.formula)])),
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
}
