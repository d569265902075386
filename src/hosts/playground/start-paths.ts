import type { Encoding } from "../../files/text/encodings";

/** The command answers with a `Start` here. A static site has an empty one, and the page shows the example. */
export const START_PATH = "start.json";
export const START_FILE_PATH = "start-file";

export interface Start {
  /** The name of the file whose bytes are at `START_FILE_PATH`. Several files are one .zip. */
  readonly file?: string;
  /** Those that were chosen, by path. */
  readonly encodings?: Readonly<Record<string, Encoding>>;
}

/** The name of files that are opened together and have no folder. */
export const SEVERAL_FILES = "tables";
