import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { awardsFor, featsOf } from "../../../game/tournaments/awards.ts";

describe("feats", () => {
  it("count a run across the other's turns, and the deepest deficit", () => {
    // Capitals hit; a is the first seat.
    const shots = [..."BBBbAbAbAAaBb"].map((letter) => ({
      seat: /a/i.test(letter) ? 0 : 1,
      result: /[AB]/.test(letter) ? "hit" : "miss",
    }));
    const review = { shots, players: [{ accuracy: 0.9, luck: 1 }, { accuracy: 0.8, luck: -1 }] };
    assertEquals(featsOf(review, 0), { shots: 5, accuracy: 0.9, luck: 1, run: 4, behind: 3 });
    assertEquals(featsOf(review, 1), { shots: 8, accuracy: 0.8, luck: -1, run: 3, behind: 1 });
  });
});

describe("awards", () => {
  const plain = { shots: 20, accuracy: 0.5, luck: 0, run: 1, behind: 0, won: false };
  const winners = (...performances) =>
    awardsFor([1, 2, 3], performances.map((one) => ({ ...plain, ...one })))
      .map(({ name, player, figure }) => `${name} ${player} ${figure}`);

  it("go to the best, wherever they stand", () => {
    assertEquals(
      winners({ player: 1, won: true, behind: 4 }, { player: 2, behind: 9, run: 6 }, {
        player: 3,
        accuracy: 0.75,
        luck: -3,
      }),
      ["accuracy 3 0.75", "run 2 6", "comeback 1 4", "unlucky 3 3"],
    );
  });

  it("weigh accuracy by shots, and need enough of them", () => {
    assertEquals(
      winners({ player: 1, shots: 3, accuracy: 1 }, { player: 2, shots: 60 }, {
        player: 2,
        accuracy: 1,
      }),
      ["accuracy 2 0.625"],
    );
  });

  it("break a tie in favour of the lower player", () => {
    assertEquals(winners({ player: 1 }, { player: 2 }), ["accuracy 2 0.5"]);
  });
});
