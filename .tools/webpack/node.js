const { chmodSync } = require("node:fs");
const { dirname, join } = require("node:path");
const { EsbuildPlugin } = require("esbuild-loader");
const { BannerPlugin, DefinePlugin } = require("webpack");
const { addInDefinition } = require("../add-in.js");
const { ROOT, baseConfig } = require("./base.js");
const { noticesPlugin } = require("./notices.js");

const base = baseConfig("node");
const COMMAND = "critsheet.js";
const JSCHARDET = dirname(require.resolve("jschardet"));
const MODELS = join(JSCHARDET, "models", "models.bin.js");
const STAND_IN = require.resolve("./jschardet.mjs");

const makeCommandExecutable = {
  apply: ({ hooks }) => hooks.afterEmit.tap("executable", () => chmodSync(join(base.output.path, COMMAND), 0o755)),
};

module.exports = {
  ...base,
  target: "node20",
  // A family names its part of the pane, which only a browser loads.
  externals: ({ request, contextInfo }, done) =>
    done(
      null,
      /(family|declaration)\.ts$/.test(contextInfo.issuer) && /^\.\.?\/panel/.test(request)
        ? "var undefined"
        : undefined,
    ),
  entry: {
    critsheet: "./src/hosts/cli/main.ts",
    worker: "./src/hosts/cli/worker.ts",
    "encoding-models": { import: MODELS, library: { type: "commonjs-static" } },
    index: { import: "./src/index.ts", library: { type: "commonjs-static" } },
  },
  module: {
    rules: [
      ...base.module.rules,
      {
        include: JSCHARDET,
        resolve: { alias: { [MODELS]: STAND_IN, [join(JSCHARDET, "pipeline", "language.js")]: STAND_IN } },
      },
      { include: join(ROOT, "src", "index.ts"), loader: require.resolve("./library-exports.js") },
    ],
  },
  // The entries stay readable in a stack trace. The chunks that they load are mostly libraries, and fill the package.
  optimization: {
    concatenateModules: true,
    minimizer: [new EsbuildPlugin({ include: /^\d+\.js$/, minifyWhitespace: true, lineLimit: 200, target: "node20" })],
  },
  plugins: [
    new BannerPlugin({ banner: "#!/usr/bin/env node", raw: true, include: COMMAND }),
    new DefinePlugin(addInDefinition()),
    makeCommandExecutable,
    noticesPlugin,
  ],
};
