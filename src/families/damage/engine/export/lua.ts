import type { Value } from "../../../../core/formula/bound";
import { nameKey } from "../../../../core/names";
import {
  byName,
  isPlainKey,
  quoted,
  snakeCase,
  withFloats,
  type Data,
  type Functions,
  type TargetLanguage,
} from "./target";

export const LUA_KEYWORDS =
  "and break do else elseif end false for function goto if in local nil not or repeat return then true until while".split(
    " ",
  );

const CODE = String.raw`
--- The formula has no value for these fields. IFERROR catches this.
function fail(reason)
  error("no value: " .. reason, 0)
end

function refuse(reason)
  error(reason, 0)
end

--- Adding 0.0 makes a float of an integer, which from Lua 5.3 on would overflow in silence.
function finite(value)
  if value - value ~= 0 then fail("a number is too large or is not real") end
  return value + 0.0
end

function floor(value)
  return math.floor(value) + 0.0
end

function pow(base, exponent)
  return base ^ exponent
end

function log10(value)
  return math.log10 and math.log10(value) or math.log(value, 10)
end

function if_error(first, second)
  local ok, value = pcall(first)
  if ok then return value end
  if not tostring(value):find("^no value: ") then error(value, 0) end
  return second()
end

function fails(work)
  return not pcall(work)
end

--- Works a value out when it is first needed, and keeps it.
function once(make)
  local value
  return function()
    if value == nil then value = make() end
    return value
  end
end

function is_among(text, choices)
  return not text:find("|", 1, true) and ("|" .. choices .. "|"):find("|" .. text .. "|", 1, true) ~= nil
end

--- Whether a key is the name with a letter lost, doubled or swapped, or in a longer name with any one letter wrong.
function is_slip(key, name)
  local at = 1
  while at <= #key and key:byte(at) == name:byte(at) do at = at + 1 end
  local here, after = key:sub(at, at), key:sub(at + 1)
  if key == name or #name > 4 and (after == name:sub(at) or after == name:sub(at + 1)) then return true end
  return #name > 2 and (key:sub(at) == name:sub(at + 1)
    or after == name:sub(at) and here == key:sub(at - 1, at - 1)
    or after:sub(1, 1) .. here .. after:sub(2) == name:sub(at))
end

--- The field that a key was most likely meant for, or false. Each of the names is a field's own, and then its others.
function field_meant(key, names)
  local plain, meant = key:lower():gsub("[_.]", ""), false
  for spellings in names:gmatch("[^|]+") do
    local own = spellings:match("%S+")
    if own == key then return false end
    for name in spellings:gmatch("%S+") do
      if not meant and is_slip(plain, (name:lower():gsub("[_.]", ""))) then meant = own end
    end
  end
  return meant
end

--- A unit's own table may hold any other keys, but none that looks like a field which it leaves out.
do
  local meant_by = {}
  function check_keys(fields, names)
    for key, value in pairs(fields) do
      if type(key) == "string" and meant_by[key] == nil then meant_by[key] = field_meant(key, names) end
      local meant = meant_by[key]
      if meant and fields[meant] == nil and (type(value) == "number" or type(value) == "string") then
        refuse("the key " .. key .. " is no field: write " .. meant .. ", or give that too if they differ")
      end
    end
  end
end

function is_text(value)
  return type(value) == "string"
end

--- Texts are compared without regard to case, width and spaces. Lua knows no Unicode, so the rule's own letters are listed.
function folded(text)
  text = text:gsub("\239([\188\189])([\128-\191])", function(high, low)
    local code = (high:byte() - 188) * 64 + low:byte() - 96
    return code > 32 and code < 127 and string.char(code)
  end)
  text = text:gsub("[\194-\244][\128-\191]+", LETTERS):gsub("[A-Z]", string.lower):gsub("[ \t-\r]+", " ")
  return text:match("^ ?(.-) ?$")
end

--- The fewest digits that give the number back, laid out as Critsheet does.
function shortest(value)
  if value <= 0 then return value == 0 and "0" or "-" .. shortest(-value) end
  local text
  for places = 14, 16 do
    text = string.format("%." .. places .. "e", value)
    if tonumber(text) == value then break end
  end
  local first, rest, exponent = text:match("^(%d)%D(%d-)0*e(.*)$")
  local digits, point = first .. rest, tonumber(exponent) + 1
  if point > 21 or point < -5 then
    return first .. (rest == "" and "" or "." .. rest) .. string.format("e%+d", point - 1)
  end
  if point <= 0 then return "0." .. ("0"):rep(-point) .. digits end
  return point < #digits and digits:sub(1, point) .. "." .. digits:sub(point + 1) or digits .. ("0"):rep(point - #digits)
end

function to_fifteen_digits(value)
  return tonumber(string.format("%.14e", value))
end

--- The number that a text begins with, or NaN.
function digits_in(text)
  local sign, whole, rest = text:gsub("^−", "-"):match("^([+-]?)([%d,]*)(.*)$")
  local bare = whole:gsub(",%d%d%d", ";")
  local fraction, exponent = rest:match("^(%.?%d*)(e[+-]?%d+)%D*$")
  fraction = fraction or rest:match("^(%.?%d*)%D*$")
  local is_whole = whole:find("^%d*$") or bare:find("^[1-9]%d?%d?;+$")
  local value = fraction and is_whole and tonumber(sign .. whole:gsub(",", "") .. fraction .. (exponent or "e0"))
  return value or 0.0 / 0.0
end

function unit_in(text)
  return (text:gsub("^.*%d%.? ?", ""))
end

function part_of(text, separator, place)
  local from, count = 1, 1
  while true do
    local at = separator ~= "" and text:find(separator, from, true)
    if count == place then
      local part, before = text:sub(from, at and at - 1 or -1), nil
      while part ~= before do
        before = part
        for _, space in ipairs({ "[ \t-\r]", "\194\160", "\227\128\128" }) do
          part = part:gsub("^" .. space, ""):gsub(space .. "$", "")
        end
      end
      return part
    end
    if not at then fail("the text has no such part") end
    from, count = at + #separator, count + 1
  end
end

function cell_of(data, column, key)
  return (data[column] or refuse("the table has no column " .. column))[key]
end

function point_count(data, column)
  return #(data[column] or refuse("the table has no curve " .. column))
end

function coordinate(data, column, point, axis)
  return data[column][point + 1][axis + 1]
end
`;

