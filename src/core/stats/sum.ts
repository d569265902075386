/** From the first to the last, so a caller whose digits must not depend on the order sorts them first. */
export function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}
