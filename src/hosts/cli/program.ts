import { Command, Option } from "commander";
import { join } from "node:path";
import packageInfo from "../../../package.json";
import { LANGUAGES, translator, type Translate } from "../../core/messages/catalog";
import { excerpt } from "../../core/messages/phrase";
import { REGISTRY } from "../../families/catalog";
import { allTableShapes, mainTableOf, type TableFamily } from "../../runtime/family/family";
import { isTuned } from "../../runtime/tuning/table-study";
import type { WorkerPool } from "../../runtime/workers/pool";
import { SHEET_ROWS } from "../../tables/address";
import { checkCommand, type CheckOptions } from "./check";
import { diffCommand, type DiffOptions } from "./diff/command";
import { tableFlagsOf } from "./diff/versions";
import { evalCommand, type EvalOptions } from "./eval";
import { exportCommand, TARGET_NAMES, type ExportCommandOptions } from "./export";
import { familyCommand, type FamilyOptions } from "./family/command";
import { speak } from "./language";
import { servePlayground } from "./play";
import { MOST_WORKERS, threadPool } from "./pool";
import { badInput, phrase } from "./problems";
import { recalcCommand, type RecalcOptions } from "./recalc";
import { runCommand, type RunOptions } from "./run/command";
import { SKILL_VIEWS } from "./run/output";
import type { ExitCode, Terminal } from "./terminal";
import { HELP_TEXTS } from "./usage";

const LAST_PORT = 65_535;

interface Context {
  readonly program: Command;
  readonly say: Translate<typeof HELP_TEXTS>;
  readonly terminal: Terminal;
  /** Of the built command. */
  readonly folder: string;
}

function wholeNumber(option: string, least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw badInput("badCount", { option, text: excerpt(text), least, most });
  };
}

function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

/** Commander has made sure that it is there. */
function fileOf({ args }: Command, position = 0): string {
  return args[position] ?? "";
}

async function withPool(
  folder: string,
  size: number | undefined,
  work: (pool: WorkerPool) => Promise<ExitCode>,
): Promise<void> {
  const pool = threadPool(join(folder, "worker.js"), size);
  process.exitCode = await work(pool).finally(() => pool.close());
}

/** Ends a command that simulates with the options that all such have, and runs it on a pool of threads. */
function simulating(command: Command, { say, folder }: Context, work: (pool: WorkerPool) => Promise<ExitCode>): void {
  command
    .option("--workers <count>", say("workers"), wholeNumber("--workers", 1, MOST_WORKERS))
    .option("--json", say("json"))
    .action(() => withPool(folder, command.opts<{ workers?: number }>().workers, work));
}

/** A command with the options that say which table to read, and how. */
function tableCommand({ program, say }: Context, name: "check" | "run" | "diff", file = "<file>"): Command {
  return program
    .command(name)
    .description(say(name))
    .argument(file, say("tableFile"))
    .option("--sheet <name>", say("sheet"))
    .option("--header-row <row>", say("headerRow"), wholeNumber("--header-row", 1, SHEET_ROWS))
    .option("--set <name=value>", say("set"), collect)
    .option("--map <field=formula>", say("map"), collect)
    .option("--rules <place>", say("namedRules"), collect)
    .option("--attacker <table=rows>", say("attacker"))
    .option("--target <table=rows>", say("target"));
}

function addPlay({ program, say, terminal, folder }: Context): void {
  program
    .command("play")
    .description(say("play"))
    .argument("[file...]", say("playFile"))
    .option("--port <number>", say("port"), wholeNumber("--port", 0, LAST_PORT))
    .action(async (files: string[], { port }: { port?: number }) => {
      const { url } = await servePlayground({
        root: join(folder, "..", "playground"),
        files,
        port,
        encodingOf: (file) => terminal.encodingOf(file),
      });
      terminal.print(phrase("playgroundAt", { url }));
    });
}

function addEval({ program, say, terminal, folder }: Context): void {
  program
    .command("eval")
    .description(say("eval"))
    .argument("<formula...>")
    .option("--book <file>", say("book"))
    .option("--json", say("jsonLines"))
    .action((formulas: string[], options: EvalOptions) =>
      withPool(folder, undefined, (pool) => evalCommand(formulas, options, pool, terminal)),
    );
}

function addCheck(context: Context): void {
  const { say, terminal } = context;
  const command = tableCommand(context, "check", "<file...>");
  for (const { id } of REGISTRY.tableFamilies)
    command.option(`--${id}`, say("checkAs", { command: `critsheet ${id}` }));
  command.option("--json", say("json")).action(async (files: string[], options: CheckOptions) => {
    process.exitCode = await checkCommand(files, options, terminal);
  });
}

function addRecalc(context: Context): void {
  const { program, say, terminal } = context;
  const command = program
    .command("recalc")
    .description(say("recalc"))
    .argument("<book>", say("recalcFile"))
    .requiredOption("--out <file>", say("recalcOut"))
    .option("--all", say("recalcAll"));
  simulating(command, context, (pool) => recalcCommand(fileOf(command), command.opts<RecalcOptions>(), pool, terminal));
}

