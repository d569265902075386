import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { delimiter, dirname, join } from "node:path";
import { chromium, type Browser, type BrowserContext, type Page } from "playwright-core";
import serveStatic from "serve-static";

const BROWSER_VARIABLE = "CRITSHEET_BROWSER";
const LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"];

function within(folders: readonly (string | undefined)[], files: readonly string[]): string[] {
  return files.flatMap((file) => folders.flatMap((folder) => (folder ? [join(folder, file)] : [])));
}

function usualPlaces(): string[] {
  const { env, platform } = process;
  if (platform === "win32") {
    return within(
      [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA],
      [
        "Google/Chrome/Application/chrome.exe",
        "Microsoft/Edge/Application/msedge.exe",
        "Chromium/Application/chrome.exe",
      ],
    );
  }
  if (platform === "darwin") {
    return within(
      ["/Applications", env.HOME && join(env.HOME, "Applications")],
      ["Google Chrome", "Microsoft Edge", "Chromium"].map((name) => `${name}.app/Contents/MacOS/${name}`),
    );
  }
  return within(env.PATH?.split(delimiter) ?? [], [
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "chromium",
    "chromium-browser",
  ]);
}

/** For a container that reaches its package mirror and nothing else. It never asks for rights that it lacks. */
function installFromApt(): string | undefined {
  if (process.getuid?.() !== 0) return undefined;
  spawnSync("sh", ["-c", "apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium"], {
    stdio: "inherit",
  });
  return usualPlaces().find(existsSync);
}

function downloadChromium(): string {
  const installer = join(dirname(createRequire(import.meta.url).resolve("playwright-core/package.json")), "cli.js");
  try {
    execFileSync(process.execPath, [installer, "install", "--no-shell", "chromium"], { stdio: "inherit" });
  } catch (cause) {
    const packaged = installFromApt();
    if (packaged) return packaged;
    throw new Error(
      "The browser tests need Chrome, Edge or Chromium. None was found, and downloading Chromium failed. " +
        `Install one, or set ${BROWSER_VARIABLE} to its executable.`,
      { cause },
    );
  }
  return chromium.executablePath();
}

export function browserExecutable(): string {
  const chosen = process.env[BROWSER_VARIABLE];
  if (chosen && !existsSync(chosen)) throw new Error(`${BROWSER_VARIABLE} names ${chosen}, which does not exist.`);
  return chosen || ([...usualPlaces(), chromium.executablePath()].find(existsSync) ?? downloadChromium());
}

const SPARING = [
  // Without a graphics card Chromium emulates one, which costs more than drawing in software.
  "--disable-gpu",
  "--disable-software-rasterizer",
  // Each window would start two more processes, for an address bar and a next page that no test opens.
  "--disable-features=" +
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,InitialWebUI," +
    // The flag replaces Playwright's own list, so what matters of that is repeated.
    "SpareRendererForSitePerProcess,AimEnabled,HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate",
];

let shared: Promise<Browser> | undefined;

/** A share of the process's one browser, which ends with the process. Closing it closes what was opened through it. */
export async function launchBrowser(): Promise<Browser> {
  shared ??= chromium
    .launch({ executablePath: browserExecutable(), args: SPARING })
    .then((browser) => browser.on("disconnected", () => (shared = undefined)));
  const [browser, opened] = [await shared, [] as (BrowserContext | Page)[]];
  const keep = <Opened extends BrowserContext | Page>(each: Opened): Opened => (opened.push(each), each);
  // A click waits until its target has stopped moving.
  const still = { reducedMotion: "reduce" } as const;
  return {
    newContext: (options) => browser.newContext({ ...still, ...options }).then(keep),
    newPage: (options) => browser.newPage({ ...still, ...options }).then(keep),
    close: async () => void (await Promise.all(opened.splice(0).map((each) => each.close()))),
  } as Browser;
}

/** A browser of its own, whose storage lasts in the folder `profile`. `kill` ends it as a crash would. */
export async function launchWithProfile(profile: string): Promise<{ context: BrowserContext; kill(): Promise<void> }> {
  const options = { executablePath: browserExecutable(), args: SPARING, reducedMotion: "reduce" } as const;
  const context = await chromium.launchPersistentContext(profile, options);
  context.setDefaultTimeout(60_000);
  const kill = async (): Promise<void> => {
    const session = await context.browser()!.newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const closed = context.waitForEvent("close");
    process.kill(processInfo.find(({ type }) => type === "browser")!.id, "SIGKILL");
    await closed;
  };
  return { context, kill };
}

/** What the browser keeps for a designer who was last in the Simulate tab. */
export const AT_SIMULATE = { key: "critsheet.place", place: '{"group":"combat","combat":"skill"}' };

export async function rememberSimulate(page: Page): Promise<void> {
  await page.addInitScript(({ key, place }) => {
    if (location.protocol !== "about:") localStorage[key] ??= place;
  }, AT_SIMULATE);
}

export interface StaticServer {
  /** Ends in a slash. */
  readonly url: string;
  close(): Promise<void>;
}

export async function serveFolder(folder: string): Promise<StaticServer> {
  const serve = serveStatic(folder);
  const server = createServer((request, response) => serve(request, response, () => response.writeHead(404).end()));
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/** Aborts every request that would leave the machine. The list that it gives fills with their addresses. */
export async function blockOutsideRequests(target: Page | BrowserContext): Promise<readonly string[]> {
  const blocked: string[] = [];
  await target.route(
    (url) => url.protocol.startsWith("http") && !LOOPBACK_HOSTS.includes(url.hostname),
    (route) => {
      blocked.push(route.request().url());
      return route.abort();
    },
  );
  return blocked;
}
