// Build mode as a class gets it: one HTML file, with no server.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Builder, june, may } from "./builder.mjs";
import { needsFirefox, needsWebKit, phone, User } from "./harness.mjs";

const bulk = "faces: {front: {stickers: [BBBRRRYOR, BBBRRRGWG, BBBRRRRRO, BBBRRROYW, BBBRRRWBG, BBBRRRRGY]}}\n";

async function openFile(t, options, ...command) {
  const user = await User.arrive(t, { edition: "file", ...options, files: { "may.yaml": may, "june.yaml": june, "bulk.yaml": bulk } });
  user.run(...command, "-o", "class.html");
  await user.openFile("class.html");
  return [user, new Builder(user, "#build-mode")];
}

/** Presses a button with the clock in our hands, and returns the stickers of each frame, then those at rest, and the arrow. */
function film(root, id) {
  const matrixOf = (element) => element.getAttribute("transform").match(/-?[\d.]+(e-?\d+)?/g).map(Number);
  const stickers = () => [...root.querySelectorAll("#solid .sticker")].map((sticker) => {
    const [x, y] = matrixOf(sticker).slice(4);
    return { x, y, fill: sticker.firstChild.getAttribute("fill") };
  });
  let [now, nextFrame] = [0, null];
  performance.now = () => now;
  window.requestAnimationFrame = (draw) => { nextFrame = draw; };
  const frames = [stickers()];
  root.getElementById(id).click();
  for (; root.getElementById("solid").hasAttribute("aria-busy"); now += 40, nextFrame()) frames.push(stickers());
  const [dx, dy, , , x, y] = matrixOf(root.getElementById("solid").lastChild);
  return { frames: [...frames, stickers()], arrow: { x, y, dx, dy }, words: root.getElementById("words").textContent };
}

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const isAlike = (some, others) => some.every((a) => others.some((b) => a.fill === b.fill && distance(a, b) < 0.05));

test("every turn plays from the cube before to the cube after, the way that its arrow and its words say", async (t) => {
  const [, builder] = await openFile(t, {}, "guide", "june.yaml");
  const seen = new Set();
  const watch = async (id) => {
    const { frames, arrow, words } = await builder.look(film, id);
    assert.ok(isAlike(frames[0], frames[1]), `${words}: it starts from another cube`);
    assert.ok(isAlike(frames.at(-1), frames.at(-2)), `${words}: it ends in another cube`);
    const early = frames.slice(1).find((frame) => frame.some((sticker, i) => distance(sticker, frames[1][i]) > 0.01));
    const steps = frames[1].map((from, i) => ({ ...from, dx: early[i].x - from.x, dy: early[i].y - from.y }));
    const [nearest] = steps.filter(({ dx, dy }) => Math.hypot(dx, dy) > 1e-6).sort((a, b) => distance(a, arrow) - distance(b, arrow));
    assert.ok(nearest.dx * arrow.dx + nearest.dy * arrow.dy > 0, `${words}: the arrow points against the turn`);
    const [way] = words.replace(", 2 times", "").match(/\w+$/);
    const along = { left: -arrow.dx, right: arrow.dx, up: -arrow.dy, down: arrow.dy, clockwise: arrow.dx, counterclockwise: -arrow.dx };
    assert.ok(along[way] > 0.5, `${words}: the arrow points another way`);
    seen.add(words.replace(/^To undo .*: t/, "T"));
  };
  for (const { moves } of builder.commandsCubes("june.yaml")) {
    for (let left = moves.split(" ").length; left > 0; left--) {
      for (const id of ["next", "back", "next"]) await watch(id);
    }
    await builder.tapNext();
    await builder.tapNext();
  }
  assert.equal([...seen].filter((words) => !words.includes("2 times")).length, 12, "each side was turned both ways");
});

test("a slip of the finger loses nothing, on a phone and behind the 3D view's Build button", async (t) => {
  const [user, builder] = await openFile(t, { viewport: phone, dark: true }, "render", "june.yaml");
  await user.press("Build");
  await user.press("Next");
  const words = await builder.read("words");
  await user.press("Skip to the next cube");
  await user.press("Previous cube");
  assert.equal(await builder.read("words"), words);
  await (await user.control("Next")).focus();
  for (let repeats = 0; repeats < 12; repeats++) await user.page.keyboard.down("Enter");
  await user.page.keyboard.up("Enter");
  await builder.sees("count", "0 of 4 done");
  await builder.checkFit();
  await user.checkAccess();
  await builder.look((root) => root.getElementById("help").click());
  await builder.sees("keys", "undo a turn");
  await user.checkAccess();
});

