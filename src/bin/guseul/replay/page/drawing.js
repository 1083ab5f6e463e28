// What every scene draws with.
/* exported SMALLEST_TEXT, SQUARE, DISC, ease, clamp, layer, stamp, circle, write, visibleCells, drawGrid */

/** In CSS pixels. Smaller text is left out, and zooming brings it back. */
const SMALLEST_TEXT = 10;
const SQUARE = "M0 0H1V1H0z";
const DISC = "M0 .5a.5 .5 0 1 0 1 0a.5 .5 0 1 0-1 0";

/** @type {(progress: number) => number} */
const ease = (progress) => progress * progress * (3 - 2 * progress);

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * Clears a canvas, and makes one unit one cell. Without `canvas` it is a new one, for what need not
 * be drawn anew in every picture.
 * @type {(look: Look, canvas?: HTMLCanvasElement) => CanvasRenderingContext2D}
 */
function layer({ width, height, ratio, cell, left, top }, canvas = document.createElement("canvas")) {
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * ratio)));
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.reset();
  context.setTransform(cell * ratio, 0, 0, cell * ratio, left * ratio, top * ratio);
  return Object.assign(context, { lineCap: "round", lineJoin: "round" });
}

/** Lays one layer over another. @type {(context: CanvasRenderingContext2D, upper: CanvasRenderingContext2D) => void} */
function stamp(context, upper) {
  context.save();
  context.resetTransform();
  context.drawImage(upper.canvas, 0, 0);
  context.restore();
}

/** @type {(context: CanvasRenderingContext2D, centre: number[], radius: number) => CanvasRenderingContext2D} */
function circle(context, [x, y], radius) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  return context;
}

/**
 * Writes a number, `pixels` high, round a point. A `halo` keeps lines behind it away from its digits.
 * @type {(context: CanvasRenderingContext2D, look: Look, text: string | number, centre: number[], pixels: number, halo?: string) => void}
 */
function write(context, { cell }, text, [x, y], pixels, halo) {
  if (pixels < SMALLEST_TEXT) return;
  context.save();
  // Browsers round the size of a font, so it is set in pixels.
  context.scale(1 / cell, 1 / cell);
  Object.assign(context, { font: `600 ${pixels}px system-ui, sans-serif`, textAlign: "center", strokeStyle: halo, lineWidth: 4 });
  if (halo) context.strokeText(String(text), x * cell, y * cell + 0.36 * pixels);
  context.fillText(String(text), x * cell, y * cell + 0.36 * pixels);
  context.restore();
}

/** @type {(size: number, layout: Layout) => Generator<Place>} */
function* visibleCells(size, { width, height, cell, left, top }) {
  for (let row = Math.max(0, Math.floor(-top / cell)); row < size && top + row * cell < height; row++) {
    for (let column = Math.max(0, Math.floor(-left / cell)); column < size && left + column * cell < width; column++) {
      yield [row, column];
    }
  }
}

/** On the smallest cells, only every tenth line. @type {(context: CanvasRenderingContext2D, look: Look, size: number) => void} */
function drawGrid(context, { cell, palette }, size) {
  const stride = cell >= 6 ? 1 : 10;
  context.beginPath();
  for (let line = stride; line < size; line += stride) {
    context.moveTo(line, 0);
    context.lineTo(line, size);
    context.moveTo(0, line);
    context.lineTo(size, line);
  }
  Object.assign(context, { strokeStyle: palette.rule, lineWidth: 1 / cell }).stroke();
}
