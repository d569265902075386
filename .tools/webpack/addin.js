const { EsbuildPlugin } = require("esbuild-loader");
const HtmlPlugin = require("html-webpack-plugin");
const { Compilation, DefinePlugin, sources } = require("webpack");
const { config } = require("../../package.json");
const { load } = require("../load.js");
const { SYNTAX, baseConfig } = require("./base.js");
const { noticesPlugin } = require("./notices.js");

const FOLDER = "src/hosts/excel";
const ENTRY = /^addin\.js$/;

function manifestFiles() {
  const { DEVELOPMENT_URL, folderAddress } = load("hosts/site/address.ts");
  return load("hosts/site/addin-files.ts").addinFiles(folderAddress(process.env.CRITSHEET_URL || DEVELOPMENT_URL));
}

function registrations() {
  return JSON.stringify(load("hosts/excel/functions/metadata.ts").registrations());
}

function manifestPlugin(compiler) {
  compiler.hooks.thisCompilation.tap("manifest", (compilation) => {
    compilation.hooks.processAssets.tap(
      { name: "manifest", stage: Compilation.PROCESS_ASSETS_STAGE_ADDITIONAL },
      () => {
        for (const [path, content] of manifestFiles()) compilation.emitAsset(path, new sources.RawSource(content));
      },
    );
  });
}

async function devServer() {
  return {
    port: config.dev_server_port,
    host: "localhost",
    server: { type: "https", options: await require("office-addin-dev-certs").getHttpsServerOptions() },
    // Excel on the web fetches functions.json from its own origin.
    headers: { "Access-Control-Allow-Origin": "*" },
    static: false,
    hot: false,
  };
}

const base = baseConfig("addin");

module.exports = async (env = {}) => ({
  ...base,
  entry: { addin: `./${FOLDER}/main.ts` },
  // The manifest names addin.js. The hashes keep Excel's cache from mixing two releases.
  output: { ...base.output, chunkFilename: "[name].[contenthash].js" },
  optimization: {
    // So that the development server has no addin.js after a failed build, which `npm start` then notices.
    emitOnErrors: false,
    // addin.js must run in a browser too old for the rest, in order to say so.
    minimizer: [
      new EsbuildPlugin({ target: "es2017", include: ENTRY }),
      new EsbuildPlugin({ target: SYNTAX, exclude: ENTRY }),
    ],
  },
  plugins: [
    new HtmlPlugin({ template: `${FOLDER}/taskpane.html`, filename: "taskpane.html", minify: false, hash: true }),
    new DefinePlugin({ REGISTRATIONS: DefinePlugin.runtimeValue(registrations) }),
    manifestPlugin,
    noticesPlugin,
  ],
  // Asking for the certificate installs it, so a plain build must not.
  devServer: env.WEBPACK_SERVE ? await devServer() : undefined,
});
