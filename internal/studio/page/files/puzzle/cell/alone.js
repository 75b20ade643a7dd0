// Starts the 120-cell in a file of its own.
import { playAlone } from "../../play/alone.js";
import { cellScreen } from "./screen.js";

/** @import {Given} from "./screen.js" */

export const game = await playAlone((host) => cellScreen(/** @type {Given} */ (host.given)));
