// The hosts that a browser meets: a plain static one, which has the site under a sub-path, and a proxy in place of all others.
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";

// It does not know the type of WebAssembly, as many do not.
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** A test may change the host's `folder`, and its `mirror`, a second copy at ../mirror/. `admit` may delay or refuse a file. */
export async function serveSite(folder, admit) {
  const host = { folder, mirror: folder };
  const server = http.createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const [, copy, rest] = pathname.match(/^\/school\/(art|mirror)\/(.*)/) ?? [];
    const name = rest || "index.html";
    const file = path.join(copy === "art" ? host.folder : host.mirror, name);
    if (!copy || !fs.existsSync(file) || !await admit(name)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": types[path.extname(file)] ?? "application/octet-stream" });
    fs.createReadStream(file).pipe(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(host, {
    address: `http://127.0.0.1:${server.address().port}/school/art/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  });
}

/** A proxy that passes nothing on, and tells what it was asked for. A browser goes to this computer's own hosts without it. */
export async function refuseOtherHosts(askedFor) {
  const refuse = ({ url, socket }) => {
    askedFor(url);
    socket.destroy();
  };
  const server = http.createServer(refuse).on("connect", refuse);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { address: `127.0.0.1:${server.address().port}`, close: () => server.close() };
}
