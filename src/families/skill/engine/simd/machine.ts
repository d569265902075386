import { LRUCache } from "lru-cache";
import { compileCastKernel, type Shape } from "./cast-kernel";
import { LANES, PAGES } from "./layout";

const KERNELS_KEPT = 64;

/** One memory serves every kernel, since each would reserve gigabytes of address space. */
export class Machine {
  private readonly memory = new WebAssembly.Memory({ initial: PAGES });
  private readonly kernels = new LRUCache<string, () => void>({ max: KERNELS_KEPT });
  readonly integers = new Int32Array(this.memory.buffer);
  readonly doubles = new Float64Array(this.memory.buffer);
  /** Whose inputs the memory holds. */
  user: object | undefined;

  kernel(shape: Shape): () => void {
    const key = JSON.stringify(shape);
    const kernel = this.kernels.get(key) ?? compileCastKernel(shape, this.memory);
    this.kernels.set(key, kernel);
    return kernel;
  }

  /** A vector for each value, with the value in every lane. */
  putIntegers(at: number, values: Iterable<number>): void {
    [...values].forEach((value, index) =>
      this.integers.fill(value, at / 4 + index * LANES, at / 4 + (index + 1) * LANES),
    );
  }

  putDoubles(at: number, values: Iterable<number>): void {
    this.doubles.set(
      [...values].flatMap((value) => [value, value]),
      at / 8,
    );
  }
}
