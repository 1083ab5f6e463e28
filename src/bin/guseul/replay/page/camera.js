// Which part of the board the canvas shows.
/* global clamp */
/* exported WHOLE_BOARD, Lens */

/** @type {Camera} */
const WHOLE_BOARD = { zoom: 1, x: 0, y: 0 };
const LARGEST_CELL = 64;

/** A camera on a board of `size` cells, for a canvas of `width` by `height`. */
class Lens {
  /**
   * @param {Camera} camera
   * @param {number} size
   * @param {{width: number, height: number}} canvas
   */
  constructor(camera, size, { width, height }) {
    // Room for the wall, and for a ball that touches it.
    const rim = Math.max(5, Math.min(width, height) / (6 * size + 2));
    const fitted = Math.max(1, Math.min(width, height) - 2 * rim) / size;
    this.size = size;
    this.mostZoom = fitted < 0.7 * LARGEST_CELL ? LARGEST_CELL / fitted : 1;
    const zoom = clamp(camera.zoom, 1, this.mostZoom);
    const cell = fitted * zoom;
    /** @type {(middle: number, side: number) => number} */
    const onBoard = (middle, side) => {
      const half = Math.min(size / 2, (side / 2 - rim) / cell);
      return clamp(middle, half, size - half);
    };
    /** @type {Camera} */
    this.camera = { zoom, x: onBoard(camera.x, width), y: onBoard(camera.y, height) };
    /** @type {Layout} */
    this.layout = { width, height, cell, left: width / 2 - this.camera.x * cell, top: height / 2 - this.camera.y * cell };
  }

  /** The cell at a point of the canvas. @param {number[]} point @returns {Place | null} */
  cellAt([x, y]) {
    const { cell, left, top } = this.layout;
    const [row, column] = [y - top, x - left].map((offset) => Math.floor(offset / cell));
    return Math.min(row, column) >= 0 && Math.max(row, column) < this.size ? [row, column] : null;
  }

  /** @param {number} right @param {number} down @returns {Camera} */
  dragged(right, down) {
    const { zoom, x, y } = this.camera;
    return { zoom, x: x - right / this.layout.cell, y: y - down / this.layout.cell };
  }

  /** What is at that point of the canvas stays there. @param {number} factor @param {number[]} point @returns {Camera} */
  zoomed(factor, [x, y]) {
    const zoom = clamp(this.camera.zoom * factor, 1, this.mostZoom);
    const share = 1 - this.camera.zoom / zoom;
    return { ...this.dragged(share * (this.layout.width / 2 - x), share * (this.layout.height / 2 - y)), zoom };
  }

  /** @param {Place} place @param {number} zoom @returns {Camera} */
  centredOn([row, column], zoom = this.camera.zoom) {
    return { zoom, x: column + 0.5, y: row + 0.5 };
  }

  /** @param {Place} place */
  shows([row, column]) {
    const { width, height, cell, left, top } = this.layout;
    const [x, y] = [left + column * cell, top + row * cell];
    return x >= 0 && y >= 0 && x + cell <= width && y + cell <= height;
  }

  /** It moves only if it has to. @param {Place | null | undefined} place */
  following(place) {
    return place && !this.shows(place) ? this.centredOn(place) : this.camera;
  }
}
