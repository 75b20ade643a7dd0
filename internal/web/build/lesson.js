// Build mode for scrambled cubes. Nobody knows their turns, so each face is made a sticker at a time: the builder finds
// the color, presses the picture that matches, and is led through its turns.
import { make, redraw } from "../lib/dom.js";
import { BuildScreen } from "./build.js";
import { cubePicture } from "./cube.js";
import { moveNames, stickersAfter } from "./job.js";

/** @import {LessonStage, Situation} from "go/tablet" */
/** @import {Pose} from "./cube.js" */

const [FREE, CENTER] = [".", 4];

/** @type {(...args: ConstructorParameters<typeof BuildScreen>) => BuildScreen} */
export const screenFor = (root, job, ...rest) => new (job.lesson ? LessonScreen : BuildScreen)(root, job, ...rest);

/** The constructor draws before a subclass gets its fields, so all state is in the place, which also survives a reload. */
class LessonScreen extends BuildScreen {
  get face() {
    return this.instruction.faces[0].face;
  }

  /** The stages for the stickers that the face asks for. */
  get stages() {
    return (this.job.lesson ?? []).filter(({ sources, target }) => this.face[sources[target]] !== FREE);
  }

  /** @override */
  get stageNames() {
    return this.stages.length > 0 ? [...this.stages.map(({ name }) => name), "End"] : [];
  }

  /** The pictures of the present stage, each with whether its turns finish the sticker. */
  get situations() {
    const searches = this.stages[this.place.stage]?.searches ?? [];
    return searches.flatMap(({ situations, finishes }) => situations.map((situation) => ({ ...situation, finishes })));
  }

  /** The situation whose turns are being made, if any. */
  get chosen() {
    const { way } = this.place;
    return way && this.situations.at(way.situation) && { ...this.situations[way.situation], turns: way.turns };
  }

  /** @override */
  get move() {
    const { chosen } = this;
    return chosen && this.turnTo(moveNames(chosen), chosen.turns);
  }

  /** @param {number} situation @param {number} turns how many of its turns are made */
  follow(situation, turns, isUndoing = false) {
    this.progress.move({ way: { situation, turns }, isUndoing });
    this.showStage();
    this.player.play(this.pose());
  }

  /** @override */
  next() {
    const { chosen, place: { way, stage } } = this;
    if (!way || !chosen) super.next();
    else if (way.turns < moveNames(chosen).length) this.follow(way.situation, way.turns + 1);
    else this.goToStage(chosen.finishes ? stage + 1 : stage);
  }

  /** @override */
  back() {
    const { way, stage } = this.place;
    if (way?.turns) this.follow(way.situation, way.turns - 1, true);
    else if (way || stage > 0) this.goToStage(way ? stage : stage - 1);
    else this.browse(-1);
  }

  /** @override */
  showStage() {
    const stage = this.stages.at(this.place.stage);
    const searches = this.chosen ? [] : stage?.searches ?? [];
    const hadFocus = this.part("searches").contains(this.root.activeElement);
    let number = 0;
    redraw(this.part("searches"), ...searches.map(({ words, situations, finishes }) => make("div", {},
      make("p", {}, this.colored(words)),
      make("div", {}, ...situations.map((situation) => {
        const index = number++;
        const picture = cubePicture(this.job, this.before({ ...situation, finishes }));
        return make("button", { name: `situation ${index}`, onclick: () => this.follow(index, 1) }, picture, situation.caption);
      })))));
    this.part("work").classList.toggle("searching", searches.length > 0);
    super.showStage();
    if (hadFocus) this.part("next").focus();
  }

  /** The letter of the color that the present stage is after. */
  get wanted() {
    const { sources, target } = this.stages[this.place.stage];
    return this.face[sources[target]];
  }

  /** @param {string} words */
  colored(words) {
    return words.replaceAll("{color}", () => this.job.colors[this.wanted].name);
  }

  /** @override */
  whatToDo() {
    const stage = this.stages.at(this.place.stage);
    if (this.move) return super.whatToDo();
    return stage ? this.colored(stage.words) : this.instruction.finish;
  }

  /** @param {string[]} top @returns {string[]} a cube of which only the top is known */
  cubeWith(top) {
    return [...top, ...this.instruction.start.slice(top.length)];
  }

  /** @param {LessonStage} stage */
  topAfter({ sources }) {
    return sources.map((source) => this.face[source] ?? FREE);
  }

  /** @param {Situation & {finishes: boolean}} situation @returns {Pose} the cube before its turns */
  before({ marks, finishes }) {
    const stage = this.stages[this.place.stage];
    // To find a color higher up the whole cube is turned, so only the center is known then.
    const top = this.topAfter(stage).map((color, i) => (i === CENTER || finishes && i !== stage.target ? color : FREE));
    const stickers = this.cubeWith(top);
    for (const mark of marks) stickers[mark] = this.wanted;
    return { stickers, hasLetters: this.hasLetters };
  }

  /** @override @returns {Pose | null} */
  pose() {
    const { chosen, hasLetters } = this;
    const stage = this.stages.at(this.place.stage);
    if (this.instruction.start === "") return null;
    if (!stage) return { stickers: this.cubeWith([...this.face]), hasLetters };
    if (!chosen) return { stickers: this.cubeWith(this.topAfter(stage)), hasLetters, ringed: [stage.target] };
    const start = this.before(chosen).stickers.join("");
    return { stickers: stickersAfter(this.job, { start, moves: chosen.moves }, chosen.turns), hasLetters, arrow: this.move };
  }
}
