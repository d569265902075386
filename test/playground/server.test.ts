import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { unzipped } from "../../src/files/folder";
import { servePlayground, type PlaygroundOptions } from "../../src/hosts/cli/play";

const folder = mkdtempSync(join(tmpdir(), "critsheet-"));
const root = join(folder, "built");
const file = join(folder, "技能.csv");
mkdirSync(root);
writeFileSync(join(root, "index.html"), "the page");
writeFileSync(join(folder, "neighbour.csv"), "private");
writeFileSync(file, "id,atk");
afterAll(() => rmSync(folder, { recursive: true }));

async function serve(options: Partial<PlaygroundOptions> = {}): Promise<URL> {
  const server = await servePlayground({ root, port: 0, ...options });
  onTestFinished(() => server.close());
  return new URL(server.url);
}

/** Unlike `fetch`, this sends the path and the Host header exactly as given. */
function request({ hostname, port, host }: URL, path: string, claimedHost = host): Promise<[number?, string?]> {
  return new Promise((resolve, reject) => {
    get({ hostname, port, path, headers: { host: claimedHost } }, (response) => {
      text(response).then((body) => resolve([response.statusCode, body]), reject);
    }).on("error", reject);
  });
}

test("serves the page on loopback, with no file to open", async () => {
  const url = await serve();
  expect(url.hostname).toBe("127.0.0.1");
  expect(await request(url, "/")).toEqual([200, "the page"]);
  expect(await request(url, "/start.json")).toEqual([200, "{}"]);
  expect((await request(url, "/start-file"))[0]).toBe(404);
});

test("hands over the named file as last saved, without its folder", async () => {
  const url = await serve({ files: [file] });
  writeFileSync(file, "id,atk,hp");
  expect(await request(url, "/start.json")).toEqual([200, '{"file":"技能.csv"}']);
  expect(await request(url, "/start-file")).toEqual([200, "id,atk,hp"]);
});

test.each(["/neighbour.csv", "/../neighbour.csv", "/%2e%2e/neighbour.csv", "/start-file/../neighbour.csv"])(
  "does not serve %s",
  async (path) => {
    expect((await request(await serve({ files: [file] }), path))[0]).toBe(404);
  },
);

test("answers only to its own names", async () => {
  const url = await serve({ files: [file] });
  expect((await request(url, "/start-file", `localhost:${url.port}`))[0]).toBe(200);
  expect(await request(url, "/start-file", `localhost.example:${url.port}`)).toEqual([403, "Forbidden"]);
});

/** Sends the lines as they are, and gives the status of the answer. */
async function statusOf({ hostname, port, host }: URL, first: string, ...headers: string[]): Promise<number> {
  const socket = connect(Number(port), hostname);
  socket.write([first, `Host: ${host}`, "Connection: close", ...headers, "", ""].join("\r\n"));
  return Number((await text(socket)).split(" ")[1]);
}

test.each([
  ...["bytes=5-2", "bytes=-", "bytes=0--1", "bytes=99-", "bytes=1-2,4-5", "lines=a"].map((range) => [
    200,
    "GET / HTTP/1.1",
    `Range: ${range}`,
  ]),
  [200, "GET / HTTP/1.1", "If-Modified-Since: never"],
  [412, "GET / HTTP/1.1", 'If-Match: "another'],
  [404, "GET /%E0%A4%A HTTP/1.1"],
  [404, "GET /index.html%00 HTTP/1.1"],
  [404, `GET /${"long".repeat(2000)} HTTP/1.1`],
  [404, "GET /index.html/more HTTP/1.1"],
  [200, "GET // HTTP/1.1"],
  [400, "GET http://[ HTTP/1.1"],
  [400, "GET http://xn--/ HTTP/1.1"],
  [404, "OPTIONS * HTTP/1.1"],
  [404, "POST / HTTP/1.1"],
  [400, "no request at all"],
])("answers malformed request %# with %i, and goes on serving", async (status, first, ...headers) => {
  const url = await serve({ files: [file] });
  expect(await statusOf(url, first, ...headers)).toBe(status);
  expect(await request(url, "/")).toEqual([200, "the page"]);
});

test("moves to a free port when its own is taken", async () => {
  const first = await serve();
  const second = await serve({ port: Number(first.port) });
  expect(second.port).not.toBe(first.port);
  expect(await request(second, "/")).toEqual([200, "the page"]);
});

test("refuses to start with a file that cannot be read, or a folder with no table", async () => {
  const startWith = (path) => servePlayground({ root, port: 0, files: [path] });
  await expect(startWith(join(folder, "missing.csv"))).rejects.toThrow("could not be read");
  await expect(startWith(root)).rejects.toThrow("has no table");
});

test("serves a folder's tables as one .zip, with the encodings that were chosen", async () => {
  const encodingOf = (path) => (path === file ? "gbk" : undefined);
  const { url, close } = await servePlayground({ root, port: 0, files: [folder], encodingOf });
  const start = await (await fetch(`${url}start.json`)).json();
  const bytes = new Uint8Array(await (await fetch(`${url}start-file`)).arrayBuffer());
  await close();
  expect(start).toEqual({ file: `${basename(folder)}.zip`, encodings: { "技能.csv": "gbk" } });
  expect(unzipped({ path: start.file, bytes }).map(({ path }) => path)).toEqual(["neighbour.csv", "技能.csv"]);
});
