// What the player and a game's scene know of each other. Only the type checker reads this.

/** A row and a column, counted from 0. */
type Place = [number, number];

type Palette = Record<"board" | "ink" | "faint" | "rule" | "wall" | "block" | "edge" | "accent" | "flash" | "heat" | "chosen", string>;

/** One step. */
interface Frame {
  /** The number of its move or case. */
  part: number;
  chapter: string;
  caption: string;
  score: number;
  /** Of the animation that leads to this frame, in milliseconds. */
  duration: number;
}

/** The point in the middle of the canvas, in cells. At a zoom of 1 the whole board shows. */
interface Camera {
  zoom: number;
  x: number;
  y: number;
}

/** Where the board lies on the canvas, in CSS pixels. */
interface Layout {
  width: number;
  height: number;
  cell: number;
  left: number;
  top: number;
}

/** Everything that a picture depends on, apart from time. */
interface Look extends Layout {
  /** Device pixels to a CSS pixel. */
  ratio: number;
  palette: Palette;
  heat: boolean;
  yours: boolean;
}

/** Draws on a context where one unit is one cell. */
type Painter = (context: CanvasRenderingContext2D, frame: number, progress: number) => void;

/** A line of the legend. `shape` is an SVG path in a unit square. */
interface Sign {
  text: string;
  shape: string;
  fill?: string;
  stroke?: string;
}

/** One board, and what happens on it. */
interface Scene {
  size: number;
  frames: Frame[];
  hasHeat: boolean;
  describe(place: Place, frame: number): string;
  /** Where the action is. */
  focus(frame: number, progress: number): Place | undefined;
  /** Whether the view keeps that in sight. */
  isFollowed: boolean;
  /** Whether the cells are too small for their numbers. */
  hidesNumbers(look: Look): boolean;
  /** The cells that the user's program got wrong. */
  differing(frame: number): Place[];
  legend(frame: number, look: Look): Sign[];
  painter(look: Look): Painter;
  /** Draws what the frame of a cell must not hide. */
  paintOnTop?(context: CanvasRenderingContext2D, look: Look, frame: number, progress: number): void;
}

/** A move or a case. It starts at `frame` of the scene that `open` gives. */
interface Part {
  number: number;
  label: string;
  frame: number;
  open(): Scene;
}

/** What a link can name. `step` is a frame of the part's scene, as on the screen. */
interface Address {
  part?: number;
  step?: number;
  cell: Place | null;
  camera?: Camera;
  yours?: boolean;
}

interface Replay {
  noun: "move" | "case";
  /** Numbered one after another. */
  parts: Part[];
  /** What the comparison with a trace found, and where. */
  finding: string | null;
  wrong: Address | null;
}

/** What outlives a reload. A link has only `yours` and the camera, which it rounds. */
interface Settings {
  camera: Camera;
  speed: string;
  theme: string;
  heat: boolean;
  yours: boolean;
}

/** All that the page shows follows from this. */
interface State extends Settings {
  scene: Scene;
  frame: number;
  /** How far the animation into `frame` has got, from 0 to 1. */
  progress: number;
  playing: boolean;
  cell: Place | null;
  /** Where a mouse is on the canvas. The cell under it is shown in place of `cell`. */
  pointer: [number, number] | null;
}
