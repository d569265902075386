import FFT from "fft.js";

/** Complex numbers, each as its real part and then its imaginary part. */
export type Spectrum = Float64Array;

/** Only the last size's tables are kept, since transforms come in runs of one size. */
let last: FFT | undefined;

/**
 * Entry k is the sum of `values[x] * exp(-2 pi i k x / size)`, where the size is a power of two. Of `real` values, only
 * the entries up to half the size are given, since the rest mirror them.
 */
export function fourierTransform(values: Float64Array, kind: "real" | "complex"): Spectrum {
  const size = kind === "real" ? values.length : values.length / 2;
  if (last?.size !== size) last = new FFT(size);
  const spectrum = new Float64Array(2 * size);
  if (kind === "real") last.realTransform(spectrum, values);
  else last.transform(spectrum, values);
  return spectrum;
}
