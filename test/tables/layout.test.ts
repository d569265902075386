import { describe, expect, test } from "vitest";
import { COMBAT } from "../../src/families/skill/engine/vocabulary";
import { findTable } from "../../src/tables/table";
import { _, BLANKS, withBlanks } from "../support/blanks";

/** Each with the headers that are no notes, and the rows of data, counted from 0. */
const LAYOUTS = {
  plain: [[["id", "atk"], ["a", 1], [], ["_off", 2], ["b", 3]], "id atk", [1, 4]],
  "a row of totals": [
    [
      ["id", "atk"],
      ["Totem", 1],
      ["Total", 1],
    ],
    "id atk",
    [1],
  ],
  "headers that name no field": [[["Weapons"], ["key", "power", "delay"], ["a", 1, 2]], "key power delay", [2]],
  "a title that names a field": [[["Attack"], [], ["key", "power", "delay"], ["a", 1, 2]], "key power delay", [3]],
  "a bad first row": [
    [
      ["id", "atk", "mult"],
      ["a", "n/a", "n/a"],
      ["b", 1, 2],
    ],
    "id atk mult",
    [1, 2],
  ],
  "a first row of dice": [
    [
      ["id", "atk", "flat"],
      ["a", "1d8", "2d6+4"],
      ["b", 1, 2],
    ],
    "id atk flat",
    [1, 2],
  ],
  "a row that is named like a field": [
    [
      ["Skill", "atk", "Note"],
      ["Attack", 1, "x"],
      ["Dodge", 2, "y"],
    ],
    "Skill atk Note",
    [1, 2],
  ],
  "numbered rows": [
    [
      ["#", "atk"],
      [1, 10],
      [2, 20],
    ],
    "# atk",
    [1, 2],
  ],
  "label, field and type": [
    [
      ["编号", "威力", "冷却"],
      ["Id", "Power", "Wait"],
      ["int", "int", "float"],
      [1, 5, 2],
    ],
    "Id Power Wait",
    [3],
  ],
  "label and field": [
    [
      ["编号", "威力", "等待"],
      ["Key", "Power", "Wait"],
      [1, 5, 2],
    ],
    "Key Power Wait",
    [2],
  ],
  "options and flags after the types": [
    [
      ["id", "name", "atk"],
      ["int", "string", "int"],
      ["cs", "c", "s"],
      [3, 1, 2],
      [1, "Slash", 50],
      [2, "Stab", 60],
    ],
    "id name atk",
    [4, 5],
  ],
  ET: [
    [
      [],
      [_, _, _, _, "#"],
      [_, _, "Id", "攻击", "备注"],
      [_, _, "Id", "Attack", "Memo"],
      [_, _, "int", "int", "string"],
      [_, _, 1, 10],
      [_, _, _, _, "only a note"],
      [_, "#", 2, 20],
      [_, _, 3, 30],
    ],
    "Id Attack",
    [5, 8],
  ],
  Luban: [
    [
      ["##var", "id", "atk"],
      ["##type", "int", "int"],
      ["##group", "c", _],
      ["##", "编号", "攻击"],
      [_, 1, 10],
      ["##", 2, 20],
      [_, 3, 30],
    ],
    "id atk",
    [4, 6],
  ],
  GameFramework: [
    [
      ["#", "武器表"],
      ["#", "Id", _, "Attack"],
      ["#", "int", _, "int"],
      ["#", "编号", "备注", "攻击力"],
      [_, 1, "x", 10],
    ],
    "Id 备注 Attack",
    [4],
  ],
  "settings above and beside": [
    [["def", 300], ["k", 602], [], ["id", "atk", "mult", _, "pen", 5], ["a", 1, 2, _, "dodge", 0.1], ["b", 1, 2]],
    "id atk mult",
    [4, 5],
  ],
  "a spacer column": [
    [
      ["id", "atk", _, "mult"],
      ["a", 1, _, 2],
    ],
    "id atk mult",
    [1],
  ],
};

describe.each(BLANKS)("with blanks as %s", (__, blank) => {
  const tableOf = (rows, hints) =>
    findTable({ sheet: "S", top: 0, left: 0, cells: withBlanks(rows, blank) }, COMBAT, hints);
  const headersOf = ({ columns }) =>
    columns
      .filter(({ isNote }) => !isNote)
      .map(({ header }) => header)
      .join(" ");

  test.each(Object.keys(LAYOUTS))("%s", (name) => {
    const [rows, headers, dataRows] = LAYOUTS[name];
    const table = tableOf(rows);
    expect([headersOf(table), table.rows]).toEqual([headers, dataRows]);
  });

  test("results are labelled in the row meant for people", () => {
    expect(["ET", "Luban", "GameFramework", "plain"].map((name) => tableOf(LAYOUTS[name][0]).labelRow)).toEqual([
      2, 3, 3, 0,
    ]);
  });

  test("of tables above each other, the one with the selection is taken", () => {
    const rows = [["id", "atk"], ["a", 1], [], ["Bosses"], ["id", "hp", "def"], ["b", 5, 6], ["c", 7, 8]];
    expect(tableOf(rows).rows).toEqual([1]);
    expect(tableOf(rows, { near: { row: 6, column: 0 } }).rows).toEqual([5, 6]);
  });

  test("a table below that names one field is another table, but a row of data that names one is not", () => {
    const above = [["id", "hp", "def"], ["a", 1, 2], []];
    const stacked = [...above, ["Player", "Crit rate", "Swings"], ["b", 0.2, 8]];
    expect(tableOf(stacked).rows).toEqual([1]);
    expect(tableOf(stacked, { near: { row: 4, column: 0 } }).rows).toEqual([4]);
    expect(tableOf([...above, ["Attack", "unknown", "later"], ["b", 5, 6]]).rows).toEqual([1, 3, 4]);
    expect(tableOf([...above, ["c", "def", "2d6"], ["b", 5, 6]]).rows).toEqual([1, 3, 4]);
  });

  test("of tables side by side, the one with the selection is taken", () => {
    const rows = [
      ["id", "atk", "mult", _, "id", "hp"],
      ["a", 1, 2, _, "b", 5],
    ];
    expect(headersOf(tableOf(rows))).toBe("id atk mult");
    expect(headersOf(tableOf(rows, { near: { row: 1, column: 5 } }))).toBe("id hp");
  });

  test("a row left with only its old results is blank", () => {
    expect(
      tableOf(
        [
          ["id", "atk", "Sim DPS"],
          ["a", 1, 5],
          [_, _, 6],
        ],
        { notes: ["Sim DPS"] },
      ).rows,
    ).toEqual([1]);
  });

  test("numbers alone have no header", () => {
    expect(() =>
      tableOf([
        [1, 2],
        [3, 4],
      ]),
    ).toThrow("No header row");
  });
});

test("a grid that starts anywhere is told in the sheet's rows and columns", () => {
  const table = findTable(
    {
      sheet: "S",
      top: 10,
      left: 4,
      cells: [
        ["id", "atk"],
        ["a", 1],
      ],
    },
    COMBAT,
  );
  expect(table).toMatchObject({
    area: { top: 10, left: 4, rows: 2, columns: 2 },
    rows: [11],
    columns: [{ column: 4 }, { column: 5 }],
  });
});

test("a table past the limit is refused", () => {
  expect(() => findTable({ sheet: "S", top: 0, left: 0, cells: new Array(200_001).fill([1]) }, COMBAT)).toThrow(
    "limit of 200000",
  );
});
