import { basename, normalize } from "node:path";
import { SingleBar } from "cli-progress";
import type { Progress } from "../../families/skill/batch/run";
import type { Language } from "../../core/messages/catalog";
import { excerpt, word, type Param } from "../../core/messages/phrase";
import { encodingNamed, ENCODINGS, type Encoding } from "../../files/text/encodings";
import { badInput, phrase } from "./problems";
import { widthOfText } from "../../core/format";
import { headerIn, type ResultHeader } from "../../tables/result-columns";
import { textsOf, headersOf, type ResultTable } from "../../runtime/family/results";

export const EXIT = { success: 0, badData: 1, badUsage: 2 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** A cell's text must not reach the terminal as an escape sequence. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, " ");
}

/** Results go to standard output, and everything else to standard error. */
export class Terminal {
  /** What `--encoding` chose, by the name of the file. `undefined` stands for every other file. */
  private readonly encodings = new Map<string | undefined, Encoding>();
  private readonly filesRead = new Set<string>();

  constructor(readonly language: Language) {}

  /** Takes `gbk`, or `skills.csv=gbk` for one file. */
  chooseEncoding(text: string): void {
    const [, file, label = ""] = /^(?:(.+)=)?(.*)$/s.exec(text) ?? [];
    const encoding = encodingNamed(label);
    if (!encoding) throw badInput("badEncoding", { text: excerpt(label), encodings: Object.values(ENCODINGS) });
    this.encodings.set(file && normalize(file), encoding);
  }

  encodingOf(file: string): Encoding | undefined {
    return this.encodings.get(normalize(file)) ?? this.encodings.get(basename(file)) ?? this.encodings.get(undefined);
  }

  /** Once for a file, however often it is opened. A code page is a guess, so the way to correct it goes with it. */
  sayEncoding(file: string, encoding: Encoding): void {
    if (this.filesRead.has(file)) return;
    this.filesRead.add(file);
    const isSure = encoding.startsWith("utf") || this.encodingOf(file) !== undefined;
    this.remark(phrase(isSure ? "readAs" : "readAsGuessed", { file, encoding: ENCODINGS[encoding] }));
  }

  print(message: Param): void {
    process.stdout.write(`${printable(word(message, this.language))}\n`);
  }

  printJson(value: unknown): void {
    process.stdout.write(`${JSON.stringify(value)}\n`);
  }

  /** Column names, as people read them. */
  headers(columns: readonly ResultHeader[]): string[] {
    return columns.map((column) => headerIn(this.language, column));
  }

  printResults(table: ResultTable): void {
    this.printTable([headersOf(table, this.language), ...textsOf(table, this.language)]);
  }

  /** A column is set to the right if it holds a number. */
  printTable(rows: readonly (readonly string[])[]): void {
    const lines = rows.map((row) => row.map((text) => text.replace(/\s+/g, " ")));
    const columns = (lines[0] ?? []).map((_, column) => ({
      width: lines.reduce((widest, row) => Math.max(widest, widthOfText(row[column] ?? "")), 0),
      isNumeric: lines.some((row) => /^-?\d[\d.,eE+-]*%?$/.test(row[column] ?? "")),
    }));
    const padded = (text: string, column: number): string => {
      const padding = " ".repeat(Math.max(0, (columns[column]?.width ?? 0) - widthOfText(text)));
      return columns[column]?.isNumeric ? padding + text : text + padding;
    };
    this.print(lines.map((row) => row.map(padded).join("  ").trimEnd()).join("\n"));
  }

  remark(message: Param): void {
    process.stderr.write(`${printable(word(message, this.language))}\n`);
  }

  /** The bar shows only on a terminal. Work that has no rows to count reports just the share that is done. */
  async withProgressBar<Result>(
    work: (onProgress: (progress: Progress | number) => void) => Promise<Result>,
  ): Promise<Result> {
    const bar = new SingleBar({
      format: "{bar} {percentage}%  {rows}  {left}",
      clearOnComplete: true,
      stream: process.stderr,
    });
    bar.start(1, 0, { rows: "", left: "" });
    try {
      return await work((progress) => {
        if (typeof progress === "number") return bar.update(progress);
        const { share, rows, rowsDone, secondsLeft } = progress;
        const left =
          secondsLeft === undefined
            ? ""
            : word(phrase("secondsLeft", { seconds: Math.ceil(secondsLeft) }), this.language);
        bar.update(share, { rows: `${rowsDone}/${rows}`, left });
      });
    } finally {
      bar.stop();
    }
  }
}
