import { describe, it } from "@std/testing/bdd";
import { formatCell } from "../../game/grid.ts";
import { pick, seededRandom } from "../../game/random.ts";
import { WEAPONS } from "../../game/rules.ts";
import { battleBetween, clientOf, withLab } from "../support/browser.ts";
import { assertLikeFreshLoad } from "../support/drawing.ts";

/** Each is played by chance: clicks that fire, mark or aim, weapons taken up, and some refused. */
const GAMES = [
  { seed: 1, moves: 25, ending: "sunk", fields: { rules: "quick", axes: "xy", clock: "600" } },
  { seed: 2, moves: 30, ending: "resigned", fields: { rules: "salvo", clock: "0" } },
  { seed: 3, moves: 20, ending: "resigned", fields: { rules: "arsenal", clock: "600" } },
];

describe("a page that is sent only what changed looks like a fresh load", () => {
  it(
    "after random play, at the end and with a rematch on offer",
    withLab(async (lab) => {
      const pages = [await lab.player("Sari"), await lab.player("Budi"), await lab.player("Dewi")];
      const clients = [await clientOf(lab, pages[0]), await clientOf(lab, pages[1])];
      const bot = await lab.client().asBot("Umpire");
      const compare = () => Promise.all(pages.map((page) => assertLikeFreshLoad(page)));

      for (const { seed, moves, ending, fields } of GAMES) {
        const random = seededRandom(seed);
        const { match } = await battleBetween(lab, pages[0], pages[1], fields);
        await pages[2].goto(match);
        const move = async () => {
          const { turn, players, rules } = (await bot.api(match)).json;
          if (turn === null) return false;
          const open = players[1 - turn].board.flatMap((row, y) =>
            [...row].flatMap((mark, x) => mark === "." ? formatCell(y * 10 + x) : [])
          );
          const odds = random();
          const form = rules.weapons.length > 0 && odds < 0.25
            ? { weapon: pick(WEAPONS, random) }
            : rules.name !== "quick" && odds > 0.7
            ? { do: "fire" }
            : { cell: pick(open, random) };
          await clients[turn].post(`${match}/aim`, form);
          return true;
        };
        for (let count = 0; count < moves; count++) await move();
        await compare();
        if (ending === "resigned") await clients[0].post(`${match}/resign`);
        while (await move());
        await clients[1].do(`${match}/rematch`);
        await compare();
      }
    }),
  );
});
