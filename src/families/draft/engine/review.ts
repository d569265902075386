import { excerpt, type Param, type Phrase } from "../../../core/messages/phrase";
import { phrase } from "./problems";
import { FIGURES, itemFigures, type DraftRuns } from "./figures";
import { bareName, itemAt, labelAt, withParts, type Draft, type Pool } from "./model";

/** The article's share of offers that should be off the build. */
const LEAST_OFF_BUILD = 0.2;
/** A key item that more runs than this never see is worth a warning. */
const MOST_MISSED = 0.1;
const NAMES_SHOWN = 8;

const percent = (share: number): number => Number((100 * share).toFixed(1));
const nameOf = (pool: Pool, item: number): string => excerpt(String(itemAt(pool, item).id));

function some(names: readonly Param[]): Param {
  const more = names.length - NAMES_SHOWN;
  return more > 0 ? phrase("draftAndMore", { names: names.slice(0, NAMES_SHOWN), more }) : names;
}

/** Why no run could ever hold the item with all its parts, if that can be proved. */
function obstacleTo({ pool, rules }: Draft, item: number): Phrase | undefined {
  const needed = withParts(pool, [item]).filter((part) => !rules.owned.includes(part));
  const [name, absent] = [nameOf(pool, item), needed.find((part) => itemAt(pool, part).weight === 0)];
  if (absent !== undefined) return phrase("draftPartWeighsNothing", { name, part: nameOf(pool, absent) });
  return needed.length > rules.picks ? phrase("draftTakesTooLong", { name, count: needed.length }) : undefined;
}

function outOfReach({ draft, tally }: DraftRuns): Phrase[] {
  const { pool, rules } = draft;
  const { runs, items: sums } = tally;
  const unseen = pool.rowOrder.filter((item) => sums.seen[item] === 0 && !rules.owned.includes(item));
  const unfinished = pool.rowOrder.filter((item) => itemAt(pool, item).requires.length > 0 && !sums.completed[item]);
  const obstacles = unfinished.map((item) => obstacleTo(draft, item));
  const unlucky = unfinished.filter((_, index) => !obstacles[index]);
  const scarce = rules.build.flatMap(({ label, count }) => {
    const { members, name } = labelAt(pool, label);
    const supply = members.reduce((sum, item) => sum + itemAt(pool, item).max, 0);
    return supply < count ? phrase("draftTooFewCopies", { name: excerpt(name), count, supply }) : [];
  });
  const lists = [
    ["draftNeverOffered", unseen.map((item) => nameOf(pool, item))],
    ["draftNeverCompletable", [...obstacles.filter((obstacle) => !!obstacle), ...scarce]],
    ["draftNeverCompleted", unlucky.map((item) => nameOf(pool, item))],
  ] as const;
  return lists.flatMap(([code, names]) => (names.length > 0 ? phrase(code, { names: some(names), runs }) : []));
}

/** Key items are those of the build; if none is named, those that others require. */
function missedKeys(outcome: DraftRuns): Phrase[] {
  const { pool, rules } = outcome.draft;
  const named = rules.build.map(({ label }) => label).filter((label) => label < pool.items.length);
  const keys = rules.build.length > 0 ? named : [...new Set(pool.items.flatMap(({ requires }) => requires))];
  const missed = keys
    .map((item) => ({ item, share: 1 - itemFigures(outcome, item).seen.mean, ...itemAt(pool, item) }))
    .filter(({ item, share, weight }) => share > MOST_MISSED && weight > 0 && !rules.owned.includes(item))
    .filter(({ requires }) => !(rules.evolve && requires.length > 0))
    .sort((a, b) => b.share - a.share);
  const isCovered = ({ labels }: { labels: readonly number[] }): boolean =>
    rules.guarantees.some(({ label }) => labels.includes(label));
  const parts = missed.filter(({ requires }) => requires.length === 0);
  const groups = [
    ["draftKeyUnguarded", parts.filter((key) => !isCovered(key))],
    ["draftKeyShared", rules.build.length > 0 ? parts.filter(isCovered) : []],
    ["draftUpgradeUnguarded", missed.filter((key) => key.requires.length > 0 && !isCovered(key))],
  ] as const;
  return groups.flatMap(([code, group]) => {
    const names = group.map(({ item, share }) =>
      phrase("draftMissedIn", { name: nameOf(pool, item), percent: percent(share) }),
    );
    const example = group[0] && `${nameOf(pool, group[0].item)}:${Math.ceil(rules.picks / 2)}`;
    return example === undefined ? [] : phrase(code, { names: some(names), example });
  });
}

function tooPerfect(outcome: DraftRuns): Phrase[] {
  if (outcome.tally.offBuild[0] === 0) return [];
  const { mean, error } = FIGURES.off_build(outcome);
  if (!(mean + error < LEAST_OFF_BUILD)) return [];
  const isAskedFor = outcome.draft.rules.offBuild >= LEAST_OFF_BUILD;
  return [phrase(isAskedFor ? "draftNothingOffBuild" : "draftTooPerfect", { percent: percent(mean) })];
}

function slipsInPool({ pool, rules }: Draft): Phrase[] {
  const strays = pool.labels.filter(({ members }) => members.length === 0).map((label) => excerpt(bareName(label)));
  const isUntagged = rules.synergy !== 1 && pool.items.every(({ tags }) => tags.length === 0);
  return [
    ...(strays.length > 0 ? [phrase("draftStrayConflicts", { names: some(strays) })] : []),
    ...(isUntagged ? [phrase("draftUntagged")] : []),
  ];
}

/** What a designer should look into: items out of reach, and the pitfalls of a draft. */
export function review(outcome: DraftRuns): Phrase[] {
  const { short, runs } = outcome.tally;
  return [
    ...outOfReach(outcome),
    ...missedKeys(outcome),
    ...tooPerfect(outcome),
    ...(short > 0 ? [phrase("draftRunsDry", { short, runs })] : []),
    ...slipsInPool(outcome.draft),
  ];
}
