/** A truth that the loop often looks at. An engine tests a small integer in one step, and a boolean field in up to five. */
export type Flag = 0 | 1;

export function flag(holds: boolean): Flag {
  return holds ? 1 : 0;
}
