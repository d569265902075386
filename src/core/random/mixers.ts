// The constants of the streams' hash. This file is both TypeScript and AssemblyScript.

/** From Wellons's search for integer hashes of low bias. */
export const FIRST_MIXER = 0x21f0aaad;
export const SECOND_MIXER = 0x735a2d97;

/** 2^32 divided by the golden ratio, as a signed integer: odd, so its multiples visit every integer, and far from any simple fraction. */
export const GOLDEN_STEP = -0x61c88647;
