import type { Work } from "../../core/work";

/** Short enough that a slice and whatever it interrupts stay well within the 100 ms that a user notices. */
export const SLICE_MS = 25;

/** Lets waiting events run. A timer would not do: a hidden page's timers fire only once a second. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/** Paces a long loop on the user's thread: `if (pace.isDue()) await pace.rest()`. */
export class Pace {
  private since = performance.now();

  constructor(private readonly signal?: AbortSignal) {}

  isDue(): boolean {
    return performance.now() - this.since >= SLICE_MS;
  }

  /** Rejects if the work was cancelled meanwhile. */
  async rest(): Promise<void> {
    await breathe();
    this.signal?.throwIfAborted();
    this.since = performance.now();
  }
}

interface Pacing {
  readonly signal?: AbortSignal;
  readonly onProgress?: (share: number) => void;
}

/** Does some work on the user's thread, and rests whenever it is due. */
export async function paced<Result>(work: Work<Result>, { signal, onProgress }: Pacing = {}): Promise<Result> {
  const pace = new Pace(signal);
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (!pace.isDue()) continue;
    onProgress?.(step.value);
    await pace.rest();
  }
}
