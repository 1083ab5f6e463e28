// Draws marbles. Each step comes with its whole line, so this only moves them from one to the next.
/* global DISC, SMALLEST_TEXT, SQUARE, circle, drawGrid, ease, layer, say, stamp, start, write */

/**
 * @typedef {object} MarbleStep
 * @property {"start" | "strike" | "roll" | "wave" | "split"} kind
 * @property {number} move
 * @property {string} line a digit for each cell, from the centre outward
 * @property {string | null} printed the user's line, if this is the first step that it gets wrong
 * @property {number[]} emptied
 * @property {number} score
 * @property {string} chapter
 * @property {string} caption
 *
 * @typedef {{size: number, spiral: Place[], steps: MarbleStep[], finding: string | null}} MarbleGame
 */

/** For each colour: its highlight, its body and its digit. They differ in lightness too. @type {Record<string, string[]>} */
const MARBLE_COLOURS = {
  1: ["#ffe9a8", "#f2b01e", "#3a2800"],
  2: ["#7db2fa", "#1f66d6", "#ffffff"],
  3: ["#f592b3", "#c92a62", "#ffffff"],
};
/** For what only a wrong program has. */
const STRANGE_COLOURS = ["#a9adb6", "#5f6471", "#ffffff"];
const MARBLE_DURATIONS = { start: 1, strike: 900, roll: 800, wave: 1000, split: 1400 };
/** From these widths on, in CSS pixels, a cell has room for a digit, and for shading and sparks. */
const [DIGIT_CELL, ROOMY_CELL] = [12, 28];
const CENTRE_STAR = "M.5 .1 .61 .39 .9 .5 .61 .61 .5 .9 .39 .61 .1 .5 .39 .39z";

/** Whether the user's program has something else in that cell of the line. @type {(step: MarbleStep, index: number) => boolean} */
const differs = ({ line, printed }, index) => printed !== null && (line[index] ?? "0") !== (printed[index] ?? "0");

/** A marble that has just gone is a ring, with its digit still clear. @type {(look: Look, digit: string, isGone: boolean) => HTMLCanvasElement} */
function marbleSprite(look, digit, isGone) {
  const { cell, palette } = look;
  const context = layer({ ...look, width: cell, height: cell, left: 0, top: 0 });
  const [highlight, body, ink] = MARBLE_COLOURS[digit] ?? STRANGE_COLOURS;
  const shading = context.createRadialGradient(0.36, 0.26, 0, 0.42, 0.36, 0.32);
  shading.addColorStop(0, highlight);
  shading.addColorStop(1, body);
  const isSmall = cell < ROOMY_CELL;
  context.fillStyle = isGone ? palette.board : isSmall ? body : shading;
  circle(context, [0.5, 0.5], isSmall ? 0.43 : isGone ? 0.29 : 0.38).fill();
  if (isGone) Object.assign(context, { strokeStyle: body, lineWidth: Math.max(0.05, 1 / cell) }).stroke();
  context.fillStyle = isGone ? palette.ink : ink;
  if (cell >= DIGIT_CELL) write(context, look, digit, [0.5, 0.5], Math.max(SMALLEST_TEXT, isSmall ? Math.min(12, 0.62 * cell) : 0.4 * cell));
  return context.canvas;
}

/** A wall stands between any two cells that do not follow each other on the spiral. @type {(numbers: number[][]) => Path2D} */
function spiralWalls(numbers) {
  const walls = new Path2D();
  walls.rect(0, 0, numbers.length, numbers.length);
  numbers.forEach((cells, row) =>
    cells.forEach((number, column) => {
      for (const [down, right] of [[0, 1], [1, 0]]) {
        if (Math.abs(number - numbers[row + down]?.[column + right]) > 1) {
          walls.moveTo(column + right, row + down);
          walls.lineTo(column + 1, row + 1);
        }
      }
    }),
  );
  return walls;
}

