// One tab, seen and used as a person would: by its texts, its pixels, the mouse and the keys.
import path from "node:path";
import { pathToFileURL } from "node:url";

/** Runs in the page before its own scripts, and notes each text that is drawn on any canvas. */
function watchCanvasText() {
  window.written = [];
  const fillText = CanvasRenderingContext2D.prototype.fillText;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    const pixels = (Number(this.font.match(/([\d.]+)px/)[1]) * this.getTransform().a) / devicePixelRatio;
    window.written.push({ text, pixels: Math.round(pixels * 10) / 10 });
    fillText.call(this, text, ...rest);
  };
}

const luminance = (colour) =>
  [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
    const value = colour[channel] / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);

/** As WCAG defines it. */
export function contrast(...colours) {
  const [dark, light] = colours.map(luminance).sort((one, other) => one - other);
  return (light + 0.05) / (dark + 0.05);
}

export class Visit {
  /** Errors of the page, and requests that leave it. */
  problems = [];

  static async in(browser) {
    const visit = new Visit();
    const page = (visit.page = await browser.newPage());
    page.on("console", (message) => message.type() === "error" && visit.problems.push(message.text()));
    page.on("pageerror", (error) => visit.problems.push(error.message));
    page.on("request", (request) => /^(file|data|blob|about):/.test(request.url()) || visit.problems.push(request.url()));
    await page.evaluateOnNewDocument(watchCanvasText);
    return visit;
  }

  /** `name` is a page in the working folder, and may have a fragment. */
  async open(name, [width, height] = [1100, 700]) {
    const [file, fragment = ""] = name.split("#");
    await this.page.goto("about:blank");
    await this.page.setViewport({ width, height });
    await this.page.mouse.move(0, 0);
    await this.page.goto(`${pathToFileURL(path.resolve(`${file}.html`))}#${fragment}`);
    await this.ready();
  }

  async ready() {
    await this.page.waitForSelector("#steps:not(:empty)");
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  text(id) {
    return this.page.$eval(`#${id}`, (element) => element.textContent);
  }

  value(id) {
    return this.page.$eval(`#${id}`, (element) => element.value);
  }

  /** The step that shows, and the last one. */
  async position() {
    return [await this.value("step"), (await this.text("steps")).match(/\d+/)[0]].map(Number);
  }

  box(id) {
    return this.page.$eval(`#${id}`, (element) => element.getBoundingClientRect().toJSON());
  }

  picture() {
    return this.page.$eval("canvas", (canvas) => canvas.toDataURL());
  }

  written() {
    return this.page.evaluate(() => window.written.splice(0));
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async pressWithShift(...keys) {
    await this.page.keyboard.down("Shift");
    await this.press(...keys);
    await this.page.keyboard.up("Shift");
  }

  /** Where each number of a ruler stands on the screen. */
  ruler(id) {
    return this.page.$$eval(`#${id} span`, (labels) =>
      labels.map((label) => {
        const { x, y, width, height } = label.getBoundingClientRect();
        return { number: Number(label.textContent), x: x + width / 2, y: y + height / 2 };
      }),
    );
  }

  /** The middle of a cell and its width, read off the rulers. */
  async find(row, column) {
    const [rows, columns] = [await this.ruler("rows"), await this.ruler("columns")];
    const cell = (columns[1].x - columns[0].x) / (columns[1].number - columns[0].number);
    return { x: columns[0].x + (column - columns[0].number) * cell, y: rows[0].y + (row - rows[0].number) * cell, cell };
  }

  /** How many pixels of the board have the ball's colour, in the light theme. */
  ballPixels() {
    return this.page.$eval("canvas", (canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) count += data[at] === 0xcf && data[at + 1] === 0x35 && data[at + 3] === 255;
      return count;
    });
  }

  /** The colours in a part of a cell, as they show on the board. The part is given in shares of the cell. */
  async colours(row, column, part = [0, 0, 1, 1]) {
    const read = (canvas, { x, y, cell }, [left, top, right, bottom]) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.fillStyle = getComputedStyle(canvas.parentElement).backgroundColor;
      copy.fillRect(0, 0, canvas.width, canvas.height);
      copy.drawImage(canvas, 0, 0);
      const box = canvas.getBoundingClientRect();
      const area = [x - box.x + (left - 0.5) * cell, y - box.y + (top - 0.5) * cell, (right - left) * cell, (bottom - top) * cell];
      const { data } = copy.getImageData(...area.map((length) => Math.round(length * devicePixelRatio)));
      return Array.from({ length: data.length / 4 }, (_, at) => [...data.slice(4 * at, 4 * at + 3)]);
    };
    return this.page.$eval("canvas", read, await this.find(row, column), part);
  }
}