function addRun(context: Context): void {
  const { say, terminal } = context;
  const command = tableCommand(context, "run")
    .argument("[more...]", say("lookupFiles"))
    .alias("skill")
    .addOption(new Option("--show <view>", say("show")).choices(SKILL_VIEWS))
    .option("--rows <rows>", say("rows"))
    .option("--across <name=values>", say("across"))
    .option("--out <file>", say("runOut"))
    .option("--batch <name>", say("batch"))
    .option("--report <file>", say("report"));
  simulating(command, context, (pool) => runCommand(command.args, command.opts<RunOptions>(), pool, terminal));
}

function addDiff(context: Context): void {
  const { say, terminal } = context;
  const command = tableCommand(context, "diff", "<old>")
    .argument("<new>", say("newVersion"))
    .argument("[more...]", say("lookupFiles"))
    .option("--rows <rows>", say("rows"))
    .option("--fail-above <share>", say("failAbove"))
    .option("--report <file>", say("report"));
  const families = REGISTRY.tableFamilies.filter(isTuned);
  for (const family of families) {
    command.option(`--${family.id}`, say("diffFamily", { command: family.id }));
    for (const name of tableFlagsOf(family).filter(
      (each) => !command.options.some(({ long }) => long === `--${each}`),
    )) {
      const titles = new Set(families.flatMap(({ tables }) => tables[name]?.title[terminal.language] ?? []));
      command.option(`--${name} <place>`, say("place", { table: [...titles].join(" / ") }));
    }
  }
  command.option("--show <view>", say("diffShow"));
  simulating(command, context, (pool) => {
    const files = { before: fileOf(command), after: fileOf(command, 1), others: command.args.slice(2) };
    return diffCommand(families, files, command.opts<DiffOptions>(), pool, terminal);
  });
}

function addExport({ program, say, terminal }: Context): void {
  program
    .command("export")
    .description(say("export"))
    .argument("[file...]", say("exportFiles"))
    .addOption(new Option("--to <language>", say("exportTo")).choices(TARGET_NAMES))
    .option("--set <name=value>", say("exportSet"), collect)
    .option("--rules <place>", say("namedRules"), collect)
    .option("--out <file>", say("exportOut"))
    .action((files: string[], options: ExportCommandOptions) => exportCommand(files, options, terminal));
}

function addFamily(context: Context, family: TableFamily): void {
  const { program, say, terminal } = context;
  const { id, help, views, viewFlags = {} } = family;
  const command = program
    .command(id)
    .description(help[terminal.language])
    .argument("<file...>", say(family.readJson ? "filesOrJson" : "files"))
    .addOption(new Option("--show <view>", say("show")).choices(Object.keys(views)))
    .option("--set <name=value>", say("familySet"), collect)
    .option("--map <field=formula>", say("map"), collect);
  for (const [flag, show] of Object.entries(viewFlags)) {
    command.addOption(new Option(`--${flag}`, say("sameAs", { option: `--show ${show}` })).implies({ show }));
  }
  for (const [name, { title }] of Object.entries(allTableShapes(family))) {
    command.option(`--${name} <place>`, say("place", { table: title[terminal.language] }));
  }
  command
    .option("--sheet <name>", say("sameAs", { option: `--${mainTableOf(family)[0]}` }))
    .option("--rules <place>", say("rules"), collect)
    .option("--across <name=values>", say("familyAcross"))
    .option("--out <file>", say("familyOut"))
    .option("--batch <name>", say("familyBatch"))
    .option("--report <file>", say("report"))
    .option("--strict", say("strict"));
  simulating(command, context, (pool) =>
    familyCommand(family, command.args, command.opts<FamilyOptions>(), pool, terminal),
  );
}

/** Every command and option. Parsing rejects with a `CommanderError` where Commander would end the process. */
export function createProgram(terminal: Terminal, folder: string): Command {
  const say = translator(HELP_TEXTS, terminal.language);
  const program = speak(new Command("critsheet"), terminal.language)
    .description(say("critsheet"))
    .version(packageInfo.version, undefined, say("version"))
    .addOption(new Option("--lang <language>", say("lang")).choices(LANGUAGES))
    .helpOption(undefined, say("help"))
    .showSuggestionAfterError()
    .exitOverride();
  const context = { program, say, terminal, folder };
  for (const add of [addPlay, addEval, addCheck, addRecalc, addRun, addDiff, addExport]) add(context);
  for (const family of REGISTRY.tableFamilies) addFamily(context, family);
  // Every command reads files.
  for (const command of program.commands) {
    command.option("--encoding <name>", say("encoding"), (text) => terminal.chooseEncoding(text));
  }
  return program.helpCommand("help [command]", say("help"));
}