/** The strike, from the centre to the far side of the cell at `end`. @type {(context: CanvasRenderingContext2D, centre: number, end: number[], share: number) => void} */
function drawStrike(context, centre, [x, y], share) {
  const tip = 0.4 + (Math.hypot(x - centre, y - centre) + 0.08) * share;
  context.save();
  context.translate(centre, centre);
  context.rotate(Math.atan2(y - centre, x - centre));
  context.stroke(new Path2D(`M.45 0H${tip}m-.14-.14 .14.14-.14.14`));
  context.restore();
}

/** They fly from the rim outward, and end in the corners of the cell. @type {(context: CanvasRenderingContext2D, points: number[][], share: number) => void} */
function drawSparks(context, points, share) {
  context.beginPath();
  for (const [x, y] of points) {
    for (const [right, down] of [[1, 1], [1, -1], [-1, 1], [-1, -1]]) {
      context.moveTo(x + right * (0.2 + 0.11 * share), y + down * (0.2 + 0.11 * share));
      context.lineTo(x + right * (0.2 + 0.19 * share), y + down * (0.2 + 0.19 * share));
    }
  }
  context.stroke();
}

/** @type {(game: MarbleGame, walls: Path2D, look: Look) => Painter} */
function marblePainter({ size, spiral, steps }, walls, look) {
  const { cell, palette, left, top, width, height } = look;
  const table = layer(look);
  drawGrid(table, look, size);
  const lineWidth = Math.max(0.05, Math.min(0.14, 1.2 / cell));
  Object.assign(table, { strokeStyle: palette.wall, fillStyle: palette.wall, lineWidth }).stroke(walls);
  table.translate((size - 1) / 2, (size - 1) / 2);
  table.fill(new Path2D(CENTRE_STAR));
  /** @type {Record<string, HTMLCanvasElement>[]} */
  const sprites = [{}, {}];

  /** The middle of a cell of the line, or a point between two. @type {(index: number) => number[]} */
  const point = (index) => {
    const [from, to] = [Math.floor(index), Math.ceil(index)].map((whole) => spiral[whole]);
    return [1, 0].map((axis) => 0.5 + from[axis] + (to[axis] - from[axis]) * (index % 1));
  };

  return (context, frame, progress) => {
    const { kind, line, printed, emptied } = steps[frame];
    /** @type {(digit: string | undefined, index: number, scale?: number, isGone?: boolean) => void} */
    const marble = (digit, index, scale = 1, isGone = false) => {
      if (!digit || digit === "0" || index > spiral.length - 1) return;
      const [x, y] = point(index);
      if (Math.abs(left + x * cell - width / 2) > width / 2 + cell || Math.abs(top + y * cell - height / 2) > height / 2 + cell) return;
      const sprite = (sprites[Number(isGone)][digit] ??= marbleSprite(look, digit, isGone));
      // At a wrong step, what both boards share is paler.
      if (printed !== null && progress === 1) context.globalAlpha = differs(steps[frame], index) ? 1 : 0.55;
      context.drawImage(sprite, x - scale / 2, y - scale / 2, scale, scale);
    };
    if (look.yours && printed !== null) {
      stamp(context, table);
      return [...printed].forEach((digit, index) => marble(digit, index));
    }

    const before = steps[Math.max(0, frame - 1)].line;
    const points = emptied.map(point);
    // The last part of each step is a rest, to read the caption in.
    const moved = ease(Math.min(1, progress / 0.7));
    Object.assign(context, { strokeStyle: palette.flash, lineWidth: Math.max(1.5 / cell, 0.05) });
    /** @type {(fillStyle: string, globalAlpha: number, side: number) => void} */
    const shade = (fillStyle, globalAlpha, side) => {
      Object.assign(context, { fillStyle, globalAlpha });
      for (const [x, y] of points) context.fillRect(x - side / 2, y - side / 2, side, side);
      context.globalAlpha = 1;
    };
    shade(palette.flash, 0.16, 1);
    stamp(context, table);
    // Both go under the marbles, whose digits are what scores.
    if (kind === "strike") drawStrike(context, size / 2, points[points.length - 1], Math.min(1, 2 * moved));
    else if (cell >= ROOMY_CELL) drawSparks(context, points, moved);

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
    // Among thousands of small marbles, a tint would be lost.
    if (cell < ROOMY_CELL) shade(palette.ink, 1, 1 + 2 / cell);
    for (const index of cell >= DIGIT_CELL ? emptied : []) marble(before[index], index, 1, true);
    context.globalAlpha = 1 - moved;
    for (const index of moved < 1 ? emptied : []) marble(before[index], index, kind === "wave" ? 1 + moved : 1);
  };
}

