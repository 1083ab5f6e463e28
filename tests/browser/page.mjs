// Uses the replay page in a headless browser. tests/command/show/browser.rs writes the pages, and runs this among them:
//     node tests/browser/page.mjs chromium|firefox|webkit
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch } from "./launch.mjs";
import { Visit, contrast } from "./visit.mjs";

const isWebKit = process.argv[2] === "webkit";
const NEEDS_TOUCH = { skip: isWebKit && "WebKitGTK's driver sends a touch as a mouse click" };
const NEEDS_CTRL_WHEEL = { skip: isWebKit && "WebKitGTK's driver sends the wheel without Ctrl" };
const NEEDS_MEDIA = { skip: process.argv[2] !== "chromium" && "only Chromium's driver can pretend these settings" };
const browser = await launch(process.argv[2]);
const visit = await Visit.in(browser);
const { page } = visit;
page.setDefaultTimeout(20_000);
after(() => browser.close());

const check = (name, body, options = {}) =>
  test(name, options, async () => {
    visit.problems.length = 0;
    await body();
    assert.deepEqual(visit.problems, []);
  });
const PHONES = [[320, 568], [375, 667], [568, 320], [667, 320]];
const answers = (name) => readFileSync(`${name}.out`, "utf8").match(/\d+$/gm);
const isPlaying = () => page.$eval("#play", (play) => play.ariaLabel === "Pause");
const untilFragment = (fragment) => page.waitForFunction((wanted) => location.hash === wanted, {}, fragment);
const isRed = ([red, green, blue]) => red > 190 && green < 70 && blue < 45;

check("each game steps and plays to the right score", async () => {
  for (const name of ["marbles-cascade", "tower-7", "pinball-10", "pinball-100"]) {
    await visit.open(name);
    assert.equal(await visit.text("name"), readFileSync("name.txt", "utf8"));
    for (const answer of answers(name)) {
      const atStart = await visit.picture();
      await visit.press("End", "ArrowLeft");
      const [step, last] = await visit.position();
      assert.equal(step, last - 1);
      assert.ok(last === 1 || (await visit.picture()) !== atStart);
      await visit.press("ArrowRight");
      assert.equal(await visit.text("score"), answer);
      await visit.press("]");
    }
  }
  await visit.open("tower-7");
  await page.select("#speed", "128");
  await visit.press(" ");
  await page.waitForSelector("#last[aria-disabled=true]");
  await page.waitForSelector("#play[aria-label=Play]");
  assert.equal(await visit.text("score"), answers("tower-7")[0]);
});

check("the cell line follows the step and the case, under a still mouse", async () => {
  await visit.open("marbles-7");
  let { x, y } = await visit.find(2, 2);
  await page.mouse.move(x, y);
  assert.match(await visit.text("cell"), /^Row 2, column 2: cell 24 of the spiral, colour 2\.$/);
  await visit.press("ArrowRight", "ArrowRight", "ArrowRight");
  assert.match(await visit.text("cell"), /empty \(colour 2 exploded\)/);

  await visit.open("pinball-10");
  ({ x, y } = await visit.find(2, 2));
  await page.mouse.move(x, y);
  const scoresAt = (shots) => shots.match(/(?<=^shot 2 2 \w+ )\d+/gm);
  const [, first, , third] = readFileSync("pinball-10.shots", "utf8").split("case").map(scoresAt);
  const shown = async () => (await visit.text("cell")).split(":")[1].match(/\d+/g);
  assert.notDeepEqual(first, third);
  assert.deepEqual(await shown(), first);
  await visit.press("]", "]");
  assert.equal(await visit.value("case"), "3");
  assert.deepEqual(await shown(), third);
});

