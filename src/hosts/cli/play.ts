import { once } from "node:events";
import { open, readdir, readFile, stat } from "node:fs/promises";
import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { zipSync } from "fflate";
import serveStatic from "serve-static";
import { extensionOf, isLitter, READABLE_EXTENSIONS } from "../../files/extensions";
import { checkFileSize, checkFolderSize } from "../../files/limits";
import type { Encoding } from "../../files/text/encodings";
import { badInput } from "./problems";
import { SEVERAL_FILES, START_FILE_PATH, START_PATH, type Start } from "../playground/start-paths";

interface PlaygroundOptions {
  /** The folder of the built playground. */
  readonly root: string;
  /** Opened in place of the example: one file, several, or a folder. */
  readonly files?: readonly string[];
  readonly encodingOf?: (file: string) => Encoding | undefined;
  /** A free one is used if this is taken. */
  readonly port?: number;
}

interface PlaygroundServer {
  /** Ends in a slash. */
  readonly url: string;
  close(): Promise<void>;
}

const LOOPBACK = "127.0.0.1";
const DEFAULT_PORT = 4173;
const ANY_FREE_PORT = 0;
/** Windows answers EACCES for the ports that it has reserved. */
const PORT_UNAVAILABLE = ["EADDRINUSE", "EACCES"];

/** A web site can point its own name at loopback and then read from it, but cannot forge this header. */
function isAddressedToLoopback(request: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(request.headers.host ?? "");
}

async function sizeOf(file: string): Promise<number> {
  const handle = await open(file).catch(() => undefined);
  const stats = await handle?.stat();
  await handle?.close();
  if (!stats?.isFile()) throw badInput("fileUnreadable", { file });
  return stats.size;
}

interface StartFiles {
  /** What the page is to call them. It ends in .zip if there are several, or a folder. */
  readonly name: string;
  /** Where each is on the disk, by its path in the page. */
  readonly places: ReadonlyMap<string, string>;
  readonly isZipped: boolean;
}

async function findFiles(files: readonly string[]): Promise<StartFiles> {
  const [first = ""] = files;
  const isFolder = files.length === 1 && (await stat(first).catch(() => undefined))?.isDirectory() === true;
  const found = isFolder ? (await readdir(first, { recursive: true })).map((path) => join(first, path)) : files;
  let top = resolve(isFolder ? first : dirname(first));
  while (top !== dirname(top) && found.some((file) => relative(top, file).startsWith(`..${sep}`))) top = dirname(top);
  const places = found
    .map((file) => [relative(top, file).replaceAll(sep, "/"), file] as const)
    .filter(([path]) => !isFolder || (!isLitter(path) && READABLE_EXTENSIONS.includes(extensionOf(path))));
  checkFolderSize(places.length, first);
  if (places.length === 0) throw badInput("folderNoTables", { file: first });
  let size = 0;
  for (const [, file] of places) checkFileSize((size += await sizeOf(file)), basename(isFolder ? top : file));
  const isZipped = isFolder || files.length > 1;
  const name = isZipped ? `${basename(top) || SEVERAL_FILES}.zip` : basename(first);
  return { name, places: new Map(places), isZipped };
}

async function startOf({ files = [], encodingOf }: PlaygroundOptions): Promise<Start> {
  if (files.length === 0) return {};
  const { name, places } = await findFiles(files);
  const chosen = [...places].flatMap(([path, file]) => {
    const encoding = encodingOf?.(file);
    return encoding ? [[path, encoding] as const] : [];
  });
  return { file: name, encodings: chosen.length > 0 ? Object.fromEntries(chosen) : undefined };
}

/** Read for each request, so that reloading the page shows the files as they were last saved. */
async function startBytes(files: readonly string[]): Promise<Uint8Array> {
  const { name, places, isZipped } = await findFiles(files);
  if (!isZipped) return readFile(files[0] ?? "");
  const entries = [...places].map(async ([path, file]) => [`${name}/${path}`, await readFile(file)] as const);
  return zipSync(Object.fromEntries(await Promise.all(entries)), { level: 0 });
}

function send(response: ServerResponse, status: number, type: string, body: string | Uint8Array): void {
  response.writeHead(status, { "Content-Type": type, "Cache-Control": "no-store" }).end(body);
}

function requestListener({ root, files = [] }: PlaygroundOptions, start: Start): RequestListener {
  // The page needs no part of a file, so a Range header is ignored, whatever it holds.
  const serveBuilt = serveStatic(root, { acceptRanges: false, redirect: false });
  return (request, response) => {
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
    if (!isAddressedToLoopback(request)) {
      send(response, 403, "text/plain", "Forbidden");
    } else if (request.url === `/${START_PATH}`) {
      send(response, 200, "application/json", JSON.stringify(start));
    } else if (files.length > 0 && request.url === `/${START_FILE_PATH}`) {
      startBytes(files).then(
        (bytes) => send(response, 200, "application/octet-stream", bytes),
        () => send(response, 404, "text/plain", "Not found"),
      );
    } else {
      try {
        serveBuilt(request, response, (error) => send(response, error?.statusCode ?? 404, "text/plain", "Not served"));
      } catch {
        // It throws at an address that cannot be parsed, which would end the process.
        send(response, 400, "text/plain", "Bad request");
      }
    }
  };
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (thrown) {
    const { code = "" } = thrown as NodeJS.ErrnoException;
    if (port === ANY_FREE_PORT || !PORT_UNAVAILABLE.includes(code)) throw thrown;
    await listen(server, ANY_FREE_PORT);
  }
}

/** Serves the playground to this computer only. Rejects with a `Problem` if a file cannot be read. */
export async function servePlayground(options: PlaygroundOptions): Promise<PlaygroundServer> {
  const server = createServer(requestListener(options, await startOf(options)));
  await listen(server, options.port ?? DEFAULT_PORT);
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    close: () =>
      new Promise((done) => {
        server.close(() => done());
        server.closeAllConnections();
      }),
  };
}