/** @type {(game: MarbleGame) => Scene} */
function marbleScene(game) {
  const { size, spiral, steps } = game;
  const numbers = Array.from({ length: size }, () => Array(size).fill(0));
  spiral.forEach(([row, column], index) => (numbers[row][column] = index + 1));
  const walls = spiralWalls(numbers);
  /** @type {(digit: string | undefined) => string} */
  const named = (digit = "0") => (digit === "0" ? say("empty") : digit in MARBLE_COLOURS ? say("colour", { digit }) : digit);
  /** The digit of a marble that this step took away. @type {(frame: number, index: number) => string | undefined} */
  const gone = (frame, index) => steps[frame - 1].line[index]?.replace("0", "");
  /** @type {(frame: number) => boolean} */
  const isWave = (frame) => steps[frame].kind === "wave";
  return {
    size,
    frames: steps.map((step) => ({ ...step, part: step.move, duration: MARBLE_DURATIONS[step.kind] })),
    hasHeat: false,
    focus: (frame) => spiral[steps[frame].emptied[0]],
    // Marbles move all over the board, so the view stays on what the user is reading.
    isFollowed: false,
    hidesNumbers: ({ cell }) => cell < DIGIT_CELL,
    differing: (frame) => (steps[frame].printed === null ? [] : spiral.filter((_, index) => differs(steps[frame], index))),
    describe([row, column], frame) {
      const [index, { line, printed, emptied }] = [numbers[row][column] - 1, steps[frame]];
      if (index < 0) return `${say("centre")}.`;
      const [number, lost] = [index + 1, emptied.includes(index) && gone(frame, index)];
      let holds = say("holds", { number, now: named(line[index]) });
      if (lost) holds = isWave(frame) ? say("exploded-here", { number, was: named(lost) }) : say("struck-here", { number, was: named(lost) });
      return differs(steps[frame], index) ? `${holds} ${say("yours-here", { yours: named(printed?.[index]) })}` : holds;
    },
    legend(frame, { palette, cell, yours }) {
      const { line, printed, emptied } = steps[frame];
      const [shown, lost] = yours && printed !== null ? [printed, []] : [line, emptied];
      const colours = Object.entries(MARBLE_COLOURS).filter(([digit]) => shown.includes(digit));
      const ring = { text: isWave(frame) ? say("exploded") : say("struck"), ...(cell < ROOMY_CELL ? { shape: SQUARE, fill: palette.ink } : { shape: DISC, stroke: palette.faint }) };
      return [
        ...colours.map(([digit, [, fill]]) => ({ text: named(digit), shape: DISC, fill })),
        { text: say("centre"), shape: CENTRE_STAR, fill: palette.wall },
        ...(lost.some((index) => gone(frame, index)) ? [ring] : []),
      ];
    },
    painter: (look) => marblePainter(game, walls, look),
  };
}

start((/** @type {MarbleGame} */ game) => {
  const { steps, finding } = game;
  const scene = marbleScene(game);
  const parts = steps.flatMap(({ move, chapter }, frame) =>
    move === steps[frame - 1]?.move ? [] : [{ number: move, label: chapter, frame, open: () => scene }],
  );
  const frame = steps.findIndex(({ printed }) => printed !== null);
  const part = parts.find(({ number }) => number === steps[frame]?.move);
  const wrong = part ? { part: part.number, step: frame, cell: scene.differing(frame)[0] ?? null } : null;
  return { noun: "move", parts, finding, wrong };
});
