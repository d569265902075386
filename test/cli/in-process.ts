import { readFileSync } from "node:fs";
import { familyCommand } from "../../src/hosts/cli/family/command";
import { familyNamed } from "../support/family";
import { readBook } from "../../src/files/read";
import { checkCommand } from "../../src/hosts/cli/check";
import { recalcCommand } from "../../src/hosts/cli/recalc";
import { runCommand } from "../../src/hosts/cli/run/command";
import { Terminal } from "../../src/hosts/cli/terminal";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { word } from "../../src/core/messages/phrase";

class RecordingTerminal extends Terminal {
  json;
  readonly remarks: string[] = [];

  override printJson(value) {
    this.json = value;
  }

  override remark(message) {
    this.remarks.push(word(message, this.language));
  }
}

async function recorded(command, language = "en") {
  const terminal = new RecordingTerminal(language);
  const status = await command(terminal);
  return { status, json: terminal.json, said: terminal.remarks.join("\n") };
}

// The commands with `--json`, without the second that starting a process takes. Bad usage rejects.
export const run = (file, options = {}, language?) =>
  recorded((terminal) => runCommand([file].flat(), { json: true, ...options }, new WorkerPool(), terminal), language);
export const recalc = (file, out = file, options = {}) =>
  recorded((terminal) => recalcCommand(file, { json: true, out, ...options }, new WorkerPool(), terminal));
export const check = (file, options = {}) =>
  recorded((terminal) => checkCommand([file].flat(), { json: true, ...options }, terminal));

export const bookAt = (file) => readBook(readFileSync(file), file);
export const family = (id, files, options = {}) =>
  recorded((terminal) => familyCommand(familyNamed(id), files, { json: true, ...options }, new WorkerPool(), terminal));