const NATIVES = Object.entries(byName(CODE, /^ *function (\w+)/m)).map(
  ([name, code]) => [name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()), code] as const,
);

/** By bytes, since Lua 5.1 has no `\u`. Three digits each, so that a digit after one is not taken in. */
function byteEscape(character: string): string {
  return Array.from(new TextEncoder().encode(character), (byte) => `\\${String(byte).padStart(3, "0")}`).join("");
}

function literal(value: Value): string {
  return typeof value === "string" ? quoted(value, byteEscape) : withFloats(String(value));
}

const isBare = (key: string): boolean => isPlainKey(key) && !LUA_KEYWORDS.includes(key);
const keyOf = (key: string): string => (isBare(key) ? key : `[${literal(key)}]`);

/** What `nameKey` makes of each letter beyond ASCII that these texts hold, in either case. */
function lettersOf(texts: readonly string[]): string {
  const letters = new Set(`\u00a0\u3000${texts.join("")}${texts.join("").toUpperCase()}`.match(/[^\0-\x7f！-～]/gu));
  const pairs = [...letters].map((letter) => [letter, nameKey(letter) || " "] as const);
  const changed = pairs.filter(([letter, key]) => letter !== key);
  return `{ ${changed.map(([letter, key]) => `${keyOf(letter)} = ${literal(key)}`).join(", ")} }`;
}

