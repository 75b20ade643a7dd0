// Finds how far a work's wall has come, so that a changed design goes on from the real cubes.
// Undo does not turn cubes back, so this is kept apart from the work: with the guide that was last worked on.
import { ask } from "../../lib/controls.js";
import { Refusal } from "../../lib/engine.js";
import { Progress, storage } from "../../build/progress.js";
import { autosaveOf } from "../saving/autosave.js";
import { orderOf } from "./choices.js";
import { allNoted, guideFileOf, noteUse } from "./used-guides.js";

/** @import {BuildGuideFile, BuildRequest, BuildSteps, BuildTicks} from "go/studio" */
/** @import {Job} from "go/tablet" */
/** @import {App} from "../core/app.js" */
/** @import {Work} from "../core/store.js" */
/** @import {Followed} from "../saving/autosave.js" */
/** @typedef {{file: BuildGuideFile, followed: Followed}} Last */

const mostSearched = 40;

/** @param {string} workId @returns {string} the key under which the ID of its last ticked job is stored */
export const lastTickedKey = (workId) => `last-ticked-in-${workId}`;

/** @param {Work} work @returns {string} names its real cubes, which are others if the user says that they start otherwise */
export function wallOf({ id, build }) {
  const part = build?.old && build.oldTicks ? [build.oldTicks.ticks.done.length] : [];
  return [id, build?.old?.upload ?? "solved", ...part, build?.attempt ?? 0].join("-");
}

/** @param {Followed} followed @returns {BuildTicks} */
export function ticksOf({ job, builders, ticks }) {
  return { job, builders, ticks: new Progress(ticks).ticks() };
}

/** @param {App} app @param {Work} work @returns {Promise<Last[]>} those that its cubes were turned by, the last one first */
async function followedGuides(app, work) {
  await allNoted();
  const autosave = autosaveOf(app);
  const own = autosave.entry?.saveState.guides ?? [];
  // Another tab keeps a copy of the work, and may have gone further with the same cubes.
  const guides = [...own, ...(await autosave.listings()).flatMap(({ guides = [] }) => guides)];
  return guides.flatMap(({ file, followed, time }) => followed?.wall === wallOf(work) ? [{ file, followed, time }] : [])
    .filter(({ followed }) => followed.revision > 0 || new Progress(followed.ticks).isBegun)
    .sort((a, b) => b.followed.revision - a.followed.revision || b.time - a.time);
}

/**
 * Earlier releases kept only the ID of the job that was last ticked. If the design has been changed since, the one that
 * gives that job may still be among the steps of Undo. They are searched once, and only if turns are quickly found.
 * @param {App} app @param {Work} work @param {AbortSignal} [signal] @returns {Promise<Last | undefined>}
 */
async function foundInHistory(app, work, signal) {
  const [ticks, searchedKey] = [storage.get(lastTickedKey(work.id)), `searched-for-${work.id}`];
  const { entry } = autosaveOf(app);
  if (!entry || typeof ticks !== "string" || storage.get(searchedKey) === ticks || !new Progress(ticks).isBegun) return undefined;
  if (entry.saveState.guides?.some(({ followed }) => followed?.ticks === ticks)) return undefined;
  const isSlow = (await app.engine.call("build.options", orderOf(work), { signal })).mayBeQuick;
  const earlier = isSlow ? [] : app.store.past.slice(-mostSearched).map((step) => step.work).reverse();
  for (const then of [work, ...earlier].filter((then) => wallOf(then) === wallOf(work) && !then.build?.scrambled)) {
    for (const asFirstRelease of isSlow || then.build?.old ? [false, true] : [false]) {
      const order = { ...orderOf(then), asFirstRelease };
      const steps = await app.engine.call("build.steps", order, { signal }).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
      });
      if (steps?.job.id !== ticks) continue;
      if (then === work && !asFirstRelease) return undefined;
      const [file, followed] = [await guideFileOf(app, order), { ...followedNow(app, then, steps), asFirstRelease }];
      const cubes = (/** @type {number[]} */ some) => some.reduce((n, i) => n + (steps.job.steps[i]?.cells.length ?? 0), 0);
      noteUse(app, entry, then, file, { followed, ticks: { done: cubes([...new Progress(ticks).done]), total: cubes([...steps.job.steps.keys()]) } });
      return { file, followed };
    }
  }
  storage.set(searchedKey, ticks);
}

/**
 * Until a cube is ticked off, turns may have been only watched. So the user is asked, once that would change the plan.
 * @param {App} app @param {BuildRequest} order @param {Followed} followed @param {AbortSignal} [signal] @returns {Promise<boolean>}
 */
