// The room server in a process of its own, which says what it uses when asked.
import { serveRooms } from "../../web/host/rooms/mod.ts";

const rooms = serveRooms({ proxyHeader: "x-real-ip" });

function usage() {
  const { rss } = Deno.memoryUsage();
  const { user, system } = process.cpuUsage();
  gc();
  return Response.json({ rss, heap: Deno.memoryUsage().heapUsed, cpu: (user + system) / 1000 });
}

Deno.serve(
  {
    hostname: "127.0.0.1",
    port: 0,
    onListen: ({ port }) => console.log(`http://127.0.0.1:${port}/`),
  },
  (request, { remoteAddr }) => rooms(request, remoteAddr.hostname) ?? usage(),
);
