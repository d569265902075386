export interface Spectrum {
  readonly real: Float64Array;
  readonly imaginary: Float64Array;
}

export function emptySpectrum(size: number): Spectrum {
  return { real: new Float64Array(size), imaginary: new Float64Array(size) };
}

/** The last size's, since transforms come in runs of one size. */
let roots = emptySpectrum(0);

/** The first half of the roots of unity. */
function rootsFor(size: number): Spectrum {
  if (roots.real.length === size / 2) return roots;
  roots = emptySpectrum(size / 2);
  for (let turn = 0; turn < size / 2; turn++) {
    roots.real[turn] = Math.cos((2 * Math.PI * turn) / size);
    roots.imaginary[turn] = Math.sin((2 * Math.PI * turn) / size);
  }
  return roots;
}

function reverseBitsOfIndices(values: Float64Array): void {
  for (let index = 0, reversed = 0; index < values.length; index++) {
    if (index < reversed) {
      const held = values[index] ?? 0;
      values[index] = values[reversed] ?? 0;
      values[reversed] = held;
    }
    let bit = values.length >> 1;
    for (; reversed & bit; bit >>= 1) reversed ^= bit;
    reversed |= bit;
  }
}

/** Joins each pair of neighbouring transforms of `half` entries. */
function joinHalves({ real, imaginary }: Spectrum, half: number, { real: cosines, imaginary: sines }: Spectrum): void {
  const stride = cosines.length / half;
  for (let start = 0; start < real.length; start += 2 * half) {
    for (let even = start, turn = 0; even < start + half; even++, turn += stride) {
      const odd = even + half;
      const cosine = cosines[turn] ?? 0;
      const sine = sines[turn] ?? 0;
      const turnedReal = (real[odd] ?? 0) * cosine - (imaginary[odd] ?? 0) * sine;
      const turnedImaginary = (real[odd] ?? 0) * sine + (imaginary[odd] ?? 0) * cosine;
      real[odd] = (real[even] ?? 0) - turnedReal;
      imaginary[odd] = (imaginary[even] ?? 0) - turnedImaginary;
      real[even] = (real[even] ?? 0) + turnedReal;
      imaginary[even] = (imaginary[even] ?? 0) + turnedImaginary;
    }
  }
}

/** In place, entry k becomes the sum of `entry[x] * exp(2 pi i k x / size)`. The size is a power of two. */
export function fourierTransform(spectrum: Spectrum): void {
  const size = spectrum.real.length;
  reverseBitsOfIndices(spectrum.real);
  reverseBitsOfIndices(spectrum.imaginary);
  for (let half = 1; half < size; half *= 2) joinHalves(spectrum, half, rootsFor(size));
}
