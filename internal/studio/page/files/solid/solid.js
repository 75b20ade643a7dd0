import { followKeys, keys } from "./keys.js";
import { followPointer } from "./pointer.js";
import { Stage } from "./stage.js";

/** @import {App} from "../core/app.js" */
/** @import {Brush, Surface} from "../paint/surface.js" */

/** The design in 3D, to turn, to paint on, and to add and remove cubes. @param {App} app @param {Brush} brush @returns {Surface} */
export function solidView(app, brush) {
  const stage = new Stage(app, brush);
  followPointer(stage);
  return {
    element: stage.element,
    refresh: () => stage.refresh(),
    wet: (stickers) => stage.stroke.wet(stickers),
    async picture() {
      await stage.refresh();
      return stage.graphics.picture();
    },
    leave: () => stage.leave(),
    press: followKeys(stage),
    keys,
  };
}
