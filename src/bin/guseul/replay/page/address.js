// The place in the URL's fragment, such as `#move=57&step=2&cell=3,4`, and the settings beside it
// in the browser's history.
/* exported readAddress, remember */

/** Browsers refuse to change the URL much more often than this, in milliseconds. */
const ADDRESS_PAUSE = 350;

/** `null` if the fragment names no part. @type {(noun: string) => Address | null} */
function readAddress(noun) {
  const fields = new URLSearchParams(location.hash.slice(1));
  /** @type {(name: string) => number[]} */
  const numbers = (name) => (fields.get(name)?.match(/\d+/g) ?? []).map(Number);
  const [[part], [step = 0], [row, column]] = [noun, "step", "cell"].map(numbers);
  return part === undefined ? null : { part, step, cell: row && column ? [row - 1, column - 1] : null };
}

const remember = (() => {
  let [written, wanted, isPausing] = ["", "", false];
  const write = () => {
    isPausing = wanted !== written;
    if (!isPausing) return;
    const { settings, fragment } = JSON.parse((written = wanted));
    history.replaceState(settings, "", fragment);
    setTimeout(write, ADDRESS_PAUSE);
  };
  addEventListener("hashchange", () => (written = ""));
  /** @type {(noun: string, address: Address, settings: Settings) => void} */
  return (noun, { part, step, cell }, settings) => {
    const fields = [`#${noun}=${part}`, step > 0 && `step=${step}`, cell && `cell=${cell[0] + 1},${cell[1] + 1}`];
    wanted = JSON.stringify({ settings, fragment: fields.filter(Boolean).join("&") });
    if (!isPausing) write();
  };
})();