const WORDS: Readonly<Record<string, string>> = {
  " && ": " and ",
  " ? ": " and ",
  " || ": " or ",
  " ?? ": " or ",
  " : ": " or ",
  " === ": " == ",
  " !== ": " ~= ",
  " ++ ": " .. ",
  "!": "not ",
  "() => {{ ": "function() return ",
  " }}": " end",
  "Math.floor": "floor",
  "Math.pow": "pow",
  "Math.log10": "log10",
  "Math.PI": "math.pi",
  "Math.": "math.",
  "(number)": "",
  "(string)": "",
  "(Value)": "",
  undefined: "nil",
  NaN: "0 / 0",
};
const WORD = new RegExp(
  Object.keys(WORDS)
    .map((word) => word.replace(/[^\w ]/g, (sign) => (/[|?+(){}.]/.test(sign) ? `\\${sign}` : sign)))
    .join("|"),
  "g",
);

function statement(line: string, { exported }: Functions): string {
  const header = /^(?:export )?function (\w+)\((.*)\): .* \{$/.exec(line);
  const shaped = header
    ? `function ${header[1]}(${header[2]?.replace(/\??: \w+/g, "")})`
    : line
        .replace(/^if \((.*)\) ((?:return|refuse)\b.*|[\w.]+ = .*);$/, "if $1 then $2 end")
        .replace(/^if \((.*)\) \{$/, "if $1 then")
        .replace(/^while \((.*)\) \{$/, "while $1 do")
        .replace(/^(?:const|let) /, "local ")
        .replace(/^\}$/, "end")
        .replace(/;$/, "");
  return withFloats(shaped.replace(WORD, (word) => WORDS[word] ?? word))
    .replace(/\b\w+(?=\()/g, (called) => (exported.includes(called) ? `rule.${called}` : called))
    .replace(/\b[a-z]+[A-Z]\w*/g, snakeCase);
}

function columnsOf(data: Data): string[] {
  if ("curves" in data) {
    return [...data.curves].map(([column, points]) => {
      const pairs = points.map((point) => `{ ${point.map(literal).join(", ")} }`);
      return `  ${keyOf(column)} = { ${pairs.join(", ")} },`;
    });
  }
  return [...data.cells].flatMap(([column, cells]) => [
    `  ${keyOf(column)} = {`,
    ...[...cells].map(([key, value]) => `    ${keyOf(key)} = ${literal(value)},`),
    "  },",
  ]);
}

const ENDING = `-- Run by itself, the file checks its test vectors.
if arg and arg[0] and debug and debug.getinfo(1, "S").source == "@" .. arg[0] then
  rule.self_test()
  print("All test vectors hold.")
end

return rule`;

const NAMES_A_LINE = 10;

export const LUA: TargetLanguage = {
  label: "Lua",
  extension: ".lua",
  takesHan: false,
  hasOpenRecords: true,
  natives: (texts) =>
    Object.fromEntries(NATIVES.map(([name, code]) => [name, code.replace("LETTERS", () => lettersOf(texts))])),
  nameOf: snakeCase,
  comment: (text, isDoc) => `${isDoc ? "---" : "--"} ${text}`,
  statement,
  literal,
  access: ({ key }) => (isBare(key) ? `.${key}` : keyOf(key)),
  record: (_, entries) => `{ ${entries.map(([{ key }, value]) => `${keyOf(key)} = ${value}`).join(", ")} }`,
  declare: ({ name, isOptional, members }) =>
    [
      `---@class ${name}`,
      ...members.map(({ key, type, note }) => `---@field ${keyOf(key)}${isOptional ? "?" : ""} ${type} ${note}`),
    ].join("\n"),
  data: (data) => [`${data.identifier} = {`, ...columnsOf(data), "}"].join("\n"),
  whole: (portable) => `math.floor(${portable})`,
  file({ heading, blocks, internals }) {
    const lines = Array.from({ length: Math.ceil(internals.length / NAMES_A_LINE) }, (_, line) =>
      internals.slice(line * NAMES_A_LINE, (line + 1) * NAMES_A_LINE),
    );
    const locals = ["local rule = {}", "-- Defined below.", ...lines.map((names) => `local ${names.join(", ")}`)];
    return `${[heading, locals.join("\n"), ...blocks, ENDING].join("\n\n")}\n`;
  },
};
