const { join } = require("node:path");
const { EsbuildPlugin } = require("esbuild-loader");

const ROOT = join(__dirname, "..", "..");
/** The oldest browsers that docs/install.md names. Newer syntax is rewritten for them, in the libraries too. */
const SYNTAX = ["es2022", "safari16.4", "chrome110", "firefox115"];

/** What every bundle shares. Types are checked by `npm run typecheck`, so the build only strips them. */
function baseConfig(name) {
  return {
    name,
    context: ROOT,
    output: { path: join(ROOT, "dist", name), clean: true },
    resolve: { extensions: [".ts", ".tsx", ".js"] },
    module: {
      rules: [{ test: /\.tsx?$/, loader: "esbuild-loader", options: { target: SYNTAX } }],
    },
    optimization: { minimizer: [new EsbuildPlugin({ target: SYNTAX })] },
    performance: false,
    stats: "errors-warnings",
  };
}

module.exports = { ROOT, SYNTAX, baseConfig };
