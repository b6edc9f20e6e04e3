import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Refusal } from "../../game/refusal.ts";
import { committer } from "../../live/runtime/commit.ts";
import { Database } from "../../store/database.ts";
import { formatCell } from "../../game/grid.ts";
import { WebSocket } from "ws";
import { SEA_CELLS, SEA_FLEET, startBattle } from "../support/client.ts";
import { defeat, entrants, matchOf } from "../support/match_day.ts";
import { answer, askedOf, quizBattle, rightAnswerTo, turnOnScience } from "../support/questions.ts";
import { school } from "../support/school.ts";
import { withServer } from "../support/test_server.ts";

/** A room in the middle of a lesson, with something for every action to touch. */
async function lesson(server) {
  const people = {};
  for (const name of ["Sari", "Budi", "Dewi", "Eka", "Fajar", "Hadi"]) {
    people[name.toLowerCase()] = await server.person(name);
  }
  const { sari, budi, dewi, eka, fajar } = people;
  const [host, bot, stranger] = [await server.host(), await server.bot("Robo"), server.visitor()];
  const ended = (await startBattle(dewi, eka, { clock: "0" })).match;
  await eka.do(`${ended}/resign`);
  const { match, first, second } = await startBattle(sari, budi, { clock: "600" });
  await first.fire(match, ...SEA_CELLS.slice(0, -1), "A7");
  await second.fire(match, ...SEA_CELLS.slice(0, -1), "A7");
  const solo = await sari.do("/matches", { opponent: "cadet" });
  await sari.do(`${solo}/fleet`, { fleet: SEA_FLEET });
  const salvo = await startBattle(sari, budi, { rules: "salvo", clock: "0" });
  const arsenal = await startBattle(sari, budi, { rules: "arsenal", clock: "0" });
  const shared = await sari.do("/matches", { opponent: "device" });
  await sari.lockIn(shared);
  const offer = await fajar.do("/lobby/quick");
  const challenge = await people.hadi.do("/challenges", { name: "Fajar" });
  const botMatch = `/matches/${(await bot.api("/matches", { opponent: "cadet" })).json.code}`;
  await host.do("/host/tournament", { minutes: "30", clock: "600" });
  for (const entrant of [sari, dewi, eka]) await entrant.do("/tournament/join");
  server.time.advance(250);
  const paired = server.room.matches.unfinished().at(-1).setup;
  assert(paired.tournament);

  const pages = [
    ...Object.values(people).flatMap((person) => ["/", match].map((path) => [person, path])),
    [salvo.first, salvo.match],
    [arsenal.first, arsenal.match],
    ...[solo, shared, "/arcade/puzzle", "/arcade/river"].map((path) => [sari, path]),
    ...[ended, `/matches/${paired.code}`, "/tournament"].map((path) => [dewi, path]),
    [stranger, "/leaderboard"],
    [host, "/host"],
  ];
  for (const [visitor, path] of pages.filter(([, path]) => !/arcade|tournament/.test(path))) {
    await server.socket(visitor, `${path === "/" ? "/lobby" : path}/socket`);
  }
  pages.push([bot, "/api/v1/me"]);
  const dewiAt = `/host/players/${server.room.players.byName("Dewi").id}`;
  const places = { match, ended, solo, offer, botMatch, dewiAt, salvo, arsenal, shared, challenge };
  return { server, ...people, first, host, bot, stranger, ...places, pages };
}

