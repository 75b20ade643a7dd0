// The 120-cell's stickers, moved by the tables of internal/puzzle/cell120.

/**
 * @typedef {{name: string, middle: number[], points: number[][], sides: {points: number[], cut?: boolean}[]}} Shape
 * @typedef {{name: string, shape: number, steps: number, angle: number, move: number}} Turn
 * @typedef {{name: string, groups: number[], shades: string[]}} Coloring
 * @typedef {{centers: number[][], around: number[][], shapes: Shape[], slab: number[][], moves: number[][], turns: Turn[],
 *   colorings: Coloring[], heights: number[], view: {eye: number, cellSize: number, stickerSize: number, tilt: number[]}}} Model
 * @typedef {{cell: number, turn: Turn}} Twist
 */

export class State {
  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.perCell = model.shapes.length;
    /** The cell in which each sticker belongs. */
    this.homes = Uint8Array.from({ length: model.centers.length * this.perCell }, (_, i) => i / this.perCell);
  }

  /** The stickers that a cell's twists move. @param {number} cell */
  slab(cell) {
    return this.model.slab.map(([neighbor, shape]) => this.model.around[cell][neighbor] * this.perCell + shape);
  }

  /** @param {Twist} twist */
  apply({ cell, turn }) {
    const slab = this.slab(cell);
    const lifted = slab.map((sticker) => this.homes[sticker]);
    this.model.moves[turn.move].forEach((to, from) => { this.homes[slab[to]] = lifted[from]; });
  }

  /** A core has no twist. @param {number} cell @param {number} shape @param {number} steps @returns {Twist | undefined} */
  twistAbout(cell, shape, steps) {
    const turn = this.model.turns.find((turn) => turn.shape === shape && turn.steps === steps);
    return turn && { cell, turn };
  }

  /** @param {string} text twists as Go writes them @returns {Twist[]} */
  read(text) {
    return [...text.matchAll(/(\d+)(\S+)/g)].flatMap(([, cell, name]) =>
      this.model.turns.filter((turn) => turn.name === name).map((turn) => ({ cell: Number(cell) - 1, turn })));
  }

  /** @param {Coloring} coloring */
  isSolved({ groups }) {
    return this.homes.every((home, i) => groups[home] === groups[Math.floor(i / this.perCell)]);
  }
}
