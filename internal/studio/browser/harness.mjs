// A user of the studio, in a real browser. browser_test.go sets CUBELOOM to the command and SITE to the static site.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { refuseOtherHosts, serveSite } from "./host.mjs";
import { watchControls, watchPolicy } from "./probe.mjs";
import { launchWebKit } from "./webkit.mjs";

const require = createRequire(new URL("../../../.ci/package.json", import.meta.url));
const puppeteer = require("puppeteer-core");
/** Long enough that only a hang exceeds it, even on a busy machine. */
const patience = 1000 * (process.env.PATIENCE_SECONDS ?? 300);
const pollMs = 100;

export const editions = ["server", "site"];
export const phone = { width: 390, height: 720, hasTouch: true, isMobile: true };

const onPath = (...names) => names.flatMap((name) => process.env.PATH.split(path.delimiter).map((dir) => path.join(dir, name))).find(fs.existsSync);
// Without a graphics card, only WebGL is worth emulating one for. Nobody sees the address bar, whose pop-ups take two processes a window.
const thrifty = ["--disable-gpu-compositing", "--disable-gpu-rasterization", "--disable-accelerated-2d-canvas",
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"];
const wholeChromium = (...more) => ({
  executablePath: onPath("chromium", "chromium-browser", "google-chrome"),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--disable-component-update", ...thrifty, ...more,
    ...process.getuid?.() === 0 ? ["--no-sandbox"] : []],
});
// Chromium's headless shell has the same engine and no windows, so its tabs are never hidden. It costs a third less, and
// less again if it need not report each of the studio's files as it loads: a proxy hears of requests to other hosts.
const shell = onPath("chromium-headless-shell", "chrome-headless-shell");
const chromium = (...more) => ({
  ...wholeChromium(...more), ...shell && { executablePath: shell, headless: "shell", networkEnabled: false, issuesEnabled: false },
});
// Firefox is to call nobody by itself. Without DNS it still reaches the tests' hosts, which have numbers.
const quietFirefox = {
  "network.dns.disabled": true, "network.trr.mode": 5, "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false, "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false, "browser.region.update.enabled": false, "media.gmp-manager.updateEnabled": false,
};
// It would draw a waiting meter sixty times a second, and keep spare processes that no tab will use.
const thriftyFirefox = { "layout.frame_rate": 10, "dom.ipc.processPrelaunch.enabled": false };
const launchOptions = {
  chromium: chromium(),
  "whole chromium": wholeChromium(),
  "chromium with 128 MiB": chromium("--js-flags=--wasm-max-mem-pages=2048"),
  firefox: { browser: "firefox", executablePath: onPath("firefox-esr", "firefox"), extraPrefsFirefox: { ...quietFirefox, ...thriftyFirefox } },
};
/** The options of a test that is skipped without Firefox. In CI it fails. */
export const needsFirefox = { skip: !launchOptions.firefox.executablePath && !process.env.CI && "Firefox is not installed" };
export const needsWebKit = {
  skip: !(onPath("WebKitWebDriver") && onPath("xvfb-run")) && !process.env.CI && "WebKitGTK's driver or xvfb is not installed",
};
const launch = (browser) => browser === "webkit" ? launchWebKit(until)
  : puppeteer.launch({ ...launchOptions[browser], timeout: patience, protocolTimeout: 2 * patience, waitForInitialPage: false });
const browsers = {};
after(() => Promise.all(Object.values(browsers).map(async (browser) => (await browser).close())));

/** Waits until a check gives something, and returns that. */
export async function until(what, check) {
  for (let end = Date.now() + patience, ms = 10; Date.now() < end; await sleep(Math.min(ms *= 2, pollMs))) {
    const found = await check();
    if (found) return found;
  }
  assert.fail(`waited in vain for ${what}`);
}

/** The site's service worker fetches and checks every file again, which only the tests of its life offline need. */
const allButServiceWorker = (name) => name !== "service-worker.js";
export const everyFile = () => true;

