import type { LogEntry, LogEvent } from "./play/log";

export interface HpLine {
  readonly unit: string;
  /** The time, and the share of its most HP that the unit has from then on. */
  readonly points: [time: number, share: number][];
}

export interface StatusLine {
  readonly unit: string;
  readonly status: string;
  readonly spans: [from: number, to: number][];
}

/** The casts of one unit's skill, or what one effect did to it that shows neither in its HP nor as a status. */
export interface ActionLine {
  readonly unit: string;
  readonly source: string;
  /** A span has a length only for a cast that takes time. */
  readonly spans: [from: number, to: number][];
}

export interface Timeline {
  readonly length: number;
  readonly hp: readonly HpLine[];
  /** Those held longest first. */
  readonly statuses: readonly StatusLine[];
  /** The rarest first, so that plain attacks are the first to be left out. */
  readonly actions: readonly ActionLine[];
}

function hpLines(entries: readonly LogEntry[], length: number): HpLine[] {
  const lines = new Map<string, HpLine & { most: number; isAlive: boolean }>();
  for (const { time, event, target, hp, change, amount } of entries) {
    if (target === undefined || hp === undefined) continue;
    const line = lines.get(target) ?? { unit: target, points: [], most: hp, isAlive: true };
    lines.set(target, line);
    if (event === "max_hp") line.most = amount ?? line.most;
    if (event === "death" || event === "leave") line.isAlive = false;
    if (event === "revive" || event === "summon") line.isAlive = true;
    if (event === "summon") line.most = hp;
    if (change === 0 && event !== "max_hp") continue;
    // A death stays in sight even if the unit rises in the same instant.
    if (line.points.at(-1)?.[0] === time && time > 0 && event !== "revive") line.points.pop();
    line.points.push([time, hp / line.most]);
  }
  return [...lines.values()].map(({ unit, points, isAlive }) => ({
    unit,
    points: isAlive ? [...points, [length, points.at(-1)?.[1] ?? 1]] : points,
  }));
}

function statusLines(entries: readonly LogEntry[], length: number): StatusLine[] {
  const lines = new Map<string, StatusLine>();
  const open = new Map<StatusLine, [number, number]>();
  const close = (line: StatusLine, time: number): void => {
    const span = open.get(line);
    if (span) span[1] = time;
    open.delete(line);
  };
  for (const { time, event, target = "", source = "", stacks } of entries) {
    if (event === "death" || event === "leave") {
      for (const line of open.keys()) if (line.unit === target) close(line, time);
    }
    if (stacks === undefined || event === "cast" || event === "cooldown") continue;
    const key = JSON.stringify([target, source]);
    const line = lines.get(key) ?? { unit: target, status: source, spans: [] };
    lines.set(key, line);
    if (stacks === 0) close(line, time);
    else if (!open.has(line)) {
      const span: [number, number] = [time, length];
      line.spans.push(span);
      open.set(line, span);
    }
  }
  const held = ({ spans }: StatusLine): number => spans.reduce((sum, [from, to]) => sum + to - from, 0);
  return [...lines.values()].sort((a, b) => held(b) - held(a));
}

const MARKED: readonly LogEvent[] = ["summon", "revive", "cooldown", "advance", "resist"];

function actionLines(entries: readonly LogEntry[], length: number): ActionLine[] {
  const lines = new Map<string, ActionLine>();
  const underWay = new Map<string, [number, number]>();
  for (const { time, event, unit = "", target = "", source = "", effect = source, until } of entries) {
    const stopped = (event === "interrupt" || event === "death" || event === "leave") && underWay.get(target);
    if (stopped) stopped[1] = Math.min(stopped[1], time);
    if (event !== "cast" && !MARKED.includes(event)) continue;
    const about = event === "cast" ? { unit, source } : { unit: event === "summon" ? unit : target, source: effect };
    const [key, span]: [string, [number, number]] = [JSON.stringify(about), [time, Math.min(until ?? time, length)]];
    const line = lines.get(key) ?? { ...about, spans: [] };
    lines.set(key, line);
    line.spans.push(span);
    if (until !== undefined) underWay.set(unit, span);
  }
  return [...lines.values()].sort((a, b) => a.spans.length - b.spans.length);
}

/** A log as lines to draw. One that was cut ends at the cut. */
export function timelineOf(entries: readonly LogEntry[]): Timeline {
  const length = (entries.find(({ event }) => event === "cut") ?? entries.at(-1))?.time ?? 0;
  return {
    length,
    hp: hpLines(entries, length),
    statuses: statusLines(entries, length),
    actions: actionLines(entries, length),
  };
}
