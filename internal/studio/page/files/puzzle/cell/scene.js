// What is seen of the 120-cell: which cells, in which colors, from where, and the twist under way.
import { make } from "../../core/dom.js";
import { Painter } from "./painter.js";

/** @import {State, Twist} from "./state.js" */

const one = [1, 0, 0, 0];
const twistMilliseconds = 320;

/** @param {number[]} p @param {number[]} q */
const times = ([a, b, c, d], [w, x, y, z]) =>
  [a * w - b * x - c * y - d * z, a * x + b * w + c * z - d * y, a * y - b * z + c * w + d * x, a * z + b * y - c * x + d * w];
/** @param {number[]} q */
const conjugate = ([w, x, y, z]) => [w, -x, -y, -z];
/** @param {number[]} axis @param {number} angle */
const rotation = (axis, angle) => [Math.cos(angle / 2), ...axis.map((x) => x * Math.sin(angle / 2) / (Math.hypot(...axis) || 1))];

export class Scene {
  /** @param {State} state */
  constructor(state) {
    const { model } = state;
    this.state = state;
    this.canvas = make("canvas", { tabIndex: 0, attributes: { role: "application", "aria-label": "The 120-cell" } });
    this.painter = new Painter(this.canvas, model);
    this.coloring = model.colorings[0];
    this.view = { ...model.view, tilt: rotation([1, 0.4, 0], 0.1), zoom: 1, middle: 0 };
    this.hidden = { layers: new Set([3, 4, 5, 6, 7, 8]), rings: new Set(), tori: new Set() };
    /** Pieces stand out if they have so many colors and a sticker of this group; 0 and -1 stand for any. */
    this.wanted = { colors: 0, group: -1 };
    /** @type {{twist: Twist, start: number} | undefined} */
    this.turning = undefined;
    /** The sticker that the keys hold. */
    this.held = -1;
    this.reach = 1;
    this.frame = 0;
    new ResizeObserver(() => this.redraw()).observe(this.canvas);
    this.canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    this.canvas.addEventListener("webglcontextrestored", () => {
      this.painter = new Painter(this.canvas, model);
      this.update();
    });
  }

  /** @param {number} cell */
  layerOf(cell) {
    const { centers, heights } = this.state.model;
    const [height] = times(conjugate(centers[this.view.middle]), centers[cell]);
    return heights.findIndex((own) => Math.abs(own - height) < 0.01);
  }

  cellsInSight() {
    const { centers, colorings } = this.state.model;
    const groupings = Object.fromEntries(colorings.map(({ name, groups }) => [name, groups]));
    groupings.layers = centers.map((_, cell) => this.layerOf(cell));
    return [...centers.keys()].filter((cell) => !Object.entries(this.hidden).some(([name, set]) => set.has(groupings[name][cell])));
  }

  /** Whether each sticker's piece is a wanted one. A piece is known by the cells that it lies in. */
  standsOut() {
    const { homes, perCell, model: { around, shapes } } = this.state;
    const { colors, group } = this.wanted;
    const pieces = Array.from(homes, (_, i) => {
      const cells = around[Math.floor(i / perCell)];
      return [cells[0], ...[...shapes[i % perCell].name].map((letter) => cells[letter.charCodeAt(0) - 96])].sort();
    });
    const colored = new Set(pieces.filter((_, i) => this.coloring.groups[homes[i]] === group).map(String));
    return pieces.map((cells) => (!colors || cells.length === colors) && (group < 0 || colored.has(String(cells))));
  }

  /** Shows any change but one of the camera. */
  update() {
    const { homes, model } = this.state;
    const shades = this.coloring.shades.map((hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)));
    const { colors, group } = this.wanted;
    const standsOut = colors || group >= 0 ? this.standsOut() : undefined;
    const moving = new Set(this.turning && this.state.slab(this.turning.twist.cell));
    const looks = new Uint8Array(4 * homes.length);
    homes.forEach((home, i) => {
      const isFaint = standsOut?.[i] === false;
      const shade = isFaint ? [150, 153, 160] : shades[this.coloring.groups[home]];
      const flags = Number(moving.has(i)) + 2 * Number(isFaint);
      looks.set([...i === this.held ? shade.map((value) => value < 128 ? 255 : 0) : shade, flags], 4 * i);
    });
    const cells = this.cellsInSight();
    const reaches = cells.map((cell) => {
      const height = model.heights[this.layerOf(cell)];
      return (Math.sqrt(1 - height * height) + 0.25) / (height + this.view.eye);
    });
    this.reach = Math.max(0.2, ...reaches);
    this.painter.load(cells, looks);
    this.redraw();
  }

  /** The state has the twist already, so its stickers start turned back. @param {Twist} twist */
  animate(twist) {
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.turning = { twist, start: performance.now() };
    this.update();
  }

  /** @param {number} right @param {number} down in radians */
  orbit(right, down) {
    this.view.tilt = times(rotation([down, right, 0], Math.hypot(right, down)), this.view.tilt);
    this.redraw();
  }

  uniforms() {
    const { centers, shapes } = this.state.model;
    const { middle, tilt, cellSize, stickerSize, eye } = this.view;
    let [turnLeft, turnRight] = [one, one];
    if (this.turning) {
      const { twist: { cell, turn }, start } = this.turning;
      const done = Math.min((performance.now() - start) / twistMilliseconds, 1);
      const back = rotation(shapes[turn.shape].middle, -turn.angle * (1 + Math.cos(Math.PI * done)) / 2);
      [turnLeft, turnRight] = [times(times(centers[cell], back), conjugate(centers[cell])), conjugate(back)];
    }
    const sizes = [cellSize, stickerSize, eye, 1 / this.reach];
    return { left: conjugate(centers[middle]), tilt, turnLeft, turnRight, sizes };
  }

  redraw() {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      const { canvas } = this;
      const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((size) => Math.round(size * Math.min(devicePixelRatio, 2)));
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      this.painter.draw(this.uniforms(), this.view.zoom);
      if (!this.turning) return;
      if (performance.now() - this.turning.start > twistMilliseconds) this.turning = undefined;
      this.redraw();
    });
  }

  /** @param {MouseEvent} event */
  pick({ offsetX, offsetY }) {
    const ratio = this.canvas.width / this.canvas.clientWidth;
    return this.painter.pick(this.uniforms(), this.view.zoom, Math.floor(offsetX * ratio), Math.floor(offsetY * ratio));
  }
}
