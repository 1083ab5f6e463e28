// Draws pinball. The path comes step by step from the reference; nothing here knows how a ball turns.
/* global MARGIN, layer, plural, start */

/**
 * @typedef {object} PinballCase
 * @property {number} number
 * @property {number} size
 * @property {string} cells a letter for each: "a" is -1, "b" is 0, and so on
 * @property {number[]} heat the best score from each empty cell, in reading order
 * @property {number} best
 * @property {string} introduction
 * @property {[number, number] | null} start
 * @property {string} path a letter for each step's heading, as a capital if the step scores
 * @property {[number, number][]} exits where each wormhole on the way lets the ball out
 *
 * @typedef {Frame & {from: number[], to: number[], exit: number[], isHit: boolean}} Stretch
 *   The ball's way from one thing that it meets to the next, in cells: x and y.
 */

/** @type {Record<string, {name: string, wall: string, down: number, right: number}>} */
const HEADINGS = {
  u: { name: "up", wall: "top", down: -1, right: 0 },
  r: { name: "right", wall: "right", down: 0, right: 1 },
  d: { name: "down", wall: "bottom", down: 1, right: 0 },
  l: { name: "left", wall: "left", down: 0, right: -1 },
};
const BLOCK_SHAPES = ["M0 0V1H1z", "M0 1V0H1z", "M0 0H1V1z", "M1 0V1H0z", "M0 0H1V1H0z"];
const WORMHOLE_COLOURS = ["#8b5cf6", "#0d9488", "#db2777", "#5b8c0a", "#0284c7"];

/** @type {(shown: PinballCase, cells: number[]) => Stretch[]} */
function stretchesOf({ number, size, introduction, start: origin, path, exits }, cells) {
  let [row, column] = origin ?? [0, 0];
  const chapter = `Case ${number}`;
  const first = [column + 0.5, row + 0.5];
  /** @type {Stretch[]} */
  const stretches = [{ chapter, caption: introduction, score: 0, duration: 1, from: first, to: first, exit: first, isHit: false }];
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
    const place = `row ${row + 1}, column ${column + 1}`;
    let [caption, exit] = ["", to];
    if (isHit) {
      const obstacle = isWall ? `The ${heading.wall} wall` : `Block ${cell} at ${place}`;
      caption = `${obstacle} ${isSentBack ? "sends the ball back" : "turns the ball"} ${leaving.name}, scoring 1.`;
    } else if (cell > 5) {
      [row, column] = remainingExits.next().value ?? [row, column];
      exit = [column + 0.5 + short * heading.right, row + 0.5 + short * heading.down];
      caption = `Wormhole ${cell} at ${place} lets the ball out at row ${row + 1}, column ${column + 1}, for no score.`;
    } else {
      const ending = cell < 0 ? `falls into the black hole at ${place}` : `is back at its start, going ${heading.name}`;
      caption = `The ball ${ending}. The shot ends with ${plural(score, "point")}.`;
    }
    const from = previous.exit;
    const duration = 350 + (900 * Math.hypot(to[0] - from[0], to[1] - from[1])) / size;
    stretches.push({ chapter, caption, score, duration, from, to, exit, isHit });
  }
  return stretches;
}

/** A layer on which one unit is one cell. @type {(look: Look) => CanvasRenderingContext2D} */
function boardLayer({ pixels, cell }) {
  const context = layer(pixels);
  context.setTransform(cell, 0, 0, cell, MARGIN * cell, MARGIN * cell);
  return Object.assign(context, { lineCap: "round", lineJoin: "round" });
}

/** @type {(context: CanvasRenderingContext2D, centre: number[], radius: number) => CanvasRenderingContext2D} */
function circle(context, [x, y], radius) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  return context;
}