const ACTIONS = {
  "signing in": (r) => r.stranger.post("/players", { name: "Gita" }),
  "signing in a bot": (r) => r.stranger.api("/players", { name: "Robo 2" }),
  "renaming": (r) => r.sari.post("/account/name", { name: "Sarita" }),
  "choosing an emblem": (r) => r.sari.post("/account/emblem", { emblem: "dragon" }),
  "signing out": (r) => r.sari.post("/account/sign-out"),
  "moving PC": (r) => {
    const { players, moveCodes } = r.server.room;
    const { id } = players.byName("Sari");
    if (!moveCodes.pending(id)) moveCodes.issue(id);
    return r.stranger.post("/players/move", { name: "Sari", code: moveCodes.pending(id).code });
  },
  "making an offer": (r) => r.fajar.post("/matches", { opponent: "human" }),
  "a clocked match, which withdraws an offer": (r) =>
    r.fajar.post("/matches", { opponent: "hunter", clock: "600" }),
  "joining": (r) => r.hadi.post(`${r.offer}/join`),
  "cancelling": (r) => r.fajar.post(`${r.offer}/cancel`),
  "a rematch": (r) => r.dewi.post(`${r.ended}/rematch`),
  "a challenge, which makes another lapse": (r) => r.hadi.post("/challenges", { name: "Robo" }),
  "accepting a challenge": (r) => r.fajar.post(`${r.challenge}/join`),
  "declining a challenge": (r) => r.fajar.post(`${r.challenge}/decline`),
  "marking cells": ({ salvo }) => salvo.first.htmx(`${salvo.match}/aim`, { cell: "A1 B2" }),
  "a volley": ({ salvo }) => salvo.first.post(`${salvo.match}/shots`, { cells: "A1 B2 C3 D4 E5" }),
  "taking up a weapon": ({ arsenal }) =>
    arsenal.first.htmx(`${arsenal.match}/aim`, { weapon: "bomb" }),
  "a sonar": ({ arsenal }) =>
    arsenal.first.post(`${arsenal.match}/shots`, { weapon: "sonar", cell: "B2" }),
  "taking the screen over": (r) => r.sari.post(`${r.shared}/take-over`),
  "placing": (r) => r.sari.post(`${r.solo}/dock`, { cell: "A1" }),
  "Ready": (r) => r.sari.post(`${r.solo}/ready`),
  "a bot's fleet": (r) => r.bot.api(`${r.botMatch}/fleet`, { fleet: "random" }),
  "a shot": (r) => r.first.htmx(`${r.match}/shots`, { cell: "B7" }),
  "the last shot of a rated match": (r) => r.first.post(`${r.match}/shots`, { cell: "J5" }),
  "resigning": (r) => r.sari.post(`${r.match}/resign`),
  "chat": (r) => r.sari.post(`${r.match}/chat`, { text: "hello" }),
  "entering the tournament": (r) => r.fajar.post("/tournament/join"),
  "leaving the tournament": (r) => r.dewi.post("/tournament/leave"),
  "a puzzle's shuffle": (r) => r.sari.post("/arcade/puzzle", { do: "shuffle" }),
  "a river crossing": (r) => r.sari.post("/arcade/river", { do: "cross" }),
  "a practice answer": async (r) => {
    const { right } = await r.server.room.practice.exercise("7A", 1, { asker: "test" });
    return r.sari.post("/practice/7A/1", { cell: formatCell(right[0]) });
  },
  "saving a program": (r) => r.sari.post("/bots/editor", { language: "python", source: "pass" }),
  "entering a program": (r) => r.sari.post("/bots/editor/league"),
  "becoming host": (r) => r.stranger.get(r.link ??= r.server.room.hostKey.invite().link),
  "the host's password": (r) => r.host.post("/host/password", { password: "seven seas" }),
  "opening the wall": (r) => r.host.get("/projector"),
  "keeping a name": (r) => r.sari.post("/account/password", { password: "2468" }),
  "the host's pause": (r) => r.host.post("/host/pause", { paused: "on" }),
  "sending the class away from a tournament": (r) => r.host.post("/host/send", { to: "practice" }),
  "a plan's step": (r) => r.host.post("/host/plans/coordinates/steps/2"),
  "shutting the arcade": (r) => r.host.post("/host/arcade", { open: "off" }),
  "naming everyone on the wall": (r) => r.host.post("/host/wall/names", { all: "on" }),
  "naming the room": (r) => r.host.post("/host/name", { name: "Lab 2" }),
  "an announcement": (r) => r.host.post("/host/announcement", { text: "Look up" }),
  "moving the bell": (r) => r.host.post("/host/tournament/bell", { extend: "5" }),
  "ringing the bell": (r) => r.host.post("/host/tournament/end"),
  "muting": (r) => r.host.post(`${r.dewiAt}/mute`),
  "removing": (r) => r.host.post(`${r.dewiAt}/remove`),
  "releasing a name": (r) => r.host.post(`${r.dewiAt}/release`),
  "ending a match": (r) => r.host.post(`/host${r.match}/end`),
  "a new class": (r) => r.host.post("/host/new-class"),
  "erasing everything": (r) => r.host.post("/host/erase", { confirm: "erase" }),
};