export class User {
  /**
   * Files are written to the user's folder, where the command runs with args. The site's host takes admit.
   * With the edition "file" there is no studio, and the tab is empty until `openFile`. A calm user has asked for less motion.
   */
  static async arrive(t, {
    edition = "server", args = [], files = {}, viewport = { width: 1280, height: 800 }, dark = false, calm = false,
    browser = "chromium", admit = allButServiceWorker,
  } = {}) {
    const user = Object.assign(new User(), { t, viewport, dark, calm, browser, errors: [] });
    user.folder = fs.mkdtempSync(path.join(os.tmpdir(), "studio-"));
    for (const [name, content] of Object.entries(files)) fs.writeFileSync(user.path(name), content);
    const proxy = launchOptions[browser]?.networkEnabled === false ? await refuseOtherHosts((url) => user.#askedFor(url)) : null;
    user.context = await (await (browsers[browser] ??= launch(browser))).createBrowserContext({ proxyServer: proxy?.address });
    t.after(async () => {
      // The page goes first, so that it does not see its server vanish.
      await user.context.close().finally(() => {
        user.server?.kill();
        user.host?.close();
        proxy?.close();
      });
      fs.rmSync(user.folder, { recursive: true, maxRetries: 5 });
      // A test that has failed already would not show them.
      user.errors.forEach((error) => t.diagnostic(error));
      assert.deepEqual(user.errors, [], "the page had errors");
    });
    if (edition === "site") user.host = await serveSite(process.env.SITE, admit);
    if (edition !== "file") user.address = user.host?.address ?? await user.startServer(args);
    await user.openTab();
    return user;
  }

  #askedFor(url) {
    this.errors.push(`it asked for ${url}`);
  }

