import type { LogEntry } from "./play/log";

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

export interface Timeline {
  readonly length: number;
  readonly hp: readonly HpLine[];
  /** Those held longest first. */
  readonly statuses: readonly StatusLine[];
}

function hpLines(entries: readonly LogEntry[], length: number): HpLine[] {
  const lines = new Map<string, HpLine & { most: number; isAlive: boolean }>();
  for (const { time, event, target, hp, change, amount } of entries) {
    if (target === undefined || hp === undefined) continue;
    const line = lines.get(target) ?? { unit: target, points: [], most: hp, isAlive: true };
    lines.set(target, line);
    if (event === "max_hp") line.most = amount ?? line.most;
    if (event === "death") line.isAlive = false;
    if (change === 0 && event !== "max_hp") continue;
    if (line.points.at(-1)?.[0] === time && time > 0) line.points.pop();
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
    if (event === "death") for (const line of open.keys()) if (line.unit === target) close(line, time);
    if (stacks === undefined) continue;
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

/** A log as lines to draw. One that was cut ends at the cut. */
export function timelineOf(entries: readonly LogEntry[]): Timeline {
  const length = (entries.find(({ event }) => event === "cut") ?? entries.at(-1))?.time ?? 0;
  return { length, hp: hpLines(entries, length), statuses: statusLines(entries, length) };
}
