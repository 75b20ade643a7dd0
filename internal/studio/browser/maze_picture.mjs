// Takes the manual's picture of the maze, into the present folder.
import { test } from "node:test";

import { User } from "./harness.mjs";

test("the maze, with a hint", async (t) => {
  const user = await User.arrive(t, { viewport: { width: 1100, height: 640 } });
  await user.openTab("#maze");
  await user.sees("fewest");
  for (let i = 0; i < 25; i++) await user.page.keyboard.press("h");
  await user.page.waitForSelector(".maze-board:not([aria-busy])");
  await user.page.screenshot({ path: "maze-play.png" });
});
