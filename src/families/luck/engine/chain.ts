import { forecastCost } from "./forecast";
import { forcingStreak } from "./model";
import { NEGLIGIBLE } from "./rising";
import { ruleOf, type CountedModel, type Rule } from "./rules";

/** How many times as long as moving one state it takes to work out a chance. */
function costOfChance(model: CountedModel): number {
  const texts = model.method === "formula" ? [model.formula, ...model.formula.parts] : [];
  return 4 + texts.reduce((sum, { text }) => sum + text.length, 0) / 2;
}

/** The states with one number of crits: the chance of each streak. */
class Row {
  chances = new Float64Array(16);
  /** Streaks outside `shortest..longest` have no chance. */
  shortest = 0;
  longest = -1;

  get isEmpty(): boolean {
    return this.longest < this.shortest;
  }

  makeRoom(): void {
    if (this.longest + 1 < this.chances.length) return;
    const wider = new Float64Array(2 * this.chances.length);
    wider.set(this.chances);
    this.chances = wider;
  }

  enter(chance: number): void {
    if (chance < NEGLIGIBLE) return;
    this.chances[0] = (this.chances[0] ?? 0) + chance;
    if (this.isEmpty) this.longest = 0;
    this.shortest = 0;
  }

  trim(): void {
    const { chances } = this;
    while (!this.isEmpty && (chances[this.longest] ?? 0) < NEGLIGIBLE) chances[this.longest--] = 0;
    while (!this.isEmpty && (chances[this.shortest] ?? 0) < NEGLIGIBLE) chances[this.shortest++] = 0;
  }
}

/**
 * The chance of every (crits, streak) after each attack. Methods steer towards p, so only a narrow band of crit counts
 * ever holds more than a negligible chance, and an attack costs the band's width times the longest streak.
 */
export class Chain {
  attacks = 0;
  /** The mean numbers of crits so far, and of those that the guarantee forced. */
  crits = 0;
  forced = 0;
  /** The steps that the last attack took. */
  cost = 0;
  /** Row i has `fewestCrits + i` crits. */
  private readonly rows = [new Row()];
  private fewestCrits = 0;
  private readonly rule: Rule;
  private readonly ruleCost: number;
  private readonly forcingStreak: number;
  private readonly critsToldApart: number;
  private readonly tracksStreak: boolean;

  /** `gaps[k]`, if given, gathers the mean number of times that a crit comes k + 1 attacks after the one before. */
  constructor(
    model: CountedModel,
    private readonly gaps?: number[],
  ) {
    this.rule = ruleOf(model);
    this.ruleCost = costOfChance(model);
    this.forcingStreak = forcingStreak(model);
    this.critsToldApart = Math.max(this.rule.critsToldApart, gaps ? 1 : 0);
    this.tracksStreak = this.rule.readsStreak || model.pity !== undefined || gaps !== undefined;
    this.rows[0]?.enter(1);
  }

  get isOver(): boolean {
    return this.rows.length === 0;
  }

  /** A low estimate of the steps from here to the end of a fight, with the band's growth, or 0 if none can be made. */
  forecast(attacks: number): number {
    if (this.tracksStreak || this.critsToldApart < Infinity) return 0;
    return this.cost * forecastCost(this.rule, this.rows.length, this.attacks, attacks);
  }

  /** With `endsAtCrit`, a fight that crits leaves the chain: that closes the gaps which are still open. */
  attack(endsAtCrit = false): void {
    const { rows } = this;
    this.cost = 0;
    // From the most crits down, so that a row has moved on before the row below feeds it.
    for (let index = rows.length - 1; index >= 0; index--) {
      const [row, crits] = [rows[index], this.fewestCrits + index];
      if (!row || row.isEmpty) continue;
      const critChance = this.advance(row, crits);
      if (endsAtCrit || critChance < NEGLIGIBLE) continue;
      this.crits += critChance;
      (crits < this.critsToldApart ? (rows[index + 1] ??= new Row()) : row).enter(critChance);
    }
    for (; rows[0]?.isEmpty; this.fewestCrits++) rows.shift();
    while (rows.at(-1)?.isEmpty) rows.pop();
    this.attacks++;
  }

  /** Lengthens each streak of the row by a failure, and gives the chance that leaves it by a crit. */
  private advance(row: Row, crits: number): number {
    row.makeRoom();
    const { rule, attacks, forcingStreak } = this;
    const { chances, shortest, longest } = row;
    const gaps = crits > 0 ? this.gaps : undefined;
    while (gaps && gaps.length <= longest) gaps.push(0);
    const shared = rule.readsStreak || shortest >= forcingStreak ? 0 : rule.chance(attacks, crits, 0);
    const shift = this.tracksStreak ? 1 : 0;
    let critChance = 0;
    for (let streak = longest; streak >= shortest; streak--) {
      const held = chances[streak] ?? 0;
      if (held === 0) continue;
      const chance = streak >= forcingStreak ? 1 : rule.readsStreak ? rule.chance(attacks, crits, streak) : shared;
      const leaving = held * chance;
      critChance += leaving;
      if (streak >= forcingStreak) this.forced += leaving;
      if (gaps) gaps[streak] = (gaps[streak] ?? 0) + leaving;
      chances[streak] = 0;
      chances[streak + shift] = held - leaving;
    }
    row.longest += shift;
    row.trim();
    const width = longest - shortest + 1;
    this.cost += rule.readsStreak ? width * this.ruleCost : width + this.ruleCost;
    return critChance;
  }
}
