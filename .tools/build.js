// `npm run build`. Its flags are described in docs/install.md.
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const { join, relative } = require("node:path");
const { Command, Option } = require("commander");
const { load } = require("./load.js");

const ROOT = join(__dirname, "..");
const SITE = join(ROOT, "dist", "site");
const BAD_USAGE = 2;

const { folderAddress } = load("hosts/site/address.ts");
const { OFFICE_JS_SOURCES } = load("hosts/site/office-js.ts");
const { storeNamed } = load("hosts/site/store.ts");

const command = new Command("npm run build --")
  .option("--url <address>", "also write dist/site, to be served at this https address (default: CRITSHEET_URL)")
  .addOption(
    new Option("--office-js <source>", "where the site's add-in gets office.js (default: cdn)").choices(
      Object.keys(OFFICE_JS_SOURCES),
    ),
  )
  .option(
    "--store <name>",
    "how designers install the add-in, for saved files to name: admin, developer or a shared folder (default: CRITSHEET_STORE; admin for a site, else developer)",
  )
  .addOption(new Option("--package", "build only what the npm package holds").conflicts(["url", "officeJs"]))
  .showHelpAfterError()
  .exitOverride(({ exitCode }) => process.exit(exitCode && BAD_USAGE));

function checked(read, name, text) {
  try {
    return read(text);
  } catch ({ message }) {
    return command.error(`error: ${name} ${message}`);
  }
}

/** Without the `--`, which PowerShell may swallow, npm keeps a flag for itself and leaves only this trace of it. */
function refuseFlagsTakenByNpm() {
  if (process.env.npm_config_url || process.env.npm_config_office_js || process.env.npm_config_store) {
    command.error('error: npm kept the flags for itself. Put -- before them, or "--" in PowerShell.');
  }
}

function requestedSite({ url, officeJs }) {
  const variable = process.env.CRITSHEET_URL && checked(folderAddress, "CRITSHEET_URL", process.env.CRITSHEET_URL);
  const address = url === undefined ? variable : checked(folderAddress, "--url", url);
  if (!address && officeJs) command.error("error: --office-js needs --url");
  return address ? { url: address, officeJs: officeJs ?? "cdn" } : undefined;
}

/** Gives whether it succeeded. */
async function run(script, ...args) {
  const child = spawn(process.execPath, [require.resolve(script), ...args], { cwd: ROOT, stdio: "inherit" });
  return (await once(child, "exit"))[0] === 0;
}

/** Side by side, since one webpack uses one core. */
async function build(bundles, site) {
  if (!(await run("./kernel.mjs"))) process.exit(1);
  const succeeded = await Promise.all([
    ...bundles.map((name) => run("webpack/bin/webpack.js", "--mode", "production", "--config-name", name)),
    run("tsx/cli", ".tools/library-types.ts"),
  ]);
  if (succeeded.includes(false)) process.exit(1);
  if (!site) return;
  load("hosts/site/assemble.ts").assembleSite(SITE, site);
  console.log(`Copy the files of ${relative("", SITE)} to ${site.url} and send designers there. See docs/install.md.`);
}

refuseFlagsTakenByNpm();
const flags = command.parse().opts();
const site = flags.package ? undefined : requestedSite(flags);
process.env.CRITSHEET_STORE = flags.store ?? (process.env.CRITSHEET_STORE || (site ? "admin" : "developer"));
checked(storeNamed, flags.store === undefined ? "CRITSHEET_STORE" : "--store", process.env.CRITSHEET_STORE);
void build(["node", "playground", ...(flags.package ? [] : ["addin"])], site);
