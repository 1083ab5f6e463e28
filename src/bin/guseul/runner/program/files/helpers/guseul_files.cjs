// Maps the path of each file that is opened into the run's folder, and notes it.
const fs = require("fs");
const { sep } = require("path");
const { openSync, writeSync } = fs;
const home = process.cwd() + sep;
let opened;

function file(given) {
  const isPath = typeof given === "string" || given?.protocol === "file:";
  if (!isPath) return given;
  const path = (given.protocol ? require("url").fileURLToPath(given) : given).replace(home, "");
  opened ??= openSync("../opened", "a");
  writeSync(opened, path + "\n");
  return sep === "/" && /^\/(dev|proc)\//.test(path) ? path : path.replace(/[/\\:]/g, "_");
}

// Node loads modules through the same functions.
function loadsCode(name, path, flags) {
  const reads = name.startsWith("readFile") || (name.startsWith("open") && (flags ?? "r") === "r");
  return reads && /\.([cm]?js|json)$/.test(path?.href ?? path) && fs.existsSync(path);
}

function redirect(owner, name, paths) {
  const real = owner[name];
  if (!real) return;
  owner[name] = (...all) =>
    loadsCode(name, ...all) ? real(...all) : real(...all.map((it, index) => (index < paths ? file(it) : it)));
}

const onePath = "open readFile writeFile appendFile truncate unlink rm rmdir mkdir".split(" ");
for (const name of [...onePath, "rename", "copyFile", "cp"]) {
  const paths = onePath.includes(name) ? 1 : 2;
  redirect(fs, name, paths);
  redirect(fs, name + "Sync", paths);
  redirect(fs.promises, name, paths);
}
process.chdir = () => {};
require("module").syncBuiltinESMExports();
