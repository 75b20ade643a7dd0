// The 120-cell as a game: its controls, history and input.
import { button, check, choice, field, section, slider } from "../../core/controls.js";
import { make } from "../../core/dom.js";
import { Scene } from "./scene.js";
import { State } from "./state.js";

/** @import {Screen} from "../../core/app.js" */
/** @import {Model, Twist} from "./state.js" */
/** @typedef {{model: Model, twists: string}} Given The twists are made before play starts. */

/** @param {Scene} scene @param {() => void} changed @returns {HTMLElement[]} */
function viewControls(scene, changed) {
  const { colorings } = scene.state.model;
  /** @param {string} label @param {string[]} texts @param {(index: number) => void} chosen */
  const list = (label, texts, chosen) => {
    const select = make("select", {}, ...texts.map((text) => make("option", {}, text)));
    select.onchange = () => { chosen(select.selectedIndex); changed(); };
    return field(label, select);
  };
  const colorList = () => list("With color", ["Any", ...scene.coloring.shades.map((_, i) => String(i + 1))], (i) => {
    scene.wanted.group = i - 1;
  });
  const byColor = make("div", {}, colorList());
  const coloring = list("Color by", colorings.map(({ name }) => name), (i) => {
    scene.coloring = colorings[i];
    scene.wanted.group = -1;
    byColor.replaceChildren(colorList());
  });
  const byCount = list("Highlight", ["All pieces", "1 color", "2 colors", "3 colors", "4 colors"], (i) => { scene.wanted.colors = i; });
  /** @type {[string, "cellSize" | "stickerSize" | "zoom", number][]} */
  const sizes = [["Cells", "cellSize", 1], ["Stickers", "stickerSize", 1], ["Zoom", "zoom", 8]];
  const sliders = sizes.map(([label, key, max]) => {
    const control = slider(label, { min: 0.2, max, step: 0.01, format: (value) => `${Math.round(100 * value)}%` }, (value) => {
      scene.view[key] = value;
      scene.redraw();
    });
    control.show(scene.view[key]);
    return control.element;
  });
  const groups = Object.entries(scene.hidden).map(([name, hidden]) => {
    const checks = colorings.find((own) => own.name === name)?.shades.map((_, group) => {
      const control = check(String(group + 1), (isOn) => {
        hidden[isOn ? "delete" : "add"](group);
        changed();
      });
      control.show(!hidden.has(group));
      return control.element;
    });
    const grid = make("div", { attributes: { role: "group", "aria-label": name } }, ...checks ?? []);
    Object.assign(grid.style, { display: "grid", gridTemplateColumns: "repeat(5, 1fr)" });
    return section(`Show ${name}`, name === "layers", grid);
  });
  return [coloring, byCount, byColor, ...groups, section("Sizes", true, ...sliders)];
}

