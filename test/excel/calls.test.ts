import { afterEach, describe, expect, it, vi } from "vitest";
import { addressesOf, argumentsOf } from "../../src/hosts/excel/functions/arguments";
import { CallQueue } from "../../src/hosts/excel/functions/call-queue";
import { ErrorLog } from "../../src/hosts/excel/functions/error-log";
import { breathe, SLICE_MS } from "../../src/runtime/workers/breathe";

afterEach(() => vi.restoreAllMocks());

describe("the queue of calls", () => {
  it("lets other events in whenever a slice is used up, and keeps the order", async () => {
    let clock = 0;
    vi.spyOn(performance, "now").mockImplementation(() => clock);
    const queue = new CallQueue();
    const started: number[] = [];
    const slices = new Map<number, number>();
    let slice = 0;
    const work = async (call: number) => {
      clock += SLICE_MS / 5;
      started.push(call);
      slices.set(slice, (slices.get(slice) ?? 0) + 1);
      // A microtask can run only once the queue has let go of the thread.
      queueMicrotask(() => slice++);
      return call;
    };
    const calls = Array.from({ length: 20 }, (_, call) => call);
    const results = Promise.all(calls.map((call) => queue.run(() => work(call))));
    expect(started).toEqual([]);
    expect(await results).toEqual(calls);
    expect(started).toEqual(calls);
    expect([...slices.values()]).toEqual([5, 5, 5, 5]);
  });

  it("goes on after a call that fails, and starts again after running dry", async () => {
    const queue = new CallQueue();
    const outcomes = await Promise.allSettled([queue.run(() => Promise.reject(new Error())), queue.run(async () => 1)]);
    expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
    await breathe();
    expect(await queue.run(async () => 2)).toBe(2);
  });
});

describe("arguments", () => {
  it("keep a gap where one was left out, and end at the last one given", () => {
    expect(argumentsOf([[[1]], null], [[["k"]], [[2]], null])).toEqual([[[1]], undefined, [["k"]], [[2]]]);
    expect(argumentsOf([[[1]], null], null)).toEqual([[[1]]]);
  });

  it("keep an address only where it has the argument's shape", () => {
    const table = [
      [1, 2],
      [3, 4],
    ];
    const addresses = addressesOf([table, undefined, table, [[1]]], ["'My sheet'!B2:C3", "S!A1", "S!A1:B9", ""]);
    expect(addresses).toEqual(["'My sheet'!B2:C3", undefined, undefined, undefined]);
  });
});

describe("the log of errors", () => {
  const bad = (message) => ({ code: "#VALUE!", message });
  function reasons(formula, calls, place = {}) {
    const log = new ErrorLog(new Set(["EHP", "DMG"]));
    for (const [name, result, address = "Units!B2"] of calls) log.record(address, name, result);
    return log.reasonsFor({ address: "Units!B2", formula, row: 0, column: 0, error: "#VALUE!", ...place });
  }

  it("gives an element's own message, unless another function may have moved it", () => {
    const calls = [["EHP", [[bad("first")], [bad("second")], [bad("first")]]]];
    expect(reasons("=EHP(A1:A3,0)", calls, { row: 1 })).toEqual(["second"]);
    expect(reasons("=SORT(EHP(A1:A3,0))", calls, { row: 1 })).toEqual(["first", "second"]);
  });

  it("gives the messages of a formula's several calls, the innermost first", () => {
    expect(
      reasons("=EHP(DMG(A1,0),0)", [
        ["DMG", [[bad("cause")]]],
        ["EHP", [[bad("effect")]]],
      ]),
    ).toEqual(["cause", "effect"]);
    expect(
      reasons("=EHP(A1,0)-ehp(1,0)", [
        ["EHP", [[bad("left")]]],
        ["EHP", [[1]]],
      ]),
    ).toEqual(["left"]);
  });

  it("never gives the message of an earlier recalculation, another formula or another error", () => {
    const old = ["EHP", [[bad("old")]]];
    expect(reasons('=EHP(1,0)+"x"', [old, ["EHP", [[1]]]])).toEqual([]);
    expect(reasons("=DMG(A1,0)", [old])).toBeUndefined();
    expect(reasons("=1/0+EHP(A1,0)", [old], { error: "#DIV/0!" })).toEqual([]);
  });

  it.each(["Bob's units!B2", "'Bob''s units'!B2", "'[Book 1.xlsx]Bob''s units'!$B$2"])(
    "knows the caller %s",
    (caller) => {
      expect(reasons("=EHP(A1,0)", [["EHP", [[bad("why")]], caller]], { address: "Bob's units!B2" })).toEqual(["why"]);
    },
  );
});
