import { excerpt } from "../../../core/messages/phrase";
import { badInput } from "./problems";
import { nameKey } from "../../../core/names";
import type { Faults, Line, Manuscript } from "./lines";
import { itemAt, NO_ENDING, type StoryNode } from "./script";

/** Numbers names in the order that they first come, and keeps that spelling. */
export class Roster {
  readonly names: string[] = [];
  private readonly indexByKey = new Map<string, number>();

  find(name: string): number | undefined {
    return this.indexByKey.get(nameKey(name));
  }

  add(name: string): number {
    const known = this.find(name);
    if (known !== undefined) return known;
    this.indexByKey.set(nameKey(name), this.names.length);
    return this.names.push(name) - 1;
  }
}

const YES = /^(?:true|yes|y|x|1|是)$/i;
const NO = /^(?:false|no|否)$/i;

/** A column that only ticks the endings leaves them named after their nodes. */
function endingNames(lines: readonly Line[]): (string | undefined)[] {
  const names = lines.map(({ ending }) => (ending === undefined || NO.test(ending) ? undefined : ending));
  const ticks = new Set(names.filter((name) => name !== undefined).map(nameKey));
  const isTicked = ticks.size === 1 && [...ticks].every((tick) => YES.test(tick));
  return isTicked ? names.map((name, line) => name && itemAt(lines, line).node) : names;
}

export interface Nodes {
  readonly roster: Roster;
  readonly nodes: readonly StoryNode[];
  readonly endings: readonly string[];
  /** Each node's first line. */
  readonly nodeLines: readonly number[];
}

export function readNodes({ lines, endings: declared = [] }: Manuscript, faults: Faults): Nodes {
  const [roster, endings] = [new Roster(), new Roster()];
  const [nodeLines, endingOfNode]: [number[], number[]] = [[], []];
  for (const name of declared) endings.add(name);
  endingNames(lines).forEach((ending, index) => {
    const line = itemAt(lines, index);
    const node = faults.check(index, "node", () => {
      if (line.node === undefined) throw badInput("storyNoNode", { subject: line.subject("node") });
      return roster.add(line.node);
    });
    if (node === undefined) return;
    nodeLines[node] ??= index;
    if (ending === undefined) return;
    faults.check(index, "ending", () => {
      const earlier = (endingOfNode[node] ??= endings.add(ending));
      if (earlier === endings.find(ending)) return;
      const [text, other] = [excerpt(ending), excerpt(itemAt(endings.names, earlier))];
      throw badInput("storyTwoEndings", { subject: line.subject("ending"), text, other });
    });
  });
  const nodes = roster.names.map((name, node) => ({ name, ending: endingOfNode[node] ?? NO_ENDING }));
  return { roster, nodes, endings: endings.names, nodeLines };
}
