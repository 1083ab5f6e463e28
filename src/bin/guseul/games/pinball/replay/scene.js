// Draws pinball. The path comes step by step from the reference; nothing here knows how a ball turns.
/* global DISC, SMALLEST_TEXT, SQUARE, circle, clamp, drawGrid, layer, say, stamp, start, visibleCells, write */

/**
 * @typedef {object} PinballCase
 * @property {number} number
 * @property {number} size
 * @property {string} cells a letter for each: "a" is -1, "b" is 0, and so on
 * @property {string} scores for each empty cell in reading order, those of its shots up, right, down and left
 * @property {{place: Place, direction: number, printed: number}[]} wrong the shots that the user's program gets wrong
 * @property {number} best
 * @property {string} introduction
 * @property {Place | null} start
 * @property {string} path a letter for each step's heading, as a capital if the step scores
 * @property {Place[]} exits where each wormhole on the way lets the ball out
 *
 * @typedef {Frame & {from: number[], to: number[], exit: number[], isHit: boolean}} Stretch
 *   The ball's way from one thing that it meets to the next, in cells: x and y.
 *
 * @typedef {{size: number, best: number, cells: number[], shotsFrom: (at: number) => number[]}} Table
 */

/** @type {Record<string, {name: () => string, down: number, right: number}>} */
const HEADINGS = {
  u: { name: () => say("up"), down: -1, right: 0 },
  r: { name: () => say("right"), down: 0, right: 1 },
  d: { name: () => say("down"), down: 1, right: 0 },
  l: { name: () => say("left"), down: 0, right: -1 },
};
/** Each block's outline, which keeps clear of its neighbours, and the place of its number. */
const BLOCKS = [
  { shape: "M.06 .06V.94H.94z", label: [0.28, 0.7] },
  { shape: "M.06 .94V.06H.94z", label: [0.28, 0.3] },
  { shape: "M.06 .06H.94V.94z", label: [0.72, 0.3] },
  { shape: "M.94 .06V.94H.06z", label: [0.72, 0.7] },
  { shape: "M.06 .06H.94V.94H.06z", label: [0.5, 0.5] },
];
/** None is near the ball's red. */
const WORMHOLE_COLOURS = ["#7c3aed", "#0f766e", "#854d0e", "#4d7c0f", "#0369a1"];
const START_ARROW = "M2.4 0 1.4 -.7V.7z";
/** About the width of a digit, as a share of its height. */
const DIGIT_WIDTH = 0.68;
/** From this width on, in CSS pixels, a block has its number. */
const NUMBERED_CELL = 22;

/** @type {(stretch: Stretch, progress: number) => number[]} */
const ballAt = ({ from, to, exit }, progress) => (progress === 1 ? exit : from.map((start, axis) => start + (to[axis] - start) * progress));

/** In cells. On a large board the ball would be lost at its true size. @type {(look: Look) => number} */
const ballRadius = ({ cell }) => Math.max(0.15, 5 / cell);

/** @type {(row: number, column: number) => string} */
const placeName = (row, column) => say("place", { row: row + 1, column: column + 1 });

