// Draws marbles. Each step comes with its whole line, so this only moves them from one to the next.
/* global MARGIN, ease, layer, start */

/**
 * @typedef {object} MarbleStep
 * @property {"start" | "strike" | "roll" | "wave" | "split"} kind
 * @property {string} line a digit for each cell, from the centre outward
 * @property {number[]} emptied
 * @property {number} score
 * @property {string} chapter
 * @property {string} caption
 *
 * @typedef {{size: number, spiral: [number, number][], steps: MarbleStep[]}} MarbleReplay
 */

/** For each colour: its highlight, its body and its digit. They differ in lightness too. */
const MARBLE_COLOURS = [
  ["#ffe9a8", "#f2b01e", "#3a2800"],
  ["#8fc0ff", "#1f66d6", "#ffffff"],
  ["#ffb1c8", "#c92a62", "#ffffff"],
];
const MARBLE_DURATIONS = { start: 1, strike: 900, roll: 800, wave: 1000, split: 1400 };

/** @type {(cell: number, colour: number) => HTMLCanvasElement} */
function marbleSprite(cell, colour) {
  const side = Math.ceil(cell);
  const context = layer(side);
  const [highlight, body, digit] = MARBLE_COLOURS[colour - 1];
  const shading = context.createRadialGradient(0.36 * side, 0.3 * side, 0, 0.42 * side, 0.4 * side, 0.36 * side);
  shading.addColorStop(0, highlight);
  shading.addColorStop(1, body);
  context.fillStyle = side < 24 ? body : shading;
  context.arc(side / 2, side / 2, side * (side < 24 ? 0.44 : 0.38), 0, 2 * Math.PI);
  context.fill();
  context.fillStyle = digit;
  context.font = `700 ${side * (side < 24 ? 0.66 : 0.42)}px system-ui, sans-serif`;
  context.textAlign = "center";
  context.fillText(String(colour), side / 2, (side + context.measureText("1").actualBoundingBoxAscent) / 2);
  return context.canvas;
}

/** A wall stands between any two cells that do not follow each other on the spiral.
 * @type {(replay: MarbleReplay, numbers: number[][], look: Look) => HTMLCanvasElement} */
function spiralWalls({ size }, numbers, { pixels, cell, palette }) {
  const context = layer(pixels);
  context.scale(cell, cell);
  context.translate(MARGIN, MARGIN);
  context.rect(0, 0, size, size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      for (const [down, right] of [[0, 1], [1, 0]]) {
        if (Math.abs(numbers[row][column] - (numbers[row + down]?.[column + right] ?? NaN)) > 1) {
          context.moveTo(column + right, row + down);
          context.lineTo(column + 1, row + 1);
        }
      }
    }
  }
  const lineWidth = Math.max(0.06, 1.2 / cell);
  Object.assign(context, { strokeStyle: palette.wall, fillStyle: palette.wall, lineWidth, lineCap: "round", lineJoin: "round" });
  context.stroke();
  // The bat, in the centre.
  context.translate(size / 2, size / 2);
  context.fill(new Path2D("M0 -.34 .1 -.1 .34 0 .1 .1 0 .34 -.1 .1 -.34 0 -.1 -.1z"));
  return context.canvas;
}

