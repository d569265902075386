import { CommanderError } from "commander";
import { failureOf } from "../../core/messages/problem";
import { languageOf } from "./language";
import { createProgram } from "./program";
import { EXIT, Terminal } from "./terminal";

// A reader that has seen enough, such as `head`, closes the pipe. That is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

const args = process.argv.slice(2);
const terminal = new Terminal(languageOf(args, process.env));
const namesNoCommand = /^(--lang[= ]\w+)?$/.test(args.join(" "));

createProgram(terminal, __dirname)
  .parseAsync(namesNoCommand ? [...args, "play"] : args, { from: "user" })
  .catch((thrown: unknown) => {
    const wasHelp = thrown instanceof CommanderError && thrown.exitCode === 0;
    if (!(thrown instanceof CommanderError)) terminal.remark(failureOf(thrown).phrase);
    process.exitCode = wasHelp ? EXIT.success : EXIT.badUsage;
  });