test("each cube comes back as far turned as it was left, and is done only at its end", async (t) => {
  const [user, builder] = await openFile(t, {}, "guide", "june.yaml");
  const [first, second] = builder.commandsCubes("june.yaml").map(({ moves }) => moves.split(" "));
  await user.press("End");
  await user.press("Skip to the next cube");
  await user.press("Next");
  await user.press("Next");
  await user.press("Previous cube");
  assert.equal(await builder.stage(), "End");
  await user.page.reload();
  await builder.tapNext();
  await builder.sees("count", "1 of 4 done");
  assert.equal(await builder.stage(), second[1]);

  await user.press("Done");
  assert.equal(await builder.stage(), "End");
  await user.press("Done");
  assert.equal(await builder.stage(), second[1], "a tick by mistake loses no place");

  await user.press("Previous cube");
  assert.equal(await builder.stage(), "End");
  await user.press("Back");
  await builder.sees("count", "0 of 4 done");
  await user.press("Skip to the next cube");
  await user.page.reload();
  await user.press("Previous cube");
  await builder.sees("words", `To undo ${first.at(-1)}:`);

  user.page.once("dialog", (question) => question.accept());
  await user.press("Start over");
  await user.press("Skip to the next cube");
  assert.equal(await builder.stage(), "Hold");
});

test("a double tap ticks off one step, and skips no hold", async (t) => {
  const [user, builder] = await openFile(t, { viewport: phone }, "guide", "bulk.yaml");
  let time = 0;
  // The taps say when they were made, so that a slow machine makes no difference.
  const doubleTap = () => builder.look((root, time) => {
    for (const value of [time, time + 300]) {
      root.getElementById("next").dispatchEvent(Object.defineProperty(new MouseEvent("click"), "timeStamp", { value }));
    }
  }, time += 1000);
  await doubleTap();
  await builder.sees("count", "2 of 6 done");
  await doubleTap();
  await builder.sees("count", "4 of 6 done");
  assert.equal(await builder.stage(), "Hold");
  await user.press("End");
  await doubleTap();
  await builder.sees("count", "5 of 6 done");
  assert.equal(await builder.stage(), "Hold");
});

test("the ticks and the place that an earlier release stored are all there", async (t) => {
  const [user, builder] = await openFile(t, {}, "guide", "june.yaml");
  await user.page.evaluate((key) => {
    localStorage.setItem(`${key}-done`, "[0,1]");
    localStorage.setItem(`${key}-place`, '{"share":-1,"step":2,"stage":2,"isUndoing":false}');
  }, "cubeloom-build-160fe3967ea8d62d39e3a2d3");
  await user.page.reload();
  await builder.sees("count", "2 of 4 done");
  await user.press("Previous cube");
  assert.equal(await builder.stage(), "End");
  await user.press("Skip to the next cube");
  assert.equal(await builder.stage(), builder.commandsCubes("june.yaml")[2].moves.split(" ")[1]);
});

test("the file says what to do where it is shown but not run, and only there", async (t) => {
  const [user] = await openFile(t, {}, "guide", "june.yaml");
  assert.equal(await user.page.$("#plain-words"), null);
  await user.page.setJavaScriptEnabled(false);
  await user.page.reload();
  await user.sees("Open a design or guide");
});

test("the cube and its words are in sight on the smallest phones", async (t) => {
  const [user, builder] = await openFile(t, { viewport: phone }, "guide", "may.yaml", "--builders", "2");
  await builder.checkSmallScreens();
  await user.press("Skip to the next cube");
  await builder.checkSmallScreens();
});

test("WebKit draws the letters", needsWebKit, async (t) => {
  const [user, builder] = await openFile(t, { browser: "webkit" }, "guide", "june.yaml");
  await user.press("Letters");
  const widths = await builder.look((root) => [...root.querySelectorAll("svg text")].map((letter) => letter.getBoundingClientRect().width));
  assert.equal(widths.filter((width) => width > 4).length, 27 + 9);
});

test("a builder does their share in Firefox", needsFirefox, async (t) => {
  const [user, builder] = await openFile(t, { browser: "firefox" }, "guide", "may.yaml", "--builders", "2");
  await user.set("Whose cubes", 1);
  await user.press("Letters");
  await (await user.control("Whose cubes")).focus();
  const cubes = builder.commandsCubes("may.yaml");
  await builder.follow(cubes, () => user.page.keyboard.press("ArrowRight"));
  await user.page.reload();
  await builder.follow(cubes, () => builder.tapNext());
  await builder.sees("words", "All done");
  await user.checkAccess();
});

