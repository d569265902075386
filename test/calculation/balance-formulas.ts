/** A small table of items in A1:H9, for the formulas below. */
export const ITEMS = [
  ["id", "level", "atk", "kind", "rate", "code", "flag", "packed"],
  ["Sword", 1, 50, "weapon", 0.15, 101, true, "1;20;300"],
  ["Ring", 5, 5, "Trinket", 0.05, "102", false, "a,b"],
  ["Axe", 10, 72.5, "WEAPON", 0.125, 103, true, " two  words "],
  ["Staff*", 20, -8, "weapon", 0, 104, null, "1-2"],
  ["火球", 20, 110, "法术", 0.3, 105, false, "50%"],
  ["Bow", 35, null, "weapon", 1.1, 101, true, "1e3"],
  ["Cape", 50, "n/a", null, 0.07, 107, null, "x"],
  ["sword", 60, 64, "trinket", 2.675, 108, true, "007"],
];

const NUMBERS = [
  "100*1.1",
  "100*1.15",
  "2.1",
  "1.005",
  "2.675",
  "-2.5",
  "-100*1.1",
  "0.1+0.2",
  "1234.5",
  "0",
  "4.35*100",
  "0.7*3/0.1",
  "35*0.01*100",
];
const each = (templates: string, numbers = NUMBERS) =>
  templates.split(" ").flatMap((template) => numbers.map((number) => template.replace(/\bx\b/, `(${number})`)));
const lines = (text: string) => text.trim().split(/\s*\n\s*| {2,}\| {2,}| \| /);

const CRITERIA = [
  '"weapon"',
  '"<>weapon"',
  '"w*"',
  '"?ing"',
  '"Staff~*"',
  '">=20"',
  '"<5"',
  "20",
  '"20"',
  '"<>"',
  '"="',
  '">m"',
  "B5",
];