check("a move is reached by its number and by touch, and a link or a reload returns to it", async () => {
  await visit.open("marbles-49", [390, 760]);
  await page.click("#move");
  await visit.press("5", "7", "Enter");
  assert.equal(await visit.text("chapter"), "Move 57 of 100");
  for (const id of ["next", "next", "previous", "forward"]) await page.tap(`#${id}`);
  const { x, y } = await visit.find(10, 20);
  await page.touchscreen.tap(Math.round(x), Math.round(y));
  await untilFragment(`#move=58&step=${await visit.value("step")}&cell=10,20`);
  const seen = async () => [await visit.text("chapter"), await visit.position(), await visit.text("cell"), await visit.value("move")];
  const before = await seen();
  await page.reload();
  await visit.ready();
  assert.deepEqual(await seen(), before);
}, NEEDS_TOUCH);

check("a link that is out of range or malformed leads to the nearest place", async () => {
  await visit.open("marbles-49#move=58&cell=10,20", [390, 760]);
  await page.evaluate(() => (location.hash = "move=999&cell=80,1"));
  await page.waitForFunction(() => /^#move=100&step=\d+$/.test(location.hash));
  assert.equal(await visit.value("move"), "100");
  await visit.open("pinball-10#case=3&step=2");
  assert.deepEqual([await visit.text("chapter"), (await visit.position())[0]], ["Case 3", 2]);
  await visit.open("pinball-10#case=x&step=-&cell=%");
  assert.equal(await visit.text("chapter"), "Case 1");
});

check("a step is reached by its number, and a link or a reload keeps it and the zoom", async () => {
  await visit.open("pinball-100");
  await visit.press("z", "z");
  await page.click("#step");
  await visit.press("2", "5", "0", "Enter");
  await page.waitForFunction(() => /step=250&zoom=4,/.test(location.hash));
  const seen = async () => [await visit.position(), (await visit.ruler("columns")).map(({ number }) => number)];
  const before = await seen();
  await visit.open(`pinball-100${await page.evaluate(() => location.hash)}`);
  assert.deepEqual(await seen(), before);
  await page.reload();
  await visit.ready();
  assert.deepEqual(await seen(), before);
  await visit.press("End");
  assert.match(await visit.text("caption"), /row \d+, column \d+.*ends/);
});

check("the ball shows over the heat map's number at every size of cell", async () => {
  for (const zoom of [1, 2, 3, 4, 5, 6, 7, 8, 10]) {
    await visit.open(`pinball-100#case=1&step=1&zoom=${zoom}`);
    for (const key of ["Home", "End"]) {
      await visit.press(key);
      assert.ok((await visit.ballPixels()) >= 40, `zoom ${zoom}, ${key}`);
    }
  }
});

check("a zoomed view keeps the ball in sight with a chosen cell, which a tap clears", async () => {
  await visit.open("pinball-100#case=1&cell=50,50&zoom=8,50,50", [390, 760]);
  const { x, y } = await visit.find(50, 50);
  await page.touchscreen.tap(Math.round(x), Math.round(y));
  assert.match(await visit.text("cell"), /^Choose a cell/);
  await page.touchscreen.tap(Math.round(x), Math.round(y));
  assert.match(await visit.text("cell"), /^Row 50, column 50/);
  await visit.press("End");
  assert.ok((await visit.ballPixels()) > 0);
}, NEEDS_TOUCH);

check("a zoomed view keeps the ball in sight in play", async () => {
  await visit.open("pinball-sparse#case=1&step=1&zoom=8");
  await visit.press("Home", " ");
  for (let look = 0; look < 20; look++) assert.ok((await visit.ballPixels()) > 0);
});

check("a small phone shows the finding, the whole readout and buttons that a finger can hit", async () => {
  for (const name of ["pinball-wrong", "pinball-wrong-ko"]) {
    await visit.open(name, [320, 568]);
    assert.ok((await visit.box("finding")).bottom < 568 && (await visit.box("stage")).bottom < 568, name);
    assert.ok(await page.$eval("#cell", (cell) => cell.scrollHeight <= cell.clientHeight), name);
    const sides = await page.$$eval("button", (buttons) => buttons.filter((it) => it.offsetParent).flatMap((it) => [it.offsetWidth, it.offsetHeight]));
    assert.ok(Math.min(...sides) >= 44, name);
  }
  await visit.open("marbles-49", [320, 568]);
  assert.match(await visit.text("cell"), /zoom in/);
});

check("a Korean font is installed, so that widths are true", async () => {
  await visit.open("pinball-wrong-ko");
  const isDistinct = await page.evaluate(() => {
    const pictures = ["가", "힣"].map((letter) => {
      const context = document.createElement("canvas").getContext("2d");
      Object.assign(context, { font: getComputedStyle(document.body).font }).fillText(letter, 0, 20);
      return context.canvas.toDataURL();
    });
    return pictures[0] !== pictures[1];
  });
  assert.ok(isDistinct, "install one, such as Debian's fonts-noto-cjk");
});

check("a phone cuts no text of the controls, the case menu's included", async () => {
  const isCut = (element) => {
    const copy = element.parentElement.appendChild(element.cloneNode(true));
    copy.style.cssText = "position: absolute; width: max-content; min-width: 0";
    const needed = copy.offsetWidth;
    copy.remove();
    return needed > element.offsetWidth;
  };
  for (const [name, id] of [["pinball-zigzag#case=12", "case"], ["marbles-49#move=100", "move-option"]]) {
    for (const screen of PHONES) {
      for (const file of [name, name.replace("#", "-ko#")]) {
        await visit.open(file, screen);
        for (const part of [id, "previous", "next", "headline"]) assert.ok(!(await page.$eval(`#${part}`, isCut)), `${file} at ${screen}: ${part}`);
      }
    }
  }
});

check("a phone shows the finding, the board and the step buttons at once", async () => {
  for (const name of ["pinball-wrong", "pinball-missed", "pinball-missed-ko", "marbles-wrong-ko"]) {
    for (const screen of PHONES) {
      await visit.open(name, screen);
      for (const id of ["finding", "stage", "buttons"]) assert.ok((await visit.box(id)).bottom <= screen[1], `${name} at ${screen}: ${id}`);
    }
  }
});

check("a trace that skips the best shot, or stops, opens at that case and is no pass", async () => {
  for (const [name, chapter, isWrong] of [["missed", "Case 3", true], ["stopped", "Case 2", true], ["right", "Case 1", false]]) {
    await visit.open(`pinball-${name}`);
    assert.deepEqual([await visit.text("chapter"), await page.$eval("#finding", (it) => it.matches(".wrong"))], [chapter, isWrong]);
    assert.equal(/hang/.test(await visit.text("summary")), isWrong);
  }
});

check("a zoomed marbles board stays where it is from step to step", async () => {
  for (const cell of ["", "&cell=45,45"]) {
    await visit.open(`marbles-49#move=1&zoom=4,5,5${cell}`);
    const before = await visit.ruler("columns");
    await visit.press("ArrowRight", "ArrowRight", "]", "End");
    assert.deepEqual(await visit.ruler("columns"), before);
  }
});

check("on the smallest cells the ball has an outline that no wormhole has, and no frame hides it", async () => {
  const board = readFileSync("pinball-sparse.in", "utf8").trim().split(/\s+/).slice(2);
  const wormhole = [Math.floor(board.indexOf("8") / 100) + 1, (board.indexOf("8") % 100) + 1];
  await visit.open("pinball-sparse#case=1");
  const start = (await visit.text("caption")).match(/\d+/g).slice(0, 2).map(Number);
  const around = (place) => visit.colours(...place, [-0.8, -0.8, 1.8, 1.8]);
  const isInk = (colour) => Math.max(...colour) < 70;
  const isReddish = ([red, green]) => red > 170 && green < 80;
  assert.ok((await around(start)).some(isInk));
  assert.ok(!(await around(wormhole)).some((colour) => isInk(colour) || isReddish(colour)));

  const unframed = await visit.ballPixels();
  for (const right of [0, 1]) {
    await visit.open(`pinball-sparse#case=1&cell=${start[0]},${start[1] + right}`);
    assert.equal(await visit.ballPixels(), unframed);
  }
});

check("a link keeps your board, and a view that was dragged past the corner", async () => {
  await visit.open("marbles-wrong");
  await page.click("#yours");
  await page.waitForFunction(() => location.hash.includes("yours"));
  const yours = await visit.picture();
  await visit.open(`marbles-wrong${await page.evaluate(() => location.hash)}`);
  assert.equal(await visit.picture(), yours);

  await visit.open("marbles-49#move=1&zoom=4,0,0");
  const columns = async () => (await visit.ruler("columns")).map(({ number }) => number);
  const corner = await columns();
  await page.mouse.move(60, 60);
  await page.mouse.down();
  await page.mouse.move(650, 650);
  await page.mouse.up();
  await page.mouse.move(0, 0);
  await visit.press("End");
  await page.waitForFunction(() => location.hash.includes("move=100"));
  for (const fragment of [await page.evaluate(() => location.hash), "#move=1&zoom=4,-30,-30"]) {
    await visit.open(`marbles-49${fragment}`);
    assert.deepEqual(await columns(), corner, fragment);
  }
  await visit.open("marbles-49#step=-5&cell=-3,4");
  assert.deepEqual([await visit.value("step"), await page.$eval("#cell", (it) => it.className)], ["0", "hint"]);
});

check("a number field takes commas, and each click starts a new number", async () => {
  await visit.open("pinball-zigzag");
  await page.click("#step");
  await visit.press(..."12,345", "Enter");
  assert.equal(await visit.value("step"), "12345");
  for (const digit of ["7", "8"]) {
    await page.click("#step");
    await visit.press(digit);
    assert.equal(await visit.value("scrubber"), digit);
  }
});

check("a page is in the language of the command that made it", async () => {
  await visit.open("pinball-wrong-ko");
  assert.equal(await page.$eval("html", (html) => html.lang), "ko");
  for (const id of ["story", "probe", "controls", "options", "legend"]) {
    assert.doesNotMatch((await visit.text(id)).replace("JavaScript", ""), /[A-Za-z{]/, id);
  }
});

check("the rulers stay true when the board is zoomed and dragged", async () => {
  await visit.open("pinball-100");
  await visit.press("z", "z");
  const board = await visit.box("board");
  const before = await visit.ruler("columns");
  await page.mouse.move(board.x + 100, board.y + 500);
  await page.mouse.down();
  await page.mouse.move(board.x + 500, board.y + 100, { steps: 3 });
  await page.mouse.up();
  await page.mouse.move(0, 0);
  const [rows, columns] = [await visit.ruler("rows"), await visit.ruler("columns")];
  assert.ok(columns[0].number < before[0].number - 5 && rows[0].number > 5);
  assert.ok(columns.every(({ x }) => x >= board.left - 1 && x <= board.right + 1));
  await page.mouse.click(Math.round(columns[3].x), Math.round(rows[5].y));
  assert.match(await visit.text("cell"), new RegExp(`^Row ${rows[5].number}, column ${columns[3].number}:`));
});

check("a pinch zooms in", async () => {
  await visit.open("pinball-100");
  const fingers = [await page.touchscreen.touchStart(280, 300), await page.touchscreen.touchStart(320, 300)];
  for (const x of [330, 350, 370]) await fingers[1].move(x, 300);
  for (const finger of fingers) await finger.end();
  await page.waitForSelector("#stage.zoomed");
}, NEEDS_TOUCH);

check("a double click zooms in", async () => {
  await visit.open("pinball-100");
  await page.mouse.click(300, 300, { count: 2 });
  await page.waitForSelector("#stage.zoomed");
});

check("the wheel with Ctrl zooms in", async () => {
  await visit.open("pinball-100");
  await page.mouse.move(300, 300);
  await page.keyboard.down("Control");
  await page.mouse.wheel({ deltaY: -100 });
  await page.keyboard.up("Control");
  await page.waitForSelector("#stage.zoomed");
}, NEEDS_CTRL_WHEEL);

check("the keyboard moves a marked cell, and the view follows it", async () => {
  await visit.open("marbles-49#move=0&cell=25,25");
  const unmarked = await visit.colours(26, 23, [-0.3, -0.3, 1.3, 1.3]);
  await visit.pressWithShift("ArrowLeft", "ArrowLeft", "ArrowDown");
  assert.match(await visit.text("cell"), /^Row 26, column 23:/);
  assert.equal((await visit.position())[0], 0);
  assert.notDeepEqual(await visit.colours(26, 23, [-0.3, -0.3, 1.3, 1.3]), unmarked);
  await visit.press("z", "z", "z");
  await visit.pressWithShift(...Array(12).fill("ArrowUp"));
  assert.equal(await page.$eval("#rows .chosen", (label) => label.textContent), "14");
});

check("numbers are large enough, or left out until zoomed", async () => {
  for (const [name, number] of [["pinball-100", "399"], ["pinball-100", "3"], ["marbles-49", "3"]]) {
    await visit.open(name, [390, 760]);
    await visit.press("z", "z", "z", "z");
    const written = await visit.written();
    assert.ok(written.some(({ text }) => text === number), `${name} shows ${number}`);
    assert.deepEqual(written.filter(({ pixels }) => pixels < 10), []);
  }
});

check("the hottest cell's number stands out in both themes", async () => {
  for (const theme of ["light", "dark"]) {
    await visit.open("pinball-7");
    await page.select("#theme", theme);
    const [background] = await visit.colours(2, 4, [0.7, 0.7, 0.8, 0.8]);
    const corner = await visit.colours(2, 4, [0.04, 0.04, 0.4, 0.4]);
    assert.ok(Math.max(...corner.map((colour) => contrast(colour, background))) >= 4.5, theme);
  }
});

check("neither sparks nor the arrow touch a digit, and blocks keep apart", async () => {
  for (const [address, row, column] of [["move=1&step=3", 2, 3], ["move=2", 5, 4]]) {
    await visit.open(`marbles-7#${address}`);
    assert.ok((await visit.colours(row, column)).some(isRed), address);
    const digit = await visit.colours(row, column, [0.33, 0.3, 0.67, 0.7]);
    assert.ok(!digit.some(isRed) && digit.some((colour) => contrast(colour, [255, 255, 255]) > 10), address);
  }
  await visit.open("pinball-full");
  const [[inside], [between]] = [await visit.colours(1, 1, [0.2, 0.2, 0.3, 0.3]), await visit.colours(1, 1, [0.96, 0.4, 0.98, 0.5])];
  assert.notDeepEqual(inside, between);
});

check("Space plays after a click on any control, and presses one that Tab reached", async () => {
  for (const id of ["forward", "next", "zoom-in", "scrubber", "move", "heat"]) {
    await visit.open(id === "heat" ? "pinball-100" : "marbles-49");
    await page.click(`#${id}`);
    assert.equal(await page.evaluate(() => document.activeElement.id), id);
    await visit.press(" ");
    assert.ok(await isPlaying(), id);
    await visit.press(" ");
    assert.ok(!(await isPlaying()), id);
  }
  assert.equal(await page.$eval("#heat", (box) => box.checked), false);
  await visit.open("marbles-49");
  await page.click("#play");
  await page.click("#play");
  await visit.press("Tab", "Tab", " ");
  assert.equal(await visit.text("score"), answers("marbles-49")[0]);
});

check("the board, its cell line and the controls share every screen, and fill it", async () => {
  for (const screen of [[320, 568], [360, 740], [667, 320], [768, 1024], [1024, 768], [1920, 1000]]) {
    await visit.open("marbles-49#move=3&cell=1,1", screen);
    const boxes = await Promise.all(["stage", "probe", "story", "controls"].map((id) => visit.box(id)));
    const isApart = (one, other) => one === other || one.right <= other.left || other.right <= one.left || one.bottom <= other.top || other.bottom <= one.top;
    for (const box of boxes) {
      assert.ok(box.left >= 0 && box.right <= screen[0] && box.bottom <= screen[1], `${screen}: ${JSON.stringify(box)}`);
      assert.ok(boxes.every((other) => isApart(box, other)), `${screen}: parts overlap`);
    }
    assert.ok(boxes[0].width >= (screen[0] > 320 ? 0.75 : 0.65) * Math.min(...screen), `${screen}: the board is small`);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${screen}: it scrolls sideways`);
  }
});

check("a game with nothing to play says so, and the legend keeps to what shows", async () => {
  for (const [name, words, absent] of [["marbles-still", /no moves/, /colour 2|struck|exploded/], ["pinball-full", /no empty cell/, /ball|hole|score/]]) {
    await visit.open(name);
    await visit.press(" ");
    assert.match(await visit.text("caption"), words);
    assert.ok((await page.$eval("#play", (play) => play.disabled)) && !(await isPlaying()));
    assert.doesNotMatch(await visit.text("legend"), absent);
  }
  await visit.open("pinball-7");
  assert.match(await visit.text("legend"), /wormhole.*best score/);
  await page.click("#heat");
  assert.doesNotMatch(await visit.text("legend"), /best score/);
});

check("with a trace, the page opens at the first wrong step and marks what differs", async () => {
  await visit.open("marbles-wrong");
  assert.equal(await visit.text("chapter"), "Move 2 of 7");
  assert.match(await visit.text("caption"), /^Split/);
  assert.match(await visit.text("cell"), /^Row 4, column 3: .* Yours: empty\.$/);
  assert.ok((await visit.colours(4, 3)).some(isRed) && !(await visit.colours(6, 3)).some(isRed));
  const right = await visit.picture();
  await page.click("#yours");
  assert.notEqual(await visit.picture(), right);
  await visit.press("Home");
  assert.ok(!(await visit.colours(4, 3)).some(isRed));
  assert.equal(await page.$eval("#yours", (box) => box.checked), false);
  await page.click("#to-wrong");
  assert.match(await visit.text("caption"), /^Split/);

  await visit.open("pinball-wrong");
  assert.equal(await visit.text("score"), "8");
  assert.match(await visit.text("cell"), /^Row 2, column 3: .*right\s8 \(yours\s9\)/);
  assert.ok((await visit.colours(2, 3, [0, 0.8, 1, 1])).some(isRed));
});

check("it follows the system's dark and reduced-motion settings", async () => {
  await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }, { name: "prefers-color-scheme", value: "light" }]);
  await visit.open("marbles-7#move=1&step=3");
  const still = await visit.picture();
  await visit.press("ArrowLeft", "ArrowRight");
  assert.equal(await visit.picture(), still);
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  await page.waitForFunction((light) => document.querySelector("canvas").toDataURL() !== light, {}, still);
  await page.emulateMediaFeatures([]);
}, NEEDS_MEDIA);

// Last, because Puppeteer loses track of a Firefox tab that has gone back.
check("the view outlives a change of options, and Back", async () => {
  await visit.open("pinball-100");
  await visit.press("z", "z");
  await visit.pressWithShift("ArrowDown");
  const [view, withHeat] = [await visit.ruler("columns"), await visit.picture()];
  await page.click("#heat");
  assert.notEqual(await visit.picture(), withHeat);
  await page.select("#theme", "dark");
  assert.deepEqual(await visit.ruler("columns"), view);

  await page.waitForFunction(() => history.state.theme === "dark");
  await page.goto("about:blank");
  await page.evaluate(() => void setTimeout(() => history.back()));
  await visit.ready();
  const scheme = await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
  assert.deepEqual([await visit.value("theme"), scheme, await visit.ruler("columns")], ["dark", "dark", view]);
});