/** A room with one class on and another waiting. */
async function classLesson(server) {
  const room = await school(server);
  const [ayu, budi] = [await server.person("Ayu Lestari"), await server.person("Budi Santoso")];
  const { match } = await startBattle(ayu, budi, { clock: "600" });
  await ayu.do(`${match}/chat`, { text: "hello" });
  await room.host.do(`${room.a}/guests`, { guests: "on" });
  const [guest, stranger] = [await server.person("Guest"), server.visitor()];
  await guest.do("/matches", { opponent: "cadet" });
  await room.host.do(`/host/pupils/${room.idOf("Fajar Nugroho")}/remove`);
  await room.host.do("/host/tournament", { minutes: "30" });
  await server.socket(ayu, `${match}/socket`);
  await server.socket(room.host, "/host/socket");
  const hostPages = ["/host", "/host/classes", room.a, `${room.a}/markbook`];
  const pages = [
    [ayu, match],
    [budi, match],
    [guest, "/"],
    [stranger, "/"],
    ...hostPages.map((path) => [room.host, path]),
  ];
  return {
    ...room,
    server,
    ayu,
    stranger,
    pages,
    ayuId: room.idOf("Ayu Lestari"),
    guestId: room.idOf("Guest"),
  };
}

const CLASS_ACTIONS = {
  "a pupil's signing in": (r) => r.stranger.post("/players", { name: "Citra Dewi" }),
  "a crew's signing in": (r) =>
    r.stranger.post("/players/crew", { name: "Citra Dewi", name2: "Dani Putra" }),
  "a bot's signing in with the lesson's code": (r) =>
    r.stranger.api("/players", { name: "Robo", lesson: r.server.room.lessonCode.current }),
  "a pupil's signing out": (r) => r.ayu.post("/account/sign-out"),
  "a pupil's language": (r) => r.ayu.post("/preferences", { language: "id" }),
  "making a class": (r) => r.host.post("/host/classes", { name: "7C", list: "Gita" }),
  "adding pupils": (r) => r.host.post("/host/classes", { class: "1", list: "Guest\nAyu Lestari" }),
  "merging a list": (r) =>
    r.host.post("/host/classes", {
      class: "1",
      list: "NIS;Nama\n008;Budi S.\n009;Citra Dewi\n010;Dani Putra\n011;Gita",
      [`leave-${r.ayuId}`]: "on",
    }),
  "merging a list in which a pupil returns": (r) =>
    r.host.post("/host/classes", { class: "2", list: "Fajar Nugroho\nEka Sari" }),
  "starting another class": (r) => r.host.post(`${r.b}/start`),
  "archiving": (r) => r.host.post(`${r.a}/archive`, { archived: "on" }),
  "erasing a class": (r) => r.host.post(`${r.a}/erase`, { confirm: "erase" }),
  "moving a pupil": (r) => r.host.post(`/host/pupils/${r.ayuId}/move`, { class: "2" }),
  "striking a pupil off": (r) => r.host.post(`/host/pupils/${r.ayuId}/remove`),
  "a new PIN": (r) => r.host.post(`/host/pupils/${r.ayuId}/pin`),
  "the host's renaming": (r) =>
    r.host.post(`/host/players/${r.guestId}/rename`, { name: "Polite" }),
  "putting a pupil back": (r) => r.host.post(`/host/pupils/${r.idOf("Fajar Nugroho")}/restore`),
  "correcting attendance": (r) =>
    r.host.post("/host/lessons/1/attendance", { pupil: r.ayuId, present: "off" }),
  "ending the lesson": (r) => r.host.post("/host/new-class"),
  "freezing": (r) => r.host.post("/host/freeze", { frozen: "on" }),
  "clearing the chat": (r) => r.host.post("/host/chat/clear"),
};

