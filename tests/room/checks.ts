// What must hold in the room after every step. What its pages must show is in pages.ts.
import assert from "node:assert/strict";
import { bracketOf, isStruck } from "./count.ts";
import { pupilsIn } from "./lab.ts";
import { checkNames } from "./pages.ts";

export const CHECKS = {
  "The server reports no failure"(lab) {
    assert.deepEqual(lab.server.reports, []);
  },

  async "Those are signed in who should be"(lab) {
    const { players } = lab.server.room;
    assert.deepEqual(lab.settings.lesson?.id, lab.lesson?.id, "Another lesson is on");
    for (const { id, name, client } of lab.people.filter(({ role }) => role !== "program")) {
      assert.deepEqual(players.get(id).signedIn, client !== null, name);
    }
    for (const client of lab.step.signedOut) {
      if (lab.people.some((person) => person.client === client)) continue;
      const { status } = await lab.answerTo(client, "/tournament/leave");
      assert([401, 403].includes(status), "A PC that was signed out can still act");
    }
  },

  "Nobody has two clocks"(lab) {
    const clocked = runningMatches(lab).flatMap(({ staying }) => [...new Set(staying)])
      .filter(({ role }) => ["pupil", "crew", "guest"].includes(role))
      .flatMap((person) => person.members ?? [person]).map(({ name }) => name);
    assert.deepEqual(clocked, [...new Set(clocked)]);
  },

  "Nobody meets themselves"(lab) {
    for (const { name, seats, game } of lab.step.matches) {
      const all = seats.flatMap((person) => person.members ?? [person]);
      assert(game.setup.oneScreen || new Set(all).size === all.length, name);
    }
  },

  "Nobody loses through the host"(lab) {
    // A match that is played out, or decided at the bell, is lost by the shots that were fired.
    const forfeits = lab.step.ended
      .filter(({ game }) => !game.setup.melee && !/bell|sunk/.test(game.position.outcome.reason))
      .flatMap(({ lines = [], byHost }) =>
        lines.filter(({ verdict }) => verdict === "loss").map(({ person }) => ({ person, byHost }))
      );
    for (const { person, byHost } of [...forfeits, ...lab.step.quitters]) {
      assert(!byHost, `${person.name} has lost`);
      const { client, walkedOut, role } = person.owner ?? person;
      const couldPlay = client && !person.removed || role === "computer";
      assert(couldPlay || walkedOut, `${person.name} has lost while kept out`);
    }
  },

  "A tie is given up only by someone who has left"(lab) {
    const { playoff } = lab.tournament ?? {};
    for (const { players, bye } of playoff ? bracketOf(lab, playoff) : []) {
      const loser = bye && players.find((player) => player !== bye);
      assert(!loser || loser.departures > playoff.departures.get(loser), loser?.name);
    }
  },

  "No clock runs for someone who is not there"(lab) {
    for (const { name, staying, awaited } of runningMatches(lab)) {
      const missing = staying.filter((person) =>
        awaited.has(person) || person.client === null && !person.owner
      );
      assert.deepEqual(missing.map(({ name }) => name), [], name);
    }
  },

  "No match waits for someone who cannot come"(lab) {
    for (const match of lab.unfinished) {
      const lost = match.staying.filter((person) => !canCome(person, match.class));
      assert.deepEqual(lost.map(({ name }) => name), [], match.name);
      assert(!match.lesson?.deleted, `${match.name} is of a lesson that was deleted`);
      if (match.class !== lab.today) continue;
      for (
        const { name, client, owner } of match.game.position.phase === "waiting" ? match.seats : []
      ) {
        assert(
          client !== null || owner?.client,
          `${name} has left, and still waits in ${match.name}`,
        );
      }
      assert(
        !match.tournament || match.tournament === lab.tournament,
        `${match.name} is left over`,
      );
      assert(viewOf(lab, match).position, `${match.name} cannot be opened`);
    }
  },

  "A class that is not on is left alone"(lab) {
    for (const match of lab.step.matches) assert(lab.step.classes.has(match.class), match.name);
    for (const match of lab.unfinished.filter((match) => match.class !== lab.today)) {
      assert(!viewOf(lab, match).position, `${match.name} shows to another class`);
    }
  },

  async "A match's page agrees with its result"(lab) {
    for (const match of lab.step.matches) {
      if (!match.lines || match.class !== lab.today || match.lesson?.deleted) continue;
      const page = await lab.onlooker.page(match.path);
      lab.step.seen.push([match.path, page]);
      const winner = match.lines.find(({ verdict }) => verdict === "win")?.person;
      const headline = /id="turn".*?<h1>(.*?)<\/h1>/s.exec(page)[1];
      if ((match.walkover || match.game.setup.melee) && !isStruck(match)) continue;
      assert.deepEqual(headline.endsWith("wins!"), Boolean(winner) && !isStruck(match), headline);
    }
  },

  "A player sees no name that they should not"(lab) {
    for (const [path, page] of lab.step.seen) checkNames(lab, path, page);
  },
};

const viewOf = (lab, match) => lab.server.room.matches.view(null, match.name);

function runningMatches(lab) {
  return lab.unfinished.filter((match) => viewOf(lab, match).clock?.running);
}

function canCome(person, schoolClass) {
  if (person.role === "computer") return true;
  return person.class === schoolClass && !person.gone && !person.removed &&
    pupilsIn(person).every((pupil) => pupil.listed && pupil.class === schoolClass);
}
