// The page's one state, and each way in which it can change.
/* global Lens, TEXTS, View, WHOLE_BOARD, clamp, element, listen, readAddress, remember, setText */
/* exported start */

/** A wrong step opens with cells at least this wide, in CSS pixels, so that they have digits. */
const READABLE_CELL = 15;

class Player {
  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.view = new View(replay);
    /** When the last picture was made, if another is on its way. @type {number | null} */
    this.lastTick = null;
    const address = readAddress(replay.noun);
    /** @type {Settings} */
    const settings = { camera: address?.camera ?? WHOLE_BOARD, speed: "1", theme: "light dark", heat: true, yours: address?.yours ?? false, ...history.state };
    const opening = address ?? replay.wrong ?? { cell: null };
    /** @type {State} */
    this.state = { ...settings, ...this.locate(opening), pointer: null };
    if (replay.wrong && !address) this.goToWrong();
    else this.update({});
  }

  get last() {
    return this.state.scene.frames.length - 1;
  }

  get part() {
    return this.nearestPart(this.state.scene.frames[this.state.frame].part);
  }

  get lens() {
    return new Lens(this.state.camera, this.state.scene.size, this.view.canvas.getBoundingClientRect());
  }

  /** The chosen cell, if this board has it. */
  get chosenCell() {
    const { cell, scene } = this.state;
    return cell && Math.max(...cell) < scene.size ? cell : null;
  }

  get shownCell() {
    return (this.state.pointer && this.lens.cellAt(this.state.pointer)) ?? this.chosenCell;
  }

  /** @param {number} number */
  nearestPart(number) {
    const { parts } = this.replay;
    return parts[clamp(number - parts[0].number, 0, parts.length - 1)];
  }

  /** A step of another move than the one that is named is ignored. @param {Address} address */
  locate({ part: number, step, cell }) {
    const part = this.nearestPart(number ?? 0);
    const scene = part.open();
    const frame = clamp(step ?? part.frame, 0, scene.frames.length - 1);
    const isInPart = number === undefined || scene.frames[frame].part === part.number;
    return { scene, frame: isInPart ? frame : part.frame, cell, progress: 1, playing: false };
  }

  /** @param {Partial<State>} changes */
  update(changes) {
    const before = this.state;
    const state = (this.state = { ...before, ...changes });
    if (!changes.camera && state.scene.size !== before.scene.size) state.camera = WHOLE_BOARD;
    const hasMoved = state.scene !== before.scene || state.frame !== before.frame || state.progress !== before.progress;
    const watched = state.scene.focus(state.frame, this.view.stillness.matches ? 1 : state.progress);
    if (!changes.camera && hasMoved && state.scene.isFollowed) state.camera = this.lens.following(watched);
    // Only the wrong step has a board of the user's.
    state.yours &&= state.scene.differing(state.frame).length > 0;
    this.view.show(this);

    const { part } = this;
    const { speed, theme, heat, yours } = state;
    const address = { part: part.number, step: state.frame, cell: this.chosenCell };
    remember(this.replay.noun, address, { camera: this.lens.camera, speed, theme, heat, yours });
    if (this.lastTick !== null || !(state.playing || state.progress < 1)) return;
    this.lastTick = performance.now();
    requestAnimationFrame(() => this.tick());
  }

  tick() {
    const { scene, speed, playing } = this.state;
    let { frame, progress } = this.state;
    // A tab that was hidden goes on where it was.
    const now = performance.now();
    let time = Math.min(100, now - (this.lastTick ?? now)) * Number(speed);
    for (;;) {
      const { duration } = scene.frames[frame];
      const needed = (1 - progress) * duration;
      progress = time >= needed ? 1 : progress + time / duration;
      time -= needed;
      if (time <= 0 || !playing || frame === this.last) break;
      [frame, progress] = [frame + 1, 0];
    }
    this.update({ frame, progress, playing: playing && (frame < this.last || progress < 1) });
    this.lastTick = this.state.playing || progress < 1 ? now : null;
    if (this.lastTick !== null) requestAnimationFrame(() => this.tick());
  }

  /** Pauses on a frame. Only a step forward is animated. @param {number} wanted */
  jump(wanted, animate = false) {
    const frame = clamp(wanted, 0, this.last);
    this.update({ frame, progress: animate && frame > this.state.frame ? 0 : 1, playing: false });
  }

  togglePlay() {
    const { playing, frame } = this.state;
    const rewound = !playing && frame === this.last ? { frame: 0, progress: 1 } : {};
    this.update({ ...rewound, playing: !playing && this.last > 0 });
  }

  /** @param {number} part */
  goToPart(part) {
    this.update(this.locate({ part, cell: this.state.cell }));
  }

  /** To the next or the previous move or case, if there is one. @param {number} way */
  leap(way) {
    if (this.nearestPart(this.part.number + way) !== this.part) this.goToPart(this.part.number + way);
  }

  goToWrong() {
    if (!this.replay.wrong) return;
    const place = this.locate(this.replay.wrong);
    const lens = new Lens(WHOLE_BOARD, place.scene.size, this.view.canvas.getBoundingClientRect());
    const zoom = lens.layout.cell < READABLE_CELL ? (1.6 * READABLE_CELL) / lens.layout.cell : 1;
    this.update({ ...place, camera: lens.centredOn(place.cell ?? [0, 0], zoom) });
  }

  /** The first press chooses a cell in view. @param {number} down @param {number} right */
  moveCell(down, right) {
    const { lens, shownCell } = this;
    const [row, column] = shownCell ? [shownCell[0] + down, shownCell[1] + right] : [lens.camera.y, lens.camera.x].map(Math.floor);
    /** @type {Place} */
    const cell = [clamp(row, 0, lens.size - 1), clamp(column, 0, lens.size - 1)];
    this.update({ cell, pointer: null, camera: lens.following(cell) });
  }

  /** On the chosen cell, or else on the action, if that is in view. @param {number} factor */
  zoom(factor) {
    const { lens, state } = this;
    const place = [this.shownCell, state.scene.focus(state.frame, state.progress)].find((place) => place && lens.shows(place));
    const zoom = clamp(lens.camera.zoom * factor, 1, lens.mostZoom);
    const cell = state.pointer ? this.shownCell : state.cell;
    this.update({ camera: place ? lens.centredOn(place, zoom) : { ...lens.camera, zoom }, cell, pointer: null });
  }
}

/**
 * Unpacks the page's data, and plays what `replayOf` makes of it.
 * @template Data
 * @param {(data: Data) => Replay} replayOf
 */
async function start(replayOf) {
  const packed = Uint8Array.from(atob(element("data").textContent ?? ""), (byte) => byte.charCodeAt(0));
  const text = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  const { texts, game, name, replay } = await new Response(text).json();
  Object.assign(TEXTS, texts);
  document.title = `${name} · guseul ${game}`;
  setText("game", game);
  setText("name", name);
  element("name").title = name;
  listen(new Player(replayOf(replay)));
}
