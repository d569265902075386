import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderAddress } from "../../src/hosts/site/address";

describe("the site's address", () => {
  it.each([
    ["https://example.com", "https://example.com/"],
    ["https://Tools.Example.com:8443/games/v1.2", "https://tools.example.com:8443/games/v1.2/"],
    ["https://example.com/critsheet//?", "https://example.com/critsheet/"],
    ["https://example.com/数值 tools/", "https://example.com/%E6%95%B0%E5%80%BC%20tools/"],
  ])("%s is the folder %s", (given, folder) => expect(folderAddress(given)).toBe(folder));

  it.each([
    ["", "not a whole address"],
    ["example.com/critsheet", "not a whole address"],
    ["http://example.com/", "only over https"],
    ["https://me:secret@example.com/", "password"],
    ["https://example.com/?v=2", "? or #"],
    ["https://example.com/#top", "? or #"],
    ["https://example.com/taskpane.html", "names a file"],
    ['https://example.com"/', "no host name"],
  ])("%s is refused", (given, reason) => expect(() => folderAddress(given)).toThrow(reason));
});

describe("npm run build", () => {
  const URL = "https://example.com/";

  it.each([
    [["--url", "http://example.com/"], {}, /--url must be .* only over https/],
    [[], { CRITSHEET_URL: "example.com" }, /CRITSHEET_URL must be/],
    [["--ulr", URL], {}, /Did you mean --url/],
    [["--url", URL, "--office-js", "intranet"], {}, /cdn, china, self/],
    [["--office-js", "self"], {}, /needs --url/],
    [["--store", "C:/addins"], {}, /--store must be admin, developer, or a shared folder/],
    [["--package", "--url", URL], {}, /cannot be used with/],
    [[], { npm_config_url: URL }, /Put -- before/],
  ])("refuses %j with %j before it builds", (args, variables, message) => {
    const script = join(import.meta.dirname, "../../.tools/build.js");
    const env = { ...process.env, CRITSHEET_URL: "", ...variables };
    expect(spawnSync(process.execPath, [script, ...args], { env, encoding: "utf8" })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });
});
