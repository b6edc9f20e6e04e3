import { assertEquals, assertFalse } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { cellsWithin } from "../../../game/grid.ts";
import { lastPlay } from "../../../game/plays/play.ts";
import { shotsDue } from "../../../game/plays/volley.ts";
import { tallyOf } from "../../../game/position.ts";
import { Refusal } from "../../../game/refusal.ts";
import { RULE_SETS } from "../../../game/rules.ts";
import { ownRules } from "../../../game/variants/own.ts";
import { names, played, told } from "./matches.ts";

const { salvo, classic } = RULE_SETS;
const WIDE = "J1 J2 J3 J4 J5";

describe("a volley", () => {
  it("is one public change, with an entry for each cell", () => {
    const { position } = played(salvo, "A9 J1 B9 A1 J2");
    assertEquals(told(position.shots), "A9 hit, J1 miss, B9 sunk, A1 hit, J2 miss");
    assertEquals(position.version, played(salvo, "").position.version + 1);
    assertEquals(lastPlay(position).shots, position.shots);
  });

  it("has a shot for each of the shooter's own ships afloat", () => {
    const { position } = played(salvo, "A9 B9 A7 B7 C7");
    assertEquals([0, 1].map((seat) => shotsDue(position, seat, salvo)), [5, 3]);
  });

  it("has no more shots than there are unknown cells", () => {
    const rules = ownRules(salvo, { size: 6, ships: [1, 1, 1, 1, 1] });
    const cells = cellsWithin(6);
    const volleys = [0, 5, 10, 15, 20, 25, 30].map((at) => names(cells.slice(at, at + 5)));
    const script = volleys.flatMap((volley) => [volley, volley]).slice(0, -1).join(", ");
    const { position } = played(rules, script, "B6 C6 D6 E6 F6");
    assertEquals(shotsDue(position, 0, rules), 1);
  });

  for (
    const [rules, script, code, detail] of [
      [salvo, "A1 A2 A3 A4", "bad-volley", "5"],
      [salvo, "A1 A2 A3 A4 A5 A6", "bad-volley", "5"],
      [salvo, "A1 A2 A3 A4 A1", "bad-volley", "5"],
      [salvo, "A1", "bad-volley", "5"],
      [salvo, "A9 B9 J1 J2 J3, A1 A2 A3 A4 A5", "bad-volley", "4"],
      [salvo, `${WIDE}, ${WIDE}, A1 A2 A3 A4 J5`, "already-fired", "J5"],
      [salvo, `${WIDE}, ${WIDE}, mark J5`, "already-fired", "J5"],
      [salvo, "mark A1, mark A2, mark A3, mark A4, mark A5, mark A6", "bad-volley", "5"],
      [classic, "A1 A2", "bad-volley", "1"],
      [classic, "mark A1", "bad-volley", "1"],
    ]
  ) {
    it(`is refused as ${code} under ${rules.name}: ${script}`, () => {
      assertEquals(played(rules, script), new Refusal(code, detail));
    });
  }

  it("counts as a miss a shot beside a ship that it has just sunk", () => {
    const { position } = played({ ...salvo, touching: false }, "A9 B9 C9 J1 J2");
    assertEquals(told(position.shots.slice(1, 3)), "B9 sunk, C9 miss");
  });

  for (
    const [extraShot, script, turn] of [
      [false, "A1 B1 C1 D1 A3", 1],
      [true, "A1 B1 C1 D1 A3", 0],
      [true, "A1 B1 C1 D1 J1", 1],
      [true, "mark A1, expire", 1],
    ]
  ) {
    it(`leaves seat ${turn} on turn after ${script}, extra shot ${extraShot}`, () => {
      assertEquals(played({ ...salvo, extraShot }, script).position.turn, turn);
    });
  }
});

describe("marks", () => {
  const marked = played(salvo, "mark A1, mark B2, mark A1, mark C3, unmark B2, unmark J9");

  it("are seen by their owner alone, and change nothing public", () => {
    assertEquals(names(marked.viewFor(0).marked), "A1 C3");
    for (const seat of [1, null]) {
      assertEquals(marked.viewFor(seat), played(salvo, "").viewFor(seat));
    }
    assertFalse(JSON.stringify(marked).includes("marked"));
  });

  it("are made only on one's own turn", () => {
    assertEquals(
      marked.after([{ type: "mark", seat: 1, cell: 0, on: true }]).code,
      "not-your-turn",
    );
  });

  it("are gone with the turn or the match", () => {
    for (const script of [`mark A1, ${WIDE}`, "mark A1, expire", "mark A1, end"]) {
      const match = played(salvo, script);
      assertEquals([0, 1, null].flatMap((seat) => match.viewFor(seat).marked), []);
    }
  });

  it("are fired when time runs out, which is then no expiry", () => {
    const { position } = marked.after([{ type: "expire" }]);
    assertEquals(told(position.shots), "A1 hit, C3 hit");
    assertEquals([position.turn, position.sides[0].expiriesInARow], [1, 0]);
  });

  it("leave an ordinary expiry when there are none", () => {
    const { outcome } = played(salvo, `expire, ${WIDE}, expire, I1 I2 I3 I4 I5, expire`).position;
    assertEquals(outcome, { winner: 1, reason: "time" });
  });

  it("count every shot lost to the clock as a miss, so that stalling cannot win a tie-break", () => {
    const misses = (script) => tallyOf(played(salvo, script).position, 0).misses;
    assertEquals([WIDE, "expire", "mark J1, expire", "mark A1, expire"].map(misses), [5, 5, 5, 4]);
  });
});
