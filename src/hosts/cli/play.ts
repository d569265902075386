import { once } from "node:events";
import { open, readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { basename } from "node:path";
import serveStatic from "serve-static";
import { checkFileSize } from "../../files/limits";
import { badInput } from "./problems";
import { START_FILE_PATH, START_PATH, type Start } from "../playground/start-paths";

interface PlaygroundOptions {
  /** The folder of the built playground. */
  readonly root: string;
  /** Opened in place of the example. */
  readonly file?: string;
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

async function requireReadable(file: string): Promise<void> {
  const handle = await open(file).catch(() => undefined);
  const stats = await handle?.stat();
  await handle?.close();
  if (!stats?.isFile()) throw badInput("fileUnreadable", { file });
  checkFileSize(stats.size, basename(file));
}

function send(response: ServerResponse, status: number, type: string, body: string | Uint8Array): void {
  response.writeHead(status, { "Content-Type": type, "Cache-Control": "no-store" }).end(body);
}

function requestListener({ root, file }: PlaygroundOptions): RequestListener {
  // The page needs no part of a file, so a Range header is ignored, whatever it holds.
  const serveBuilt = serveStatic(root, { acceptRanges: false, redirect: false });
  return (request, response) => {
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
    if (!isAddressedToLoopback(request)) {
      send(response, 403, "text/plain", "Forbidden");
    } else if (request.url === `/${START_PATH}`) {
      send(response, 200, "application/json", JSON.stringify({ file: file && basename(file) } satisfies Start));
    } else if (file !== undefined && request.url === `/${START_FILE_PATH}`) {
      // Read for each request, so that reloading the page shows the file as it was last saved.
      readFile(file).then(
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

/** Serves the playground to this computer only. Rejects with a `Problem` if `file` cannot be read. */
export async function servePlayground(options: PlaygroundOptions): Promise<PlaygroundServer> {
  if (options.file !== undefined) await requireReadable(options.file);
  const server = createServer(requestListener(options));
  await listen(server, options.port ?? DEFAULT_PORT);
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
