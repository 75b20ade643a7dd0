// A patch is a rectangle of cube faces. Its place is measured in cubes, across and
// down its side of the box; the shaders work out each cube and each sticker from that.
const shaderHeader = `
precision highp int;
uniform vec3 normal, right, down, size;
uniform float pitch;   // from one cube to the next
uniform float layers;  // how many are left after peeling
uniform mat4 camera;

vec3 cellAt(vec2 place, float depth) {
  vec3 away = right + down - normal;
  return place.x * right + place.y * down - depth * normal + step(away, vec3(0)) * (size - 1.0);
}
`;

export const patchVertexShader = shaderHeader + `
layout(location = 0) in ivec3 origin;
layout(location = 1) in ivec3 extent;  // width, height and kind
uniform bool capOnly;                  // of the inner faces, only those that peeling has bared
out vec2 spread;                       // the place on the side, with the gaps between cubes
flat out vec4 bounds;
flat out float depth;
flat out int kind;

void main() {
  vec2 low = vec2(origin.xy), high = low + vec2(extent.xy);
  depth = float(origin.z);
  kind = extent.z;
  float height = cellAt(low, depth).y;
  if (normal.y == 0.0) low.y = min(max(low.y, size.y - layers), high.y);
  else if (height >= layers || capOnly && height != layers - 1.0) high = low;
  bounds = vec4(low, high - 1.0);
  spread = mix(low * pitch, max((high - 1.0) * pitch + 1.0, low * pitch), vec2(gl_VertexID & 1, gl_VertexID >> 1));
  vec3 reach = ((size - 1.0) * pitch + 1.0) / 2.0;
  gl_Position = camera * vec4(spread.x * right + spread.y * down - depth * pitch * normal - (right + down - normal) * reach, 1);
  if (high.y <= low.y) gl_Position = vec4(2, 2, 2, 1);
}`;

export const patchFragmentHeader = shaderHeader + `
in vec2 spread;
flat in vec4 bounds;
flat in float depth;
flat in int kind;

vec2 cubeHere() { return clamp(floor((spread + (pitch - 1.0) / 2.0) / pitch), bounds.xy, bounds.zw); }
// A patch of one cube has no gaps, and its own edges are smoother than a discard's.
bool inGap(vec2 within) {
  return pitch > 1.0 && bounds.xy != bounds.zw && (min(within.x, within.y) < -0.004 || max(within.x, within.y) > 1.004);
}
`;

export const pickFragmentShader = patchFragmentHeader + `
out ivec4 picked;
void main() {
  if (inGap(spread - cubeHere() * pitch)) discard;
  picked = ivec4(round(cellAt(cubeHere(), depth)), 1);
}`;

