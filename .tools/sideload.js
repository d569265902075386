// `npm start` and `npm run stop`. The package's own command exits with 0 when it fails, so its library is used.
const { get } = require("node:https");
const { join } = require("node:path");
const { config } = require("../package.json");

const ROOT = join(__dirname, "..");
const MANIFEST = join(ROOT, "manifest.xml");
const PLATFORMS_WITH_EXCEL = ["win32", "darwin"];

/** The server holds a request until it has built the add-in. */
const PATIENCE_MS = 300_000;

/** To the library, any program that holds the port is the server, and so is one whose build failed. */
function requireAddinServed(port, ca) {
  return new Promise((resolve, reject) => {
    const options = { ca, signal: AbortSignal.timeout(PATIENCE_MS) };
    get(`https://localhost:${port}/addin.js`, options, (response) => {
      const isScript = response.statusCode === 200 && /javascript/.test(response.headers["content-type"]);
      response.destroy();
      if (isScript) resolve();
      else reject(new Error(`Port ${port} does not serve the add-in: its build failed, or another program is there.`));
    }).on("error", reject);
  });
}

async function start() {
  const port = config.dev_server_port;
  // Before the server starts in the background, where nobody could answer the system's question about trusting it.
  const { ca } = await require("office-addin-dev-certs").getHttpsServerOptions();
  const { runDevServer, startDebugging } = require("office-addin-debugging");
  try {
    // `startDebugging` would start it too, but goes on to open Excel when that fails.
    await runDevServer("npm run dev-server", port);
    await requireAddinServed(port, ca);
  } catch (cause) {
    const advice = "The add-in's server did not start. To see why: npm run stop, and then npm run dev-server";
    const inChinese = "加载项的服务器未能启动。要查看原因，请先运行 npm run stop，再运行 npm run dev-server";
    throw new Error([cause.message, advice, inChinese].join("\n"), { cause });
  }
  await startDebugging(MANIFEST, {
    app: config.app_to_debug,
    appType: config.app_type_to_debug,
    enableDebugging: false,
  });
}

function stop() {
  return require("office-addin-debugging").stopDebugging(MANIFEST);
}

function fail(exitCode, ...lines) {
  console.error(lines.join("\n"));
  process.exitCode = exitCode;
}

const action = new Map(Object.entries({ start, stop })).get(process.argv[2]);
if (!action) {
  fail(2, "Usage: node .tools/sideload.js start|stop");
} else if (!PLATFORMS_WITH_EXCEL.includes(process.platform)) {
  fail(
    1,
    "Sideloading needs desktop Excel, which runs only on Windows and macOS.",
    "The playground has the same functions and pane, and needs no Excel: npm run demo",
    "旁加载需要桌面版 Excel（仅限 Windows 和 macOS）。演练场提供相同的函数和窗格，无需 Excel：npm run demo",
  );
} else {
  process.chdir(ROOT);
  action().catch((error) => fail(1, error.message));
}