/** A battle with questions on, in which one answer was right and one was wrong. */
async function revision(server) {
  const room = await quizBattle(server, { clock: "600" });
  const { host, match, first, second } = room;
  await answer(first, match);
  await answer(second, match, "1");
  server.time.advance(5000);
  const set = await turnOnScience(host);
  await host.do("/host/questions/times-tables/start");
  for (const player of [first, second]) await server.socket(player, `${match}/socket`);
  await server.socket(host, "/host/answers/socket");
  const hostPages = ["/host", "/host/questions", "/host/answers"].map((path) => [host, path]);
  const pages = [[first, match], [second, match], ...hostPages];
  return { ...room, server, set, pages, asking: await askedOf(first, match) };
}

const QUESTION_ACTIONS = {
  "a right answer": ({ first, match, asking }) =>
    first.htmx(`${match}/answers`, { answer: rightAnswerTo(asking.question) }),
  "a wrong answer": (r) => r.first.htmx(`${r.match}/answers`, { answer: "1" }),
  "a shot that takes a shell": (r) => r.first.htmx(`${r.match}/shots`, { cell: "A1" }),
  "saving a set": (r) => r.host.post("/host/questions", { name: "New", text: "a\tb\nc\td" }),
  "editing a set": (r) =>
    r.host.post("/host/questions", { id: "1", name: "New", text: "a\tb\nc\td" }),
  "copying a set": (r) => r.host.post(`${r.set}/copy`),
  "deleting a set": (r) => r.host.post(`${r.set}/delete`),
  "turning a set on": (r) => r.host.post(`${r.set}/start`),
  "turning questions off": (r) => r.host.post("/host/questions/stop"),
  "accepting an answer": (r) => r.host.post("/host/answers/accept", { question: "2", answer: "1" }),
  "putting a question on the wall": (r) => r.host.post("/host/answers/wall", { question: "2" }),
};

/** A room after the bell, with a rated result and a friendly match under way. */
async function endedTournament(server) {
  const { host, players: [sari, budi] } = await entrants(server, ["Sari", "Budi"]);
  const played = await defeat(server, sari, budi, 10);
  await host.do("/host/tournament/end");
  const friendly = await sari.do("/matches", { opponent: "cadet" });
  server.time.advance(250);
  await server.settle();
  const lines = [await server.socket(sari, "/lobby/socket"), await server.socket(budi, "/socket")];
  const pages = ["/host", "/host/tournaments/1", "/leaderboard"].map((path) => [host, path]);
  return { server, host, sari, budi, lines, played, friendly, pages };
}

const MATCH_DAY_ACTIONS = {
  "voiding a result": (r) => r.host.post(`/host${r.played}/void`),
  "starting a tournament": (r) => r.host.post("/host/tournament", { minutes: "5" }),
  "a tournament that enters everyone": (r) =>
    r.host.post("/host/tournament", { minutes: "5", everyone: "on" }),
  "starting a play-off": (r) => r.host.post("/host/playoff", { size: "2" }),
  "choosing for the wall": (r) => r.host.post(`/host${r.friendly}/feature`),
};

