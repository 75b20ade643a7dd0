// What the page around a screen, the studio or a game's own file, can ask of it.

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {() => void | Promise<void>} refresh is called when it comes into view, and then whenever the work or the letters change
 * @property {() => void} [leave] stops its work
 * @property {() => Promise<Blob>} [picture] the design as it is shown, as PNG
 * @property {(event: KeyboardEvent) => void} [press] takes keys that no field or dialog wants; a game also gets those with Ctrl
 * @property {[string, string][]} [keys] those keys and what they do, for the help
 * @property {(file: File) => Promise<void>} [takeFile] gets a dropped file that is no photo, in place of opening it as a design
 * @property {(files: File[]) => Promise<void>} [takePhotos] gets photos for the mosaic that is open
 * @property {() => Node[]} [help] what the help explains in place of a real cube's turns
 */

export {};
