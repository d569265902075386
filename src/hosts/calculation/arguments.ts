/**
 * What a place in a formula does with a range. A formula stored without the mark of an array is read as Excel did
 * before it had dynamic arrays: where one `value` is wanted, a range stands for its cell in the formula's own row or
 * column. A `range` is taken whole, though an operator inside it wants values again. In an `array` nothing is reduced.
 */
export type Wanted = "value" | "range" | "array";

const names = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

const TAKE_VALUES = names(`ABS ACOS ADDRESS ASIN ATAN ATAN2 BINOM.DIST BINOMDIST CEILING CEILING.MATH CHAR CODE COMBIN
  CONCATENATE COS DATE DAY DEGREES EVEN EXACT EXP FACT FIND FIXED FLOOR FLOOR.MATH HOUR INDIRECT INT ISBLANK ISERR
  ISERROR ISEVEN ISLOGICAL ISNA ISNONTEXT ISNUMBER ISODD ISTEXT LEFT LEN LN LOG LOG10 LOWER MID MINUTE MOD MONTH MROUND
  NORM.DIST NORM.INV NORM.S.DIST NORM.S.INV NORMDIST NORMINV NORMSDIST NORMSINV NOT ODD PERMUT POISSON POISSON.DIST
  POWER PROPER QUOTIENT RADIANS RANDBETWEEN REPLACE REPT RIGHT ROUND ROUNDDOWN ROUNDUP SEARCH SECOND SIGN SIN SQRT
  SUBSTITUTE TAN TANH TEXT TIME TRIM TRUNC UPPER VALUE WEEKDAY YEAR`);
const TAKE_ARRAYS = names(`AGGREGATE BYCOL BYROW CHOOSECOLS CHOOSEROWS CORREL DROP FILTER FORECAST FREQUENCY GROWTH
  HSTACK INTERCEPT LINEST LOOKUP MAP MDETERM MINVERSE MMULT MODE REDUCE SCAN SINGLE SLOPE SORT SORTBY SUMPRODUCT
  SUMX2MY2 SUMX2PY2 SUMXMY2 TAKE TOCOL TOROW TREND UNIQUE VSTACK XLOOKUP XMATCH`);
/** They hand on one of their further arguments. */
const CHOOSERS = names("CHOOSE IF IFERROR IFNA IFS SWITCH");
const LOOK_UP_A_VALUE = names("HLOOKUP LOOKUP MATCH RANK RANK.AVG RANK.EQ VLOOKUP XLOOKUP XMATCH");
const VALUES_AFTER_A_RANGE = names("COUNTIF INDEX LARGE OFFSET PERCENTILE QUARTILE SMALL");

function isCriterion(name: string, index: number): boolean {
  if (name === "COUNTIFS" || name === "SUMIF" || name === "AVERAGEIF") return index % 2 === 1;
  return /^(SUM|AVERAGE|MAX|MIN)IFS$/.test(name) && index > 0 && index % 2 === 0;
}

/** `around` is what the place of the call itself wants. */
export function wantedBy(name: string, index: number, around: Wanted): Wanted {
  if (around === "array") return "array";
  if (CHOOSERS.has(name)) return index === 0 ? "value" : around;
  if (TAKE_VALUES.has(name) || isCriterion(name, index)) return "value";
  if (index === 0 ? LOOK_UP_A_VALUE.has(name) : VALUES_AFTER_A_RANGE.has(name)) return "value";
  return TAKE_ARRAYS.has(name) || name === "INDEX" ? "array" : "range";
}

export const GIVE_REFERENCES = names("INDEX INDIRECT OFFSET");
/** Their arguments do not show all the cells that they read. */
export const READ_ELSEWHERE = names("ANCHORARRAY INDIRECT OFFSET TABLE");
/** They stretch their third argument to the size of their first. */
export const STRETCH_A_RANGE = names("AVERAGEIF SUMIF");
export const VOLATILE = names("NOW RAND RANDARRAY RANDBETWEEN TODAY");