/** Each begins from one of the rooms above, and does something first. */
const AFTERWARDS = {
  "counting a result again": [
    endedTournament,
    (r) => r.host.do(`/host${r.played}/void`),
    (r) => r.host.post(`/host${r.played}/restore`),
  ],
  "following the class out of a match": [
    endedTournament,
    async (r) => {
      await r.host.do("/host/send", { to: "editor" });
      await r.sari.page(r.friendly);
      r.server.time.advance(250);
    },
    (r) => r.sari.get("/follow"),
  ],
  "a replay": [
    endedTournament,
    playFinal,
    (r) => r.host.post("/host/playoff/replay", { tie: "1" }),
  ],
  "calling a play-off off": [
    endedTournament,
    playFinal,
    (r) => r.host.post("/host/playoff/cancel"),
  ],
  "opening a melee": [
    endedTournament,
    () => {},
    (r) => r.sari.post("/matches", { seats: "3", opponent: "cadet" }),
  ],
  "seating the computer": [
    endedTournament,
    openMelee,
    (r) => r.sari.post(`${r.melee}/computer`, { level: "cadet" }),
  ],
  "changing a melee's terms": [
    endedTournament,
    openMelee,
    (r) => r.sari.post(`${r.melee}/terms`, { seats: "4", teams: "on" }),
  ],
  "inviting to a melee": [
    endedTournament,
    openMelee,
    (r) => r.sari.post(`${r.melee}/invite`, { name: "Budi" }),
  ],
  "beginning a melee": [
    endedTournament,
    async (r) => {
      await openMelee(r);
      await r.budi.do(`${r.melee}/join`);
      await r.sari.do(`${r.melee}/computer`, { level: "cadet" });
    },
    (r) => r.sari.post(`${r.melee}/start`),
  ],
  "dealing melees": [endedTournament, () => {}, (r) => r.host.post("/host/melees", { seats: "3" })],
  "leaving a melee": [
    endedTournament,
    (r) => r.host.do("/host/melees"),
    (r) => r.budi.post(`${matchOf(r.server, r.budi)}/resign`),
  ],
  "the melees' bell": [
    endedTournament,
    (r) => r.host.do("/host/melees"),
    (r) => r.host.post("/host/melees/bell"),
  ],
  "a claim": [
    endedTournament,
    async (r) => {
      r.battle = await startBattle(r.sari, r.budi, { clock: "0" });
      for (const line of r.lines) line.socket.close();
      await Promise.all(r.lines.map((line) => line.released()));
      r.server.time.advance(130_000);
      await r.battle.second.page("/help");
    },
    ({ battle }) => battle.second.post(`${battle.match}/claim`),
  ],
  "a typed point, with its shot": [
    classLesson,
    battleOnAxes,
    ({ battle }) => battle.first.htmx(`${battle.match}/shots`, { cell: "1,10" }),
  ],
  "counting a point that is refused": [
    classLesson,
    battleOnAxes,
    ({ battle }) => battle.first.htmx(`${battle.match}/shots`, { cell: "0,0" }),
    422,
  ],
  "putting a position on the wall": [
    classLesson,
    () => {},
    (r) => r.host.post("/host/progress/wall", { set: "7A", number: "1" }),
  ],
  "taking a position off the wall": [
    classLesson,
    (r) => r.host.do("/host/progress/wall", { set: "7A", number: "1" }),
    (r) => r.host.post("/host/progress/wall/clear"),
  ],
  "going back to a class": [
    classLesson,
    (r) => r.host.do(`${r.b}/start`),
    (r) => r.host.post(`${r.a}/start`),
  ],
  "deleting a lesson": [
    classLesson,
    (r) => r.host.do("/host/new-class"),
    (r) => r.host.post("/host/lessons/1/delete", { confirm: "erase" }),
  ],
};

async function battleOnAxes(room) {
  const players = [await room.server.person("Citra Dewi"), await room.server.person("Dani Putra")];
  room.battle = await startBattle(...players, { axes: "xy", clock: "0" });
}

async function openMelee(room) {
  room.melee = await room.sari.do("/matches", { seats: "4" });
}

async function playFinal({ server, host, sari, budi }) {
  await host.do("/host/playoff", { size: "2" });
  server.time.advance(250);
  await budi.do(`${matchOf(server, budi)}/resign`);
  await sari.page("/");
  server.time.advance(5000);
}

/** Makes the database fail at its nth write from now, the final COMMIT included. */
function failWrite(database, nth) {
  const fault = { struck: false, clear: () => ["run", "exec"].forEach((m) => delete database[m]) };
  for (const method of ["run", "exec"]) {
    database[method] = (sql, ...values) => {
      if (!/^(BEGIN|ROLLBACK|PRAGMA|SAVEPOINT|RELEASE)/.test(sql) && --nth === 0) {
        fault.struck = sql;
        throw Object.assign(new Error("disk I/O error"), { code: "ERR_SQLITE_ERROR" });
      }
      return Object.getPrototypeOf(database)[method].call(database, sql, ...values);
    };
  }
  return fault;
}

function dump(database) {
  return database.all("SELECT name FROM sqlite_schema WHERE type = 'table'")
    .map(({ name }) => database.all(`SELECT * FROM ${name}`));
}

/** What is stored, and every page with the time taken out. */
async function stateOf({ server, pages }) {
  const texts = [];
  for (const [visitor, path] of pages) texts.push((await visitor.get(path)).text);
  const timeless =
    /data-stamp="\d+"|name="once" value="\w+"|<div class="clock".*?<\/div>|\d+:\d\d/gs;
  return { stored: dump(server.database), pages: texts.map((text) => text.replace(timeless, "")) };
}