async function wasOnlyWatched(app, order, { revision, ticks }, signal) {
  const [progress, turnedKey] = [new Progress(ticks), `${ticks}-is-turned`];
  if (revision > 0 || progress.done.size > 0 || storage.get(turnedKey)) return false;
  if (!(await app.engine.call("build.steps", order, { signal })).isRevised) return false;
  const [turned, watched] = ["I turned a cube", "I only watched"];
  const answer = await ask("A cube that you began",
    "Before this change you went through some turns, and ticked no cube off. If you made them on a real cube, the new turns start from there.",
    [turned, watched]);
  if (answer === turned) storage.set(turnedKey, true);
  if (answer === watched) progress.forgetTurns();
  return answer === watched;
}

/**
 * @param {App} app @param {Work} work @param {AbortSignal} [signal]
 * @returns {Promise<{order: BuildRequest, last?: Followed}>} the request for the plan that fits the real cubes
 */
export async function orderSoFar(app, work, signal) {
  if (work.build?.given || work.build?.scrambled) return { order: orderOf(work) };
  const { file, followed } = (await followedGuides(app, work)).at(0) ?? await foundInHistory(app, work, signal) ?? {};
  if (!file || !followed) return { order: orderOf(work) };
  const order = await orderAfter(app, work, file, followed);
  return await wasOnlyWatched(app, order, followed, signal) ? orderSoFar(app, work, signal) : { order, last: followed };
}

/** @param {App} app @param {Work} work @param {BuildGuideFile} guide @param {Followed} followed @returns {Promise<BuildRequest>} */
async function orderAfter(app, work, guide, followed) {
  await autosaveOf(app).upload(guide.upload);
  const { asFirstRelease = false, isRevised } = followed;
  return { ...orderOf(work), asFirstRelease, soFar: { guide, isRevised, ...ticksOf(followed) } };
}

/** @param {App} app @param {Work} work @param {Followed} now @returns {Promise<BuildRequest>} with the guide that came before this one */
export async function orderBefore(app, work, now) {
  const before = (await followedGuides(app, work)).find(({ followed }) => followed.revision < now.revision);
  return before ? orderAfter(app, work, before.file, before.followed) : orderOf(work);
}

/** @param {Job} job */
export function hasOldCubes({ steps }) {
  return steps.some(({ stays, replaces, isLeftOver }) => stays || replaces || isLeftOver);
}

/** @param {App} app @param {Work} work @param {BuildSteps} steps @param {Followed} [last] @returns {Followed} how these steps are followed */
export function followedNow(app, work, { job, isRevised }, last) {
  const builders = work.build?.builders ?? 1;
  if (last && !isRevised) return { ...last, builders };
  const [wall, revision] = [wallOf(work), last ? last.revision + 1 : 0];
  // The same job can come again, after starting afresh or turning a cube back and forth. Its earlier ticks do not count then.
  const isRepeated = isRevised && hasOldCubes(job) && autosaveOf(app).entry?.saveState.guides?.some(({ followed }) => followed?.job === job.id);
  const hasOwnTicks = isRepeated || work.build?.attempt;
  return { wall, revision, isRevised, job: job.id, builders, ticks: hasOwnTicks ? `${job.id}-${wall}-${revision}` : job.id };
}

/** A scrambled cube has no record but its face. So it is done if that face was ticked off at its place, in whichever design. */
export class MadeFaces {
  #key;
  #steps;

  /** @param {Work} work @param {Job} job */
  constructor(work, job) {
    this.#key = `faces-of-${wallOf(work)}`;
    this.#steps = job.steps.map(({ title, cells }) => [title, cells[0].face]);
    const kept = this.#read();
    this.carriesTicks = Object.keys(kept.faces).length > 0;
    if (kept.job === undefined || kept.job === job.id) return;
    const progress = new Progress(job.id);
    const isMade = (/** @type {number} */ i) => kept.faces[this.#steps[i][0]] === this.#steps[i][1];
    for (const isDone of [true, false]) progress.mark([...this.#steps.keys()].filter((i) => isMade(i) === isDone), isDone);
  }

  /** @returns {{job?: string, faces: Record<string, string | undefined>}} */
  #read() {
    return { faces: {}, ...Object(storage.get(this.#key)) };
  }

  /** @param {Progress} progress */
  note({ id, done }) {
    const { job, faces } = this.#read();
    if (job === undefined && done.size === 0) return;
    this.#steps.forEach(([place, face], i) => {
      if (done.has(i)) faces[place] = face;
      else if (faces[place] === face) faces[place] = undefined;
    });
    storage.set(this.#key, { job: id, faces });
  }
}
