import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:https";
import { join } from "node:path";
import { createCA, createCert } from "mkcert";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";

const SCRIPT = join(import.meta.dirname, "../../.tools/sideload.js");

function node(args, env = {}) {
  return new Promise((resolve) =>
    execFile(process.execPath, args, { env: { ...process.env, ...env } }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

describe("sideloading", () => {
  // Anywhere else this would install a certificate and start Excel.
  it.runIf(process.platform === "linux").each(["start", "stop"])(
    "%s points to the playground on Linux",
    async (action) => {
      expect(await node([SCRIPT, action])).toMatchObject({
        status: 1,
        stderr: expect.stringContaining("npm run demo"),
      });
    },
  );

  it("shows its usage when asked for anything else", async () => {
    expect(await node([SCRIPT, "restart"])).toMatchObject({ status: 2, stderr: expect.stringContaining("start|stop") });
  });
});

describe("npm start", () => {
  let ca, certificate;
  beforeAll(async () => {
    ca = await createCA({ organization: "Test", countryCode: "US", state: "Test", locality: "Test", validity: 1 });
    certificate = await createCert({ ca, domains: ["localhost"], validity: 1 });
  });

  async function start({ status = 200, type = "text/javascript", ...trouble }) {
    const server = createServer(certificate, (_, response) =>
      response.writeHead(status, { "Content-Type": type }).end(),
    );
    await once(server.listen(0, "localhost"), "listening");
    onTestFinished(() => void server.close());
    const SIDELOADING = JSON.stringify({ port: server.address().port, ca: ca.cert, ...trouble });
    return node(["--require", join(import.meta.dirname, "host/sideloading.cjs"), SCRIPT, "start"], { SIDELOADING });
  }

  it("opens Excel once the add-in is served", async () => {
    expect(await start({})).toEqual({ status: 0, stdout: "Excel opens\n", stderr: "" });
  });

  it.each([
    ["the server never listens", { neverListens: true }],
    ["the build failed", { status: 404 }],
    ["another site holds the port", { type: "text/html" }],
    ["a program with another certificate holds the port", { ca: undefined }],
  ])("fails, and leaves Excel closed, if %s", async (_, trouble) => {
    expect(await start(trouble)).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining("did not start") });
  });
});
