// The crit dealer, which follows the luck engine. The game passes its own rate, so the method calibrates itself there.
import type { Later } from "../../../../core/fields/fields";
import type { Values } from "../../../../core/fields/values";
import type { Formula } from "../../../../core/formula/bound";
import type { Translate } from "../../../../core/messages/catalog";
import {
  BAG_SIZE,
  CLAMP_HIGH,
  CLAMP_LOW,
  COUNTERS,
  DAMPING,
  LUCK,
  methodNamed,
  PITY,
  WARM,
} from "../../../luck/engine/fields";
import type { LuckModel } from "../../../luck/engine/model";
import { UNFORCED_BY_DEFAULT } from "../../../luck/engine/read";
import { certainInputs, type Name, type Printer } from "./printer";
import { indented, type Member } from "./target";
import type { EXPORT_TEXTS } from "./texts";
import { formulaOfOwn, local, Variables } from "./variables";

type Words = Translate<typeof EXPORT_TEXTS>;

interface MethodCode {
  /** What the dealer keeps for this method, and its first value. */
  readonly keeps?: readonly ["rise" | "size" | "level", string];
  /** What happens at every attack, forced or not. */
  readonly moves?: string;
  /** The lines that give the chance. The last is its value. */
  readonly chance: readonly string[];
}

function dynamic(damping: number, warm: number): MethodCode {
  const drift = "Math.abs(dealer.p - seen)";
  const factor = damping === 0 ? "" : ` * ${damping === 0.5 ? `Math.sqrt(${drift})` : `power(${drift}, ${damping})`}`;
  return {
    chance: [
      `const n = dealer.attacks + ${warm + 1};`,
      `const seen = ${warm === 0 ? "dealer.crits" : `(dealer.crits + ${warm} * dealer.p)`} / n;`,
      `(n * (dealer.p - seen) + seen)${factor}`,
    ],
  };
}

/** Every name but the counts, `p` and `pity` keeps the value that it has now. */
function formulaCode(values: Values, printer: Printer, used: Set<string>): MethodCode {
  const variables = new Variables(printer);
  const names = new Map(["p", "pity", ...COUNTERS].map((name) => [name, local(`dealer.${name}`)]));
  const later: Later<Name> = {
    refusesDice: true,
    meaning({ key, variable, field }) {
      used.add(field?.name ?? key);
      if (variable && !names.has(key)) {
        const formula = variables.within(key, () => formulaOfOwn(values, variable.name, later));
        if (typeof formula === "object") names.set(key, variables.addPart(variable.name, formula));
      }
      const input = names.get(key);
      return input && { input, type: input.type };
    },
  };
  const formula = values.bind(LUCK, later) as Formula<Name>;
  const declarations = variables.declarations(certainInputs(formula));
  const remark = printer.listing.comment(`luck = ${formula.text}`);
  return { chance: [...declarations, remark, ...printer.lines(() => printer.argument(formula))] };
}

function codeOf(method: Exclude<LuckModel["method"], "formula">, values: Values): MethodCode {
  switch (method) {
    case "random":
    case "pity":
      return { chance: ["dealer.p"] };
    case "dynamic":
      return dynamic(values.number(DAMPING), values.number(WARM));
    case "mirror":
      return dynamic(0, 0);
    case "step": {
      const bounds = [CLAMP_LOW, CLAMP_HIGH].map((field) => `dealer.p * ${values.number(field)}`).join(", ");
      const moves = `dealer.level = clamp(dealer.level + (dealer.p - dealer.crits / (dealer.attacks + 1)), ${bounds});`;
      return { keeps: ["level", "p"], moves, chance: ["dealer.level"] };
    }
    case "prd":
      return { keeps: ["rise", "prdRise(p)"], chance: ["dealer.rise * (dealer.streak + 1)"] };
    case "bag":
      return {
        keeps: ["size", String(values.optional(BAG_SIZE) ?? "usualBagSize(p)")],
        chance: [
          "const left = dealer.size - dealer.attacks % dealer.size;",
          "(roundHalfUp((dealer.attacks + left) * dealer.p) - dealer.crits) / left",
        ],
      };
    case "even":
      return {
        keeps: ["rise", "evenRise(p, dealer.pity)"],
        chance: [
          "if (dealer.attacks === 0) return dealer.p;",
          "if (dealer.crits === 0) return 1 / meanWait(dealer.rise, dealer.pity, dealer.streak);",
          "dealer.rise * (dealer.streak + 1)",
        ],
      };
  }
}

interface DealerRequest {
  readonly values: Values;
  /** The rate of a dealer that is given none. */
  readonly rate: number | undefined;
  /** Takes the names that a formula of luck uses. */
  readonly used: Set<string>;
}

export function dealerBlocks({ values, rate, used }: DealerRequest, printer: Printer, t: Words): string[] {
  const { listing } = printer;
  const method = methodNamed(values.text(LUCK) ?? "random") ?? "formula";
  const { keeps, moves, chance } = method === "formula" ? formulaCode(values, printer, used) : codeOf(method, values);
  const pity = values.given(PITY) ?? (UNFORCED_BY_DEFAULT.includes(method) ? 0 : "usualPity(p)");
  const members = (["p", "pity", ...COUNTERS, "chance", ...(keeps ? [keeps[0]] : [])] as const).map((key): Member => ({
    key,
    identifier: key,
    type: "number",
    note: t(key),
  }));
  const first = members.map((member) => [member, member.key === "p" ? "p" : listing.target.literal(0)] as const);
  const calibration = [...(pity === 0 ? [] : [["pity", pity]]), ...(keeps ? [keeps] : [])];
  const calibrating = calibration.map(([member, value]) => `dealer.${member} = ${value};`);
  return [
    listing.verbatim(listing.target.declare({ name: "Dealer", isOptional: false, members })),
    [
      `/** ${t("newDealer", { method })} */`,
      `export function newDealer(rate${rate === undefined ? "" : "?"}: number): Dealer {`,
      `  const p = share("p", rate${rate === undefined ? "" : ` ?? ${rate}`});`,
      `  const dealer = ${listing.verbatim(listing.target.record("Dealer", first))};`,
      ...(calibrating.length > 0 ? ["  if (p <= 0 || p >= 1) return dealer;", indented(calibrating.join("\n"))] : []),
      "  return dealer;\n}",
    ].join("\n"),
    `/** ${t("nextChance")} */
function nextChance(dealer: Dealer): number {
  if (dealer.p <= 0 || dealer.p >= 1) return dealer.p;
${indented([...chance.slice(0, -1), `return clamp(${chance.at(-1)}, 0, 1);`].join("\n"))}
}`,
    `/** ${t("rollCrit")} */
export function rollCrit(dealer: Dealer, random: Random): boolean {${moves ? `\n  ${moves}` : ""}
  const isForced = dealer.pity > 0 && dealer.streak >= dealer.pity - 1;
  dealer.chance = isForced ? 1 : nextChance(dealer);
  const isCrit = isForced || random() < dealer.chance;
  dealer.attacks = dealer.attacks + 1;
  if (isCrit) dealer.crits = dealer.crits + 1;
  dealer.streak = isCrit ? 0 : dealer.streak + 1;
  return isCrit;
}`,
  ];
}
