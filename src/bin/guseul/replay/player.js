// The player: time, controls and captions. A game's scene does the drawing.
/* exported start, plural, ease, layer */
"use strict";

/**
 * @typedef {object} Frame
 * @property {string} chapter
 * @property {string} caption
 * @property {number} score
 * @property {number} duration of the animation that leads to this frame, in milliseconds
 *
 * @typedef {Record<"board" | "ink" | "faint" | "rule" | "wall" | "accent" | "flash" | "heat", string>} Palette
 *
 * @typedef {object} Look everything that a picture depends on, apart from time
 * @property {number} pixels the side of the canvas
 * @property {number} cell the side of a cell, in pixels
 * @property {Palette} palette
 * @property {boolean} overlay
 *
 * @typedef {(context: CanvasRenderingContext2D, frame: number, progress: number) => void} Painter
 *
 * @typedef {object} Scene
 * @property {number} size N
 * @property {Frame[]} frames
 * @property {string} legend
 * @property {boolean} hasOverlay
 * @property {(row: number, column: number, frame: number) => string} describe
 * @property {(frame: number) => number[] | undefined} focus where the action is, in cells: x and y
 * @property {(look: Look) => Painter} painter
 *
 * @typedef {{label: string, open: () => Scene}} Case
 */

/** The board has this many cells of margin on each side, where the wall is drawn. */
const MARGIN = 0.5;
const ZOOMED_CELL = 24;
/** Browsers refuse much larger canvases. */
const MOST_PIXELS = 4096;

/** @type {(count: number, noun: string) => string} */
const plural = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(progress: number) => number} */
const ease = (progress) => progress * progress * (3 - 2 * progress);

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

/** @type {(id: string, text: string) => void} */
function setText(id, text) {
  element(id, HTMLElement).textContent = text;
}

/**
 * A canvas of its own, for what need not be drawn anew in every picture.
 * @type {(pixels: number) => CanvasRenderingContext2D}
 */
