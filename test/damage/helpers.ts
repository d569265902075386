import { Inputs } from "../../src/core/fields/inputs";
import { constantSource } from "../../src/core/fields/source";
import { Values } from "../../src/core/fields/values";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { evaluate, recordsOf } from "../support/evaluate";

export type Settings = Record<string, number | string | undefined>;

const givenIn = (settings: Settings) => Object.entries(settings).filter(([, value]) => value !== undefined);

export function valuesOf(settings: Settings): Values {
  const inputs = new Inputs(COMBAT);
  for (const [name, value] of givenIn(settings)) inputs.set(name, constantSource(value));
  return new Values(inputs);
}

/** Calls a function with the named settings as its arguments, and the rest after them. */
export function call(name: string, positional: string[], settings: Settings) {
  const rest = givenIn(settings).filter(([key]) => !positional.includes(key));
  const args = [...positional.map((key) => settings[key] ?? 0), ...rest.flat()];
  return evaluate(`=${name}(${args.map((arg) => JSON.stringify(arg)).join(",")})`);
}

export const ttkHits = (settings: Settings) => call("TTK.HITS", ["hp", "atk", "def"], settings);
export const ttkDist = async (settings: Settings) => recordsOf(await call("TTK.DIST", ["hp", "atk", "def"], settings));
export const dmgDist = async (settings: Settings) => recordsOf(await call("DMG.DIST", ["atk", "def"], settings));
export const dps = (settings: Settings) => call("DPS", ["atk", "mult", "interval"], { mult: 1, ...settings });

export const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