  /** The command notes where photos are in the user's home, so it gets one of its own. */
  get #place() {
    return { cwd: this.folder, env: { ...process.env, HOME: this.folder, XDG_CONFIG_HOME: this.path(".config") } };
  }

  async startServer(args = []) {
    const port = args.includes("--port") ? [] : ["--port", "0"];
    this.server = spawn(process.env.CUBELOOM, ["studio", "--no-open", ...port, ...args], { ...this.#place, stdio: ["ignore", "pipe", "ignore"] });
    const ended = once(this.server, "exit").then(() => [null]);
    const [address] = await Promise.race([once(readline.createInterface(this.server.stdout), "line"), ended]);
    assert.ok(address, "the studio did not start");
    return address;
  }

  /** Opens a new tab, which is the user's page from then on. */
  async openTab(hash = "") {
    this.page = await this.context.newPage();
    await this.page.setDefaultTimeout(patience);
    this.page.on("pageerror", (error) => {
      // Firefox reports canceled work even though the page has dealt with it.
      if (this.browser !== "firefox" || !error.message.startsWith("AbortError")) this.errors.push(String(error));
    });
    this.page.on("request", (request) => {
      if (/^(http|ws)s?:\/\/(?!(127\.0\.0\.1|localhost):)/.test(request.url())) this.#askedFor(request.url());
    });
    await this.page.setViewport(this.viewport);
    const wishes = [this.dark && { name: "prefers-color-scheme", value: "dark" }, this.calm && { name: "prefers-reduced-motion", value: "reduce" }];
    if (wishes.some(Boolean)) await this.page.emulateMediaFeatures(wishes.filter(Boolean));
    for (const script of [catchDownloads, watchControls, watchPolicy, keepFadedNews, stillMeters]) await this.page.evaluateOnNewDocument(script);
    if (!this.address) return this.page;
    await this.page.goto(this.address + hash);
    await this.page.waitForSelector("body[data-ready]");
    return this.page;
  }

  /** Opens a page that is in the user's folder. */
  openFile(name) {
    return this.page.goto(pathToFileURL(this.path(name)).href);
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector("body[data-ready]");
  }

  /** Waits until the site's service worker has its files. */
  keptOffline() {
    return until("the service worker", () => this.page.evaluate(() => navigator.serviceWorker.controller?.state === "activated"));
  }

  /** Comes back to the site when its host is out of reach. */
  async goOffline() {
    await this.keptOffline();
    this.host.close();
    await this.reload();
  }

  path(name) {
    return path.join(this.folder, name);
  }

  /** Runs the command in the user's folder, and returns what it prints. */
  run(...args) {
    return execFileSync(process.env.CUBELOOM, args, { ...this.#place, encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
  }

  /** Runs a function in the page, with the app and the arguments. */
  async withApp(action, ...args) {
    const app = await this.page.evaluateHandle(async () => (await import(new URL("studio/main.js", location.href).href)).app);
    return this.page.evaluate(action, app, ...args);
  }

  /** Goes straight to a screen with a design, for a test that is not about getting there. */
  open(fileName, text, screen = "paint") {
    return this.withApp(async (app, work, screen) => {
      await app.store.open({ id: crypto.randomUUID(), ...work });
      app.go(screen);
    }, { fileName, text }, screen);
  }

  /** The design's text, once every edit so far is in it. */
  text() {
    return this.withApp(async (app) => (await app.store.settled())?.text);
  }

  /** Finds a control in sight by its label or its text. */
  async control(name, isAim = false) {
    return (await this.page.waitForFunction(findControl, { polling: pollMs }, name, isAim)).asElement();
  }

  /** Presses once, as a user does. */
  async press(name) {
    const control = await this.control(name, true);
    await (this.viewport.hasTouch ? control.tap() : control.click());
  }

  /** Gives a slider, a field or a list a value. */
  async set(name, value) {
    await (await this.control(name)).evaluate((input, value) => {
      input.value = value;
      for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
    }, String(value));
  }

  /** Presses a button that asks for a file, and picks one from the user's folder. */
  async pick(name, fileName) {
    // A headless browser would cancel its dialog at once.
    await this.page.evaluate(() => addEventListener("click", function holdDialog(event) {
      if (event.target.type !== "file") return;
      event.preventDefault();
      removeEventListener("click", holdDialog, true);
    }, true));
    await this.press(name);
    await (await this.page.waitForSelector("body > input[type=file]")).uploadFile(this.path(fileName));
  }

  async pressSaveKey() {
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press("s");
    await this.page.keyboard.up("Control");
  }

  sees(text, selector = "body") {
    return until(`"${text}" in ${selector}`, () =>
      this.page.evaluate((text, selector) => document.querySelector(selector)?.innerText.includes(text) ||
        window.faded?.matches(selector) && window.faded.text.includes(text), text, selector));
  }

  /** Waits for the next download. */
  async downloaded() {
    const { name, address } = await until("a download", () => this.page.evaluate(() => window.downloads.shift()));
    return { name, content: Buffer.from(address.slice(address.indexOf("base64,") + 7), "base64") };
  }

  /** Fails on anything serious that axe-core finds, and on a page wider than the screen. */
  async checkAccess() {
    if (!await this.page.evaluate(() => "axe" in window)) await this.page.evaluate(require("axe-core").source);
    const violations = await this.page.evaluate(async () => (await window.axe.run({ resultTypes: ["violations"] })).violations);
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`), []);
    assert.ok(await this.page.evaluate(() => document.body.scrollWidth <= innerWidth), "the page is wider than the screen");
  }
}

function findControl(name, isAim) {
  const within = (root) => [...root.querySelectorAll("*")].flatMap((element) => element.shadowRoot ? within(element.shadowRoot) : [element]);
  const namesOf = (control) => [control.getAttribute("aria-label"), control.innerText, control.innerText?.trim().split("\n")[0],
    ...[...control.labels ?? []].map((label) => label.innerText.split("\n")[0])];
  const found = within([...document.querySelectorAll("dialog:modal")].at(-1) ?? document).find((control) =>
    control.matches("button, summary, a, input, select, textarea, [role=tab], [tabindex]") && !control.disabled &&
    control.checkVisibility() && namesOf(control).some((text) => text?.trim() === name));
  if (isAim) window.aimedAt = found;
  return found;
}

// News fades after some seconds, which a test on a busy machine can miss. News that stayed long enough to be read
// counts as seen until the user acts or other news comes.
function keepFadedNews() {
  const readingMs = 5000;
  const shown = new WeakMap();
  new MutationObserver((changes) => {
    for (const { target, addedNodes, removedNodes } of changes) {
      if (target.id !== "notices") continue;
      for (const notice of [...addedNodes].filter((added) => added.matches(".news"))) {
        shown.set(notice, performance.now());
        delete window.faded;
      }
      for (const notice of removedNodes) {
        if (!(performance.now() - shown.get(notice) > readingMs) || target.querySelector(".news")) continue;
        window.faded = { text: notice.textContent, matches: (selector) => notice.matches(selector) || target.closest(selector) };
      }
    }
  }).observe(document, { childList: true, subtree: true });
  for (const act of ["pointerdown", "keydown"]) addEventListener(act, () => delete window.faded, true);
}

// A browser's own waiting meter moves in every frame, which without a graphics card takes an eighth of a core.
function stillMeters() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("progress:indeterminate { appearance: none; }");
  document.adoptedStyleSheets = [sheet];
}

// Each browser saves downloads its own way, so they are caught as the link is clicked.
function catchDownloads() {
  window.downloads = [];
  const files = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = (file) => {
    const address = createObjectURL(file);
    files.set(address, file);
    return address;
  };
  HTMLAnchorElement.prototype.click = function () {
    if (!this.download) return HTMLElement.prototype.click.call(this);
    const reader = new FileReader();
    reader.onload = () => window.downloads.push({ name: this.download, address: reader.result });
    reader.readAsDataURL(files.get(this.href));
  };
}