function layer(pixels) {
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @returns {Palette} */
function readPalette() {
  // Only a real property resolves light-dark() to a colour.
  const probe = element("board", HTMLElement);
  /** @type {(name: string) => string} */
  const colour = (name) => {
    probe.style.color = `var(--${name})`;
    return getComputedStyle(probe).color;
  };
  const names = ["board", "ink", "faint", "rule", "wall", "accent", "flash", "heat"];
  return /** @type {Palette} */ (Object.fromEntries(names.map((name) => [name, colour(name)])));
}

class Player {
  /** @param {Case[]} cases */
  constructor(cases) {
    this.cases = cases;
    this.scene = cases[0].open();
    this.frame = 0;
    /** How far the animation into `frame` has got; past 1, the picture rests. */
    this.progress = 1;
    this.playing = false;
    this.lastTick = 0;
    this.isTicking = false;
    this.canvas = element("board", HTMLCanvasElement);
    this.context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.scrubber = element("scrubber", HTMLInputElement);
    this.speed = element("speed", HTMLSelectElement);
    this.choice = element("case", HTMLSelectElement);
    this.stillness = matchMedia("(prefers-reduced-motion: reduce)");
    /** @type {Painter} */
    this.paint = () => {};

    this.choice.append(...cases.map(({ label }) => new Option(label)));
    element("case-option", HTMLElement).hidden = cases.length < 2;
    setText("leap", this.scene.hasOverlay ? "case" : "move");
    this.listen();
    this.adopt(this.scene);
  }

  get last() {
    return this.scene.frames.length - 1;
  }

  /** @param {Scene} scene */
  adopt(scene) {
    this.scene = scene;
    this.frame = 0;
    this.scrubber.max = String(this.last);
    element("overlay-option", HTMLElement).hidden = !scene.hasOverlay;
    setText("legend", scene.legend);
    this.restyle();
    this.jump(0);
  }

  restyle() {
    const stage = element("stage", HTMLElement);
    const across = this.scene.size + 2 * MARGIN;
    const canZoom = stage.offsetWidth < 0.8 * ZOOMED_CELL * across;
    const isZoomed = canZoom && element("zoom", HTMLInputElement).checked;
    element("zoom-option", HTMLElement).hidden = !canZoom;
    stage.classList.toggle("zoomed", isZoomed);
    this.canvas.style.width = isZoomed ? `${ZOOMED_CELL * across}px` : "";
    this.follow([this.scene.size / 2, this.scene.size / 2]);
    this.follow(this.scene.focus(this.frame));

    const pixels = Math.min(MOST_PIXELS, Math.max(1, Math.round(this.canvas.clientWidth * devicePixelRatio)));
    this.canvas.width = this.canvas.height = pixels;
    const overlay = element("overlay", HTMLInputElement).checked;
    this.paint = this.scene.painter({ pixels, cell: pixels / across, palette: readPalette(), overlay });
    this.draw();
  }

  /** Scrolls a zoomed board to `focus`, unless that is well in view. @param {number[] | undefined} focus */
  follow(focus) {
    const stage = element("stage", HTMLElement);
    if (!focus || !stage.classList.contains("zoomed")) return;
    const [left, top] = focus.map((cells) => (cells + MARGIN) * ZOOMED_CELL - stage.clientWidth / 2);
    const distance = Math.max(Math.abs(left - stage.scrollLeft), Math.abs(top - stage.scrollTop));
    if (distance > 0.35 * stage.clientWidth) stage.scrollTo({ left, top });
  }

  draw() {
    this.context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    this.paint(this.context, this.frame, this.stillness.matches ? 1 : Math.min(1, this.progress));
  }

  tell() {
    const { chapter, caption, score } = this.scene.frames[this.frame];
    const gain = this.frame > 0 ? score - this.scene.frames[this.frame - 1].score : 0;
    setText("chapter", chapter);
    setText("caption", caption);
    setText("score", String(score));
    setText("gain", gain > 0 ? `+${gain}` : "");
    setText("position", `Step ${this.frame} of ${this.last}`);
    this.scrubber.value = String(this.frame);
    this.follow(this.scene.focus(this.frame));
    const play = element("play", HTMLElement);
    play.classList.toggle("playing", this.playing);
    play.ariaLabel = this.playing ? "Pause" : "Play";
    // A screen reader could not keep up with captions that play.
    element("caption", HTMLElement).ariaLive = this.playing ? "off" : "polite";
    for (const id of ["first", "back"]) element(id, HTMLElement).ariaDisabled = String(this.frame === 0);
    for (const id of ["forward", "last"]) element(id, HTMLElement).ariaDisabled = String(this.frame === this.last);
  }

  /** Pauses on a frame. Only a step forward is animated. @param {number} frame */
  jump(frame, animate = false) {
    const target = Math.max(0, Math.min(this.last, frame));
    this.progress = animate && target > this.frame ? 0 : 1;
    this.frame = target;
    this.playing = false;
    this.refresh();
  }

  togglePlay() {
    if (!this.playing && this.frame === this.last) this.jump(0);
    this.playing = !this.playing && this.last > 0;
    this.refresh();
  }

  refresh() {
    this.tell();
    this.draw();
    if (this.isTicking) return;
    this.isTicking = true;
    this.lastTick = performance.now();
    requestAnimationFrame(() => this.tick());
  }

  tick() {
    const now = performance.now();
    // A tab that was hidden goes on where it was.
    let time = Math.min(100, now - this.lastTick) * Number(this.speed.value);
    this.lastTick = now;
    const before = this.frame;
    while (time > 0) {
      const { duration } = this.scene.frames[this.frame];
      const needed = (1 - this.progress) * duration;
      this.progress = time >= needed ? 1 : this.progress + time / duration;
      time -= needed;
      if (time <= 0 || !this.playing || this.frame === this.last) break;
      this.frame += 1;
      this.progress = 0;
    }
    const hasEnded = this.playing && this.frame === this.last && this.progress === 1;
    if (hasEnded) this.playing = false;
    if (hasEnded || this.frame !== before) this.tell();
    this.draw();
    this.isTicking = this.playing || this.progress < 1;
    if (this.isTicking) requestAnimationFrame(() => this.tick());
  }

  /** To the next or the previous case or, in a game of moves, to where such a move ends. @param {number} way */
  leap(way) {
    if (this.scene.hasOverlay) return nudge(this.choice, way);
    const { frames } = this.scene;
    let frame = this.frame + way;
    while (frames[frame] && frames[frame].chapter === frames[frame + 1]?.chapter) frame += way;
    this.jump(frame);
  }

  listen() {
    /** @type {Record<string, () => void>} */
    const buttons = {
      first: () => this.jump(0),
      back: () => this.jump(this.frame - 1),
      play: () => this.togglePlay(),
      forward: () => this.jump(this.frame + 1, true),
      last: () => this.jump(this.last),
    };
    /** @type {Record<string, () => void>} */
    const keys = {
      Home: buttons.first,
      ArrowLeft: buttons.back,
      " ": buttons.play,
      ArrowRight: buttons.forward,
      End: buttons.last,
      "[": () => this.leap(-1),
      "]": () => this.leap(1),
      "-": () => nudge(this.speed, -1),
      "+": () => nudge(this.speed, 1),
      "=": () => nudge(this.speed, 1),
    };
    for (const [id, action] of Object.entries(buttons)) element(id, HTMLElement).onclick = action;
    document.onkeydown = (event) => {
      const pressesControl = event.key === " " && document.activeElement?.matches("button, select, [type=checkbox]");
      if (pressesControl || event.altKey || event.ctrlKey || event.metaKey || !Object.hasOwn(keys, event.key)) return;
      event.preventDefault();
      keys[event.key]();
    };
    this.scrubber.oninput = () => this.jump(Number(this.scrubber.value));
    this.choice.onchange = () => this.adopt(this.cases[this.choice.selectedIndex].open());

    const theme = element("theme", HTMLSelectElement);
    theme.onchange = () => {
      document.documentElement.style.colorScheme = theme.value;
      this.restyle();
    };
    element("zoom", HTMLElement).onchange = element("overlay", HTMLElement).onchange = () => this.restyle();
    matchMedia("(prefers-color-scheme: dark)").onchange = window.onresize = () => this.restyle();

    this.canvas.onpointermove = this.canvas.onpointerdown = (event) => {
      const { size } = this.scene;
      const cell = this.canvas.clientWidth / (size + 2 * MARGIN);
      const [row, column] = [event.offsetY, event.offsetX].map((offset) => Math.floor(offset / cell - MARGIN));
      const isInside = Math.min(row, column) >= 0 && Math.max(row, column) < size;
      const place = `Row ${row + 1}, column ${column + 1}`;
      setText("cell", isInside ? `${place}: ${this.scene.describe(row, column, this.frame)}` : "");
    };
  }
}

/** @type {(select: HTMLSelectElement, way: number) => void} */
function nudge(select, way) {
  if (!select.options[select.selectedIndex + way]) return;
  select.selectedIndex += way;
  select.dispatchEvent(new Event("change"));
}

/**
 * Unpacks the page's data, and plays the cases that `casesOf` makes of it.
 * @template Data
 * @param {(replay: Data) => Case[]} casesOf
 */
async function start(casesOf) {
  const packed = Uint8Array.from(atob(element("data", HTMLElement).textContent ?? ""), (byte) => byte.charCodeAt(0));
  const text = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  const { game, name, replay } = await new Response(text).json();
  document.title = `${name} · guseul ${game}`;
  setText("game", game);
  setText("name", name);
  new Player(casesOf(replay));
}
