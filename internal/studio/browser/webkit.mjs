// WebKitGTK through WebDriver, with as much of Puppeteer's interface as a User needs for a whole job.
// An automated window is always a private one.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";

const elementKey = "element-6066-11e4-a52e-4f735466cecf";
// WebKit would draw every frame on an emulated graphics card, which takes more time than making a mosaic.
const withoutGraphicsCard = { WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_DISABLE_DMABUF_RENDERER: "1", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };

async function freePort() {
  const server = net.createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The driver takes one session at a time, so its tests must not run side by side. */
export async function launchWebKit(until) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1600x1200x24", "WebKitWebDriver", `--port=${port}`],
    { stdio: "ignore", detached: true, env: { ...process.env, ...withoutGraphicsCard } });
  await once(driver, "spawn");
  const send = async (method, route, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${route}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route}: ${value.error}: ${value.message}`);
    return value;
  };
  await until("WebKit's driver", () => send("GET", "/status").catch(() => null));
  return {
    async createBrowserContext() {
      const { sessionId } = await send("POST", "/session", { capabilities: {} });
      const page = new Page((method, route, body) => send(method, `/session/${sessionId}${route}`, body), until);
      return { newPage: () => page, close: () => page.close() };
    },
    close: () => process.kill(-driver.pid), // with its display
  };
}

/** Runs in the page. A handle is the number of a value that stays there. */
function callWith(action, args, done) {
  Promise.resolve()
    .then(() => action(...args.map((arg) => arg?.handle === undefined ? arg : window.handles[arg.handle])))
    .then((value) => done({ value }), (error) => done({ error: String(error) }));
}

function collectErrors() {
  window.errors = [];
  addEventListener("error", ({ message }) => window.errors.push(message));
}

class Page {
  #send;
  #until;
  #onLoad = [collectErrors];
  #listeners = {};

  constructor(send, until) {
    this.#send = send;
    this.#until = until;
  }

  /** Only "pageerror" is fired, when the page is left. */
  on(event, listener) {
    this.#listeners[event] = listener;
  }

  setDefaultTimeout(ms) {
    return this.#send("POST", "/timeouts", { script: ms });
  }

  setViewport({ width, height }) {
    return this.#send("POST", "/window/rect", { width, height });
  }

  /** WebDriver can run it only after the page's own scripts. */
  evaluateOnNewDocument(action) {
    this.#onLoad.push(action);
  }

  goto(url) {
    return this.#load("/url", { url });
  }

  reload() {
    return this.#load("/refresh", {});
  }

  async close() {
    await this.#reportErrors().finally(() => this.#send("DELETE", ""));
  }

  async evaluate(action, ...args) {
    const script = `(${callWith})(${action}, [...arguments].slice(0, -1), [...arguments].at(-1))`;
    const { value, error } = await this.#send("POST", "/execute/async", { script, args });
    if (error) throw new Error(error);
    return value;
  }

  evaluateHandle(action, ...args) {
    return this.evaluate(`async (...args) => ({ handle: (window.handles ??= []).push(await (${action})(...args)) - 1 })`, ...args);
  }

  async $(selector) {
    const found = await this.evaluate((selector) => document.querySelector(selector), selector);
    return found && this.#element(found);
  }

  waitForSelector(selector) {
    return this.#until(selector, () => this.$(selector));
  }

  /** The action must give an element. */
  async waitForFunction(action, _options, ...args) {
    return this.#element(await this.#until(`${action.name}(${args})`, () => this.evaluate(action, ...args)));
  }

  async screenshot({ path }) {
    fs.writeFileSync(path, await this.#send("GET", "/screenshot"), "base64");
  }

  #element(reference) {
    const route = `/element/${reference[elementKey]}`;
    const element = {
      asElement: () => element,
      evaluate: (action, ...args) => this.evaluate(action, reference, ...args),
      click: async () => {
        // The driver does not scroll to a control that its panel has half hidden.
        await element.evaluate((control) => control.scrollIntoView({ block: "nearest" }));
        await this.#send("POST", `${route}/click`, {});
      },
      uploadFile: (text) => this.#send("POST", `${route}/value`, { text }),
    };
    return element;
  }

  async #load(route, body) {
    await this.#reportErrors();
    await this.#send("POST", route, body);
    for (const action of this.#onLoad) await this.evaluate(action);
  }

  async #reportErrors() {
    for (const message of await this.evaluate(() => window.errors ?? [])) this.#listeners.pageerror(new Error(message));
  }
}
