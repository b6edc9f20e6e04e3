import type { Player } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Topic } from "../../live/runtime/hub.ts";
import type { Room } from "../../live/room.ts";

const LONGEST_WAIT_MS = 25_000;

/** Holds a request until `isReady`, or for 25 s. Meanwhile it counts as a socket does. */
export async function waitUntil(
  room: Room,
  { id }: Player,
  topics: readonly Topic[],
  isReady: () => boolean,
): Promise<Refusal | undefined> {
  if (isReady()) return undefined;
  const release = room.limits.holdSocket(id);
  if (release instanceof Refusal) return release;

  const { promise, resolve } = Promise.withResolvers<Refusal | undefined>();
  const cleanUps = [
    release,
    room.presence.connect(id),
    room.time.after(LONGEST_WAIT_MS, () => resolve(undefined)),
    room.hub.on(topics, () => isReady() && resolve(undefined)),
    room.hub.on(["reconnect"], () => resolve(undefined)),
    room.hub.on([`revoked:${id}`], () => resolve(new Refusal("removed"))),
  ];
  try {
    return await promise;
  } finally {
    for (const cleanUp of cleanUps) cleanUp();
  }
}
