// The least that any server could do for a shot: answer a POST, and push a constant to two sockets.
const PUSH = "x".repeat(254);
const socketsByMatch = new Map<string, Set<WebSocket>>();

Deno.serve({
  hostname: "127.0.0.1",
  port: 0,
  onListen: ({ port }) => console.log(`http://127.0.0.1:${port}`),
}, async (request) => {
  const sockets = socketsByMatch.get(request.url) ?? new Set();
  if (request.method === "POST") {
    await request.text();
    for (const socket of sockets) socket.send(PUSH);
    return new Response("ok");
  }
  socketsByMatch.set(request.url, sockets);
  const { socket, response } = Deno.upgradeWebSocket(request);
  socket.onopen = () => {
    sockets.add(socket);
    socket.send(PUSH);
  };
  socket.onclose = () => sockets.delete(socket);
  return response;
});
