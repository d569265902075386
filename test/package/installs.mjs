// Installs the checked-out commit as a studio would, from `npm pack`, from a git URL and by `npm run demo`, and uses
// it. Each install builds the project, which is too slow for `npm test`, so .ci/run runs this.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { checkLibrary } from "./check-library.mjs";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const MOST_MEGABYTES_PACKED = 10;

/** Without what `npm run` or a git hook adds, which would point back at this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(command|config_local_prefix)|GIT_(DIR|INDEX_FILE|WORK_TREE))$/.test(name),
  ),
);

function run(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

/** A repository of HEAD's files. Cloning would depend on this one's branches, and on its having a whole history. */
function freshRepository(scratch) {
  const [folder, archive] = [join(scratch, "repository"), join(scratch, "head.tar")];
  const git = (...args) => run(folder, "git", "-c", "user.name=ci", "-c", "user.email=ci@example.invalid", ...args);
  mkdirSync(folder);
  run(ROOT, "git", "archive", "--output", archive, "HEAD");
  run(folder, "tar", "-xf", archive);
  git("init", "--quiet", "--initial-branch=main");
  git("add", "--all");
  git("commit", "--quiet", "--no-gpg-sign", "--no-verify", "--message=HEAD");
  return folder;
}

function projectWith(scratch, specifier) {
  const project = join(scratch, "a game");
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "private": true }\n');
  run(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", specifier);
  return project;
}

function checkContents(project) {
  const installed = readdirSync(join(project, "node_modules")).filter((name) => !name.startsWith("."));
  assert.deepEqual(installed, ["critsheet"]);
  const notices = readFileSync(join(project, "node_modules/critsheet/dist/node/THIRD-PARTY-NOTICES.txt"), "utf8");
  for (const name of ["@univerjs/core", "@univerjs/engine-formula", "@borgar/fx", "react-dom", "echarts", "commander"])
    assert.ok(notices.includes(`\n${name} `), name);
}

function checkRun(project, critsheet) {
  writeFileSync(join(project, "skills.csv"), "id,atk,mult,cooldown,def\nstrike,1000,1.8,2,200\n");
  const [{ id, dps }] = JSON.parse(run(project, critsheet, "run", "skills.csv", "--workers", "2", "--json"));
  assert.deepEqual({ id, dps }, { id: "strike", dps: 750 });
  // These two load parts of the bundle that no other command does.
  assert.equal(run(project, critsheet, "eval", "=SUM(EHP(1000,{0,1000}))", "--json"), "3000\n");
  run(project, critsheet, "diff", "skills.csv", "skills.csv", "--report", "report.html");
  assert.match(readFileSync(join(project, "report.html"), "utf8"), /strike/);
}

async function addressPrintedBy(server) {
  for await (const line of createInterface(server.stdout)) {
    const [url] = /http:\/\/127\S+/.exec(line) ?? [];
    if (url) return url;
  }
  assert.fail("It ended without printing an address.");
}

async function checkServes(cwd, program, ...args) {
  // In a process group of its own, since npm passes no signal on to the server that it starts.
  const server = spawn(program, args, { cwd, env, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  try {
    const url = await addressPrintedBy(server);
    const page = await (await fetch(url)).text();
    const files = [...page.matchAll(/(?:src|href)="([^":]+)"/g)].map(([, file]) => file);
    assert.ok(files.some((file) => file.includes(".js")));
    for (const file of files) {
      const response = await fetch(new URL(file, url));
      assert.ok(response.ok && (await response.arrayBuffer()).byteLength > 0, file);
    }
  } finally {
    if (server.exitCode === null) process.kill(-server.pid);
  }
}

function scratchFolder(context) {
  const scratch = mkdtempSync(join(tmpdir(), "critsheet-"));
  context.after(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  return scratch;
}

function testInstall(title, specifierOf) {
  test(title, async (context) => {
    const scratch = scratchFolder(context);
    const project = projectWith(scratch, specifierOf(freshRepository(scratch)));
    const critsheet = join(project, "node_modules/.bin/critsheet");
    checkContents(project);
    checkRun(project, critsheet);
    await checkServes(project, critsheet, "play", "--port", "0");
    assert.ok(checkLibrary(project) > 0);
  });
}

testInstall("from `npm pack` of a clone that was never installed or built", (repository) => {
  const [{ filename }] = JSON.parse(run(repository, "npm", "pack", "--json", "--prefer-offline"));
  const tarball = join(repository, filename);
  const megabytes = statSync(tarball).size / 1e6;
  console.log(`The tarball has ${megabytes.toFixed(1)} MB.`);
  assert.ok(megabytes < MOST_MEGABYTES_PACKED);
  assert.ok(!existsSync(join(repository, "node_modules/keytar")), "keytar needs a native build, and must stay out");
  return tarball;
});

testInstall("from a git URL", (repository) => `git+${pathToFileURL(repository).href}`);

test("by `npm run demo` alone", (context) =>
  checkServes(freshRepository(scratchFolder(context)), "npm", "run", "demo"));
