
/** A parallel view that turns about the design's middle. At zoom 1 the design fits from every side. */
export class Camera {
  constructor() {
    this.reset(null);
  }

  /** Looks at a wall from its painted side, and at anything else from a corner. @param {Vec | null} wallNormal */
  reset(wallNormal) {
    const flat = Boolean(wallNormal), around = flat ? Math.atan2(wallNormal[0], wallNormal[2]) * 180 / Math.PI : 0;
    Object.assign(this, { azimuth: flat ? around : 36, elevation: flat ? 0 : 27, zoom: 1, panX: 0, panY: 0 });
  }

  /** @returns {{right: Vec, up: Vec, toward: Vec}} */
  axes() {
    const a = this.azimuth * Math.PI / 180, e = this.elevation * Math.PI / 180;
    const [sinA, cosA, sinE, cosE] = [Math.sin(a), Math.cos(a), Math.sin(e), Math.cos(e)];
    return { right: [cosA, 0, -sinA], up: [-sinA * sinE, cosE, -cosA * sinE], toward: [sinA * cosE, sinE, cosA * cosE] };
  }

  /** @param {Vec} extent @param {number} aspect the view's width over its height @returns {number[]} */
  matrix(extent, aspect) {
    const { right, up, toward } = this.axes(), radius = Math.hypot(...extent) / 2;
    // A long, low wall may fill the width, though it would not fit if it stood on end.
    const across = Math.hypot(extent[0], extent[2]) / 2, upward = Math.min(radius, extent[1] / 2 + 0.7 * across);
    const scale = this.zoom * Math.min(0.92 * aspect / across, 0.88 / upward);
    return [0, 1, 2].flatMap((i) => [right[i] * scale / aspect, up[i] * scale, -toward[i] / (1.01 * radius), 0])
      .concat([this.panX / aspect, this.panY, 0, 1]);
  }

  /** @param {number} around @param {number} over in degrees */
  turn(around, over) {
    this.azimuth = (this.azimuth + around) % 360;
    this.elevation = Math.min(Math.max(this.elevation + over, -90), 90);
  }

  /** Zooms about a point, given from the view's middle in half heights. @param {number} factor @param {number} x @param {number} y */
  zoomBy(factor, x = 0, y = 0) {
    const zoom = Math.min(Math.max(this.zoom * factor, 0.3), 2000);
    this.panX = x + (this.panX - x) * zoom / this.zoom;
    this.panY = y + (this.panY - y) * zoom / this.zoom;
    this.zoom = zoom;
  }
}

/**
 * Lets the mouse, fingers and keys move a camera.
 * @param {HTMLCanvasElement} canvas @param {Camera} camera
 * @param {{moved: () => void, picked: (x: number, y: number) => void, reset: () => void, hasOwnKeys?: boolean}} on
 */
export function steer(canvas, camera, on) {
  /** @type {Map<number, [number, number]>} */
  const pointers = new Map();
  let traveled = 0;
  /** @param {MouseEvent} event @returns {[number, number]} */
  const placeOf = (event) => [(2 * event.offsetX - canvas.clientWidth) / canvas.clientHeight, 1 - 2 * event.offsetY / canvas.clientHeight];

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    traveled = pointers.size === 1 && event.button === 0 ? 0 : Infinity;
  });
  canvas.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId), to = placeOf(event);
    if (!from) return;
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, to);
    traveled += Math.hypot(dx, dy) * canvas.clientHeight / 2;
    if (other || event.shiftKey || event.buttons > 1) {
      camera.panX += dx / pointers.size;
      camera.panY += dy / pointers.size;
    } else {
      camera.turn(-110 * dx, -110 * dy);
    }
    if (other) {
      const apart = (/** @type {[number, number]} */ p) => Math.max(Math.hypot(p[0] - other[0], p[1] - other[1]), 0.01);
      camera.zoomBy(apart(to) / apart(from), (to[0] + other[0]) / 2, (to[1] + other[1]) / 2);
    }
    on.moved();
  });
  canvas.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && traveled < 6) on.picked(event.offsetX / canvas.clientWidth, event.offsetY / canvas.clientHeight);
  });
  canvas.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    camera.zoomBy(Math.exp(-event.deltaY * (event.deltaMode ? 0.04 : event.ctrlKey ? 0.01 : 0.0015)), ...placeOf(event));
    on.moved();
  }, { passive: false });

  if (on.hasOwnKeys) return;
  document.addEventListener("keydown", (event) => {
    const inView = event.target === canvas || event.target === document.body;
    if (event.ctrlKey || event.metaKey || event.altKey || !(inView || event.target.closest("aside"))) return;
    const arrow = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
    if (arrow && event.target.type === "range" || event.key === "Enter" && !inView) return;
    if (arrow && event.shiftKey) Object.assign(camera, { panX: camera.panX + arrow[0] / 10, panY: camera.panY + arrow[1] / 10 });
    else if (arrow) camera.turn(-9 * arrow[0], -9 * arrow[1]);
    else if (event.key === "+" || event.key === "=") camera.zoomBy(1.25);
    else if (event.key === "-") camera.zoomBy(0.8);
    else if (event.key === "0") on.reset();
    else if (event.key === "Enter") on.picked(0.5, 0.5);
    else return;
    event.preventDefault();
    on.moved();
  });
}
