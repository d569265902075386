import type { HostObject } from "./requests";

export interface ShownError {
  readonly error: string;
  readonly message: string;
}

/** What the formula's cells show: a spill, or one error in place of it. */
export type Shown = (string | number | boolean | ShownError)[][] | ShownError;

export interface Invocation {
  readonly name: string;
  readonly values: readonly unknown[];
  /** Of the cell that calls. */
  readonly address?: string;
  readonly addresses?: readonly string[];
  readonly cancelable: boolean;
  readonly allowsErrors: boolean;
}

export interface PendingCall {
  readonly shown: Promise<Shown>;
  /** As when an input is edited. Excel would ignore the answer; here it still arrives, to show that the work ended. */
  cancel(): Promise<void>;
}

type Answer = [id: number, ok: boolean, value: unknown, errorCode?: number];

const FUNCTION_CATEGORY = 1;
const MESSAGE = { call: 1000, cancel: 1001 };
const FLAG = { cancelable: 1, allowsErrors: 4 };
const ERRORS_BY_CODE: Record<number, string> = { 1: "#N/A", 7: "#VALUE!" };

function shownOf([, ok, value, code = 0]: Answer): Shown {
  if (!ok) return { error: ERRORS_BY_CODE[code] ?? `failure ${code}`, message: String(value) };
  const rows = value as (string | number | boolean | { code: string; message: string })[][];
  const isRectangle = rows.length > 0 && rows.every((row) => row.length > 0 && row.length === rows[0].length);
  if (!isRectangle || rows.some((row) => row.includes(null as never))) {
    return { error: "malformed result", message: JSON.stringify(value) };
  }
  return rows.map((row) =>
    row.map((cell) => (typeof cell === "object" ? { error: cell.code, message: cell.message } : cell)),
  );
}

/** Excel's end of office.js's custom-function dispatcher. */
export class Dispatcher {
  readonly service: HostObject;
  /** The page has said that it takes calls. */
  readonly ready: Promise<void>;
  private readonly busy = new Map<number, (shown: Shown) => void>();
  private lastId = 0;

  constructor(private readonly send: (messages: readonly unknown[]) => Promise<void>) {
    let setReady: () => void;
    this.ready = new Promise((resolve) => (setReady = resolve));
    this.service = {
      _SetOsfControlContainerReadyForCustomFunctions: () => setReady(),
      SetInvocationArrayResults: (answers: Answer[]) => {
        for (const answer of answers) this.busy.get(answer[0])?.(shownOf(answer));
      },
    };
  }

  /** Hands the calls over in one message, as a recalculation does. */
  async invoke(invocations: readonly Invocation[]): Promise<PendingCall[]> {
    const message = (type: number, content: unknown) => [FUNCTION_CATEGORY, type, "", JSON.stringify(content)];
    const calls = invocations.map(({ name, values, address = null, addresses, cancelable, allowsErrors }) => {
      const id = ++this.lastId;
      const flags = (cancelable ? FLAG.cancelable : 0) | (allowsErrors ? FLAG.allowsErrors : 0);
      return {
        request: message(MESSAGE.call, [id, name, values, address, flags, addresses]),
        shown: new Promise<Shown>((resolve) => this.busy.set(id, resolve)),
        cancel: () => this.send([message(MESSAGE.cancel, { invocationId: id })]),
      };
    });
    await this.ready;
    await this.send(calls.map(({ request }) => request));
    return calls;
  }
}
