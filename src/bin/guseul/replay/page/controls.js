// From clicks, keys and touches to changes of the player's state.
/* global element, readAddress */
/* exported listen */

/** A press that moves less than this is a tap, in CSS pixels. */
const TAP_SLACK = 6;

/** @param {Player} player */
function listen(player) {
  /** @type {Record<string, () => void>} */
  const buttons = {
    first: () => player.jump(0),
    back: () => player.jump(player.state.frame - 1),
    play: () => player.togglePlay(),
    forward: () => player.jump(player.state.frame + 1, true),
    last: () => player.jump(player.last),
    previous: () => player.leap(-1),
    next: () => player.leap(1),
    "zoom-in": () => player.zoom(2),
    "zoom-out": () => player.zoom(0.5),
    "to-wrong": () => player.goToWrong(),
  };
  for (const [id, action] of Object.entries(buttons)) element(id).onclick = action;
  listenToFields(player);
  listenToKeys(player, buttons);
  listenToBoard(player);

  const refresh = () => player.update({});
  player.view.darkness.onchange = window.onresize = refresh;
  new ResizeObserver(refresh).observe(player.view.canvas);
  window.onhashchange = () => {
    const address = readAddress(player.replay.noun);
    if (address) player.update({ ...player.locate(address), camera: address.camera, yours: address.yours });
  };
}

/** @param {Player} player */
function listenToFields(player) {
  const [scrubber, move, step, heat, yours] = ["scrubber", "move", "step", "heat", "yours"].map((id) => element(id, HTMLInputElement));
  const [menu, speed, theme] = ["case", "speed", "theme"].map((id) => element(id, HTMLSelectElement));
  scrubber.oninput = () => player.jump(Number(scrubber.value));
  menu.onchange = () => player.goToPart(Number(menu.value));
  speed.onchange = () => player.update({ speed: speed.value });
  theme.onchange = () => player.update({ theme: theme.value });
  heat.onchange = () => player.update({ heat: heat.checked });
  yours.onchange = () => {
    const isWanted = yours.checked;
    if (isWanted && player.state.scene.differing(player.state.frame).length === 0) player.goToWrong();
    player.update({ yours: isWanted });
  };
  listenToNumber(player, move, (number) => player.goToPart(number));
  listenToNumber(player, step, (number) => player.jump(number));
}

/** @param {Player} player @param {HTMLInputElement} field @param {(number: number) => void} goTo */
function listenToNumber(player, field, goTo) {
  // A click or a tap can undo a selection, so the old number goes, and shows as the placeholder.
  field.onfocus = field.onclick = () => {
    player.update({ playing: false });
    field.value = "";
  };
  // A phone's number pad may have no Enter key, so the board follows each digit.
  field.oninput = () => {
    const digits = field.value.normalize("NFKC").replace(/[,\s]/g, "");
    if (/^\d+$/.test(digits)) goTo(Number(digits));
  };
  field.onkeydown = (event) => {
    if (event.key === "Enter" || event.key === "Escape") field.blur();
  };
  field.onblur = () => player.update({});
}

/** @param {Player} player @param {Record<string, () => void>} buttons */
function listenToKeys(player, buttons) {
  /** @type {(way: number) => void} */
  const changeSpeed = (way) => {
    const { options, selectedIndex } = element("speed", HTMLSelectElement);
    player.update({ speed: options[selectedIndex + way]?.value ?? player.state.speed });
  };
  /** @type {Record<string, () => void>} */
  const keys = {
    Home: buttons.first,
    ArrowLeft: buttons.back,
    " ": buttons.play,
    ArrowRight: buttons.forward,
    End: buttons.last,
    "[": buttons.previous,
    "]": buttons.next,
    "-": () => changeSpeed(-1),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    KeyZ: buttons["zoom-in"],
    KeyX: buttons["zoom-out"],
    "Shift ArrowUp": () => player.moveCell(-1, 0),
    "Shift ArrowDown": () => player.moveCell(1, 0),
    "Shift ArrowLeft": () => player.moveCell(0, -1),
    "Shift ArrowRight": () => player.moveCell(0, 1),
    Escape: () => player.update({ cell: null, pointer: null }),
  };

  // Space presses a control that was reached with Tab. After a click, it plays.
  let isTabbing = false;
  document.addEventListener("pointerdown", () => (isTabbing = false));
  document.onkeydown = (event) => {
    isTabbing ||= event.key === "Tab";
    const { target, key } = event;
    // With Korean input on, only the code tells which letter's key it is.
    const letter = /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : event.code;
    const name = [event.shiftKey ? `Shift ${key}` : "", key, letter].find((name) => Object.hasOwn(keys, name));
    if (!name || event.altKey || event.ctrlKey || event.metaKey || !(target instanceof HTMLElement)) return;
    if (key === " " ? isTabbing && target.matches("button, select, [type=checkbox]") : target.matches("#move, #step")) return;
    event.preventDefault();
    if (key === " " && !isTabbing) target.blur();
    keys[name]();
  };
}

/** A tap chooses a cell or clears it, a drag moves the board, and a pinch zooms it. @param {Player} player */
function listenToBoard(player) {
  const { canvas } = player.view;
  /** @type {(event: MouseEvent) => [number, number]} */
  const pointOf = ({ clientX, clientY }) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  /** Where each finger, or a pressed mouse, is. @type {Map<number, number[]>} */
  const presses = new Map();
  let isTap = false;

  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    presses.set(event.pointerId, pointOf(event));
    isTap = presses.size === 1;
  };
  canvas.onpointermove = (event) => {
    const [from, to] = [presses.get(event.pointerId), pointOf(event)];
    if (!from) return player.update({ pointer: to });
    /** @type {(one: number[], other: number[]) => number} */
    const between = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
    isTap &&= between(from, to) < TAP_SLACK;
    if (isTap) return;
    presses.set(event.pointerId, to);
    const other = [...presses.values()].find((point) => point !== to);
    const camera = other
      ? player.lens.zoomed(Math.max(1, between(to, other)) / Math.max(1, between(from, other)), other)
      : player.lens.dragged(to[0] - from[0], to[1] - from[1]);
    player.update({ camera, pointer: null });
  };
  canvas.onpointerup = (event) => {
    if (!presses.delete(event.pointerId) || !isTap) return;
    const cell = player.lens.cellAt(pointOf(event));
    player.update({ cell: String(cell) === String(player.state.cell) ? null : cell });
  };
  canvas.onpointercancel = (event) => void presses.delete(event.pointerId);
  canvas.onpointerleave = () => player.update({ pointer: null });
  canvas.ondblclick = (event) => player.update({ camera: player.lens.zoomed(2, pointOf(event)) });

  /** A pinch on a touchpad comes as the wheel with Ctrl. @param {WheelEvent} event */
  const onWheel = (event) => {
    const { lens } = player;
    if ((event.ctrlKey ? lens.mostZoom : lens.camera.zoom) === 1) return;
    event.preventDefault();
    const factor = Math.exp(-Math.sign(event.deltaY) * Math.min(0.3, Math.abs(event.deltaY) / 100));
    player.update({ camera: event.ctrlKey ? lens.zoomed(factor, pointOf(event)) : lens.dragged(-event.deltaX, -event.deltaY) });
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