/** As a file stores them. None is of those on which LibreOffice is known to differ from Excel. */
export const PLAIN = [
  ...each(
    'ROUND(x,0) ROUND(x,2) ROUND(x,-1) ROUNDUP(x,0) ROUNDUP(x,1) ROUNDDOWN(x,0) ROUNDDOWN(x,2) TRUNC(x) TRUNC(x,1) SIGN(x) EVEN(x) ODD(x) x&"" TEXT(x,"0.00") FIXED(x,1)',
  ),
  ...each(
    "CEILING(x,0.3) CEILING(x,5) FLOOR(x,0.1) FLOOR(x,5) MROUND(x,0.1) MROUND(x,5) SQRT(x)",
    NUMBERS.filter((number) => !number.startsWith("-")),
  ),
  ...each(
    "_xlfn.CEILING.MATH(x) _xlfn.FLOOR.MATH(x) _xlfn.CEILING.MATH(x,0.1) _xlfn.FLOOR.MATH(x,0.1) INT(x) QUOTIENT(x,5)",
  ),
  ...CRITERIA.flatMap((criterion) =>
    ["A", "B", "D"].flatMap((column) => [
      `COUNTIF(${column}2:${column}9,${criterion})`,
      `SUMIF(${column}2:${column}9,${criterion},C2:C9)`,
    ]),
  ),
  ...lines(String.raw`
    1+2*3^2 | -2^2 | 2^3^2 | 10/4 | 1/0 | 50%*C2 | C2*-E2 | "3"+4 | F3+1 | G2+G2 | C7+1 | C8+1 | -C7 | --G2 | 0.1+0.2=0.3
    A2=A9 | A2<A3 | A5="Staff?" | A2="S*" | C7=0 | C7="" | F3=102 | 1<"a" | A2&B2&C7 | E4&"" | 1/3&"" | 1E+15+1 | 2^0.5
    SUM(C2:C9) | SUM(C:C) | SUM(C2,C8,G2:G2*0) | SUM(F2:F9) | SUM(B2:C4,10) | PRODUCT(B2:B4) | SUMSQ(B2:B4) | SUM((B2,B4))
    AVERAGE(C2:C9) | AVERAGE(C7) | AVERAGE(C7,C2) | MEDIAN(C2:C9) | MAX(C2:C9) | MIN(C2:C9) | MAX(A2:A9) | MIN(C7,5) | MAX(C8,-5) | MAX(0,MIN(1,E7))
    COUNT(C2:C9) | COUNTA(C2:D9) | COUNTBLANK(C2:D9) | COUNT(F2:F9) | LARGE(C2:C9,2) | SMALL(C2:C9,2) | RANK(C2,C2:C9) | RANK(B5,B2:B9,1)
    _xlfn.RANK.EQ(B5,B2:B9) | PERCENTILE(B2:B9,0.9) | QUARTILE(B2:B9,1) | PERCENTRANK(B2:B9,5,1) | STDEV(C2:C9) | STDEVP(B2:B9) | VAR(B2:B9)
    _xlfn.STDEV.P(B2:B9) | MODE(B2:B9) | GEOMEAN(B2:B9) | HARMEAN(B2:B9) | CORREL(B2:B6,C2:C6) | SLOPE(C2:C6,B2:B6) | INTERCEPT(C2:C6,B2:B6)
    FORECAST(15,C2:C6,B2:B6) | TREND(C2:C6,B2:B6,15) | GROWTH(B2:B4,E2:E4,1) | INDEX(LINEST(C2:C6,B2:B6),2) | SUBTOTAL(9,C2:C9) | SUBTOTAL(1,B2:B9)
    SUMPRODUCT(B2:B9,E2:E9) | SUMPRODUCT(B2:B9,C2:C9) | SUMPRODUCT((D2:D9="weapon")*B2:B9) | SUMPRODUCT(--(B2:B9>10),E2:E9) | SUMPRODUCT(1/COUNTIF(B2:B9,B2:B9))
    SUMPRODUCT(ROUNDUP(E2:E9*100,0)) | SUMPRODUCT(LEN(A2:A9)) | SUMPRODUCT(ROW(A2:A9)*ISNUMBER(C2:C9)) | SUMPRODUCT(10/B2:B9) | SUMPRODUCT(1.1^B2:B4)
    SUMIFS(C2:C9,D2:D9,"weapon",B2:B9,">1") | COUNTIFS(D2:D9,"weapon",B2:B9,"<="&B5) | AVERAGEIF(D2:D9,"weapon",C2:C9) | AVERAGEIF(D2:D9,"none",C2:C9)
    AVERAGEIFS(C2:C9,B2:B9,">=5",B2:B9,"<=20") | _xlfn.MAXIFS(C2:C9,D2:D9,"weapon") | _xlfn.MINIFS(C2:C9,D2:D9,"weapon") | _xlfn.MAXIFS(C2:C9,D2:D9,"none")
    SUMIF(B2:B9,">10") | SUMIF(D2:D9,"weapon",C2) | SUMIF(E2:E9,">10%",B2:B9) | SUMIF(F:F,101,B:B) | SUM(SUMIF(D2:D9,{"weapon","trinket"},C2:C9))
    VLOOKUP("axe",A2:H9,3,FALSE) | VLOOKUP("sword",A:C,2,0) | VLOOKUP("火球",A2:C9,3,0) | VLOOKUP("none",A2:C9,3,0) | VLOOKUP("B*",A2:C9,2,0) | VLOOKUP("Bow",A2:C9,3,0)+0
    VLOOKUP("Bow",A2:C9,3,0)&"" | VLOOKUP(20,B2:C9,2) | VLOOKUP(34.9,B2:C9,2,TRUE) | VLOOKUP(0,B2:C9,2) | VLOOKUP(99,B2:C9,2) | VLOOKUP(102,F2:H9,3,0) | VLOOKUP("102",F2:H9,3,0)
    VLOOKUP(7,{0,"low";5,"mid";10,"high"},2) | HLOOKUP("atk",A1:H9,4,0) | HLOOKUP(2,{1,2,3;"a","b","c"},2) | LOOKUP(25,B2:B9,A2:A9) | LOOKUP(6,B2:C9) | LOOKUP(7,{0,5,10},{"a","b","c"})
    LOOKUP(2,1/(D2:D9="weapon"),A2:A9) | LOOKUP(9E+307,C2:C8) | MATCH("ring",A:A,0) | MATCH(20,B2:B9) | MATCH(20,B2:B9,0) | MATCH(4,{9,5,3},-1) | MATCH("kind",1:1,0) | MATCH(3,B2:B9,0)
    INDEX(A2:H9,3,3) | INDEX(C:C,MATCH("Axe",A:A,0)) | INDEX(A1:H1,4) | SUM(INDEX(B2:C9,0,1)) | SUM(INDEX(B2:C9,2,0)) | INDEX({1,2;3,4},2,1) | INDEX(C2:C9,6)&"" | SUM(B2:INDEX(B2:B9,3))
    MATCH(1,INDEX((B2:B9=20)*(C2:C9>0),0),0) | OFFSET(A1,2,1) | SUM(OFFSET(B1,1,0,3,2)) | INDIRECT("B"&4) | SUM(INDIRECT("S!B2:B4")) | INDIRECT(ADDRESS(3,2)) | ADDRESS(2,28,4)
    CHOOSE(2,10,20,30) | CHOOSE(B2,C2,1/0) | SUM(CHOOSE(2,B2:B3,C2:C3)) | ROW(B5) | COLUMN(C1) | ROWS(A2:B9) | COLUMNS(A2:C2)
    IF(C2>10,"a","b") | IF(C7,1,2) | IF(C8,1,2) | IF(G2,C2,1/0) | IF(B2>1,1) | SUM(IF(G2,B2:B4,C2:C4)) | IF(G2,C7)&"" | AND(G2,B2>0) | OR(G3,B2>1) | AND(G2:G5) | OR(G5,G3) | NOT(B2) | _xlfn.XOR(G2,G3)
    IFERROR(1/0,-1) | IFERROR(C2,0) | IFERROR(VLOOKUP("none",A:B,2,0),"-") | _xlfn.IFNA(NA(),2) | _xlfn.IFNA(1/0,2) | _xlfn.IFS(B4<5,1,B4<20,2,TRUE,3) | _xlfn.IFS(G3,1/0,G2,2) | _xlfn.SWITCH(D4,"weapon",1,2) | _xlfn.SWITCH(B3,1,"a",5,"b")
    ISBLANK(C7) | ISBLANK(C2) | ISNUMBER(F3) | ISNUMBER(C2) | ISTEXT(F3) | ISERROR(C8*1) | ISNA(MATCH(3,B2:B9,0)) | ISEVEN(B4) | ISODD(C4) | N(C8) | ISNUMBER(SEARCH("ea",D2))
    POWER(1.05,B4) | POWER(C7,2) | EXP(E2) | LN(B4) | LN(0) | LOG(8,2) | LOG(1000) | LOG10(B4) | ABS(C5) | ABS(F3) | MOD(-7,3) | MOD(7,0) | MOD(B5,2.5) | PI() | SIN(1) | ATAN(1) | TANH(1) | GCD(12,18) | LCM(4,6)
    ROUND(F3,0) | ROUND(C7,0) | ROUND(C8,0) | INT(F3) | SQRT(F3) | MOD(F3,100) | POWER(F3,2) | CEILING(F3,5) | MAX(F3,1) | F3^2 | LN(F3) | LOG(F3) | EXP(H9) | SIGN(F3) | FLOOR(F3,5) | MROUND(F3,5) | ROUNDUP(F3,-1) | FACT(H9) | EVEN(H9) | CHOOSE("2",1,2) | INDEX(B2:B9,H9) | LEFT(H2,H9) | OFFSET(B1,H9,0) | COMBIN(H9,2)
    _xlfn.SWITCH(B2,1,"a",5,1/0) | _xlfn.SWITCH(B4,1,"a") | _xlfn.IFS(G3,1) | _xlfn.IFNA(1,1/0) | RANK(B9,B:B) | LOG(C2,) | ROUND(C4,) | POWER(G2,2) | SQRT(C7) | MOD(C7,2) | AND(C2,A2:A3) | OR(C7,G3) | AVERAGE(F3,C2) | COUNT(C2,C8,C7) | COUNTA(C7) | PRODUCT(C7,C2) | PRODUCT(C2:C9) | MIN(C7) | MEDIAN(C7,C2,C3)
    FACT(5) | COMBIN(10,3) | PERMUT(5,2) | BINOMDIST(2,10,0.3,FALSE) | _xlfn.BINOM.DIST(2,10,0.3,TRUE) | NEGBINOMDIST(3,2,0.4) | HYPGEOMDIST(1,4,8,20) | POISSON(2,3,TRUE) | CRITBINOM(100,0.3,0.9)
    NORMDIST(1,0,2,TRUE) | NORMINV(0.9,100,15) | NORMSDIST(1.96) | NORMSINV(0.975) | EXPONDIST(1,2,TRUE) | SERIESSUM(2,0,1,B2:B4) | FV(0.05,10,-1) | SUM(MMULT({1,2;3,4},{1;2})) | INDEX(MINVERSE({1,2;3,4}),1,1)
    LEFT(A2,2) | LEFT(F2) | RIGHT(F2,2) | MID(H2,3,2) | MID(H2,3,2)*2 | LEN(A6) | LEN(E4) | FIND(";",H2) | FIND("s",A2) | SEARCH("s",A2) | SEARCH("w?r",A2) | SUBSTITUTE(H2,";",",") | SUBSTITUTE(H2,";",",",2) | REPLACE(A2,1,2,"x")
    TRIM(H4) | UPPER(A2) | LOWER(D4) | REPT("*",3) | EXACT(A2,A9) | VALUE(H9) | VALUE(H6) | VALUE(H8) | H7*1 | CONCATENATE(A2,"_",B2) | _xlfn.CONCAT(A2:B3) | _xlfn.TEXTJOIN(";",TRUE,C2:C9) | _xlfn.TEXTJOIN(",",FALSE,C6:C8)
    TEXT(E4,"0.0%") | TEXT(1234567.891,"#,##0.00") | TEXT(7,"000") | TEXT(C4,"0") | CHAR(65) | CODE("a") | LEFT(H9,3) | MID(H5,1,3) | TRIM(H5) | UPPER(H6) | SUBSTITUTE(H5,"-","/") | "{""id"":"&F2&",""v"":["&B2&"]}" | "it's (a) ""b"""&""""
    TRIM(MID(SUBSTITUTE(H2,";",REPT(" ",20)),21,20)) | LEN(H2)-LEN(SUBSTITUTE(H2,";","")) | DEC2HEX(255) | _xlfn.BITAND(6,3) | DATE(2024,3,1)-DATE(2024,2,1) | WEEKDAY(DATE(2024,3,1)) | ROUND(TIME(1,30,0)*86400,0)
  `),
];

