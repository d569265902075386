import { Inputs } from "../../src/core/fields/inputs";
import { constantSource } from "../../src/core/fields/source";
import { Values } from "../../src/core/fields/values";
import { Vocabulary } from "../../src/core/fields/vocabulary";
import { LUCK_FIELDS } from "../../src/families/luck/engine/fields";
import type { LuckModel } from "../../src/families/luck/engine/model";
import { readLuck } from "../../src/families/luck/engine/read";
import { summariseLuck } from "../../src/families/luck/engine/summary";
import { finish } from "../../src/core/work";

export type Settings = Record<string, number | string>;

export function valuesOf(settings: Settings): Values {
  const inputs = new Inputs(new Vocabulary(LUCK_FIELDS));
  for (const [name, value] of Object.entries(settings)) inputs.set(name, constantSource(value));
  return new Values(inputs);
}

export const modelOf = (p: number, settings: Settings = {}) => readLuck(valuesOf(settings), p, "dynamic");

export const summaryOf = (model: LuckModel, attacks: number, runs = 2000) =>
  finish(summariseLuck(model, attacks, { runs, seed: "1", precision: undefined }));

export const sum = (numbers: Iterable<number>) => [...numbers].reduce((total, value) => total + value, 0);