/** The frames and closes that the server sends while `work` runs. */
async function socketTraffic(server, work) {
  const { send, close } = WebSocket.prototype;
  const traffic = [];
  WebSocket.prototype.send = (frame) => traffic.push(frame);
  WebSocket.prototype.close = function (code) {
    // `ws` also calls this when the other end answers a close, which may be one from the set-up.
    if (this.readyState === WebSocket.OPEN) traffic.push(`closed with ${code}`);
    close.call(this, code);
  };
  try {
    await work();
    await server.settle();
  } finally {
    Object.assign(WebSocket.prototype, { send, close });
  }
  return traffic;
}

/** Fails each write of `act` in turn, until it has none left to fail and so goes through. */
async function failEachWrite(room, act, refusedWith) {
  const { server } = room;
  const gather = () => socketTraffic(server, () => server.time.advance(500));
  await stateOf(room);
  await gather();
  const before = await stateOf(room);
  for (let nth = 1;; nth++) {
    const fault = failWrite(server.database, nth);
    let status;
    const traffic = await socketTraffic(server, async () => {
      status = (await act(room)).status;
      fault.clear();
    });
    if (!fault.struck) {
      assert(
        nth > 2 && (refusedWith ? status === refusedWith : status < 400),
        `${status} after ${nth - 1} writes`,
      );
      return assertNotEquals((await stateOf(room)).stored, before.stored);
    }
    assertEquals([status, traffic], [503, []], `at write ${nth}`);
    assertEquals(dump(server.database), before.stored, `at write ${nth}`);
    assertEquals(server.reports.splice(0).length, 1);
    // The commit is the last write, so by now the pages show any trace that an earlier one left.
    if (fault.struck !== "COMMIT") continue;
    assertEquals(await stateOf(room), before);
    assertEquals(await gather(), []);
  }
}

describe("a failed write leaves the database, the pages and the sockets as they were", () => {
  const ROOMS = [[lesson, ACTIONS], [classLesson, CLASS_ACTIONS], [revision, QUESTION_ACTIONS], [
    endedTournament,
    MATCH_DAY_ACTIONS,
  ]];
  for (const [setUp, actions] of ROOMS) {
    for (const [name, act] of Object.entries(actions)) {
      it(`in ${name}`, withServer(async (server) => await failEachWrite(await setUp(server), act)));
    }
  }
});

describe("a failed write later in the lesson leaves everything as it was", () => {
  for (const [name, [setUp, first, act, refusedWith]] of Object.entries(AFTERWARDS)) {
    it(
      `in ${name}`,
      withServer(async (server) => {
        const room = await setUp(server);
        await first(room);
        await failEachWrite(room, act, refusedWith);
      }),
    );
  }
});

describe("a commit inside another", () => {
  it("leaves nothing behind when it refuses, and the outer one goes on", () => {
    const [database, told, remembered] = [new Database(":memory:"), [], []];
    database.exec("CREATE TABLE notes (note)");
    const commit = committer(database, { tell: (topics) => told.push(...topics) });
    const write = (change, note) => {
      database.run("INSERT INTO notes VALUES (?)", note);
      change.remember(() => remembered.push(note));
      change.tell(note);
    };
    commit((change) => {
      write(change, "before");
      commit((inner) => write(inner, "refused") ?? new Refusal("frozen"));
      write(change, "after");
    });
    const stored = database.all("SELECT note FROM notes").map(({ note }) => note);
    for (const list of [stored, told, remembered]) assertEquals(list, ["before", "after"]);
    database.close();
  });
});

describe("a failed write is tried again, whole", () => {
  it(
    "when a no-show forfeits",
    withServer(async (server) => {
      await lesson(server);
      const { code } =
        server.room.matches.unfinishedOf(server.room.players.byName("Eka").id)[0].setup;
      server.database.exec(`CREATE TEMP TRIGGER failing BEFORE INSERT ON results
        BEGIN SELECT RAISE(FAIL, 'disk I/O error'); END`);
      const before = dump(server.database);
      server.time.advance(46_000);
      assert(server.reports.splice(0).length > 0);
      assertEquals(dump(server.database), before);
      server.database.exec("DROP TRIGGER failing");
      server.time.advance(250);
      assertEquals(server.room.matches.view(null, code).position.outcome.reason, "no-show");
    }),
  );
});
