import { DRAW_RANGE, Stream } from "./streams";

/** One way that a kind of roll can fall, other than its likeliest. */
export interface Possibility {
  readonly key: string;
  /** In the run under way: the sum of its chances over the rolls at which it did not come up. */
  missed: number;
}

/** Makes a possibility come up, once, at the roll that takes its `missed` past `after`. */
export interface Force {
  readonly possibility: Possibility;
  readonly after: number;
}

/** Neighbouring faces that are taken as one possibility, which `outermost` stands for. */
interface Faces {
  readonly first: number;
  last: number;
  outermost: number;
  chance: number;
}

const MOST_FACES_APART = 8;
/** Faces whose chances differ by more than this factor are not taken together. */
const WIDEST_RATIO = 30;
const LEAST_CHANCE = 1e-18;
/** A streak ends, or a proc that sets itself off would not. */
const LONGEST_STREAK = 32;

/** Rules single out the ends of a die, so its faces are taken together in groups that grow fourfold from each end. */
function groupsOf(chances: readonly number[]): Faces[] {
  const { length } = chances;
  const bandOf = (face: number): number => {
    if (length <= MOST_FACES_APART) return face;
    return 2 * face < length ? -(Math.clz32(face) >> 1) : Math.clz32(length - 1 - face) >> 1;
  };
  const groups: Faces[] = [];
  chances.forEach((chance, face) => {
    const group = groups.at(-1);
    const ratio = (chance + LEAST_CHANCE) / ((chances[group?.first ?? 0] ?? 0) + LEAST_CHANCE);
    if (!group || bandOf(group.first) !== bandOf(face) || Math.max(ratio, 1 / ratio) > WIDEST_RATIO) {
      groups.push({ first: face, last: face, outermost: face, chance });
    } else {
      group.last = face;
      group.chance += chance;
      if (2 * face >= length) group.outermost = face;
    }
  });
  const likeliest = groups.reduce((most, group) => (group.chance >= most.chance ? group : most));
  return groups.filter((group) => group.chance > 0 && (group !== likeliest || length > MOST_FACES_APART));
}

/** One kind of roll of one source. */
class Site {
  streakRolls = 0;
  /** Bit n says to which end it falls in streak n. */
  lots: number | undefined = undefined;
  /** Of the last pick, since the next most often has the same. */
  private chances: readonly number[] = [];
  private groups: readonly Faces[] = [];
  private readonly possibilities = new Map<number, Possibility>();

  constructor(
    readonly name: string,
    private readonly all: Possibility[],
  ) {}

  groupsOf(chances: readonly number[]): readonly Faces[] {
    if (chances !== this.chances) [this.chances, this.groups] = [chances, groupsOf(chances)];
    return this.groups;
  }

  /** A chance of another order of size is another possibility, so that a common one does not hide a rare one. */
  possibility(face: number, chance: number): Possibility {
    const order = Math.floor(Math.log10(Math.max(chance, LEAST_CHANCE)));
    const code = face * 64 - order;
    let possibility = this.possibilities.get(code);
    if (!possibility) {
      this.all.push((possibility = { key: `${this.name} ${face} ${order}`, missed: 0 }));
      this.possibilities.set(code, possibility);
    }
    return possibility;
  }
}

/**
 * Stands between a simulation and its luck in the few runs of a survey. It is told each roll with its chances and how
 * it fell, notes what could have come up instead, and answers how the roll is to fall.
 */
export class Probe {
  /** In the order first met. */
  readonly possibilities: Possibility[] = [];
  private readonly sites = new Map<string, Map<string, Site>>();
  private forces: readonly Force[] = [];
  private streak: number | undefined = undefined;

  /** `source` names whoever is rolling now, where there are several. */
  constructor(private readonly source: () => string = () => "") {}

  /** In a `streak`, each kind of roll keeps falling to one end: in number 0 the low, in 1 the high, then by lot. */
  startRun(forces: readonly Force[], streak?: number): void {
    for (const possibility of this.possibilities) possibility.missed = 0;
    for (const kinds of this.sites.values()) for (const site of kinds.values()) site.streakRolls = 0;
    [this.forces, this.streak] = [forces, streak];
  }

  pick(kind: string, chances: readonly number[], picked: number): number {
    if (chances.length < 2) return picked;
    const site = this.siteOf(kind);
    if (this.streak !== undefined) return this.inStreak(site, this.streak, chances.length - 1, picked);
    let face = picked;
    for (const { first, last, outermost, chance } of site.groupsOf(chances)) {
      if ((picked < first || picked > last) && this.isForced(site, outermost, chance)) face = outermost;
    }
    return face;
  }

  passes(kind: string, chance: number, hasPassed: boolean): boolean {
    if (chance <= 0 || chance >= 1) return hasPassed;
    const site = this.siteOf(kind);
    if (this.streak !== undefined) return this.inStreak(site, this.streak, 1, Number(!hasPassed)) === 0;
    if (chance <= 0.5) return hasPassed || this.isForced(site, 0, chance);
    return hasPassed && !this.isForced(site, 1, 1 - chance);
  }

  /** A draw of which no value is rarer than another, such as that of a spread. Only a streak moves it. */
  even(kind: string, draw: number): number {
    return this.streak === undefined ? draw : this.inStreak(this.siteOf(kind), this.streak, DRAW_RANGE - 1, draw);
  }

  /** Notes a face that did not come up. */
  private isForced(site: Site, face: number, chance: number): boolean {
    const possibility = site.possibility(face, chance);
    const before = possibility.missed;
    possibility.missed += chance;
    for (const { possibility: forced, after } of this.forces) {
      if (forced === possibility && before <= after && after < possibility.missed) return true;
    }
    return false;
  }

  private inStreak(site: Site, streak: number, highest: number, natural: number): number {
    if (site.streakRolls++ >= LONGEST_STREAK) return natural;
    return highest * (streak < 2 ? streak : ((site.lots ??= new Stream("", site.name).lowKey) >>> streak) & 1);
  }

  private siteOf(kind: string): Site {
    const source = this.source();
    let kinds = this.sites.get(source);
    if (!kinds) this.sites.set(source, (kinds = new Map<string, Site>()));
    let site = kinds.get(kind);
    if (!site) kinds.set(kind, (site = new Site(`${source} ${kind}`, this.possibilities)));
    return site;
  }
}
