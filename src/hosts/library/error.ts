/** Bad input (`#VALUE!`), or good input for which no answer exists (`#N/A`). The message names the cause. */
export class CritsheetError extends Error {
  override readonly name: string = "CritsheetError";
  readonly code: "#VALUE!" | "#N/A";

  constructor(code: "#VALUE!" | "#N/A", message: string) {
    super(message);
    this.code = code;
  }
}
