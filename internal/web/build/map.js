
/** The room around the cubes, in pixels. Numbers stand on the left and below. */
const MARGIN = { left: 22, right: 5, top: 5, bottom: 17 };
const SMALLEST_TICKED = 14;
/** A few frames are drawn larger than their cubes if need be, so that they can be found on a phone. */
const [FEW_FRAMED, SMALLEST_FRAME] = [20, 7];
/** No sticker has this color. */
const FRAME = "#e000c8";

/** @import {Cell, Job, Step} from "go/tablet" */

/** Edges between pixels would leave seams. @param {number} length */
const snapped = (length) => Math.round(length * devicePixelRatio) / devicePixelRatio;

/** A zigzag's cubes are on the map twice. @param {Step} step @returns {Cell[]} */
const cellsOf = ({ cells, rightCells = [] }) => [...cells, ...rightCells];

/** Strokes the path so that it shows on any color. @param {CanvasRenderingContext2D} pen @param {number} weight */
function outline(pen, weight, color = "#141416") {
  pen.strokeStyle = "#fff";
  pen.lineWidth = 2 * weight;
  pen.stroke();
  pen.strokeStyle = color;
  pen.lineWidth = weight;
  pen.stroke();
}

/**
 * Draws a wall or a layer: cubes that are done in full color and ticked, those to do pale, and the present ones ringed.
 * Among cubes that stay as they are, old ones that change are framed.
 */
export class SiteMap {
  left = 0;
  top = 0;
  pitch = 1;
  /** The step whose layer is drawn. */
  present = 0;

  /** @param {HTMLCanvasElement} canvas @param {Job} job @param {boolean} carriesTicks whether cubes that stay look done */
  constructor(canvas, job, carriesTicks) {
    this.canvas = canvas;
    this.job = job;
    this.carriesTicks = carriesTicks;
  }

  /** @param {number} step */
  siteOf(step) {
    return this.job.steps[step].isLeftOver && this.job.oldMap || this.job.map;
  }

  /** @param {number} step */
  extrasOf(step) {
    const { layer, isLeftOver } = this.job.steps[step];
    return this.job.extras?.filter((cube) => cube.layer === layer && !isLeftOver) ?? [];
  }

  /** @param {number} step */
  captionOf(step) {
    const { caption } = this.siteOf(step);
    return this.extrasOf(step).length > 0 ? `${caption}. ${this.job.extraKey}` : caption;
  }

  /** @param {Step} step */
  isDrawn({ layer, isLeftOver }) {
    const present = this.job.steps[this.present];
    return layer === present.layer && isLeftOver === present.isLeftOver;
  }

  /** @param {number} present @param {Set<number>} done @param {Set<number>} mine */
  draw(present, done, mine) {
    const { canvas, job } = this;
    const pen = canvas.getContext("2d");
    if (!pen) return;
    this.present = present;
    const site = this.siteOf(present);
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    const width = canvas.clientWidth - MARGIN.left - MARGIN.right;
    const height = canvas.clientHeight - MARGIN.top - MARGIN.bottom;
    this.pitch = Math.min(width / site.width, height / site.height, 90);
    if (this.pitch <= 0) return;
    this.left = MARGIN.left + (width - this.pitch * site.width) / 2;
    this.top = MARGIN.top + (height - this.pitch * site.height) / 2;
    if (site === job.oldMap) {
      pen.fillStyle = "#80808040";
      pen.fillRect(this.left, this.top, this.pitch * site.width, this.pitch * site.height);
    }
    if (job.extras && site === job.map && !site.isWall) this.drawSquares(pen, site);
    const hasStaying = job.steps.some((step) => step.stays);
    /** @type {Cell[]} */
    const framed = [];
    job.steps.forEach((step, index) => {
      if (!this.isDrawn(step)) return;
      const isDone = step.stays ? this.carriesTicks : done.has(index);
      const isFramed = hasStaying && mine.has(index) && !step.stays && (step.replaces || !this.carriesTicks);
      const cells = cellsOf(step);
      this.drawBacking(pen, cells);
      pen.globalAlpha = mine.has(index) ? 0.45 : step.stays ? 0.25 : 0.14;
      if (isDone || index === present || isFramed) pen.globalAlpha = 1;
      for (const cell of cells) this.drawCell(pen, cell);
      if (isDone && this.pitch >= SMALLEST_TICKED) this.tick(pen, cells);
      if (isFramed && !isDone) framed.push(...cells);
    });
    pen.globalAlpha = 1;
    this.drawExtras(pen);
    pen.beginPath();
    const side = Math.max(this.pitch, framed.length <= FEW_FRAMED ? SMALLEST_FRAME : 0);
    for (const { column, row } of framed) {
      pen.rect(this.left + (column + 0.5) * this.pitch - side / 2, this.top + (row + 0.5) * this.pitch - side / 2, side, side);
    }
    outline(pen, Math.min(side / 4, 2), FRAME);
    const { cells, rightCells } = job.steps[present];
    this.number(pen, cells);
    for (const some of [rightCells ?? [], cells]) this.ring(pen, some);
  }

  /** An extra cube may stand far from any other, where only a grid tells its place. @param {CanvasRenderingContext2D} pen @param {{width: number, height: number}} site */
  drawSquares(pen, { width, height }) {
    const { left, top, pitch } = this;
    pen.fillStyle = "#80808038";
    for (let column = 0; column <= width; column++) pen.fillRect(left + column * pitch - 0.5, top, 1, height * pitch);
    for (let row = 0; row <= height; row++) pen.fillRect(left, top + row * pitch - 0.5, width * pitch, 1);
  }

