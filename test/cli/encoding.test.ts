import { expect, test } from "vitest";
import { encodeText } from "../../src/files/text/codec";
import { scratchCommand } from "./command";

const { save, critsheet } = scratchCommand();
save("skills.csv", encodeText("名前,atk,cd\nスライム,30,2\n", "shift_jis"));
save("bosses.csv", encodeText("id,hp\nдракон,300\n", "windows-1251"));

test("each text file's encoding is named once, and can be chosen", () => {
  const run = critsheet("run", "skills.csv", "--target", "bosses.csv=дракон", "--encoding", "bosses.csv=cp1251");
  expect(run.status, run.stderr).toBe(0);
  expect(run.stderr.match(/^Read \S+ as .*/gm)).toEqual([
    "Read skills.csv as Shift-JIS (--encoding chooses another).",
    "Read bosses.csv as Windows-1251.",
  ]);
});

test.each([
  ["utf8", "skills.csv is not valid UTF-8"],
  ["klingon", "Use one of: UTF-8, "],
])("--encoding %s is refused", (name, words) => {
  expect(critsheet("check", "skills.csv", "--encoding", name)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(words),
  });
});
