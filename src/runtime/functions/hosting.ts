import type { Language, Text } from "../../core/messages/catalog";
import type { ProblemKind } from "../../core/messages/problem";
import type { Matrix } from "../../tables/cells";

/** An error in a result, worded for the user. */
export interface ResultError {
  readonly error: ProblemKind;
  readonly message: string;
}

/** An element of a result. Numbers are finite and blanks are "", because Excel shows anything else as 0. */
export type ResultCell = number | string | boolean | ResultError;
export type Result = ResultCell[][];

/** One argument of a call: a rectangle (1 x 1 for a single value), or `undefined` where it was left out. */
export type Argument = Matrix | undefined;

export interface Call {
  /** Every argument in order, the trailing settings included. */
  readonly args: readonly Argument[];
  /** The arguments' addresses (`Skills!C3:H70`), where the host knows them. They only serve messages. */
  readonly addresses?: readonly (string | undefined)[];
  readonly language: Language;
  /** Excel hands a blank cell over as 0, so a 0 may be either. */
  readonly blanksArriveAsZero?: boolean;
  readonly signal?: AbortSignal;
}

export interface ParameterInfo {
  readonly name: string;
  readonly help: Text;
  readonly optional: boolean;
}

/** A cell function as a host registers it. `call` never throws or rejects: an error is an element of the result. */
export type HostedFunction = {
  readonly name: string;
  readonly help: Text;
  /** The positional parameters. Any number of settings may follow them. */
  readonly parameters: readonly ParameterInfo[];
  /** A formula to show as an example, beginning with "=". */
  readonly example: string;
  /** Whether its messages name cells of a table, and so can use `addresses`. */
  readonly readsTables: boolean;
} & (
  | {
      readonly simulates: false;
      call(call: Call): Result;
      /** The same result. A call that could hold the thread for long is sent to a worker. */
      callWithoutBlocking(call: Call): Result | Promise<Result>;
    }
  | { readonly simulates: true; call(call: Call): Promise<Result> }
);
