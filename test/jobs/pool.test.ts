import { afterEach, describe, expect, test, vi } from "vitest";
import { WorkerPool } from "../../src/runtime/workers/pool";
import { TaskRunner } from "../../src/runtime/workers/runner";
import { badInput } from "../../src/tables/problems";

const SQUARE = {
  name: "square",
  *run(value) {
    yield 0.5;
    if (value < 0) throw badInput("noHeader");
    return value * value;
  },
};
const ENDLESS = {
  name: "endless",
  *run() {
    for (;;) yield 0.25;
  },
};

/** Workers on this thread, which record their orders. `fate` may kill one, or leave it silent, instead. */
function fakePool(size, fate = () => "works") {
  const orders = [];
  const start = (events) => {
    const runner = new TaskRunner((name) => [SQUARE, ENDLESS].find((kind) => kind.name === name), events.report);
    return {
      send(order) {
        orders.push(order);
        const outcome = fate(order.start?.map(({ input }) => input) ?? []);
        if (outcome === "dies") queueMicrotask(events.died);
        if (outcome === "works") runner.receive(structuredClone(order));
      },
      terminate: () => runner.stop(),
    };
  };
  return { pool: new WorkerPool({ size, start }), orders };
}

const squares = (pool, values) => Promise.allSettled(values.map((value) => pool.run(SQUARE, value, { cost: 1 })));
const outcomesOf = (settled) => settled.map(({ value, reason }) => value ?? reason.phrase.code);

afterEach(() => vi.useRealTimers());

test("cheap tasks asked for together travel together, and each fails alone", async () => {
  const { pool, orders } = fakePool(2);
  expect(outcomesOf(await squares(pool, [1, -2, 3]))).toEqual([1, "noHeader", 9]);
  expect(orders.map(({ start }) => start.length)).toEqual([3]);
});

test("an equal task runs once, at the same time or later", async () => {
  const { pool, orders } = fakePool(2);
  await squares(pool, [4, 4]);
  expect(outcomesOf(await squares(pool, [4, Infinity]))).toEqual([16, Infinity]);
  expect(orders.flatMap(({ start }) => start.map(({ input }) => input))).toEqual([4, Infinity]);
});

describe("cancelling", () => {
  test("a running task frees its worker", async () => {
    const { pool } = fakePool(1);
    const stop = new AbortController();
    const endless = pool.run(ENDLESS, 1, { signal: stop.signal, onProgress: () => stop.abort() });
    const queued = pool.run(SQUARE, 5);
    await expect(endless).rejects.toThrow("cancelled");
    expect(await queued).toBe(25);
  });

  test("leaves a task that another still waits for", async () => {
    const { pool } = fakePool(1);
    const stop = new AbortController();
    const both = Promise.allSettled([pool.run(SQUARE, 6, { signal: stop.signal }), pool.run(SQUARE, 6)]);
    stop.abort();
    expect(outcomesOf(await both)).toEqual(["cancelled", 36]);
  });

  test("by closing the pool rejects all that wait", async () => {
    const { pool } = fakePool(1);
    const waiting = Promise.allSettled([
      pool.run(ENDLESS, 1, { onProgress: () => pool.close() }),
      pool.run(ENDLESS, 2),
    ]);
    expect(outcomesOf(await waiting)).toEqual(["cancelled", "cancelled"]);
  });
});

describe("a worker that dies", () => {
  test("once costs nothing", async () => {
    const fates = ["dies"];
    expect(outcomesOf(await squares(fakePool(1, () => fates.pop() ?? "works").pool, [2, 3]))).toEqual([4, 9]);
  });

  test("of one task fails that task alone", async () => {
    const { pool } = fakePool(2, (inputs) => (inputs.includes(13) ? "dies" : "works"));
    expect(outcomesOf(await squares(pool, [2, 13, 3]))).toEqual([4, "workerDied", 9]);
  });

  test("in silence is given up on", async () => {
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    const settled = squares(fakePool(1, () => "silent").pool, [2]);
    await vi.advanceTimersByTimeAsync(70_000);
    expect(outcomesOf(await settled)).toEqual(["workerDied"]);
  });
});

test("where workers are forbidden, the calling thread does the work", async () => {
  const start = () => {
    throw new Error("forbidden");
  };
  expect(await new WorkerPool({ size: 2, start }).run(SQUARE, 7)).toBe(49);
});

test.each([
  ["with an error event", (events) => queueMicrotask(events.died)],
  ["in silence", () => {}],
])("where workers fail to start %s, the calling thread does the work, and no more are tried", async (_, fail) => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const start = vi.fn((events) => (fail(events), { send() {}, terminate() {} }));
  const pool = new WorkerPool({ size: 2, start });
  const all = Promise.all([2, 3, 4].map((value) => pool.run(SQUARE, value)));
  await vi.advanceTimersByTimeAsync(31_000);
  expect([...(await all), await pool.run(SQUARE, 5)]).toEqual([4, 9, 16, 25]);
  expect(start).toHaveBeenCalledTimes(2);
});
