import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { Order, parseUpdate } from "../../static/js/order.js";

function page() {
  const shown = [];
  const order = new Order((swaps) => shown.push(swaps));
  order.startLine("a");
  return { order, shown };
}

const update = (number, stamp = number) => parseUpdate(`<!--${number}@${stamp}-->${stamp}`);

describe("a page's updates", () => {
  it("are shown in order up to the first that is lost, which shows as a gap", () => {
    const numbers = Array.from({ length: 12 }, (_, index) => index + 1);
    return fc.assert(
      fc.property(fc.shuffledSubarray(numbers), (arrivals) => {
        const { order, shown } = page();
        for (const number of arrivals) order.expect()(update(number));
        const lost = numbers.find((number) => !arrivals.includes(number)) ?? 13;
        assertEquals(shown, numbers.slice(0, lost - 1).map(String));
        assertEquals(order.hasGap, arrivals.some((number) => number > lost));
      }),
      { seed: 1 },
    );
  });

  it("from an old line or a poll are ignored once a new line works", () => {
    const { order, shown } = page();
    const [slowAnswer, slowPoll] = [order.expect(), order.expect()];
    order.startLine("b");
    order.expect()(update(1, 50));
    slowAnswer(update(2, 60));
    slowPoll(update(0, 70));
    assertEquals([shown, order.hasGap], [["50"], false]);
  });

  it("without a line never go back, unless the server itself has", () => {
    const { order, shown } = page();
    const slowPoll = order.expect();
    order.expect()(update(0, 20));
    slowPoll(update(0, 10));
    order.expect()(update(0, 5));
    assertEquals(shown, ["20", "5"]);
    assert(!order.onLine);
  });
});
