// Puppeteer cannot drive WebKitGTK. This gives the part of its interface that the checks use, over WebDriver.
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { Builder, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const keyOf = (name) => (name.length === 1 ? name : Key[name.replace(/\B[A-Z]/g, "_$&").toUpperCase()]);

/** Runs in the page, since WebDriver has no events. The page's policy turns any request into a violation. */
function watchProblems() {
  window.problems = [];
  console.error = (...parts) => window.problems.push(parts.join(" "));
  addEventListener("error", ({ message }) => window.problems.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.problems.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => window.problems.push(blockedURI));
}

class Page extends EventEmitter {
  #driver;
  #folder;
  #preload = "";
  #timeout = 20_000;

  constructor(driver, folder) {
    super();
    this.#driver = driver;
    this.#folder = folder;
    this.evaluateOnNewDocument(watchProblems);
  }

  keyboard = {
    down: (name) => this.#act().keyDown(keyOf(name)).perform(),
    up: (name) => this.#act().keyUp(keyOf(name)).perform(),
    press: (name) => this.#act().keyDown(keyOf(name)).keyUp(keyOf(name)).perform(),
  };

  mouse = {
    move: (x, y) => this.#act().move({ x: Math.round(x), y: Math.round(y), duration: 0 }).perform(),
    down: () => this.#act().press().perform(),
    up: () => this.#act().release().perform(),
    click: async (x, y, { count = 1 } = {}) => {
      await this.mouse.move(x, y);
      await this.#act()[count === 2 ? "doubleClick" : "click"]().perform();
    },
  };

  #act() {
    return this.#driver.actions({ async: true });
  }

  #reportProblems() {
    return this.evaluate(() => {});
  }

  setDefaultTimeout(timeout) {
    this.#timeout = timeout;
  }

  evaluateOnNewDocument(script) {
    this.#preload += `<script>(${script})()</script>`;
  }

  /** WebDriver cannot run a script before the page's own, so this opens a copy that has it. */
  async goto(address) {
    await this.#reportProblems();
    const url = new URL(address);
    if (url.protocol !== "file:") return this.#driver.get(address);
    const copy = path.join(this.#folder, path.basename(url.pathname));
    writeFileSync(copy, readFileSync(url, "utf8").replace(/<meta charset.*?>/, (tag) => tag + this.#preload));
    return this.#driver.get(pathToFileURL(copy) + url.hash);
  }

  async reload() {
    await this.#reportProblems();
    return this.#driver.navigate().refresh();
  }

  async setViewport({ width, height }) {
    const [sides, bars] = await this.evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await this.#driver.manage().window().setRect({ width: width + sides, height: height + bars });
    await this.waitForFunction((size) => `${[innerWidth, innerHeight]}` === size, {}, `${[width, height]}`);
  }

  async evaluate(script, ...values) {
    const body = `return Promise.resolve((${script})(...arguments)).then((result) => [result, window.problems?.splice(0) ?? []])`;
    const [result, problems] = await this.#driver.executeScript(body, ...values);
    for (const message of problems) this.emit("pageerror", { message });
    return result;
  }

  $eval(selector, script, ...values) {
    return this.evaluate(`(...values) => (${script})(document.querySelector(${JSON.stringify(selector)}), ...values)`, ...values);
  }

  $$eval(selector, script) {
    return this.evaluate(`() => (${script})([...document.querySelectorAll(${JSON.stringify(selector)})])`);
  }

  waitForFunction(script, _options, ...values) {
    return this.#driver.wait(() => this.evaluate(script, ...values), this.#timeout, `${script} ${values}`, 20);
  }

  waitForSelector(selector) {
    return this.waitForFunction((wanted) => document.querySelector(wanted) !== null, {}, selector);
  }

  async click(selector) {
    const { x, y, width, height } = await this.$eval(selector, (element) => {
      element.scrollIntoView({ block: "nearest" });
      return element.getBoundingClientRect().toJSON();
    });
    await this.mouse.click(x + width / 2, y + height / 2);
  }

  select(selector, value) {
    return this.#driver.findElement({ css: `${selector} [value="${value}"]` }).click();
  }
}

/** The driver starts MiniBrowser, which has no background services and no headless mode. */
export async function launchWebKit() {
  const folder = mkdtempSync(path.join(tmpdir(), "guseul-webkit-"));
  const children = [];
  const start = async (...command) => {
    const child = spawn(...command);
    children.push(child);
    await once(child, "spawn");
    return child;
  };
  const stop = () => children.forEach((child) => child.kill());
  process.on("exit", () => {
    stop();
    rmSync(folder, { recursive: true, force: true });
  });

  const screen = await start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "2048x1280x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(createInterface(screen.stdout), "line");
  // The toolbar would keep the window wider than a phone.
  mkdirSync(path.join(folder, "gtk-3.0"));
  writeFileSync(path.join(folder, "gtk-3.0", "gtk.css"), "box, button, entry { font-size: 1px; min-width: 0; margin: 0; padding: 0; border: none; }");
  const env = {
    ...process.env,
    DISPLAY: `:${display}`,
    GDK_BACKEND: "x11",
    XDG_CACHE_HOME: folder,
    XDG_CONFIG_HOME: folder,
    XDG_DATA_HOME: folder,
    // Now and then the compositor crashes in Mesa's software OpenGL.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
  };
  const port = await findFreePort("127.0.0.1");
  await start("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env, stdio: ["ignore", "ignore", "inherit"] });
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, 20_000);
  const driver = await new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser" }).build();
  return { newPage: () => new Page(driver, folder), close: () => driver.quit().finally(stop) };
}
