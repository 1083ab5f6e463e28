// Opens a replay page in headless Chromium, uses each control, and prints what it saw as JSON.
//     node tests/browser/drive.mjs PAGE
import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });
const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
const seen = { problems: [], scores: [] };
page.on("console", (message) => message.type() === "error" && seen.problems.push(message.text()));
page.on("pageerror", (error) => seen.problems.push(error.message));
page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || seen.problems.push(request.url()));
await page.goto(pathToFileURL(process.argv[2]).href);
await page.waitForSelector("#position:not(:empty)");

const position = async () => (await page.textContent("#position")).match(/\d+/g).map(Number);
const picture = () => page.$eval("canvas", (canvas) => canvas.toDataURL());
const expect = (what, holds) => holds || seen.problems.push(what);

seen.name = await page.textContent("#name");
expect("it fits a phone", await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
for (let cases = await page.locator("#case option").count(); cases > 0; cases--) {
  // Step through a short replay, and through the end of a long one.
  const [, last] = await position();
  await page.locator("#scrubber").fill(String(Math.max(0, last - 30)));
  for (let step = 0; step < Math.min(30, last); step++) await page.keyboard.press("ArrowRight");
  expect("stepping reaches the end", (await position())[0] === last);
  seen.scores.push(Number(await page.textContent("#score")));
  await page.keyboard.press("]");
}

const [, last] = await position();
await page.click("#back");
expect("the back button steps back", (await position())[0] === last - 1);
const nearEnd = await picture();
await page.keyboard.press("Home");
const atStart = await picture();
expect("Home goes to a different picture", (await position())[0] === 0 && atStart !== nearEnd);
await page.emulateMedia({ colorScheme: "dark" });
await page.waitForFunction((light) => document.querySelector("canvas").toDataURL() !== light, atStart);

await page.emulateMedia({ reducedMotion: "reduce" });
await page.click("#forward");
const still = await picture();
await page.waitForTimeout(300);
expect("reduced motion has no animation", (await picture()) === still);

await page.selectOption("#speed", "128");
await page.locator("#scrubber").fill(String(Math.max(0, last - 50)));
await page.keyboard.press("Space");
await page.waitForSelector(`#position:text-is("Step ${last} of ${last}")`);
await page.waitForSelector("#play[aria-label=Play]");

await browser.close();
console.log(JSON.stringify(seen));
