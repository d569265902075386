/** Halvings enough to reach the last bit of a root as small as a 2^-47th of its bracket. */
const MOST_HALVINGS = 100;

/** The least value in `low..high` for which `reaches` holds. It must hold at `high`, and from the answer up. */
export function leastThat(reaches: (value: number) => boolean, low: number, high: number): number {
  let [below, above] = [low, high];
  for (let halvings = 0; halvings < MOST_HALVINGS; halvings++) {
    const middle = (below + above) / 2;
    if (middle <= below || middle >= above) break;
    if (reaches(middle)) above = middle;
    else below = middle;
  }
  return above;
}

/** The least whole number from 1 up for which `holds` does. It must hold from there up. */
export function leastWholeThat(holds: (value: number) => boolean): number {
  let [low, high] = [0, 1];
  while (high < Infinity && !holds(high)) [low, high] = [high, 2 * high];
  for (let middle = Math.floor((low + high) / 2); middle > low && middle < high;) {
    if (holds(middle)) high = middle;
    else low = middle;
    middle = Math.floor((low + high) / 2);
  }
  return high;
}
