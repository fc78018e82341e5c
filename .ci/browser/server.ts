import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, extname, join } from "node:path";

const types: Record<string, string> = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".png": "image/png" };

/** A plain server of static files on loopback, which keeps the site below its root as many hosts do. */
export interface Server {
  url: string;
  /** If set, is awaited when half of the game has been sent. The rest follows only if it gives true. */
  halfway?: () => Promise<boolean>;
  close(): void;
}

export async function serve(folder: string): Promise<Server> {
  const place = "/games/wheal/";
  const listener = createServer(async (request, response) => {
    const name = basename(request.url?.split("?")[0].slice(place.length) || "index.html");
    const file = request.url?.startsWith(place) ? await readFile(join(folder, name)).catch(() => null) : null;
    if (!file) return void response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream", "Content-Length": file.length });
    response.write(file.subarray(0, file.length >> 1));
    if (extname(name) === ".bin" && server.halfway && !(await server.halfway())) return void response.destroy();
    response.end(file.subarray(file.length >> 1));
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const server: Server = {
    url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}${place}`,
    close: () => listener.close().closeAllConnections(),
  };
  return server;
}