  /** @param {CanvasRenderingContext2D} pen */
  drawExtras(pen) {
    const { left, top, pitch } = this;
    pen.save();
    pen.fillStyle = pen.strokeStyle = getComputedStyle(this.canvas).color;
    Object.assign(pen, { font: `bold ${0.6 * pitch}px system-ui, sans-serif`, textAlign: "center", textBaseline: "middle" });
    pen.lineWidth = Math.max(pitch / 20, 1);
    pen.setLineDash([pitch / 8, pitch / 12]);
    for (const { column, row, letter } of this.extrasOf(this.present)) {
      const [x, y] = [left + column * pitch, top + row * pitch];
      pen.strokeRect(x + 0.08 * pitch, y + 0.08 * pitch, 0.84 * pitch, 0.84 * pitch);
      pen.fillText(letter, x + 0.5 * pitch, y + 0.54 * pitch);
    }
    pen.restore();
  }

  /** Keeps white cubes in sight on a white page. @param {CanvasRenderingContext2D} pen @param {Cell[]} cells */
  drawBacking(pen, cells) {
    const { left, top, pitch } = this;
    pen.globalAlpha = 0.3;
    pen.fillStyle = "#808080";
    for (const { column, row } of cells) pen.fillRect(left + column * pitch, top + row * pitch, pitch, pitch);
  }

  /** @param {CanvasRenderingContext2D} pen @param {Cell} cell */
  drawCell(pen, { column, row, face }) {
    const { left, top, pitch } = this;
    const gap = snapped(pitch * 0.05) / pitch;
    const edges = (/** @type {number} */ origin, /** @type {number} */ cell) =>
      [0, 1, 2, 3].map((i) => snapped(origin + (cell + gap / 2 + (1 - gap) * i / 3) * pitch));
    const [xs, ys] = [edges(left, column), edges(top, row)];
    for (let i = 0; i < 9; i++) {
      const [x, y] = [i % 3, Math.floor(i / 3)];
      if (xs[x] === xs[x + 1] || ys[y] === ys[y + 1]) continue;
      pen.fillStyle = this.job.colors[face[i]].shade;
      pen.fillRect(xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]);
    }
  }

  /** Draws a tick, since a sculpture's layer is mostly gray from above, whether it is done or not. @param {CanvasRenderingContext2D} pen @param {Cell[]} cells */
  tick(pen, cells) {
    const { left, top, pitch } = this;
    pen.beginPath();
    for (const { column, row } of cells) {
      const [x, y] = [left + (column + 0.45) * pitch, top + (row + 0.65) * pitch];
      pen.moveTo(x - 0.13 * pitch, y - 0.13 * pitch);
      pen.lineTo(x, y);
      pen.lineTo(x + 0.24 * pitch, y - 0.3 * pitch);
    }
    outline(pen, Math.min(pitch / 14, 3));
  }

  /** Numbers as many columns and rows as there is room for. @param {CanvasRenderingContext2D} pen @param {Cell[]} cells */
  number(pen, cells) {
    const { left, top, pitch } = this;
    const { columns, rows } = this.siteOf(this.present);
    const every = [1, 2, 5, 10, 20, 50, 100].find((n) => n * pitch >= 17) ?? Infinity;
    const own = cells.length === 1 ? cells[0] : null;
    /** A single cube's own number pushes its neighbors out. @type {(number: number, i: number, own?: number) => boolean} */
    const isShown = (number, i, own = Infinity) => i === own || number > 0 && number % every === 0 && Math.abs(i - own) * pitch >= 17;
    pen.fillStyle = getComputedStyle(this.canvas).color;
    pen.font = "11px system-ui, sans-serif";
    pen.textBaseline = "middle";
    pen.textAlign = "center";
    columns.forEach((number, i) => {
      if (isShown(number, i, own?.column)) pen.fillText(String(number), left + (i + 0.5) * pitch, top + rows.length * pitch + 11);
    });
    pen.textAlign = "right";
    rows.forEach((number, i) => {
      if (isShown(number, i, own?.row)) pen.fillText(String(number), left - 5, top + (i + 0.5) * pitch, MARGIN.left - 5);
    });
  }

  /** @param {CanvasRenderingContext2D} pen @param {Cell[]} cells */
  ring(pen, cells) {
    const { left, top, pitch } = this;
    const weight = cells.length === 1 ? 3 : Math.min(pitch / 6, 3);
    if (cells.length === 1) {
      pen.fillStyle = getComputedStyle(this.canvas).color;
      const [{ column, row }] = cells;
      const rowsBelow = this.siteOf(this.present).height - row - 1;
      pen.fillRect(left, top + (row + 0.5) * pitch - 0.5, column * pitch, 1);
      pen.fillRect(left + (column + 0.5) * pitch - 0.5, top + (row + 1) * pitch, 1, rowsBelow * pitch);
    }
    pen.beginPath();
    for (const { column, row } of cells) pen.rect(left + column * pitch, top + row * pitch, pitch, pitch);
    outline(pen, weight);
  }

  /** Returns the step under the pointer, or -1. @param {MouseEvent} event */
  stepAt(event) {
    const column = Math.floor((event.offsetX - this.left) / this.pitch);
    const row = Math.floor((event.offsetY - this.top) / this.pitch);
    return this.job.steps.findIndex(
      (step) => this.isDrawn(step) && cellsOf(step).some((cell) => cell.column === column && cell.row === row),
    );
  }
}