/** Entered as arrays. */
export const ARRAYS = lines(String.raw`
  SUM(B2:B4*C2:C4) | SUM(IF(D2:D9="weapon",B2:B9)) | MAX(IF(D2:D9="weapon",B2:B9,0)) | MIN(IF(E2:E9>0,E2:E9)) | AVERAGE(IF(B2:B9>10,B2:B9)) | SUM(IFERROR(C2:C9*1,0))+COUNT(C2:C9)
  MATCH(1,(B2:B9=20)*(C2:C9>0),0) | INDEX(A2:A9,SMALL(IF(D2:D9="weapon",ROW(A2:A9)-1),2)) | VLOOKUP(20,IF({1,0},B2:B9,A2:A9),2,0) | VLOOKUP("Axe10",CHOOSE({1,2},A2:A9&B2:B9,C2:C9),2,0)
  SUM(ROUND(E2:E9*10,0)) | SUM(LARGE(B2:B9,{1,2,3})) | SUM(1.1^(ROW(INDIRECT("1:10"))-1)) | PRODUCT(1-E2:E4) | _xlfn.TEXTJOIN(",",TRUE,IF(B2:B9>20,A2:A9,"")) | SUM(TRANSPOSE(B2:B4)*E2:E4) | SUM(FREQUENCY(B2:B9,{10,30})*{1;10;100})
  SUM(MATCH({5,35},B2:B9,0)) | SUM(MOD(B2:B9,7)) | SUM(INT(B2:B9/3)) | SUM(ABS(C2:C6)) | SUM(--ISNUMBER(SEARCH("s",A2:A9))) | STDEV(IF(B2:B9>5,B2:B9)) | MEDIAN(IF(B2:B9>5,B2:B9))
`);
