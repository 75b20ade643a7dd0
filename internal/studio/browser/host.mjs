// A plain static host, which has the site under a sub-path.
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";

const subPath = "/school/art/";
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export async function serveSite(folder) {
  const server = http.createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const file = path.join(folder, pathname.slice(subPath.length) || "index.html");
    if (!pathname.startsWith(subPath) || !fs.existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": types[path.extname(file)] ?? "application/octet-stream" });
    fs.createReadStream(file).pipe(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${server.address().port}${subPath}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
