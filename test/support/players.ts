import { expect } from "vitest";

/** Few enough of the comparisons in a seeded test lie this many standard errors out. */
const ERRORS = 4.5;

export const picker =
  (random) =>
  (...choices) =>
    choices[Math.floor(random() * choices.length)];

export const meanOf = (samples: number[]) => samples.reduce((a, b) => a + b, 0) / samples.length;

export function expectShare(played: boolean[], chance: number) {
  const error = Math.sqrt(Math.max(chance * (1 - chance), 0) / played.length) + 0.5 / played.length;
  expect(Math.abs(meanOf(played.map(Number)) - chance)).toBeLessThanOrEqual(ERRORS * error);
}

/** Holds exact figures against what simulated players spent. */
export function expectLikePlayed(samples: number[], { mean, sd, p90 }: { mean: number; sd: number; p90: number }) {
  const count = samples.length;
  expect(Math.abs(meanOf(samples) - mean)).toBeLessThanOrEqual((ERRORS * sd) / Math.sqrt(count) + 1e-9 * mean);
  const squares = samples.map((sample) => (sample - mean) ** 2);
  const spread = Math.sqrt(meanOf(squares.map((square) => (square - sd ** 2) ** 2)) / count);
  expect(Math.abs(meanOf(squares) - sd ** 2)).toBeLessThanOrEqual(1.5 * ERRORS * spread + 1e-9 * mean ** 2);
  const slack = ERRORS * Math.sqrt(0.09 / count);
  expect(meanOf(samples.map((sample) => Number(sample <= p90)))).toBeGreaterThan(0.9 - slack);
  expect(meanOf(samples.map((sample) => Number(sample < p90)))).toBeLessThan(0.9 + slack);
}
