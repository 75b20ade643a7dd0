// Draws the 120-cell in one call: a cell's mesh, once for each cell in sight. Quaternions have w first.

/** @import {Model} from "./state.js" */

const vertexShader = `#version 300 es
layout(location = 0) in vec4 point;  // and its shape
layout(location = 1) in vec4 middle; // and its side's brightness
layout(location = 2) in vec4 center;
layout(location = 3) in float cell;
uniform sampler2D looks; // alpha has flags: 1 for a sticker that turns, 2 for one that is faint
uniform vec4 left, tilt, turnLeft, turnRight, sizes;
uniform vec2 scale;
out vec3 seen;
flat out vec3 shade, id;
vec4 times(vec4 p, vec4 q) { return vec4(p.x * q.x - dot(p.yzw, q.yzw), p.x * q.yzw + q.x * p.yzw + cross(p.yzw, q.yzw)); }
void main() {
  vec4 look = texelFetch(looks, ivec2(point.w, cell), 0);
  int flags = int(round(look.a * 255.0));
  float size = (flags & 2) == 0 ? sizes.y : 0.22 * sizes.y;
  vec4 q = times(center, vec4(1, mix(middle.xyz, point.xyz, size) * sizes.x));
  if ((flags & 1) != 0) q = times(times(turnLeft, q), turnRight);
  q = times(left, q);
  q = times(times(tilt, q), tilt * vec4(1, -1, -1, -1));
  seen = q.yzw / (q.x + sizes.z) * sizes.w - vec3(0, 0, 5);
  gl_Position = vec4(seen.xy * scale, -1.1 * seen.z - 1.0, -seen.z);
  shade = look.rgb * middle.w;
  id = vec3(point.w, cell, 255) / 255.0;
}`;

const fragmentShader = `#version 300 es
precision highp float;
uniform bool isPicking;
in vec3 seen;
flat in vec3 shade, id;
out vec4 color;
void main() {
  vec3 normal = normalize(cross(dFdx(seen), dFdy(seen)));
  color = vec4(isPicking ? id : shade * (0.72 + 0.28 * dot(normal, vec3(-0.35, 0.55, 0.76))), 1);
}`;

/** @param {Model} model */
function meshOf({ shapes }) {
  /** @type {number[][]} */
  const [vertices, indexes] = [[], []];
  shapes.forEach(({ points, middle, sides }, shape) => {
    for (const side of sides) {
      const first = vertices.length / 8;
      for (const point of side.points) vertices.push(...points[point], shape, ...middle, side.cut ? 0.55 : 1);
      for (let i = 2; i < side.points.length; i++) indexes.push(first, first + i - 1, first + i);
    }
  });
  return { vertices: new Float32Array(vertices), indexes: new Uint16Array(indexes) };
}

export class Painter {
  /** @param {HTMLCanvasElement} canvas @param {Model} model */
  constructor(canvas, model) {
    const gl = canvas.getContext("webgl2");
    if (!gl) throw new Error("The 120-cell needs WebGL 2. Turn it on, or try another browser.");
    this.gl = gl;
    this.model = model;
    this.program = gl.createProgram();
    for (const [type, source] of new Map([[gl.VERTEX_SHADER, vertexShader], [gl.FRAGMENT_SHADER, fragmentShader]])) {
      const shader = /** @type {WebGLShader} */ (gl.createShader(type));
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(this.program, shader);
    }
    gl.linkProgram(this.program);
    gl.useProgram(this.program);
    const { vertices, indexes } = meshOf(model);
    this.indexCount = indexes.length;
    this.cellCount = 0;
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indexes, gl.STATIC_DRAW);
    [4, 1].forEach((secondSize, divisor) => {
      gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
      if (divisor === 0) gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STATIC_DRAW);
      [4, secondSize].forEach((size, i) => {
        gl.enableVertexAttribArray(2 * divisor + i);
        gl.vertexAttribPointer(2 * divisor + i, size, gl.FLOAT, false, 4 * (4 + secondSize), 16 * i);
        gl.vertexAttribDivisor(2 * divisor + i, divisor);
      });
    });
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.enable(gl.DEPTH_TEST);
    gl.enable(gl.CULL_FACE);
  }

  /** @param {number[]} cells those in sight @param {Uint8Array} looks RGBA for each sticker */
  load(cells, looks) {
    const { gl, model: { centers, shapes } } = this;
    this.cellCount = cells.length;
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(cells.flatMap((cell) => [...centers[cell], cell])), gl.DYNAMIC_DRAW);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, shapes.length, centers.length, 0, gl.RGBA, gl.UNSIGNED_BYTE, looks);
  }

  /** @param {Record<string, number[]>} uniforms @param {number} zoom */
  draw(uniforms, zoom, isPicking = false) {
    const { gl } = this;
    const { width, height } = gl.canvas;
    const locate = (/** @type {string} */ name) => gl.getUniformLocation(this.program, name);
    for (const [name, value] of Object.entries(uniforms)) gl.uniform4fv(locate(name), value);
    const size = 4.4 * zoom * Math.min(width, height);
    gl.uniform2f(locate("scale"), size / width, size / height);
    gl.uniform1i(locate("isPicking"), Number(isPicking));
    gl.viewport(0, 0, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.drawElementsInstanced(gl.TRIANGLES, this.indexCount, gl.UNSIGNED_SHORT, 0, this.cellCount);
  }

  /**
   * Finds the sticker at a pixel. The canvas would blend ids along edges, so they go to a buffer of their own.
   * @param {Record<string, number[]>} uniforms @param {number} zoom @param {number} x @param {number} y from the top
   */
  pick(uniforms, zoom, x, y) {
    const { gl } = this;
    const { width, height } = gl.canvas;
    const frame = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, frame);
    const buffers = [[gl.RGBA8, gl.COLOR_ATTACHMENT0], [gl.DEPTH_COMPONENT24, gl.DEPTH_ATTACHMENT]].map(([format, use]) => {
      const buffer = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
      gl.renderbufferStorage(gl.RENDERBUFFER, format, width, height);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, use, gl.RENDERBUFFER, buffer);
      return buffer;
    });
    this.draw(uniforms, zoom, true);
    const pixel = new Uint8Array(4);
    gl.readPixels(x, height - 1 - y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    gl.deleteFramebuffer(frame);
    for (const buffer of buffers) gl.deleteRenderbuffer(buffer);
    return pixel[3] ? { shape: pixel[0], cell: pixel[1] } : undefined;
  }
}
