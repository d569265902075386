// What exported code calls, in portable code. Each repeats a function of core/tolerance, core/formula or the luck engine.
// A sum or a product that overflows stays infinite or NaN, so only a helper, which could hide that, has to check for it.
import { LIKELY_PERCENT } from "../../../../core/fields/bounds";
import { TOLERANCE } from "../../../../core/tolerance";
import { NEGLIGIBLE } from "../../../luck/engine/rising";
import { byName } from "./target";

export const HELPERS = byName(
  `
function missing(name: string): number {
  return refuse("the field " ++ name ++ " is needed");
}

/** Where 0 means that a field is not given. */
function nonZero(value?: number): number | undefined {
  if (value === 0) return undefined;
  return value;
}

function notBelow(least: number, name: string, value: number): number {
  if (less(value, least)) refuse("the field " ++ name ++ " is too low");
  return max(value, least);
}

function notPercent(name: string, value: number): number {
  if (value >= ${LIKELY_PERCENT}) refuse("the field " ++ name ++ " runs from 0 to 1");
  return finite(value);
}

/** A chance that is stacked past 100% counts as 100%. */
function share(name: string, value: number): number {
  return min(notBelow(0, name, notPercent(name, value)), 1);
}

function choice(name: string, value: string, choices: string): string {
  if (!isAmong(value, choices)) refuse(name ++ " must be one of " ++ choices);
  return value;
}

function divisor(value: number): number {
  if (value === 0) return fail("division by zero");
  return finite(value);
}

function min(a: number, b: number): number {
  return Math.min(finite(a), finite(b));
}

function max(a: number, b: number): number {
  return Math.max(finite(a), finite(b));
}

function clamp(value: number, low: number, high: number): number {
  if (low > high) return fail("the bounds of CLAMP are in the wrong order");
  return min(max(value, low), high);
}

/** Comparisons and rounding forgive the last bits, so that 100 * 1.15 is 115. */
function equal(a: number, b: number): boolean {
  return Math.abs(finite(a) - finite(b)) <= ${TOLERANCE} * Math.min(Math.abs(a), Math.abs(b));
}

function atLeast(a: number, b: number): boolean {
  return equal(a, b) || a > b;
}

function atMost(a: number, b: number): boolean {
  return equal(a, b) || a < b;
}

function less(a: number, b: number): boolean {
  return !equal(a, b) && a < b;
}

function greater(a: number, b: number): boolean {
  return !equal(a, b) && a > b;
}

function nearestWhole(value: number): number {
  const below = Math.floor(finite(value));
  return value - below >= 0.5 ? below + 1 : below;
}

function roundDown(value: number): number {
  const nearest = nearestWhole(value);
  return equal(value, nearest) ? nearest : Math.floor(value);
}

function roundUp(value: number): number {
  const nearest = nearestWhole(value);
  return equal(value, nearest) ? nearest : Math.floor(value) + 1;
}

/** Halves go away from zero, as in Excel. */
function roundHalfUp(value: number): number {
  if (value < 0) return -roundHalfUp(-value);
  const nearest = nearestWhole(value);
  if (equal(value, nearest)) return nearest;
  const below = Math.floor(value);
  return atLeast(value, below + 0.5) ? below + 1 : below;
}

function roundToDigits(value: number, digits: number): number {
  const scale = power(10, Math.floor(Math.abs(finite(digits))));
  return finite(digits < 0 ? roundHalfUp(value / scale) * scale : roundHalfUp(value * scale) / scale);
}

function downToMultiple(value: number, step: number): number {
  if (finite(step) === 0) return 0 * finite(value);
  return finite(roundDown(value / step) * step);
}

function upToMultiple(value: number, step: number): number {
  if (finite(step) === 0) return 0 * finite(value);
  return finite(roundUp(value / step) * step);
}

/** The result has the sign of the divisor, as in Excel. */
function modulo(value: number, by: number): number {
  const whole = roundDown(value / divisor(by)) * by;
  return equal(value, whole) ? 0 : finite(value - whole);
}

function power(value: number, exponent: number): number {
  return finite(Math.pow(finite(value), finite(exponent)));
}

/** The function POWER has no value for 0 to the power 0, although the operator gives 1. */
function strictPower(value: number, exponent: number): number {
  if (value === 0 && exponent === 0) return fail("0 to the power 0");
  return power(value, exponent);
}

function exponential(value: number): number {
  return finite(Math.exp(finite(value)));
}

function logarithm(value: number, radix: number): number {
  if (finite(radix) <= 0) return fail("the base of LOG is not above 0");
  return finite(Math.log10(value) / Math.log10(radix));
}

/** Takes one random number for each die. */
function dice(count: number, sides: number, random?: Random): number {
  if (random === undefined) return refuse("this rule rolls dice, so it needs random numbers");
  let total = 0;
  while (count > 0) {
    total = total + Math.min(Math.floor(random() * sides) + 1, sides);
    count = count - 1;
  }
  return total;
}

function spell(value: Value): string {
  if (isText(value)) return (string)value;
  const amount = finite((number)value);
  return shortest(amount === Math.floor(amount) ? amount : toFifteenDigits(amount));
}

function join(a: Value, b: Value): string {
  return spell(a) ++ spell(b);
}

function keyOf(value: Value): string {
  return folded(spell(value));
}

/** Reads 20% or 1,200, and 300ms where a time may stand. Anything else gives NaN. */
function numberIn(text: string, mayBeTime: boolean): number {
  const value = digitsIn(folded(text));
  const unit = unitIn(folded(text));
  if (unit === "") return value;
  if (unit === "%") return value / 100;
  if (unit === "‰") return value / 1000;
  if (unit === "‱") return value / 10000;
  if (mayBeTime && isAmong(unit, "s|sec|秒")) return value;
  return mayBeTime && isAmong(unit, "ms|毫秒") ? value / 1000 : NaN;
}

function isNumber(value: number): boolean {
  return 0 * value === 0;
}

function toNumber(value: Value): number {
  if (!isText(value)) return finite((number)value);
  if ((string)value === "") return 0;
  const amount = numberIn((string)value, true);
  return isNumber(amount) ? amount : fail("a text stands where a number is needed");
}

/** A blank equals 0, and a text equals the number that it spells. */
function same(a: Value, b: Value): boolean {
  if (isText(a) && isText(b)) return keyOf(a) === keyOf(b);
  if (isText(a)) return same(b, a);
  if (!isText(b)) return equal((number)a, (number)b);
  const amount = keyOf(b) === "" ? 0 : numberIn((string)b, false);
  return isNumber(amount) && equal((number)a, amount);
}

function split(text: Value, separator: Value, place: number): Value {
  const whole = Math.floor(finite(place));
  if (spell(text) === "" || (!isText(text) && (number)text === 0)) return text;
  const part = partOf(spell(text), spell(separator), whole);
  const amount = digitsIn(part);
  if (isNumber(amount) && shortest(amount) === part) return amount;
  return part;
}

function lookUp(data: Lookup, key: Value, column: Value): Value {
  return cellOf(data, keyOf(column), keyOf(key)) ?? fail("the table has no value for " ++ spell(key));
}

function listOf(data: Lookup, key: Value, column: Value): string {
  return spell(cellOf(data, keyOf(column), keyOf(key)) ?? "");
}

/** Linear between points, and held at the ends. */
function interpolate(data: Curves, x: number, column: Value): number {
  const curve = keyOf(column);
  const last = pointCount(data, curve) - 1;
  if (finite(x) < coordinate(data, curve, 0, 0)) return coordinate(data, curve, 0, 1);
  let point = 0;
  while (point < last && coordinate(data, curve, point + 1, 0) <= x) {
    point = point + 1;
  }
  const left = coordinate(data, curve, point, 0);
  const value = coordinate(data, curve, point, 1);
  if (point === last) return value;
  return value + (coordinate(data, curve, point + 1, 1) - value) * (x - left) / (coordinate(data, curve, point + 1, 0) - left);
}

/** The least N from 2 up for which N failures in a row have a chance of 5% or less. */
function usualPity(p: number): number {
  const logOfFailure = Math.log(1 - p) * p / (1 - (1 - p));
  return max(2, roundUp(Math.log(0.05) / logOfFailure));
}

/** The fewest attacks that hold a whole number of crits, if 100 or fewer do. */
function usualBagSize(p: number): number {
  let size = 1;
  while (size < 100) {
    if (equal(size * p, nearestWhole(size * p))) return size;
    size = size + 1;
  }
  return max(100, roundUp(1 / p));
}

/** The mean attacks to the next crit after a streak of failures, if attack k has the chance rise * k. */
function meanWait(rise: number, pity: number, streak: number): number {
  let mean = 0;
  let lasting = 1;
  while ((pity === 0 || streak < pity) && lasting > ${NEGLIGIBLE}) {
    streak = streak + 1;
    mean = mean + lasting;
    lasting = lasting * (1 - rise * streak);
  }
  return mean;
}

/** The rise whose long-run rate is p, by bisection. */
function riseFor(p: number, pity: number, low: number, high: number): number {
  let middle = (low + high) / 2;
  while (middle > low && middle < high) {
    const reaches = meanWait(middle, pity, 0) * p <= 1;
    if (reaches) high = middle;
    if (!reaches) low = middle;
    middle = (low + high) / 2;
  }
  return high;
}

function prdRise(p: number): number {
  return riseFor(p, 0, p * p, min(2 * p * p, 1));
}

function evenRise(p: number, pity: number): number {
  if (pity > 0 && less(p * pity, 1)) refuse("the guarantee alone gives more crits than p");
  return equal(p * pity, 1) ? 0 : riseFor(p, pity, 0, prdRise(p));
}

function always(draw: number): Random {
  return () => {{ draw }};
}

function isClose(actual: number, expected: number): boolean {
  return Math.abs(actual - expected) <= 1e-9 * Math.abs(expected) + 1e-12;
}

function expectDamage(name: string, fields: Fields, outcome: string, draw: number, expected: number): void {
  if (!isClose(damage(fields, outcome, always(draw)), expected)) refuse("a test vector fails: " ++ name);
}

function expectError(name: string, fields: Fields, outcome: string, draw: number): void {
  if (!fails(() => {{ damage(fields, outcome, always(draw)) }})) refuse("a test vector gives no error: " ++ name);
}

/** Deals attacks on the random numbers of Park and Miller, and compares the crits and the sum of the chances. */
function expectCrits(p: number, attacks: number, expected: string, chances: number): void {
  const dealer = newDealer(p);
  let state = 20260101;
  let dealt = "";
  let sum = 0;
  while (dealer.attacks < attacks) {
    state = state * 16807 % 2147483647;
    dealt = dealt ++ (rollCrit(dealer, always(state / 2147483647)) ? "1" : "0");
    sum = sum + dealer.chance;
  }
  if (dealt !== expected || !isClose(sum, chances)) refuse("a test vector fails: the crits are " ++ dealt);
}
`,
  /^function (\w+)/m,
);
