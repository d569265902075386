const { load } = require("./load.js");

/** The constant by which saved files name the add-in, for a bundler to put in. */
function addInDefinition() {
  const { manifestAt, versionOf } = load("hosts/site/manifest.ts");
  const { storeNamed } = load("hosts/site/store.ts");
  const store = storeNamed(process.env.CRITSHEET_STORE || "developer");
  return { ADD_IN_RELEASE: JSON.stringify({ version: versionOf(manifestAt("")), ...store }) };
}

module.exports = { addInDefinition };
