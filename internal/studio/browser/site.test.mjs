// The static site: its first visit, its life offline, and its updates.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { everyFile, phone, until, User } from "./harness.mjs";

const isEngine = (name) => name.endsWith(".wasm");
const versionOf = (page) => page.evaluate(() => document.documentElement.dataset.version).catch(() => null);
const cachesOf = (user) => user.page.evaluate(() => caches.keys());

async function checkEngine(user, cubes) {
  await user.open("wall.yaml", `shape: {box: [${cubes}, 1, 1]}\nfaces: {front: red}\n`);
  await user.sees(`${cubes} cubes`, "#figures");
}

/** Copies the site as a version of another name. */
async function nextVersion(user, version) {
  const folder = user.path(version);
  const now = await versionOf(user.page);
  fs.cpSync(process.env.SITE, folder, { recursive: true });
  for (const name of ["index.html", "service-worker.js"]) {
    fs.writeFileSync(path.join(folder, name), fs.readFileSync(path.join(folder, name), "utf8").replace(now, version));
  }
  return folder;
}

/** Has the browser look for an update, and returns the state in which that comes to rest. It may join a look that is ending. */
function lookForUpdate(user) {
  return user.page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const next = registration.installing ?? registration.waiting;
    if (next?.state === "installing") await new Promise((resolve) => next.addEventListener("statechange", resolve));
    return next?.state;
  });
}

test("a slow engine is awaited calmly, a missing one is named, and the next job fetches it", async (t) => {
  let answer;
  let admitted = new Promise((resolve) => { answer = resolve; });
  const user = await User.arrive(t, { edition: "site", viewport: phone, admit: (name) => !isEngine(name) || admitted });
  await user.sees("Getting the studio ready", "#notices");
  await user.checkAccess();
  answer(false);
  await user.sees("did not arrive (the host answered 404)", "#notices");
  admitted = true;
  await checkEngine(user, 2);
  assert.equal(await user.page.$(".notice.loading"), null);
});

test("an update waits for the other tabs, is whole or nothing, and spares another copy", async (t) => {
  const user = await User.arrive(t, { edition: "site", admit: everyFile });
  await user.keptOffline();
  const first = await versionOf(user.page);
  const oldTab = user.page;
  const { address } = user;
  user.address = new URL("../mirror/", address).href;
  await user.openTab();
  await user.keptOffline();
  const mirrorCache = (await cachesOf(user)).find((name) => name.includes("/mirror/"));
  await user.page.close();
  user.address = address;
  await user.openTab();

  user.host.folder = await nextVersion(user, "half-uploaded");
  const list = path.join(user.host.folder, "service-worker.js");
  fs.writeFileSync(list, fs.readFileSync(list, "utf8").replace(/("studio\/main.js": "sha256-)..../, "$1AAAA"));
  assert.equal(await until("a look at the update", () => lookForUpdate(user)), "redundant");

  user.host.folder = await nextVersion(user, "second");
  await until("the update", async () => await lookForUpdate(user) === "installed");
  await user.sees("A new version", "#notices");
  await user.reload();
  await checkEngine(user, 2);
  assert.equal(await versionOf(user.page), first);

  await oldTab.close();
  await user.page.evaluate(() => location.reload());
  await until("the new version", async () => await versionOf(user.page) === "second");
  await user.page.waitForSelector("body[data-ready]");
  assert.deepEqual((await cachesOf(user)).sort(), [`cubeloom ${address} second`, mirrorCache]);

  await user.goOffline();
  await checkEngine(user, 3);
});

test("the server has none of the site's own files", async (t) => {
  const user = await User.arrive(t);
  const statusOf = async (name) => (await fetch(new URL(name, user.address))).status;
  assert.equal(await statusOf("studio/transport/server.js"), 200);
  for (const name of ["service-worker.js", "studio/transport/worker.js", "studio/transport/site/thread.js"]) {
    assert.ok(fs.existsSync(path.join(process.env.SITE, name)));
    assert.equal(await statusOf(name), 404, name);
  }
});
