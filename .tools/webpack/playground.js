const HtmlPlugin = require("html-webpack-plugin");
const { DefinePlugin } = require("webpack");
const { addInDefinition } = require("../add-in.js");
const { baseConfig } = require("./base.js");

const FOLDER = "src/hosts/playground";
const base = baseConfig("playground");

module.exports = {
  ...base,
  entry: { playground: `./${FOLDER}/main.tsx` },
  // The hashes keep a browser's cache from mixing two releases.
  output: { ...base.output, filename: "[name].[contenthash].js" },
  // Univer's style sheet becomes a file of its own, which loads beside the script.
  experiments: { css: true },
  plugins: [new HtmlPlugin({ template: `${FOLDER}/index.html`, minify: false }), new DefinePlugin(addInDefinition())],
};
