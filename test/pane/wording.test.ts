import { expect, test } from "vitest";
import { formatChance, formatEstimate, formatShareEstimate } from "../../src/core/format";
import { sentences } from "../../src/pane/controls/sentences";
import { COMMON_TEXTS } from "../../src/pane/texts/common";

test("no tab rewords a text that the tabs share", () => {
  const modules = import.meta.glob("../../src/{pane/texts/*,families/**/texts}.ts", { eager: true });
  const catalogs = Object.values(modules)
    .flatMap(Object.values)
    .filter((texts) => texts.putOnSheet === COMMON_TEXTS.putOnSheet);
  const reworded = catalogs.flatMap((texts) =>
    Object.entries(COMMON_TEXTS).filter(([code, text]) => texts[code] !== text),
  );
  expect(catalogs.length).toBeGreaterThan(8);
  expect(reworded).toEqual([]);
});

test("an estimate shows its error, unless that is only rounding", () => {
  expect(formatEstimate({ mean: 1951.643, error: 5.812 })).toBe("1,951.64 ± 5.81");
  expect(formatEstimate({ mean: 10, error: 2.8e-14 })).toBe("10");
  expect(formatShareEstimate({ mean: 0.7591, error: 0.0084 })).toBe("75.91% ± 0.84%");
  expect(formatShareEstimate({ mean: 0.0047512, error: 0.0000312 })).toBe("0.48% ± 0.0031%");
  expect(formatShareEstimate({ mean: 0.25, error: NaN })).toBe("25%");
  expect(formatChance(0.00000123)).toBe("0.000123%");
});

test("sentences are spaced in English, and not in Chinese", () => {
  expect([sentences("One.", false, "Two."), sentences(undefined, "一。", "二。")]).toEqual(["One. Two.", "一。二。"]);
});
