import { expect, test } from "vitest";
import { numberField } from "../../src/core/fields/field";
import { Vocabulary } from "../../src/core/fields/vocabulary";
import { formulaOf, localExample } from "../../src/pane/functions/example";
import { searchFunctions } from "../../src/pane/functions/search";
import { parametersOf } from "../../src/runtime/family/functions";
import { registryOf } from "../../src/runtime/registry";

const text = (en) => ({ en, zh: en });
const vocabulary = new Vocabulary([numberField("price", text("Price"), { group: "item", aliases: ["价格"] })]);
const total = {
  kind: "value",
  name: "SHOP.TOTAL",
  help: text("What everything costs."),
  parameters: parametersOf({ tables: { stock: { help: text("The stock."), vocabulary } } }),
  vocabulary: new Vocabulary([]),
  example: { formula: '=SHOP.TOTAL({"id","price";"axe",30;"pickaxe",5})', gives: 35 },
};
const topic = { title: text("Shops"), words: text("merchant"), functions: [total], exampleNames: { axe: "斧头" } };
const registry = registryOf([{ id: "shop", topics: [topic] }], () => ({ title: text("Shared"), functions: [] }));

test("a new family's function is found by its topic's words", () => {
  expect(searchFunctions(registry.topics, "merchant")).toMatchObject([{ title: topic.title, functions: [total] }]);
});

test("a new family's example is put in Chinese by its own table and names", () => {
  expect(formulaOf(localExample(total, "zh", registry))).toBe('=SHOP.TOTAL({"编号","价格";"斧头",30;"pickaxe",5})');
});
