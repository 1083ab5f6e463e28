// Starts a headless browser that has no reason to use the network, and opens local pages in it.
import { existsSync } from "node:fs";
import path from "node:path";
import puppeteer from "puppeteer-core";
import { launchWebKit } from "./webkit.mjs";

const SETTINGS = {
  chromium: {
    browser: "chrome",
    programs: ["chromium", "chromium-browser", "google-chrome"],
    // Its sandbox does not start in a container.
    args: ["--no-sandbox", "--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-pings"],
  },
  firefox: {
    browser: "firefox",
    programs: ["firefox-esr", "firefox"],
    args: ["--offline"],
    extraPrefsFirefox: {
      "app.update.enabled": false,
      "app.normandy.enabled": false,
      "datareporting.policy.dataSubmissionEnabled": false,
      "extensions.update.enabled": false,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "toolkit.telemetry.enabled": false,
    },
  },
};

/** `name` is "chromium", "firefox" or "webkit". CHROMIUM or FIREFOX in the environment names its program. */
export function launch(name) {
  if (name === "webkit") return launchWebKit();
  const { programs, ...settings } = SETTINGS[name];
  const onPath = programs.flatMap((program) => process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, program)));
  const executablePath = process.env[name.toUpperCase()] ?? onPath.find(existsSync);
  if (!executablePath) throw new Error(`${name} is not installed`);
  return puppeteer.launch({ ...settings, executablePath });
}
