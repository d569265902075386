import { COSTLY_STEP } from "./budget";
import { fourierTransform, type Spectrum } from "./fourier";

/** One frequency of a hit's distribution. In a sum of n hits, both its logarithm and its phase are n times as large. */
export interface Wave {
  readonly frequency: number;
  /** It stands for its mirror image too, unless it is its own. */
  readonly copies: number;
  readonly logAmplitude: number;
  readonly phase: number;
}

/** The sum of some hits, wrapped around a circle of `size` cells. Its tails are too thin to overlap. */
export interface WaveSum {
  readonly waves: readonly Wave[];
  readonly hits: number;
  readonly size: number;
}

/** The logarithm of an amplitude that changes no digit. */
const SILENT = -39;

export const COST_OF_A_WAVE = 2 * COSTLY_STEP;

export function costOfTransform(size: number): number {
  return 4 * size * Math.log2(size);
}

export function audibleWaves(spectrum: Spectrum, hits: number): Wave[] {
  const size = spectrum.length / 2;
  const faintest = Math.exp((2 * SILENT) / hits);
  const waves: Wave[] = [];
  for (let frequency = 1; frequency <= size / 2; frequency++) {
    const x = spectrum[2 * frequency] ?? 0;
    const y = -(spectrum[2 * frequency + 1] ?? 0);
    if (x * x + y * y <= faintest) continue;
    const copies = 2 * frequency === size ? 1 : 2;
    waves.push({ frequency, copies, logAmplitude: Math.log(x * x + y * y) / 2, phase: Math.atan2(y, x) });
  }
  return waves;
}

export function hitsToSilence({ logAmplitude }: Wave): number {
  return logAmplitude < 0 ? SILENT / logAmplitude : Infinity;
}

/** The chance of the cells from `start` up to `end`, of which the last may count in part. */
export function chanceBetween({ waves, hits, size }: WaveSum, start: number, end: number): number {
  const whole = Math.floor(end);
  // Whole turns are taken out while the angle is still a whole number, where that is exact.
  const angleOf = (halfCells: number, frequency: number): number =>
    (Math.PI * (Math.imul(halfCells, frequency) & (2 * size - 1))) / size;
  let sum = end - start;
  for (const { frequency, copies, logAmplitude, phase } of waves) {
    const run = Math.sin(angleOf(whole - start, frequency)) / Math.sin(angleOf(1, frequency));
    let cells = run * Math.cos(hits * phase - angleOf(start + whole - 1, frequency));
    if (end > whole) cells += (end - whole) * Math.cos(hits * phase - angleOf(2 * whole, frequency));
    sum += copies * Math.exp(hits * logAmplitude) * cells;
  }
  return sum / size;
}

/** `chanceBetween` for any `end`, from one transform. */
export function chancesFrom({ waves, hits, size }: WaveSum, start: number): (end: number) => number {
  const spectrum = new Float64Array(2 * size);
  spectrum[0] = 1 / size;
  for (const { frequency, copies, logAmplitude, phase } of waves) {
    const amplitude = (copies * Math.exp(hits * logAmplitude)) / size;
    spectrum[2 * frequency] = amplitude * Math.cos(hits * phase);
    spectrum[2 * frequency + 1] = amplitude * Math.sin(hits * phase);
  }
  const chances = fourierTransform(spectrum, "complex");
  const chanceOf = (cell: number): number => chances[2 * (cell & (size - 1))] ?? 0;
  const before = new Float64Array(size);
  for (let cell = 1; cell < size; cell++) before[cell] = (before[cell - 1] ?? 0) + chanceOf(start + cell - 1);
  return (end) => (before[Math.floor(end) - start] ?? 1) + (end - Math.floor(end)) * chanceOf(Math.floor(end));
}
