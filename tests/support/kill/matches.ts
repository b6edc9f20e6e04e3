import { assert, assertEquals } from "@std/assert";
import { pick } from "../../../game/random.ts";

/** Two bots who play match after match under `rules`, by challenge and by open offer in turn. */
export async function matchesUnder(rules, { visitor, random }) {
  const names = [`${rules} A`, `${rules} B`];
  const bots = [await visitor().asBot(names[0]), await visitor().asBot(names[1])];
  /** The last view of each match that the server answered with. */
  const acknowledged = new Map();
  let code;

  function turnIn(view) {
    const open = view.players[1 - view.turn].board.flatMap((row, y) =>
      [...row].flatMap((mark, x) => mark === "." ? `${"ABCDEFGHIJ"[x]}${y + 1}` : [])
    );
    const [weapon] = view.players[view.turn].weapons ?? [];
    if (view.rules.salvo) return { cells: open.sort(() => random() - 0.5).slice(0, view.volley) };
    return { cell: pick(open, random), ...weapon && random() < 0.1 && { weapon } };
  }

  function next() {
    const view = acknowledged.get(code);
    const terms = { rules, clock: 0 };
    if (!view || view.phase === "over") {
      return acknowledged.size % 2
        ? bots[0].api("/challenges", { name: names[1], ...terms })
        : bots[0].api("/matches", { opponent: "human", ...terms });
    }
    const match = `/matches/${code}`;
    if (view.phase === "waiting") return bots[1].api(`${match}/join`, {});
    if (view.phase === "battle") return bots[view.turn].api(`${match}/shots`, turnIn(view));
    return bots[view.players.findIndex(({ ready }) => !ready)].api(`${match}/fleet`, {
      fleet: "random",
    });
  }

  async function assertKept(code) {
    const told = acknowledged.get(code);
    const { json: kept } = await bots[told.seat].api(`/matches/${code}`);
    assert(kept.version >= told.version, `${code} went back to version ${kept.version}`);
    assertEquals(kept.shots.slice(0, told.shots.length), told.shots);
    if (told.players[told.seat].ready) {
      assertEquals(kept.players[told.seat].fleet, told.players[told.seat].fleet);
    }
    if (told.phase === "over") assertEquals(kept, told);
    acknowledged.set(code, kept);
  }

  return {
    name: rules,
    async step() {
      const { status, json } = await next();
      assert(status < 300, JSON.stringify(json));
      acknowledged.set(code = json.code, json);
    },
    check: () => assertKept(code),
    async checkAll() {
      for (const each of acknowledged.keys()) await assertKept(each);
    },
  };
}
