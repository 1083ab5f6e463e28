// Shows the player's state. Nothing else writes to the page, so no part of it can go stale.
/* global SQUARE, layer, say */
/* exported View, element, setText */

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`the page has no ${id}`);
  return /** @type {T} */ (found);
}

/** A screen reader would repeat a text that is set again. @type {(id: string, text: string) => void} */
function setText(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** Unlike `disabled`, this lets a button keep the focus. @type {(id: string, isOff: boolean) => void} */
function dim(id, isOff) {
  element(id).ariaDisabled = String(isOff);
}

/** @returns {Palette} */
function readPalette() {
  // Only a real property resolves light-dark() to a colour.
  const probe = element("board");
  /** @type {(name: string) => string} */
  const colour = (name) => {
    probe.style.color = `var(--${name})`;
    return getComputedStyle(probe).color;
  };
  const names = ["board", "ink", "faint", "rule", "wall", "block", "edge", "accent", "flash", "heat", "chosen"];
  return /** @type {Palette} */ (Object.fromEntries(names.map((name) => [name, colour(name)])));
}

/**
 * Numbers the rows or the columns: as many as fit, and always the chosen one.
 * @type {(id: "rows" | "columns", size: number, layout: Layout, chosen: number | undefined) => void}
 */
function showRuler(id, size, { width, height, cell, left, top }, chosen) {
  const [start, length, room] = id === "rows" ? [top, height, 15] : [left, width, 6 + 7 * String(size).length];
  const stride = [1, 2, 5, 10, 20].find((stride) => stride * cell >= room) ?? 50;
  const labels = [];
  for (let index = 0; index < size; index++) {
    const middle = start + (index + 0.5) * cell;
    const isClear = chosen === undefined || Math.abs(index - chosen) * cell >= room;
    if (middle < 0 || middle > length || !(index === chosen || (isClear && (index + 1) % stride === 0))) continue;
    const label = Object.assign(document.createElement("span"), { textContent: index + 1, className: index === chosen ? "chosen" : "" });
    label.style[id === "rows" ? "top" : "left"] = `${middle}px`;
    labels.push(label);
  }
  element(id).replaceChildren(...labels);
}

/** @type {(signs: Sign[]) => void} */
function showLegend(signs) {
  const items = signs.map(({ text, shape, fill = "none", stroke = "none" }) => {
    const [picture, path] = ["svg", "path"].map((name) => document.createElementNS("http://www.w3.org/2000/svg", name));
    picture.setAttribute("viewBox", "0 0 1 1");
    for (const [name, value] of Object.entries({ d: shape, fill, stroke })) path.setAttribute(name, value);
    picture.append(path);
    const item = document.createElement("li");
    item.append(picture, text);
    return item;
  });
  element("legend").replaceChildren(...items);
}

/** `out` is how far outside its cell a frame stands, in CSS pixels. @type {(context: CanvasRenderingContext2D, look: Look, places: Place[], out: number) => void} */
function outlineCells(context, { cell }, places, out) {
  context.beginPath();
  for (const [row, column] of places) context.rect(column - out / cell, row - out / cell, 1 + (2 * out) / cell, 1 + (2 * out) / cell);
}

/** Differing cells are framed from inside, so that neighbours keep apart, and the chosen one from outside.
 * @type {(context: CanvasRenderingContext2D, look: Look, differing: Place[], chosen: Place | null) => void} */
function markCells(context, look, differing, chosen) {
  const { cell, palette } = look;
  /** @type {(colour: string, width: number) => void} */
  const stroke = (strokeStyle, width) => Object.assign(context, { strokeStyle, lineWidth: width / cell }).stroke();
  const width = Math.min(3, 1 + cell / 30);
  outlineCells(context, look, differing, cell < 10 ? 0 : -0.8 * width);
  stroke(palette.flash, width);
  outlineCells(context, look, chosen ? [chosen] : [], cell < 24 ? 2.5 : 1.5);
  stroke(palette.board, cell < 24 ? 5.5 : 4);
  stroke(palette.chosen, 3);
}

/** Does work again only when something that it depends on is new. */
class Memo {
  /** @type {unknown[]} */
  keys = [];

  /** @param {unknown[]} keys @param {() => void} work */
  when(keys, work) {
    if (keys.every((key, index) => key === this.keys[index])) return;
    this.keys = keys;
    work();
  }
}

class View {
  canvas = element("board", HTMLCanvasElement);
  darkness = matchMedia("(prefers-color-scheme: dark)");
  stillness = matchMedia("(prefers-reduced-motion: reduce)");
  palette = readPalette();
  memos = { palette: new Memo(), painter: new Memo(), legend: new Memo(), rulers: new Memo() };
  /** @type {Painter} */
  paint = () => {};

  /** @param {Replay} replay */
  constructor({ noun, parts, finding, wrong }) {
    element("parts").hidden = element("part-keys").hidden = parts.length < 2;
    element("move-option").hidden = noun !== "move";
    element("case").hidden = noun !== "case";
    if (noun === "case") element("case").append(...parts.map(({ label, number }) => new Option(label, String(number))));
    const [name, previous, next] =
      noun === "move" ? [say("move"), say("previous-move"), say("next-move")] : [say("case"), say("previous-case"), say("next-case")];
    Object.assign(element("previous"), { ariaLabel: previous, title: `${previous} ([)` });
    Object.assign(element("next"), { ariaLabel: next, title: `${next} (])` });
    setText("noun", name);
    setText("moves", parts[0].number === 0 ? say("of", { count: parts.length - 1 }) : "");
    setText("summary", finding ?? "");
    element("finding").hidden = finding === null;
    element("finding").classList.toggle("wrong", wrong !== null);
    element("finding-controls").hidden = wrong === null;
    element("yours-option").hidden = noun !== "move";
  }

  /** @param {Player} player */
  show(player) {
    const { state, lens, shownCell } = player;
    const { scene, frame, theme, heat, yours } = state;
    this.memos.palette.when([theme, this.darkness.matches], () => {
      document.documentElement.style.colorScheme = theme;
      this.palette = readPalette();
    });
    const look = { ...lens.layout, ratio: devicePixelRatio, palette: this.palette, heat, yours };
    const [differing, lookKeys] = [scene.differing(frame), [scene, ...Object.values(look)]];

    this.memos.painter.when(lookKeys, () => (this.paint = scene.painter(look)));
    const context = layer(look, this.canvas);
    const progress = this.stillness.matches ? 1 : state.progress;
    context.save();
    this.paint(context, frame, progress);
    context.restore();
    markCells(context, look, differing, shownCell);
    scene.paintOnTop?.(context, look, frame, progress);

    this.memos.rulers.when([...lookKeys, String(shownCell)], () => {
      showRuler("rows", scene.size, look, shownCell?.[0]);
      showRuler("columns", scene.size, look, shownCell?.[1]);
    });
    this.memos.legend.when([...lookKeys, frame], () => {
      const text = say("differing", { count: differing.length });
      const marks = differing.length > 0 ? [{ text, shape: SQUARE, stroke: look.palette.flash }] : [];
      showLegend([...marks, ...scene.legend(frame, look)]);
    });
    element("chapter").classList.toggle("wrong", differing.length > 0);
    this.showTexts(player, shownCell, look);
    this.showControls(player, lens);
  }

  /** @param {Player} player @param {Place | null} place @param {Look} look */
  showTexts({ state: { scene, frame, playing }, last }, place, look) {
    const { chapter, caption, score } = scene.frames[frame];
    const gain = frame > 0 ? score - scene.frames[frame - 1].score : 0;
    // A screen reader could not keep up with texts that play.
    element("caption").ariaLive = element("cell").ariaLive = playing ? "off" : "polite";
    setText("chapter", chapter);
    setText("caption", caption);
    setText("score", String(score));
    setText("gain", gain > 0 ? `+${gain}` : "");
    setText("steps", say("of", { count: last }));
    const contents = place && scene.describe(place, frame);
    const hint = scene.hidesNumbers(look) ? say("choose-or-zoom") : say("choose");
    setText("cell", place && contents ? say("cell", { row: place[0] + 1, column: place[1] + 1, contents }) : hint);
    element("cell").classList.toggle("hint", !place);
  }

  /** @param {Player} player @param {Lens} lens */
  showControls({ state, last, part, replay: { parts } }, { camera, mostZoom }) {
    const play = element("play", HTMLButtonElement);
    play.classList.toggle("playing", state.playing);
    Object.assign(play, { ariaLabel: state.playing ? say("pause") : say("play"), disabled: last === 0 });
    Object.assign(element("scrubber"), { max: last, value: state.frame, disabled: last === 0 });
    for (const id of ["first", "back"]) dim(id, state.frame === 0);
    for (const id of ["forward", "last"]) dim(id, state.frame === last);
    dim("previous", part === parts[0]);
    dim("next", part === parts.at(-1));
    dim("zoom-out", camera.zoom === 1);
    dim("zoom-in", camera.zoom === mostZoom);
    element("zoom").hidden = element("zoom-keys").hidden = mostZoom === 1;
    element("stage").classList.toggle("zoomed", camera.zoom > 1);
    element("heat-option").hidden = !state.scene.hasHeat;

    const values = { step: String(state.frame), move: String(part.number), case: String(part.number), speed: state.speed, theme: state.theme };
    for (const [id, value] of Object.entries(values)) {
      const field = /** @type {HTMLInputElement | HTMLSelectElement} */ (element(id));
      const isBeingTyped = field instanceof HTMLInputElement && field === document.activeElement;
      if (!isBeingTyped && field.value !== value) field.value = value;
      if (isBeingTyped) field.placeholder = value;
    }
    element("heat", HTMLInputElement).checked = state.heat;
    element("yours", HTMLInputElement).checked = state.yours;
  }
}
