/**
 * Runs in the page, and reports as its errors the clicks that a user could lose: a control that is replaced by its like,
 * whether or not it is being pressed just then, and a press that lands beside the control it was aimed at.
 */
export function watchControls() {
  const controls = "button, select, summary, input, textarea";
  // These are replaced on purpose: a press that began on one notice or game must not dismiss or scramble the next.
  const renewed = "#notices, .puzzle-controls";
  const controlsIn = (nodes) => [...nodes].filter((node) => node instanceof Element)
    .flatMap((element) => element.matches(controls) ? [element] : [...element.querySelectorAll(controls)]);
  const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent;
  const observer = new MutationObserver((records) => {
    for (const [parent, changes] of Map.groupBy(records, ({ target }) => target)) {
      const [removed, added] = ["removedNodes", "addedNodes"].map((list) => changes.flatMap((change) => [...change[list]]));
      // Another screen or panel may well have a control of the same name, but it does not look the same throughout.
      const replaced = controlsIn(removed.filter((old) => added.some((fresh) => fresh !== old && fresh.isEqualNode(old))));
      if (replaced.length > 0 && parent.checkVisibility?.() && !parent.matches(renewed)) {
        reportError(new Error(`controls were drawn anew (see redraw in lib/dom.js): ${replaced.map(nameOf).join(", ")}`));
      }
    }
  });
  const watch = (root) => observer.observe(root, { childList: true, subtree: true });
  watch(document);
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    watch(root);
    return root;
  };

  addEventListener("pointerdown", (event) => {
    const [aim, path] = [window.aimedAt, event.composedPath()];
    window.aimedAt = null;
    if (aim && !path.includes(aim)) reportError(new Error(`a press on "${nameOf(aim)}" landed on ${path[0].cloneNode().outerHTML}`));
  }, true);
}

/** Runs in the page, and reports as its errors the requests that its content policy stopped before any host heard of them. */
export function watchPolicy() {
  addEventListener("securitypolicyviolation", ({ blockedURI }) => {
    if (blockedURI.includes("://")) reportError(new Error(`it asked for ${blockedURI}`));
  }, true);
}