/** @type {(replay: MarbleReplay, numbers: number[][], look: Look) => Painter} */
function marblePainter(replay, numbers, look) {
  const { size, spiral, steps } = replay;
  const { cell, palette } = look;
  const walls = spiralWalls(replay, numbers, look);
  const sprites = [1, 2, 3].map((colour) => marbleSprite(cell, colour));

  /** The middle of a cell of the line, or a point between two. @type {(index: number) => number[]} */
  const point = (index) => {
    const [from, to] = [Math.floor(index), Math.ceil(index)].map((whole) => spiral[Math.min(whole, spiral.length - 1)]);
    return [1, 0].map((axis) => (MARGIN + 0.5 + from[axis] + (to[axis] - from[axis]) * (index % 1)) * cell);
  };

  return (context, frame, progress) => {
    const { kind, line, emptied } = steps[frame];
    const before = steps[Math.max(0, frame - 1)].line;
    /** @type {(digit: string | undefined, index: number, scale?: number, opacity?: number) => void} */
    const marble = (digit, index, scale = 1, opacity = 1) => {
      const sprite = sprites[Number(digit) - 1];
      if (!sprite) return;
      const [x, y] = point(index);
      const side = sprite.width * scale;
      context.globalAlpha = opacity;
      context.drawImage(sprite, x - side / 2, y - side / 2, side, side);
    };

    // The last part of each step is a rest, to read the caption in.
    const moved = ease(Math.min(1, progress / 0.7));
    context.fillStyle = context.strokeStyle = palette.flash;
    context.globalAlpha = 0.18;
    for (const [x, y] of emptied.map(point)) context.fillRect(x - cell / 2, y - cell / 2, cell, cell);
    context.globalAlpha = 1;
    context.drawImage(walls, 0, 0);

    if (kind === "roll" && moved < 1) {
      let to = 0;
      [...before].forEach((digit, from) => digit !== "0" && marble(digit, from + (to++ - from) * moved));
    } else if (kind === "split" && moved < 1) {
      // Sliding would be a blur on the outer rings, so the old runs shrink and their pairs grow.
      const [shown, scale] = moved < 0.5 ? [before, 1 - 2 * moved] : [line, 2 * moved - 1];
      [...shown].forEach((digit, index) => marble(digit, index, scale));
    } else {
      [...line].forEach((digit, index) => marble(digit, index));
    }
    // What has just gone stays as a ghost, so that a paused step still shows what it was.
    const swell = kind === "wave" ? 0.9 * Math.sin(Math.PI * moved) : 0;
    for (const index of emptied) marble(before[index], index, 1 - 0.35 * moved + swell, 1 - 0.65 * moved);

    Object.assign(context, { globalAlpha: 1, lineWidth: Math.max(1.5, 0.06 * cell), lineCap: "round" });
    context.beginPath();
    if (kind === "strike") {
      const centre = (MARGIN + size / 2) * cell;
      const [x, y] = point(emptied[emptied.length - 1]);
      const [right, down] = [Math.sign(Math.round(x - centre)), Math.sign(Math.round(y - centre))];
      const length = 0.4 * cell + (Math.hypot(x - centre, y - centre) - 0.05 * cell) * Math.min(1, 2 * moved);
      const [tipX, tipY, barb] = [centre + right * length, centre + down * length, 0.18 * cell];
      context.moveTo(centre + 0.4 * cell * right, centre + 0.4 * cell * down);
      context.lineTo(tipX, tipY);
      context.moveTo(tipX - barb * (right + down), tipY - barb * (down + right));
      context.lineTo(tipX, tipY);
      context.lineTo(tipX - barb * (right - down), tipY - barb * (down - right));
    } else {
      for (const [x, y] of emptied.map(point)) {
        for (let ray = 0; ray < 8; ray++) {
          const [right, down] = [Math.cos((ray * Math.PI) / 4), Math.sin((ray * Math.PI) / 4)];
          context.moveTo(x + right * 0.32 * cell * moved, y + down * 0.32 * cell * moved);
          context.lineTo(x + right * 0.39 * cell * moved, y + down * 0.39 * cell * moved);
        }
      }
    }
    context.stroke();
  };
}

/** @type {(replay: MarbleReplay) => Scene} */
function marbleScene(replay) {
  const { size, spiral, steps } = replay;
  const numbers = Array.from({ length: size }, () => Array(size).fill(0));
  spiral.forEach(([row, column], index) => (numbers[row][column] = index + 1));
  return {
    size,
    frames: steps.map((step) => ({ ...step, duration: MARBLE_DURATIONS[step.kind] })),
    legend: "Marbles roll along the spiral towards the centre. Faded ones have just been struck or have exploded.",
    hasOverlay: false,
    focus: (frame) => spiral[steps[frame].emptied.at(-1) ?? -1]?.map((index) => index + 0.5).reverse(),
    describe(row, column, frame) {
      const number = numbers[row][column];
      const colour = Number(steps[frame].line[number - 1] ?? 0);
      return number === 0 ? "the centre." : `cell ${number} of the spiral, ${colour ? `colour ${colour}` : "empty"}.`;
    },
    painter: (look) => marblePainter(replay, numbers, look),
  };
}

start((/** @type {MarbleReplay} */ replay) => [{ label: "", open: () => marbleScene(replay) }]);
