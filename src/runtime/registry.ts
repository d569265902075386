import type { Language } from "../core/messages/catalog";
import type { SheetDescription } from "../workbook/insert-sheet";
import type { BatchKind } from "./batches/kind";
import { batchKindOf } from "./family/batch";
import { hasTables, type Family, type TableFamily, type Topic } from "./family/family";
import type { Declaration } from "./functions/declaration";
import { FunctionRunner } from "./functions/runner/run";
import type { AnyTaskKind } from "./workers/protocol";

/** All that the hosts and the pane know of the families. */
export interface Registry {
  readonly families: readonly Family[];
  readonly tableFamilies: readonly TableFamily[];
  readonly topics: readonly Topic[];
  readonly functions: readonly Declaration[];
  readonly runner: FunctionRunner;
  readonly batchKinds: readonly BatchKind[];
  /** Anything that a worker can be asked to do. */
  readonly taskNamed: (name: string) => AnyTaskKind | undefined;
  /** The example workbook. The first sheet is the one shown. */
  readonly exampleSheets: (language: Language) => SheetDescription[];
}

const LAST = Number.MAX_SAFE_INTEGER;

/** `shared` gives the functions that work on any family. */
export function registryOf(listed: readonly Family[], shared: (families: readonly Family[]) => Topic): Registry {
  const families = listed.toSorted((a, b) => (a.rank ?? LAST) - (b.rank ?? LAST));
  const topics = [...families.flatMap((family) => family.topics), shared(families)];
  const functions = topics.flatMap((topic) => topic.functions);
  const runner = new FunctionRunner(functions);
  const tasks = [runner.task, ...families.flatMap((family) => family.tasks ?? [])];
  return {
    families,
    topics,
    functions,
    runner,
    tableFamilies: families.filter(hasTables),
    batchKinds: families.flatMap((family) => (hasTables(family) ? batchKindOf(family) : (family.rowOutput ?? []))),
    taskNamed: (name) => tasks.find((kind) => kind.name === name),
    exampleSheets: (language) =>
      families.reduce<SheetDescription[]>(
        (sheets, family) => [
          ...sheets,
          ...(family.example?.(
            language,
            sheets.map(({ name }) => name),
          ) ?? []),
        ],
        [],
      ),
  };
}