export const paintFragmentShader = patchFragmentHeader + `
uniform sampler2D sideTexture, tileTexture;
uniform float brightness;
uniform bool showMarks, stickerless;
uniform vec3 selected, freeColor;
out vec4 color;

// The kinds of patch, halved; an odd kind is sheltered.
const int blank = 1, firstTile = 2;
const float rim = 0.024, piece = (1.0 - 2.0 * rim) / 3.0;

float roundedSquare(vec2 p, float reach, float radius) {
  vec2 q = abs(p) - reach + radius;
  return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - radius;
}

float inside(float distance, float pixel) { return clamp(0.5 - distance / pixel, 0.0, 1.0); }

vec3 badge(vec3 under, int mark, vec2 p, float pixel) {
  vec2 slanted = abs(vec2(p.x + p.y, p.x - p.y)) * 0.7071;
  float distance = mark == 1 ? length(p) - 0.27
    : mark == 2 ? roundedSquare(p, 0.23, 0.04)
    : mark == 4 ? roundedSquare(slanted, 0.22, 0.04)
    : max(min(slanted.x, slanted.y) - 0.075, max(slanted.x, slanted.y) - 0.36);
  vec3 ink = mark == 1 ? vec3(0.416, 0.169, 0.761) : mark == 2 ? vec3(0.043, 0.388, 0.447)
    : mark == 4 ? vec3(0.639, 0.102, 0.478) : vec3(0.68, 0.11, 0.14);
  vec3 drawn = mix(mix(under, vec3(1), inside(distance - 0.04, pixel)), ink, inside(distance, pixel));
  return mix(drawn, ink, smoothstep(0.1, 0.3, pixel));
}

void main() {
  vec2 dx = dFdx(spread), dy = dFdy(spread), cube = cubeHere(), within = spread - cube * pitch;
  if (inGap(within)) discard;
  within = clamp(within, 0.0, 0.9999);
  vec2 pixels = sqrt(dx * dx + dy * dy), cell = floor(3.0 * within);
  float pixel = (pixels.x + pixels.y) / 2.0;

  vec4 texel = vec4(freeColor, 0);
  if (kind / 2 >= firstTile) {
    int tile = kind / 2 - firstTile, columns = textureSize(tileTexture, 0).x / 3;
    texel = texelFetch(tileTexture, 3 * ivec2(tile % columns, tile / columns) + ivec2(cell), 0);
  } else if (kind / 2 != blank) {
    texel = texelFetch(sideTexture, ivec2(3.0 * cube + cell), 0);
    // Tiny stickers are averaged, or they would shimmer.
    vec2 scale = 3.0 / vec2(textureSize(sideTexture, 0));
    if (pixel > 0.06) texel.rgb = mix(texel.rgb, textureGrad(sideTexture, (cube + within) * scale, 1.4 * dx * scale, 1.4 * dy * scale).rgb, smoothstep(0.06, 0.12, pixel));
  }
  vec3 shade = mix(12.92 * texel.rgb, 1.055 * pow(texel.rgb, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, texel.rgb));

  vec2 p = within - rim - (cell + 0.5) * piece;
  float outline = roundedSquare(within - 0.5, 0.49, 0.045);
  float plastic = 0.012 + 0.09 * inside(roundedSquare(p, piece / 2.0 - 0.004, 0.036), pixel)
    + 0.28 * (inside(outline, pixel) - inside(outline + 0.009, pixel));
  float along = (0.5 * p.x + p.y) / piece;
  vec3 sticker = shade * (1.0 - 0.05 * smoothstep(0.1, 0.6, along)) + 0.08 * smoothstep(0.1, 0.6, -along);
  vec3 detailed = mix(vec3(plastic), sticker, inside(roundedSquare(p, piece / 2.0 - 0.021, 0.05), pixel));
  vec3 surface = mix(detailed, 0.86 * shade, smoothstep(0.035, 0.1, pixel));
  if (stickerless) {
    float risen = inside(roundedSquare(within - (cell + 0.5) / 3.0, 1.0 / 6.0 - 0.01, 0.04), max(pixel, 0.012));
    surface = shade * mix(mix(0.66, mix(0.78, 1.0, risen), inside(outline - 0.004, pixel)), 0.97, smoothstep(0.035, 0.1, pixel));
  }

  int mark = int(round(255.0 * texel.a)) >> 3;
  if (showMarks) surface = mark == 0 ? mix(vec3(0.9, 0.89, 0.86), surface, 0.3) : badge(surface, mark, within - 0.5, pixel);
  float light = brightness * (kind % 2 == 1 ? 0.78 : 1.0), warmth = max(surface.r - surface.b, 0.0);
  surface *= vec3(light + 0.55 * warmth * (1.0 - light), light, light);
  if (round(cellAt(cube, depth)) == selected) surface = mix(vec3(0.1, 0.9, 1), surface, inside(outline + max(0.035, 2.0 * pixel), pixel));
  color = vec4(surface, 1);
}`;

export const shadowVertexShader = shaderHeader + `
out vec2 ground;
flat out vec3 footprint;  // its reach in x and z, and the shadow's softness
void main() {
  vec3 reach = ((size - 1.0) * pitch + 1.0) / 2.0;
  footprint = vec3(reach.xz, 0.1 * length(reach));
  ground = (2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0) * (reach.xz + footprint.z);
  gl_Position = vec4((camera * vec4(ground.x, -reach.y, ground.y, 1)).xy, 0, 1);
}`;

export const shadowFragmentShader = shaderHeader + `
in vec2 ground;
flat in vec3 footprint;
uniform float darkness;
out vec4 color;
void main() {
  float near = max(1.0 - length(max(abs(ground) - footprint.xy, 0.0)) / footprint.z, 0.0);
  color = vec4(0, 0, 0, darkness * near * near * near);
}`;
