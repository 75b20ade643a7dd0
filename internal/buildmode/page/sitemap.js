/** @import { Cell, Job } from "./job.js" */

/** Draws a wall or a layer: cubes that are done in full color, those to do pale, and the present ones ringed. */
export class SiteMap {
  left = 0;
  top = 0;
  pitch = 1;
  layer = 0;

  /** @param {HTMLCanvasElement} canvas @param {Job} job */
  constructor(canvas, job) {
    this.canvas = canvas;
    this.job = job;
  }

  /** @param {number} present @param {Set<number>} done @param {Set<number>} mine */
  draw(present, done, mine) {
    const { canvas, job } = this;
    const pen = canvas.getContext("2d");
    if (!pen) return;
    const [width, height, margin] = [canvas.clientWidth, canvas.clientHeight, 5];
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    this.pitch = Math.min((width - 2 * margin) / job.map.width, (height - 2 * margin) / job.map.height, 90);
    this.left = (width - this.pitch * job.map.width) / 2;
    this.top = (height - this.pitch * job.map.height) / 2;
    this.layer = job.steps[present].layer;
    job.steps.forEach((step, index) => {
      if (step.layer !== this.layer) return;
      this.drawBacking(pen, step.cells);
      pen.globalAlpha = mine.has(index) ? 0.45 : 0.14;
      if (done.has(index) || index === present) pen.globalAlpha = 1;
      for (const cell of step.cells) this.drawCell(pen, cell);
    });
    pen.globalAlpha = 1;
    this.ring(pen, job.steps[present].cells);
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
    const side = (this.pitch * 0.94) / 3;
    for (let i = 0; i < 9; i++) {
      pen.fillStyle = this.job.colors[face[i]].shade;
      const x = this.left + (column + 0.03) * this.pitch + (i % 3) * side;
      const y = this.top + (row + 0.03) * this.pitch + Math.floor(i / 3) * side;
      pen.fillRect(x, y, side, side);
    }
  }

  /** @param {CanvasRenderingContext2D} pen @param {Cell[]} cells */
  ring(pen, cells) {
    const { left, top, pitch } = this;
    const weight = cells.length === 1 ? 3 : Math.min(pitch / 6, 3);
    if (cells.length === 1) {
      pen.fillStyle = getComputedStyle(this.canvas).color;
      const [{ column, row }] = cells;
      const rowsBelow = this.job.map.height - row - 1;
      pen.fillRect(left, top + (row + 0.5) * pitch - 0.5, column * pitch, 1);
      pen.fillRect(left + (column + 0.5) * pitch - 0.5, top + (row + 1) * pitch, 1, rowsBelow * pitch);
    }
    pen.beginPath();
    for (const { column, row } of cells) pen.rect(left + column * pitch, top + row * pitch, pitch, pitch);
    pen.strokeStyle = "#fff";
    pen.lineWidth = 2 * weight;
    pen.stroke();
    pen.strokeStyle = "#141416";
    pen.lineWidth = weight;
    pen.stroke();
  }

  /** Returns the step under the pointer, or -1. @param {MouseEvent} event */
  stepAt(event) {
    const column = Math.floor((event.offsetX - this.left) / this.pitch);
    const row = Math.floor((event.offsetY - this.top) / this.pitch);
    return this.job.steps.findIndex(
      (step) => step.layer === this.layer && step.cells.some((cell) => cell.column === column && cell.row === row),
    );
  }
}
