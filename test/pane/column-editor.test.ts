import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, it } from "vitest";
import { numberField, textField } from "../../src/core/fields/field";
import { constantSource } from "../../src/core/fields/source";
import { Vocabulary } from "../../src/core/fields/vocabulary";
import { PaneContext } from "../../src/pane/context";
import { BindingWarnings, ColumnEditor } from "../../src/pane/reading";
import { bind } from "../../src/tables/bind";
import { findTable } from "../../src/tables/table";

const named = (en) => ({ en, zh: en });
const vocabulary = new Vocabulary([
  numberField("price", named("Price"), { group: "item" }),
  numberField("odds", named("Odds"), { group: "item", quantity: "chance" }),
  textField("tags", named("Tags"), { group: "item" }),
]);
const cells = [
  ["id", "price", "odds", "tags"],
  ["axe", 30, "25%", "iron, sharp"],
  ["gem", "buyer.gold*10%", 0.5, "rare"],
];
const table = findTable({ sheet: "Shop", top: 4, left: 0, cells }, vocabulary);

/** The text of each button. */
function buttonsOf(component, { settings = [], ...props } = {}) {
  const binding = bind({ vocabulary, settings, table });
  const element = createElement(component, { table, binding, mapping: {}, onChoose() {}, ...props });
  const html = renderToStaticMarkup(createElement(PaneContext, { value: { language: "en" } }, element));
  return [...html.matchAll(/<button.*?<\/button>/g)].map(([button]) => button.replace(/<.*?>/g, ""));
}

describe("the column editor, on a table of any kind,", () => {
  it("shows the first row's values of the fields that the table may give", () => {
    expect(buttonsOf(ColumnEditor, { takes: ({ name }) => name !== "price" })).toEqual([
      "Odds C odds 25%",
      "Tags D tags iron, sharp",
      "Add field",
    ]);
  });

  it("shows a formula as written only where the family works it out", () => {
    expect(buttonsOf(ColumnEditor, { row: 6 })[0]).toBe("Price B price error");
    expect(buttonsOf(ColumnEditor, { row: 6, showsAsWritten: true }).slice(0, 2)).toEqual([
      "Price B price buyer.gold*10%",
      "Odds C odds 50%",
    ]);
  });

  it("offers to add a column to a setting only where the family can", () => {
    const settings = [{ name: "price", source: constantSource(5) }];
    expect(buttonsOf(BindingWarnings, { settings })).toEqual(["Use the setting"]);
    expect(buttonsOf(BindingWarnings, { settings, canAdd: true })).toEqual(["Add the two", "Use the setting"]);
  });
});
