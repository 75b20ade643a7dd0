// The puzzles' Undo, on a board that only notes its moves; and exported pages where no script runs.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Games } from "../../web/games/puzzle/games.js";
import { History } from "../../web/games/puzzle/history.js";
import { phone, until, User } from "./harness.mjs";

function newGames() {
  const made = [];
  const board = { made, reset: () => made.splice(0), inverse: (move) => -move, apply: (move) => move < 0 ? made.pop() : made.push(move) };
  return new Games(new History(board));
}

test("in random play Undo and Redo are exact, and no game is lost", () => {
  let seed = 1;
  const any = (limit) => (seed = seed * 48271 % 2147483647) % limit;
  for (let round = 0; round < 500; round++) {
    let games = newGames();
    let newest = 0;
    const state = () => structuredClone([games.history.record, games.history.board.made]);
    const others = () => [...games.earlier, ...games.later];
    const fresh = (count) => Array.from({ length: count }, () => ++newest);
    const actions = [
      () => games.play(++newest), () => games.play(++newest),
      () => games.replace({ moves: fresh(2), scrambled: 2, position: 2 }),
      () => games.replace({ moves: fresh(4), scrambled: 1, position: 3 }),
      () => games.replace({ moves: [], scrambled: 0, position: 0 }),
      () => others().length > 0 && games.bringBack(others()[any(others().length)]),
    ];
    games.play(++newest);
    for (let step = 0; step < 20; step++) {
      if (any(3) === 0) games.goTo(any(games.history.moves.length + 1));
      for (let undos = any(3) && any(4); undos > 0; undos--) games.undo();
      const before = state();
      const action = any(actions.length);
      actions[action]();
      const after = state();
      // A twist at the end stays ahead when it is undone.
      if (action < 2 && before[0].position === before[0].moves.length) before[0].moves.push(newest);
      const kept = JSON.parse(JSON.stringify(games.kept));
      games = newGames();
      assert.ok(games.resume(kept));
      if (before[0].moves.length > 0 && JSON.stringify(before) !== JSON.stringify(after)) {
        games.undo();
        assert.deepEqual(state(), before);
        games.redo();
      }
      assert.deepEqual(state(), after);
      assert.equal(new Set([games.history, ...others()].flatMap(({ moves }) => moves)).size, newest);
    }
  }
});

test("a long game outlasts many small changes of mind, which take little room", () => {
  const games = newGames();
  const long = (first) => ({ moves: Array.from({ length: 500 }, (_, i) => first + i), scrambled: 0, position: 500 });
  games.replace(long(1000));
  games.replace(long(2000));
  for (let move = 1; move < 100; move += 2) {
    games.play(move);
    games.undo();
    games.play(move + 1);
  }
  assert.equal(games.earlier.length, 20);
  assert.deepEqual(games.earlier.at(-1).moves, long(1000).moves);
  assert.ok(JSON.stringify(games.kept).length < 4 * JSON.stringify(long(1000)).length);
});

test("an exported page says what it is until its script runs", async (t) => {
  const user = await User.arrive(t, { edition: "file", viewport: phone, files: { "one.yaml": "name: One cube\nshape: {box: [1, 1, 1]}\n" } });
  for (const [what, ...command] of [["a puzzle", "puzzle", "3^3"], ["a maze", "maze", "solve", "oskar"], ["a design", "render", "one.yaml"]]) {
    user.run(...command, "-o", "page.html");
    await user.page.setJavaScriptEnabled(false);
    await user.openFile("page.html");
    const text = await user.page.evaluate(() => document.body.innerText);
    assert.match(text, new RegExp(`This is ${what}[^]*Files and Mail[^]*or later\\.$`));
    await user.page.setJavaScriptEnabled(true);
    await user.page.reload();
    await until("the words to go", async () => !await user.page.$("#plain-words"));
  }
});