/** @param {Given} given @returns {Screen & {state: State, scene: Scene}} */
export function cellScreen({ model, twists }) {
  const state = new State(model);
  const scene = new Scene(state);
  const { canvas } = scene;
  const history = state.read(twists);
  for (const twist of history) state.apply(twist);
  const status = make("p", { attributes: { role: "status" } });
  const changed = () => {
    const last = history.at(-1);
    const count = last ? ` · ${history.length} ${history.length > 1 ? "twists" : "twist"}, last ${last.cell + 1}${last.turn.name}` : "";
    status.textContent = (state.isSolved(scene.coloring) ? "Solved" : "Not solved") + count;
    scene.update();
  };
  /** @param {Twist | undefined} twist */
  const play = (twist) => {
    if (!twist) return;
    state.apply(twist);
    scene.animate(twist);
    changed();
  };
  const undo = () => {
    const last = history.pop();
    play(last && state.twistAbout(last.cell, last.turn.shape, -last.turn.steps));
  };
  /** Steps of 0 bring the cell to the middle. @param {{cell: number, shape: number}} sticker @param {number} steps */
  const act = ({ cell, shape }, steps) => {
    const twist = state.twistAbout(cell, shape, steps);
    if (twist) history.push(twist);
    else scene.view.middle = cell;
    play(twist);
    changed();
  };
  /** @param {number} count @param {number[]} cells those that may turn */
  const scramble = (count, cells) => {
    const any = (/** @type {number} */ limit) => Math.floor(Math.random() * limit);
    for (let i = 0; i < count && cells.length > 0; i++) {
      const twist = { cell: cells[any(cells.length)], turn: model.turns[any(model.turns.length)] };
      history.push(twist);
      state.apply(twist);
    }
    changed();
  };

  let [clickSteps, dragged] = [1, 0];
  const mode = choice("A click", [[1, "Clockwise"], [-1, "Counter"], [0, "To middle"]], (steps) => { clickSteps = steps; });
  mode.show(clickSteps);
  let from = { x: 0, y: 0 };
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    [from, dragged] = [event, event.isPrimary ? 0 : Infinity];
  };
  canvas.onpointermove = (event) => {
    if (!event.isPrimary || !canvas.hasPointerCapture(event.pointerId)) return;
    dragged += Math.hypot(event.x - from.x, event.y - from.y);
    if (dragged > 8) scene.orbit((event.x - from.x) / 200, (event.y - from.y) / 200);
    from = event;
  };
  canvas.onpointerup = (event) => {
    const sticker = dragged <= 8 && scene.pick(event);
    const sign = event.button === 2 || event.shiftKey ? -1 : 1;
    if (sticker) act(sticker, event.ctrlKey || event.metaKey ? 0 : sign * clickSteps);
  };
  let held = { cell: 0, shape: 1 };
  /** @param {number} cells @param {number} shapes */
  const hold = (cells, shapes) => {
    const inSight = scene.cellsInSight();
    const cell = inSight.at((inSight.indexOf(held.cell) + cells) % inSight.length) ?? 0;
    held = { cell, shape: 1 + (held.shape + shapes + state.perCell - 2) % (state.perCell - 1) };
    scene.held = cell * state.perCell + held.shape;
    scene.update();
    status.textContent = `Holding ${cell + 1}${model.shapes[held.shape].name}`;
  };
  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: () => scene.orbit(-0.1, 0), ArrowRight: () => scene.orbit(0.1, 0),
    ArrowUp: () => scene.orbit(0, -0.1), ArrowDown: () => scene.orbit(0, 0.1),
    c: () => hold(1, 0), C: () => hold(-1, 0), s: () => hold(0, 1), S: () => hold(0, -1),
    t: () => act(held, 1), T: () => act(held, -1), m: () => act(held, 0), z: undo,
  };

  const actions = make("div", {}, button("Undo", undo),
    button("Scramble 3", () => scramble(3, scene.cellsInSight())),
    button("Scramble all", () => scramble(1000, [...model.centers.keys()])));
  const panel = make("div", { className: "stack" }, status, mode.element, actions, ...viewControls(scene, changed));
  const element = make("div", {}, canvas, panel);
  Object.assign(actions.style, { display: "flex", flexWrap: "wrap", gap: "6px" });
  Object.assign(element.style, { display: "flex", flexWrap: "wrap", width: "100%", height: "100%", overflow: "auto" });
  Object.assign(canvas.style, { flex: "999 1 360px", width: "0", height: "min(100%, 110vw)", touchAction: "none" });
  Object.assign(panel.style, { flex: "1 1 340px", padding: "16px", background: "var(--panel)", alignContent: "start" });
  return {
    element, state, scene, refresh: changed,
    press(event) {
      const isOurs = event.ctrlKey || event.metaKey ? event.key === "z" : !(event.target instanceof HTMLInputElement);
      if (!isOurs || !keys[event.key]) return;
      event.preventDefault();
      keys[event.key]();
    },
    keys: [["C, S", "Hold the next cell or sticker; with Shift, the one before"], ["T", "Twist; with Shift, the other way"],
      ["M", "Bring the cell to the middle"], ["Z", "Undo"], ["Arrows", "Look around"]],
    help: () => [make("p", {}, "Click a sticker to twist its cell about it, or right-click for the other way. ",
      "Ctrl-click brings a cell to the middle. Drag to look around.")],
  };
}