/** A child with a scrambled cube, who sees only the page's drawings and words. Returns the top of each cube at its end. */
function followLesson(root, scrambles) {
  const part = (id) => root.getElementById(id);
  const { moves } = JSON.parse(document.getElementById("build-job").textContent).model;
  const turned = (cube, name) => moves[name].sources.map((source) => cube[source]);
  // The whole cube, with the top staying on top.
  const spun = (cube) => {
    const [up, down] = [turned(cube, "U").slice(0, 9), turned(cube, "D'").slice(27, 36)];
    const side = (face) => cube.slice(9 * face, 9 * face + 9);
    return [...up, ...side(5), ...side(1), ...down, ...side(2), ...side(4)];
  };
  const lettersOf = (svg) => [...svg.querySelectorAll("text")].map((text) => "WYROBG".includes(text.textContent || ".") ? text.textContent : null);
  const next = () => dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
  const holds = (cube) => [cube, spun(cube), spun(spun(cube)), spun(spun(spun(cube)))];
  const made = {};
  for (const scramble of scrambles) {
    const title = part("title").textContent;
    let cube = null;
    for (let tries = 0; !made[title]; tries++) {
      const top = lettersOf(part("solid")).slice(0, 9);
      const ringed = [...part("solid").querySelectorAll(".sticker")].findIndex((sticker) => sticker.querySelector(".paste"));
      const colors = [top[4] ?? "W", ..."WYROBG".replace(top[4] ?? "W", "")];
      cube ??= scramble.split(" ").reduce(turned, colors.flatMap((color) => Array(9).fill(color)));
      cube = holds(cube).find((held) => top.every((color, i) => !color || i === ringed || held[i] === color));
      if (!cube || tries > 40) throw new Error(`${title} cannot be held as it is shown`);
      if (ringed < 0) made[title] = cube.slice(0, 9).join("");
      if (ringed < 0 || cube[ringed] === top[ringed]) {
        next();
        continue;
      }
      const [lifts, drops] = [...part("searches").children].map((search) => [...search.querySelectorAll("button")]);
      // A picture has the top, the right and the front, and then any sticker that is underneath.
      const shows = (held, button, first) => lettersOf(button).some((color, i) => color && i >= first && i !== 4 && held[i < 27 ? i : ringed + 21] === color);
      const finished = cube.map((color, i) => i < 9 && top[i] && i !== ringed ? color.toLowerCase() : color);
      const [held, button] = [
        ...[cube, ...["D", "D2", "D'"].map((name) => turned(cube, name))].flatMap((held) => lifts.filter((lift) => shows(held, lift, 9)).map((lift) => [held, lift])),
        ...holds(cube).flatMap((held, i) => holds(finished)[i][ringed] === held[ringed] || i === 0 ? drops.filter((drop) => shows(held, drop, 0)).map((drop) => [held, drop])
          : drops.filter((drop) => !lettersOf(drop)[ringed] && shows(held, drop, 0)).map((drop) => [held, drop])),
      ][0];
      cube = held;
      for (button.click(); part("words").textContent.startsWith("Turn the") && !part("solid").querySelector(".paste"); next()) {
        cube = turned(cube, Object.keys(moves).find((name) => moves[name].words === part("words").textContent));
      }
    }
  }
  return made;
}

test("a child makes any face on a scrambled cube, and the studio opens the page and keeps the faces that stay", async (t) => {
  const user = await User.arrive(t, { viewport: phone, files: { "wall.yaml": "faces: {back: {stickers: [GYRWWWYRG, WBOWWWBYY, RRGWWWOOB]}}\n" } });
  user.run("guide", "wall.yaml", "--scrambled", "--builders", "3", "-o", "class.html");
  await user.openFile("class.html");
  const builder = new Builder(user, "#build-mode");
  await user.press("Letters");
  await user.press("Got it");
  await user.press("Next");
  await builder.checkSmallScreens();
  await user.checkAccess();
  await user.press("Back");
  const scrambles = ["R U F' L2 D B R' U2 F D' L B2 U R2", "F L' D2 B U' R F2 D L U2 B' R' D F", "U B2 L D' R2 F U' L' B D2 R F' U L2"];
  assert.deepEqual(await builder.look(followLesson, scrambles), { "col 3, row 1": "GYRWBORRG", "col 2, row 1": "WWWWWWWWW", "col 1, row 1": "YRGBYYOOB" });
  await builder.sees("words", "All done");

  await user.openTab();
  await user.pick("Open a design or guide", "class.html");
  const inStudio = new Builder(user);
  await inStudio.sees("share", "Builder 3");
  for (const name of ["Done", "Skip to the next cube", "Done"]) await user.press(name);
  await inStudio.sees("count", "2 of 3 done");
  await user.withApp((app) => app.store.change("edit", ({ text }) => ({ text: text.replace("WWW", "WWB") })));
  await inStudio.sees("count", "1 of 3 done");
  await user.press("Undo");
  await inStudio.sees("count", "2 of 3 done");
});
