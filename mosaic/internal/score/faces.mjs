// Describes the likeliest face in each picture, for faces.go: a line of JSON in, and a line out.
// Node runs it in the folder where the packages of docs/performance.md are installed.

/**
 * @typedef {{Width: number, Height: number, Levels: string}} Picture Levels has a float32 from 0 to 255 for each pixel, in base64.
 * @typedef {{x: number, y: number}} Point
 * @typedef {{descriptor: Float32Array, landmarks: {positions: Point[]}}} Detection
 */

/** The packages are not where the type checker runs, so it must not look for them. @param {string} name */
const load = async (name) => (await import(name)).default;

const process = await load("node:process");
const readline = await load("node:readline");
const api = await load("@vladmandic/face-api/dist/face-api.node-wasm.js");

/** The landmarks start with so many on the jaw. */
const jawPoints = 17;

await api.tf.setBackend("wasm");
for (const net of [api.nets.ssdMobilenetv1, api.nets.faceLandmark68Net, api.nets.faceRecognitionNet]) {
  await net.loadFromDisk("node_modules/@vladmandic/face-api/model");
}

/** @param {Picture} picture @returns {Promise<Detection | undefined>} */
async function detect({ Width, Height, Levels }) {
  const grays = new Float32Array(Uint8Array.from(atob(Levels), (letter) => letter.charCodeAt(0)).buffer);
  const rgb = new Float32Array(3 * grays.length).map((_, i) => grays[Math.floor(i / 3)]);
  const pixels = api.tf.tensor3d(rgb, [Height, Width, 3]);
  const evenIfUnsure = new api.SsdMobilenetv1Options({ minConfidence: 0.05 });
  try {
    return await api.detectSingleFace(pixels, evenIfUnsure).withFaceLandmarks().withFaceDescriptor();
  } finally {
    pixels.dispose();
  }
}

for await (const line of readline.createInterface({ input: process.stdin })) {
  const face = await detect(JSON.parse(line));
  const features = face?.landmarks.positions.slice(jawPoints).map(({ x, y }) => ({ x, y }));
  console.log(JSON.stringify({ descriptor: face && [...face.descriptor], features }));
}
