import { channelsOf } from "../lib/color.js";
import { compile } from "../lib/gl.js";
import { dot } from "../lib/vectors.js";
import { paintFragmentShader, patchVertexShader, pickFragmentShader, shadowFragmentShader, shadowVertexShader } from "./shaders.js";

/**
 * @typedef {[number, number, number]} Vec
 * @typedef {{width: number, height: number, texels: string}} Texture
 * @typedef {{normal: Vec, right: Vec, down: Vec, texture: Texture, outer: string, inner: string}} Side
 * @typedef {{name: string, description: string, verdict: string, buildable: boolean,
 *   facts: {label: string, text: string}[], problems: string[], iteration: number, lastIteration: number,
 *   iterations: number[], iterationNote: string,
 *   size: Vec, palette: string[], sides: Side[], tiles: Texture, wallNormal: Vec | null, hasInside: boolean}} Model
 * @typedef {{pitch: number, layers: number, showMarks: boolean, selected: Vec | null}} Settings
 * @typedef {{buffer: WebGLBuffer, count: number}} Patches
 */

/** @param {string} text gzip in base64 @returns {Promise<ArrayBuffer>} */
export function unpack(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Draws a Model with WebGL 2, and finds the cube under a point. */
export class Scene {
  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.gl = gl;
    this.paint = compile(gl, patchVertexShader, paintFragmentShader);
    this.picker = compile(gl, patchVertexShader, pickFragmentShader);
    this.shadow = compile(gl, shadowVertexShader, shadowFragmentShader);
    /** @type {Model | null} */
    this.model = null;
    /** @type {{texture: WebGLTexture, outer: Patches, inner: Patches}[]} */
    this.sides = [];
    /** @type {WebGLTexture | null} */
    this.tiles = null;
    this.pickTarget = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.pickTarget);
    for (const [attachment, format] of [[gl.COLOR_ATTACHMENT0, gl.RGBA32I], [gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24]]) {
      const buffer = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
      gl.renderbufferStorage(gl.RENDERBUFFER, format, 1, 1);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, buffer);
    }
  }

  /** Replaces the model. If that fails, the old one stays. @param {Model} model */
  async load(model) {
    const gl = this.gl, textures = [...model.sides.map((side) => side.texture), model.tiles];
    if (!gl.isContextLost() && textures.some((t) => Math.max(t.width, t.height) > gl.getParameter(gl.MAX_TEXTURE_SIZE))) {
      throw new Error("This design is too large for this device's graphics; try a lower iteration.");
    }
    const [texels, outer, inner] = await Promise.all(
      [textures.map((t) => t.texels), model.sides.map((s) => s.outer), model.sides.map((s) => s.inner)]
        .map((texts) => Promise.all(texts.map(unpack))));
    for (const side of this.sides) {
      gl.deleteTexture(side.texture);
      gl.deleteBuffer(side.outer.buffer);
      gl.deleteBuffer(side.inner.buffer);
    }
    gl.deleteTexture(this.tiles);
    this.model = model;
    this.sides = model.sides.map((side, i) =>
      ({ texture: this.texture(side.texture, texels[i]), outer: this.patches(outer[i]), inner: this.patches(inner[i]) }));
    this.tiles = this.texture(model.tiles, texels[6]);
  }

  /** @param {ArrayBuffer} numbers @returns {Patches} */
  patches(numbers) {
    const gl = this.gl, buffer = gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.bufferData(gl.ARRAY_BUFFER, numbers, gl.STATIC_DRAW);
    return { buffer, count: numbers.byteLength / 24 };
  }

  /** The texel itself, its color and the cube's mark, goes into alpha. @param {Texture} source @param {ArrayBuffer} texels @returns {WebGLTexture} */
  texture(source, texels) {
    const gl = this.gl, texture = gl.createTexture();
    const shades = new Uint32Array(Uint8Array.from({ length: 40 * 4 }, (_, i) =>
      i % 4 === 3 ? i >> 2 : channelsOf(this.model.palette[(i >> 2 & 7) % 7])[i % 4]).buffer);
    const codes = new Uint8Array(texels), pixels = new Uint32Array(codes.length);
    for (let i = 0; i < codes.length; i++) pixels[i] = shades[codes[i]];
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.SRGB8_ALPHA8, source.width, source.height, 0, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
    gl.generateMipmap(gl.TEXTURE_2D);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    return texture;
  }

  /** @param {WebGLProgram} program @param {Record<string, number | number[]>} values */
  set(program, values) {
    const gl = this.gl;
    gl.useProgram(program);
    for (const [name, value] of Object.entries(values)) {
      const location = gl.getUniformLocation(program, name);
      if (typeof value === "number") gl.uniform1f(location, value);
      else if (value.length === 3) gl.uniform3fv(location, value);
      else gl.uniformMatrix4fv(location, false, value);
    }
  }

  /** @param {WebGLProgram} program @param {Camera} camera @param {number[]} matrix @param {Settings} settings */
  drawPatches(program, camera, matrix, settings) {
    const gl = this.gl, { right, up, toward } = camera.axes(), { pitch, layers } = settings;
    this.set(program, { camera: matrix, size: this.model.size, pitch, layers });
    gl.enable(gl.DEPTH_TEST);
    for (const part of ["outer", "inner"]) {
      this.model.sides.forEach((side, i) => {
        const patches = this.sides[i][part], capOnly = part === "inner" && pitch === 1;
        if (dot(side.normal, toward) < 1e-4 || !patches.count || capOnly && (side.normal[1] !== 1 || layers === this.model.size[1])) return;
        const lit = -0.35 * dot(side.normal, right) + 0.72 * dot(side.normal, up) + 0.6 * dot(side.normal, toward);
        // A face that is seen straight on has its true colors.
        const brightness = Math.min(1, Math.max(0.865 + 0.19 * lit, dot(side.normal, toward) ** 8));
        this.set(program, { normal: side.normal, right: side.right, down: side.down, capOnly: +capOnly, brightness });
        gl.bindTexture(gl.TEXTURE_2D, this.sides[i].texture);
        gl.bindBuffer(gl.ARRAY_BUFFER, patches.buffer);
        for (const attribute of [0, 1]) {
          gl.enableVertexAttribArray(attribute);
          gl.vertexAttribIPointer(attribute, 3, gl.INT, 24, 12 * attribute);
          gl.vertexAttribDivisor(attribute, 1);
        }
        gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, patches.count);
      });
    }
    gl.disableVertexAttribArray(0);
    gl.disableVertexAttribArray(1);
    gl.disable(gl.DEPTH_TEST);
  }

  /** @param {Settings} settings @returns {Vec} the design's size with the gaps */
  extent(settings) {
    return this.model.size.map((cubes) => (cubes - 1) * settings.pitch + 1);
  }

  /** @param {Camera} camera @param {Settings} settings */
  draw(camera, settings) {
    const gl = this.gl, { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    if (!this.model) return;
    const matrix = camera.matrix(this.extent(settings), width / height);
    const darkness = 0.4 * Math.min(Math.max(camera.elevation / 15, 0), 1) * Math.max(1 - 4 * (settings.pitch - 1), 0);
    this.set(this.shadow, { camera: matrix, size: this.model.size, pitch: settings.pitch, darkness });
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
    const freeColor = channelsOf(this.model.palette[0]).map((value) => (value / 255) ** 2.2);
    this.set(this.paint, { showMarks: +settings.showMarks, selected: settings.selected ?? [-1, -1, -1], freeColor });
    this.set(this.paint, { stickerless: +this.model.stickerless });
    gl.uniform1i(gl.getUniformLocation(this.paint, "tileTexture"), 1);
    gl.activeTexture(gl.TEXTURE1);
    gl.bindTexture(gl.TEXTURE_2D, this.tiles);
    gl.activeTexture(gl.TEXTURE0);
    this.drawPatches(this.paint, camera, matrix, settings);
  }

  /**
   * Draws the one pixel under a point, with positions in place of colors.
   * @param {Camera} camera @param {Settings} settings
   * @param {number} x from 0 at the left to 1 @param {number} y from 0 at the top to 1
   * @returns {Vec | null}
   */
  pick(camera, settings, x, y) {
    const gl = this.gl, { drawingBufferWidth: width, drawingBufferHeight: height } = gl, picked = new Int32Array(4);
    if (!this.model) return null;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.pickTarget);
    gl.viewport(-Math.floor(x * width), -Math.floor((1 - y) * height), width, height);
    gl.clearBufferiv(gl.COLOR, 0, picked);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    this.drawPatches(this.picker, camera, camera.matrix(this.extent(settings), width / height), settings);
    gl.readPixels(0, 0, 1, 1, gl.RGBA_INTEGER, gl.INT, picked);
    return picked[3] ? [picked[0], picked[1], picked[2]] : null;
  }
}
