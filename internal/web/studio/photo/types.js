// The types that the Photo screen's scripts share.

/** @import {Mosaic as Settings} from "go/settings" */
/** @import {PhotoBox, PhotoFacts, PhotoView, PhotoWork} from "go/studio" */
/**
 * @typedef {[number, number]} Pair
 * @typedef {PhotoBox} Box left, top, width and height
 * @typedef {"front" | "back" | "right"} Side The right is a zigzag's.
 *
 * @typedef {object} Shown
 * @property {PhotoWork} work
 * @property {PhotoView} view
 * @property {PhotoFacts} photo
 * @property {Settings} settings those of the work, with the changes that are under way
 * @property {boolean} isDragging
 *
 * @typedef {{element: HTMLElement, show: (shown: Shown) => void}} Part of the panel
 */

export {};
