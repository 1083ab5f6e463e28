// The place in the URL's fragment, such as `#move=57&step=230&cell=3,4&zoom=4,3.5,4.5&yours=1`, and the
// settings beside it in the browser's history.
/* exported readAddress, remember */

/** Browsers refuse to change the URL much more often than this, in milliseconds. */
const ADDRESS_PAUSE = 350;

/** `null` if the fragment names no part and no step. @type {(noun: string) => Address | null} */
function readAddress(noun) {
  const fields = new URLSearchParams(location.hash.slice(1));
  /** @type {(name: string) => number[]} */
  const numbers = (name) => (fields.get(name)?.match(/-?\d+(\.\d+)?/g) ?? []).map(Number);
  const [[part], [step], [row, column]] = [noun, "step", "cell"].map((name) => numbers(name).map(Math.floor));
  const [zoom = 1, y = 0, x = 0] = numbers("zoom");
  if (part === undefined && step === undefined) return null;
  return { part, step, cell: row > 0 && column > 0 ? [row - 1, column - 1] : null, camera: { zoom, x, y }, yours: fields.has("yours") };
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
    const { zoom, x, y } = settings.camera;
    const fields = [
      `#${noun}=${part}`,
      step && `step=${step}`,
      cell && `cell=${cell[0] + 1},${cell[1] + 1}`,
      zoom > 1 && `zoom=${[zoom, y, x].map((value) => Number(value.toFixed(2)))}`,
      settings.yours && "yours=1",
    ];
    wanted = JSON.stringify({ settings, fragment: fields.filter(Boolean).join("&") });
    if (!isPausing) write();
  };
})();