/** @type {(shown: PinballCase, cells: number[]) => Stretch[]} */
function stretchesOf({ number, size, introduction, start: origin, path, exits }, cells) {
  let [row, column] = origin ?? [0, 0];
  const chapter = say("chapter", { number });
  const first = [column + 0.5, row + 0.5];
  /** @type {Stretch[]} */
  const stretches = [{ part: number, chapter, caption: introduction, score: 0, duration: 1, from: first, to: first, exit: first, isHit: false }];
  const remainingExits = exits.values();
  for (let step = 0; step < path.length; step++) {
    const heading = HEADINGS[path[step].toLowerCase()];
    const leaving = HEADINGS[path[step + 1]?.toLowerCase()] ?? heading;
    [row, column] = [row + heading.down, column + heading.right];
    const isWall = Math.min(row, column) < 0 || Math.max(row, column) >= size;
    const cell = isWall ? 5 : cells[row * size + column];
    if (cell === 0 && step < path.length - 1) continue;

    const previous = stretches[stretches.length - 1];
    const isHit = path[step] < "a";
    const score = previous.score + Number(isHit);
    const isSentBack = leaving.down === -heading.down && leaving.right === -heading.right;
    // A flat side is met at the edge of its cell, a wormhole at its rim, and all else in the middle.
    const short = isSentBack ? 0.5 : cell > 5 ? 0.42 : 0;
    const to = [column + 0.5 - short * heading.right, row + 0.5 - short * heading.down];
    const [place, way] = [placeName(row, column), leaving.name()];
    let [caption, exit] = ["", to];
    if (isWall) {
      caption = say("wall-hit", { way });
    } else if (isHit) {
      caption = isSentBack ? say("flat-hit", { kind: cell, place, way }) : say("slope-hit", { kind: cell, place, way });
    } else if (cell > 5) {
      [row, column] = remainingExits.next().value ?? [row, column];
      exit = [column + 0.5 + short * heading.right, row + 0.5 + short * heading.down];
      const out = placeName(row, column);
      caption = say("through", { kind: cell, place, out });
    } else {
      caption = cell < 0 ? say("fallen", { place, score }) : say("returned", { place, way, score });
    }
    const from = previous.exit;
    const duration = 350 + (900 * Math.hypot(to[0] - from[0], to[1] - from[1])) / size;
    stretches.push({ part: number, chapter, caption, score, duration, from, to, exit, isHit });
  }
  return stretches;
}

/** How high the heat map's numbers are, in CSS pixels; 0 if they do not fit. @type {(table: Table, look: Look) => number} */
function heatTextSize({ best }, { cell }) {
  const fitting = Math.min(0.7 * cell, (cell - 6) / (DIGIT_WIDTH * String(best).length));
  return fitting < SMALLEST_TEXT ? 0 : Math.min(fitting, clamp(0.24 * cell, 12, 20));
}

/** @type {(table: Table, score: number, look: Look) => string} */
function heatColour({ best }, score, { palette }) {
  const [cold, hot] = [palette.board, palette.heat].map((colour) => (colour.match(/\d+/g) ?? []).map(Number));
  const share = best > 0 ? (score / best) ** 1.5 : 0;
  return `rgb(${cold.map((value, channel) => Math.round(value + (hot[channel] - value) * share))})`;
}

/** What lies under the ball's path, and the numbers that lie over it. @type {(table: Table, look: Look) => CanvasRenderingContext2D[]} */
function tableLayers(table, look) {
  const { size, cells } = table;
  const { cell, palette } = look;
  const [under, over] = [layer(look), layer(look)];
  const visible = [...visibleCells(size, look)].map(([y, x]) => ({ x, y, at: y * size + x }));

  const pixels = heatTextSize(table, look);
  over.fillStyle = palette.ink;
  for (const { x, y, at } of visible.filter(({ at }) => look.heat && cells[at] === 0)) {
    const score = Math.max(...table.shotsFrom(at));
    const colour = heatColour(table, score, look);
    Object.assign(under, { fillStyle: colour }).fillRect(x, y, 1, 1);
    // The path runs through the middle, so a number keeps to the corner if there is room.
    const [width, height] = [(DIGIT_WIDTH * String(score).length * pixels + 8) / cell, (pixels + 6) / cell];
    write(over, look, score, cell >= 40 ? [x + Math.min(0.5, width / 2), y + height / 2] : [x + 0.5, y + 0.5], pixels, colour);
  }
  drawGrid(under, look, size);

  const shapes = BLOCKS.map(({ shape }) => new Path2D(shape));
  for (const { x, y, at } of visible.filter(({ at }) => cells[at] !== 0)) {
    const kind = cells[at];
    under.save();
    under.translate(x, y);
    if (kind < 0) {
      Object.assign(under, { fillStyle: "#000", strokeStyle: palette.faint, lineWidth: Math.max(0.06, 1 / cell) });
      circle(under, [0.5, 0.5], 0.36).fill();
      under.stroke();
    } else if (kind <= 5) {
      Object.assign(under, { fillStyle: cell >= 5 && cell < 10 ? palette.edge : palette.block, strokeStyle: palette.edge, lineWidth: 1.2 / cell });
      under.fill(shapes[kind - 1]);
      if (cell >= 10) under.stroke(shapes[kind - 1]);
      const [right, down] = BLOCKS[kind - 1].label;
      over.fillStyle = palette.ink;
      if (cell >= NUMBERED_CELL) write(over, look, kind, [x + right, y + down], clamp(0.24 * cell, SMALLEST_TEXT, 20));
    } else {
      under.fillStyle = WORMHOLE_COLOURS[kind - 6];
      circle(under, [0.5, 0.5], cell < 10 ? 0.6 : 0.42).fill();
      over.fillStyle = "#fff";
      if (cell >= 17) write(over, look, kind, [x + 0.5, y + 0.5], Math.max(SMALLEST_TEXT, 0.38 * cell));
    }
    under.restore();
  }
  Object.assign(under, { strokeStyle: palette.wall, lineWidth: 3 / cell });
  under.strokeRect(-1.5 / cell, -1.5 / cell, size + 3 / cell, size + 3 / cell);
  return [under, over];
}

