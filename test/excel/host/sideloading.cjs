// Loaded before .tools/sideload.js, in place of the two libraries that install a certificate and open Excel.
const { port, ca, neverListens } = JSON.parse(process.env.SIDELOADING);

function replace(name, exports) {
  require.cache[require.resolve(name)] = { exports, loaded: true };
}

replace("office-addin-dev-certs", { getHttpsServerOptions: async () => ({ ca }) });
replace("office-addin-debugging", {
  async runDevServer() {
    if (neverListens) throw new Error(`The dev server is not running on port ${port}.`);
  },
  startDebugging: async () => console.log("Excel opens"),
});
require("../../../package.json").config.dev_server_port = port;
Object.defineProperty(process, "platform", { value: "darwin" });
