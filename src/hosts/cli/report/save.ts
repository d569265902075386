import { resolve } from "node:path";
import { badInput, phrase } from "../problems";
import { watchOutput } from "../save";
import type { Terminal } from "../terminal";
import type { ResultsPage } from "./results-page";

export function refuseReplacing(output: string | undefined, others: readonly (string | undefined)[]): void {
  if (output !== undefined && others.some((file) => file !== undefined && resolve(file) === resolve(output))) {
    throw badInput("outputIsInput", { file: output });
  }
}

/** To be called before the run. What it gives writes the page, if one was asked for. */
export async function watchReport(
  file: string | undefined,
  others: readonly (string | undefined)[],
  terminal: Terminal,
): Promise<((page: ResultsPage) => Promise<void>) | undefined> {
  if (file === undefined) return undefined;
  refuseReplacing(file, others);
  const save = await watchOutput(file);
  return async (page) => {
    await save((await import("./results-page")).resultsPage(page, terminal.language));
    terminal.remark(phrase("wrote", { file }));
  };
}