/** @type {(table: Table, stretches: Stretch[], look: Look) => Painter} */
function ballPainter(table, stretches, look) {
  const { cell, palette } = look;
  const [under, over] = tableLayers(table, look);
  const pen = { strokeStyle: palette.accent, lineWidth: clamp(0.06 * cell, Math.min(2, 0.6 * cell), 5) / cell };
  // A shot can have 20,000 stretches, so those behind the ball are drawn once and kept.
  let [trail, drawn] = [layer(look), 0];
  /** @type {(context: CanvasRenderingContext2D, from: number[], to: number[]) => void} */
  const segment = (context, from, to) => {
    context.moveTo(from[0], from[1]);
    context.lineTo(to[0], to[1]);
  };
  return (context, frame, progress) => {
    stamp(context, under);
    if (stretches.length === 1) return stamp(context, over);
    if (drawn > frame) [trail, drawn] = [layer(look, trail.canvas), 0];
    trail.beginPath();
    for (; drawn < frame; drawn++) segment(trail, stretches[drawn].from, stretches[drawn].to);
    Object.assign(trail, pen).stroke();
    stamp(context, trail);

    const { from, to, isHit } = stretches[frame];
    const ball = ballAt(stretches[frame], progress);
    context.beginPath();
    segment(context, from, progress === 1 ? to : ball);
    Object.assign(context, pen).stroke();
    stamp(context, over);

    const radius = ballRadius(look);
    const [origin, aim] = [stretches[1].from, stretches[1].to];
    circle(context, origin, 1.5 * radius).stroke();
    context.save();
    context.translate(origin[0], origin[1]);
    context.rotate(Math.atan2(aim[1] - origin[1], aim[0] - origin[0]));
    context.scale(radius, radius);
    context.fillStyle = palette.accent;
    context.fill(new Path2D(START_ARROW));
    context.restore();

    Object.assign(context, { fillStyle: palette.flash, globalAlpha: 0.25 });
    if (isHit && progress === 1) circle(context, to, 2 * radius).fill();
  };
}

/** Its dark outline tells it from a small wormhole, in any colour. @type {(context: CanvasRenderingContext2D, look: Look, centre: number[]) => void} */
function drawBall(context, look, centre) {
  Object.assign(context, { fillStyle: look.palette.flash, strokeStyle: look.palette.ink, lineWidth: 2 / look.cell });
  circle(context, centre, ballRadius(look) + 0.5 / look.cell).fill();
  context.stroke();
}

