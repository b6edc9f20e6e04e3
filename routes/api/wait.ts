import type { Player } from "../../game/player.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Cancel } from "../../live/runtime/time.ts";
import type { Room } from "../../live/room.ts";

const LONGEST_WAIT_MS = 25_000;

/** Holds a request until `isReady`, or for 25 s. Meanwhile it counts as a socket does. */
export async function waitUntil(
  room: Room,
  { id }: Player,
  watch: (listener: () => void) => Cancel,
  isReady: () => boolean,
): Promise<MaybeRefusal> {
  if (isReady()) return undefined;
  const release = room.limits.holdSocket(id);
  if (release instanceof Refusal) return release;

  const { promise, resolve } = Promise.withResolvers<MaybeRefusal>();
  const cleanUps = [
    release,
    room.presence.connect(id),
    room.time.after(LONGEST_WAIT_MS, () => resolve(undefined)),
    watch(() => isReady() && resolve(undefined)),
    room.hub.on(["reconnect"], () => resolve(undefined)),
    room.hub.on([`revoked:${id}`], () => resolve(new Refusal("removed"))),
  ];
  try {
    return await promise;
  } finally {
    for (const cleanUp of cleanUps) cleanUp();
  }
}