/** @type {(shown: PinballCase, cells: number[], heat: number[], look: Look) => HTMLCanvasElement} */
function pinballTable({ size, best }, cells, heat, look) {
  const { cell, palette, overlay } = look;
  const context = boardLayer(look);
  const shapes = BLOCK_SHAPES.map((shape) => new Path2D(shape));
  /** Text is set in pixels, since tiny fonts scale badly. @type {(text: number, x: number, y: number, height: number) => void} */
  const write = (text, x, y, height) => {
    context.scale(1 / cell, 1 / cell);
    Object.assign(context, { font: `600 ${height * cell}px system-ui, sans-serif`, textAlign: "center" });
    context.fillText(String(text), x * cell, (y + 0.36 * height) * cell);
  };
  cells.forEach((kind, at) => {
    context.save();
    context.translate(at % size, Math.floor(at / size));
    if (kind === 0 && overlay) {
      Object.assign(context, { fillStyle: palette.heat, globalAlpha: best > 0 ? 0.75 * (heat[at] / best) ** 1.5 : 0 });
      context.fillRect(0, 0, 1, 1);
      Object.assign(context, { fillStyle: palette.ink, globalAlpha: 0.7 });
      if (cell >= 22) write(heat[at], 0.24, 0.22, Math.min(0.7 / String(heat[at]).length, Math.max(0.2, 9 / cell)));
    } else if (kind >= 1 && kind <= 5) {
      context.fillStyle = palette.wall;
      context.fill(shapes[kind - 1]);
    } else if (kind > 5) {
      context.fillStyle = context.strokeStyle = WORMHOLE_COLOURS[kind - 6];
      circle(context, [0.5, 0.5], 0.33).fill();
      context.lineWidth = 0.04;
      circle(context, [0.5, 0.5], 0.42).stroke();
      context.fillStyle = "#fff";
      write(kind, 0.5, 0.5, 0.38);
    } else if (kind < 0) {
      Object.assign(context, { fillStyle: "#000", strokeStyle: palette.faint, lineWidth: 0.06 });
      circle(context, [0.5, 0.5], 0.36).fill();
      context.stroke();
    }
    context.restore();
  });
  context.beginPath();
  for (let line = 1; line < size && cell >= 12; line++) {
    context.rect(line, 0, 0, size);
    context.rect(0, line, size, 0);
  }
  Object.assign(context, { strokeStyle: palette.rule, lineWidth: 1 / cell, globalCompositeOperation: "destination-over" }).stroke();
  Object.assign(context, { strokeStyle: palette.wall, lineWidth: Math.max(0.12, 1.5 / cell), globalCompositeOperation: "source-over" });
  context.strokeRect(-0.06, -0.06, size + 0.12, size + 0.12);
  return context.canvas;
}

/** @type {(table: HTMLCanvasElement, stretches: Stretch[], look: Look) => Painter} */
function ballPainter(table, stretches, look) {
  const { cell, palette } = look;
  const pen = { strokeStyle: palette.accent, lineWidth: Math.max(0.07, 2 / cell), lineCap: "round" };
  // A shot can have 20,000 stretches, so those behind the ball are drawn once and kept.
  let [trail, drawn] = [boardLayer(look), 0];
  /** @type {(context: CanvasRenderingContext2D, from: number[], to: number[]) => void} */
  const segment = (context, from, to) => {
    context.moveTo(from[0], from[1]);
    context.lineTo(to[0], to[1]);
  };
  return (context, frame, progress) => {
    if (drawn > frame) [trail, drawn] = [boardLayer(look), 0];
    trail.beginPath();
    for (; drawn < frame; drawn++) segment(trail, stretches[drawn].from, stretches[drawn].to);
    Object.assign(trail, pen).stroke();
    context.drawImage(table, 0, 0);
    if (stretches.length === 1) return;
    context.drawImage(trail.canvas, 0, 0);

    context.save();
    context.setTransform(trail.getTransform());
    const { from, to, exit, isHit } = stretches[frame];
    const ball = from.map((start, axis) => start + (to[axis] - start) * progress);
    context.beginPath();
    segment(context, from, ball);
    Object.assign(context, pen).stroke();

    // On a large board the start and the ball would be lost at their true size.
    const radius = Math.max(0.2, 5 / cell);
    const [origin, aim] = [stretches[1].from, stretches[1].to];
    circle(context, origin, 1.5 * radius).stroke();
    context.save();
    context.translate(origin[0], origin[1]);
    context.rotate(Math.atan2(aim[1] - origin[1], aim[0] - origin[0]));
    context.scale(radius, radius);
    context.fillStyle = palette.accent;
    context.fill(new Path2D("M2.4 0 1.4 -.7V.7z"));
    context.restore();

    Object.assign(context, { fillStyle: palette.flash, globalAlpha: 0.25 });
    if (isHit && progress === 1) circle(context, to, 2 * radius).fill();
    Object.assign(context, { strokeStyle: palette.board, lineWidth: radius / 4, globalAlpha: 1 });
    circle(context, progress === 1 ? exit : ball, radius).fill();
    context.stroke();
    context.restore();
  };
}

/** @type {(shown: PinballCase) => Scene} */
function pinballScene(shown) {
  const cells = [...shown.cells].map((letter) => letter.charCodeAt(0) - "b".charCodeAt(0));
  const scores = shown.heat.values();
  const heat = cells.map((kind) => (kind === 0 ? (scores.next().value ?? 0) : 0));
  const stretches = stretchesOf(shown, cells);
  return {
    size: shown.size,
    frames: stretches,
    legend: `The heat map shows the best score from each empty cell, deepest at ${shown.best}. Numbered discs are wormholes; black ones are black holes.`,
    hasOverlay: true,
    focus: (frame) => stretches[frame].exit,
    describe(row, column) {
      const at = row * shown.size + column;
      if (cells[at] === 0) return `the best shot from here scores ${heat[at]}.`;
      return cells[at] < 0 ? "a black hole." : `${cells[at] > 5 ? "wormhole" : "block"} ${cells[at]}.`;
    },
    painter: (look) => ballPainter(pinballTable(shown, cells, heat, look), stretches, look),
  };
}

start((/** @type {PinballCase[]} */ cases) =>
  cases.map((shown) => ({ label: `#${shown.number} (best ${shown.best})`, open: () => pinballScene(shown) })),
);