/** @type {(table: Table, look: Look) => Sign[]} */
function pinballLegend(table, look) {
  const { palette } = look;
  const { cells, best } = table;
  const wormhole = cells.find((kind) => kind > 5) ?? 0;
  const heat = say("heat-sign", { best });
  /** @type {[boolean, Sign][]} */
  const signs = [
    [cells.includes(0), { text: say("ball"), shape: DISC, fill: palette.flash, stroke: palette.ink }],
    [cells.includes(0), { text: say("start"), shape: DISC, stroke: palette.accent }],
    [cells.some((kind) => kind > 0 && kind <= 5), { text: say("block"), shape: BLOCKS[0].shape, fill: palette.block, stroke: palette.edge }],
    [wormhole > 0, { text: say("wormhole"), shape: DISC, fill: WORMHOLE_COLOURS[wormhole - 6] }],
    [cells.includes(-1), { text: say("black-hole"), shape: DISC, fill: "#000", stroke: palette.faint }],
    [look.heat && cells.includes(0), { text: heat, shape: SQUARE, fill: palette.heat }],
  ];
  return signs.filter(([isShown]) => isShown).map(([, sign]) => sign);
}

/** @type {(shown: PinballCase) => Scene} */
function pinballScene(shown) {
  const { size, best, wrong } = shown;
  const scores = shown.scores.split(" ").map(Number);
  const cells = [...shown.cells].map((letter) => letter.charCodeAt(0) - "b".charCodeAt(0));
  let empties = 0;
  const firstShots = cells.map((kind) => (kind === 0 ? 4 * empties++ : 0));
  /** @type {Table} */
  const table = { size, best, cells, shotsFrom: (at) => scores.slice(firstShots[at], firstShots[at] + 4) };
  const stretches = stretchesOf(shown, cells);
  const differing = [...new Map(wrong.map(({ place }) => [String(place), place])).values()];
  return {
    size,
    frames: stretches,
    hasHeat: empties > 0,
    focus: (frame, progress) => /** @type {Place} */ ([1, 0].map((axis) => clamp(Math.floor(ballAt(stretches[frame], progress)[axis]), 0, size - 1))),
    isFollowed: true,
    hidesNumbers: (look) => look.cell < NUMBERED_CELL || (look.heat && heatTextSize(table, look) === 0),
    differing: () => differing,
    describe(place) {
      const at = place[0] * size + place[1];
      const kind = cells[at];
      if (kind < 0) return `${say("black-hole")}.`;
      if (kind > 0) return kind > 5 ? say("wormhole-number", { kind }) : say("block-number", { kind });
      const here = wrong.filter((shot) => String(shot.place) === String(place));
      const shots = Object.values(HEADINGS).map(({ name }, index) => {
        const yours = here.find(({ direction }) => direction === index);
        const shot = `${name()}\u00a0${table.shotsFrom(at)[index]}`;
        return yours ? say("shot-differs", { shot, printed: yours.printed }) : shot;
      });
      const listed = shots.join(", ");
      return say("shots", { shots: listed });
    },
    legend: (_, look) => pinballLegend(table, look),
    painter: (look) => ballPainter(table, stretches, look),
    paintOnTop(context, look, frame, progress) {
      if (stretches.length > 1) drawBall(context, look, ballAt(stretches[frame], progress));
    },
  };
}

start((/** @type {{cases: PinballCase[], finding: string | null, wrongCase: number | null}} */ { cases, finding, wrongCase }) => {
  const parts = cases.map((shown) => ({
    number: shown.number,
    label: say("case-and-best", { number: shown.number, best: shown.best }),
    frame: 0,
    open: () => pinballScene(shown),
  }));
  // At its last step, the whole of the wrong shot is in the picture.
  const shown = cases.find(({ number }) => number === wrongCase);
  const wrong = shown ? { part: shown.number, step: Infinity, cell: shown.start } : null;
  return { noun: "case", parts, finding, wrong };
});
