// The real server, the people at its PCs, and the simulation's own notes of what they did.
import assert from "node:assert/strict";
import { pointOf } from "../../game/axes.ts";
import { formatCell } from "../../game/grid.ts";
import { Match } from "../../game/match.ts";
import { targetsOf } from "../../game/melee.ts";
import { seededRandom } from "../../game/random.ts";
import { alertIn } from "../support/client.ts";
import { askedIn, rightAnswerTo } from "../support/questions.ts";
import { TestServer } from "../support/test_server.ts";
import { FIRST_RATING, ratingOf, resultOf, seemsSwapped } from "./count.ts";

export const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

const TICK = 250;
/** The longest silence that the server does not take for a sleep, with room to spare. */
const STRIDE = 3 * SECOND;
const WAY_BACK = 15 * MINUTE;
const LONGEST_LESSON = 12 * HOUR;

/** Every name has this form, so that one search finds all of them on a page. */
export const NAMES = /\b(?:Pupil|Guest|Robot|Alias)\d+\b/g;

export class Lab {
  #dice = seededRandom(1);
  server = new TestServer({ random: () => this.#dice() });
  /** Has no name, so that reading a page is nobody's sign of life. */
  onlooker = this.server.visitor();
  host;

  classes = [];
  /** Pupils, crews, guests, bots with a token (`bot`) and bots from the editor (`program`). */
  people = [];
  lessons = [];
  tournaments = [];
  /** Each time that the host has dealt the room into melees. */
  deals = [];
  /** In the order of their making, each with its log replayed as `game`. */
  matches = [];
  /** Those that ended with two players, in that order. */
  results = [];
  attempts = [];
  /** One for each pupil, question and lesson. */
  firstTries = [];
  /** The points that were typed in matches with axes. */
  points = [];

  /** Null while no class is on. */
  lesson = null;
  /** The tournament on show. */
  tournament = null;
  /** The lessons that can still be gone back to, each with what it would restore. */
  interrupted = [];

  /** What the present step has done, for the checks that follow it. */
  step = freshStep();
  #names = 0;

  static async open() {
    const lab = new Lab();
    lab.host = await lab.server.host();
    await lab.addClass(4);
    await lab.addClass(3);
    await lab.catchUp();
    return lab;
  }

  beginStep(byHost) {
    this.step = { ...freshStep(), byHost };
    this.concerns(this.today);
  }

  /** Says that this step may change a class's records. */
  concerns(...classes) {
    for (const each of classes) {
      this.step.classes.add(each);
      if (each) each.mayHaveChanged = true;
    }
  }

  get now() {
    return this.server.time.wall();
  }

  get today() {
    return this.lesson?.class ?? null;
  }

  get settings() {
    return this.server.room.settings.current;
  }

  get unfinished() {
    return this.matches.filter((match) => !match.over);
  }

  /** Looks at pages without using up chance, so that a story is the same however often it is checked. */
  async aside(look) {
    const dice = this.#dice;
    this.#dice = seededRandom(2);
    try {
      return await look();
    } finally {
      this.#dice = dice;
    }
  }

  get todaysMatches() {
    return this.unfinished.filter((match) => match.class === this.today);
  }

  get battles() {
    return this.todaysMatches.filter(({ game: { position, setup } }) =>
      position.phase !== "waiting" && !setup.oneScreen
    );
  }

  get isFrozen() {
    return this.settings.frozenAt !== null;
  }

  get isBeforeBell() {
    return this.tournament !== null && this.server.room.tournaments.running !== null;
  }

  get signedIn() {
    return this.people.filter(({ client, removed }) => client && !removed);
  }

  /** Those who can press a button now. */
  get players() {
    return this.isFrozen ? [] : this.signedIn;
  }

  /** The pupils who may sign in. Closed admissions keep out only those who have not come yet. */
  get welcome() {
    return this.people.filter((pupil) =>
      pupil.listed && pupil.class === this.today && !pupil.removed &&
      (this.settings.admitting || this.lesson.present.has(pupil))
    );
  }

  // Requests

  /** Whether the form was accepted. A refusal is no fault here, and a failure is. */
  async tries(client, path, fields = {}) {
    return (await this.answerTo(client, path, fields)).status < 400;
  }

  async does(client, path, fields = {}) {
    const answer = await this.answerTo(client, path, fields);
    assert(answer.status < 400, `${path} was refused: ${alertIn(answer.text) ?? answer.text}`);
    return answer;
  }

  async answerTo(client, path, fields = {}) {
    const isBot = client.headers.authorization !== undefined;
    const answer = await (isBot ? client.api(path, fields) : client.post(path, fields));
    assert(answer.status < 500, `${path} answered ${answer.status}: ${this.server.reports[0]}`);
    return answer;
  }

  /** Lets the server finish what it has begun, and reads what is new in the matches' logs. */
  async catchUp() {
    while (this.server.room.workQueue.busy) await this.server.settle();
    this.#readLogs();
  }

  // People

  newName(kind) {
    return `${kind}${++this.#names}`;
  }

  /** Notes the player whom the server has just made. */
  meet(role, name, facts = {}) {
    const { id } = this.server.database.get(
      "SELECT max(id) AS id FROM players WHERE name = ?",
      name,
    );
    assert(id, `Nobody is called ${name}`);
    const person = {
      id,
      role,
      name,
      class: this.today,
      client: null,
      enrolments: [],
      departures: 0,
      ...facts,
    };
    this.people.push(person);
    return person;
  }

  async addClass(size) {
    const names = Array.from({ length: size }, () => this.newName("Pupil"));
    const name = this.newName("Class");
    const { location } = await this.does(this.host, "/host/classes", {
      name,
      list: names.join("\n"),
    });
    const schoolClass = {
      id: Number(location.split("/").at(-1)),
      name,
      path: location,
      guests: true,
    };
    await this.does(this.host, `${location}/guests`, { guests: "on" });
    this.classes.push(schoolClass);
    for (const name of names) this.enrol(this.meet("pupil", name), schoolClass);
  }

  /** A lesson that is under way does not expect her, unless she is put straight back. */
  enrol(pupil, schoolClass, opening = FIRST_RATING) {
    const earlier = pupil.enrolments.findLast((each) => each.class === schoolClass);
    const isStraightBack = earlier !== undefined && earlier.last === this.#lastEnded(schoolClass);
    const lesson = this.#openLessonOf(schoolClass);
    if (isStraightBack && !lesson?.late.has(pupil)) lesson?.expected.add(pupil);
    else lesson?.late.add(pupil);
    const brought = opening - ratingOf(this, pupil, schoolClass);
    pupil.enrolments.push({ class: schoolClass, brought });
    Object.assign(pupil, { class: schoolClass, listed: true });
    for (const program of this.programsOf(pupil)) program.class = schoolClass;
    this.concerns(schoolClass);
  }

  unenrol(pupil) {
    this.sendAway(pupil);
    this.#openLessonOf(pupil.class)?.expected.delete(pupil);
    pupil.enrolments.at(-1).last = this.#lastEnded(pupil.class);
    pupil.listed = false;
  }

  programsOf(person) {
    return this.people.filter(({ owner }) => owner === person);
  }

  /** A pupil and the crews that she has been in. */
  withCrews(pupil) {
    return this.people.filter((each) => each === pupil || each.members?.includes(pupil));
  }

  /** The pupil or crew at whose PC this person sits, if they are signed in. */
  seatedAs(person) {
    return this.withCrews(person).find(({ client }) => client);
  }

  /** To go on at another PC is no leaving. To join a crew or part from one is. */
  signIn(person, client, { byCode = false } = {}) {
    for (const pupil of pupilsIn(person)) {
      const before = this.seatedAs(pupil);
      if (before && before !== person) this.signOut(before, { byChoice: true });
      if (!byCode) this.lesson.present.add(pupil);
    }
    if (person.client) this.step.signedOut.push(person.client);
    Object.assign(person, { client, walkedOut: false });
  }

  /** A guest cannot come back. Anyone else's matches wait until they have opened them again. */
  signOut(person, { byChoice = false } = {}) {
    if (person.client) this.step.signedOut.push(person.client);
    person.client = null;
    person.walkedOut ||= byChoice;
    person.gone = person.role === "bot" || person.role === "guest" && !person.hasPassword;
    person.departures++;
    for (const { seats, awaited, game } of this.unfinished) {
      // At a table that is still filling, the seat is given up.
      if (seats.includes(person) && game.position.phase !== "waiting") awaited.add(person);
    }
  }

  /** Signs out a pupil and her crew, also from a lesson that may yet be restored. */
  sendAway(pupil) {
    this.concerns(pupil.class);
    for (const person of this.withCrews(pupil)) {
      if (person.client || person === pupil) this.signOut(person);
      for (const { clients } of this.interrupted) if (clients.delete(person)) this.signOut(person);
    }
  }

  /** Whoever is removed has no part in the honours of their own class's unfinished lesson. */
  setHonoured(person, honoured) {
    const isOpen = ({ lesson }) => lesson && lesson === this.#openLessonOf(person.class);
    for (const tournament of this.tournaments) {
      if (!tournament.entrants.has(person) || tournament.class !== person.class) continue;
      if (tournament !== this.tournament && !isOpen(tournament)) continue;
      tournament.removed[honoured ? "delete" : "add"](person);
    }
  }

  // Lessons

  #openLessonOf(schoolClass) {
    return this.lessons.findLast((lesson) => lesson.class === schoolClass && !lesson.ended);
  }

  #lastEnded(schoolClass) {
    return this.lessons.findLast((lesson) => lesson.class === schoolClass && lesson.ended);
  }

  /** The host has pressed this class's name. */
  begin(schoolClass) {
    if (schoolClass === this.today) return;
    const back = this.interrupted.find(({ lesson }) => lesson.class === schoolClass);
    this.interrupted = this.interrupted.filter((each) => each !== back);
    if (this.lesson) this.#interrupt();
    else this.#close(null, this.#here, { keepBots: true });
    this.concerns(schoolClass);
    this.lesson = back?.lesson ?? this.#lessonFor(schoolClass);
    this.lesson.ended = false;
    this.tournament = back?.tournament ?? null;
    for (const [person, client] of back?.clients ?? []) person.client = client;
    this.#unparkBots();
  }

  /** A wrong class that nobody came to does not cut the right one's lesson in two. */
  #lessonFor(schoolClass) {
    const last = this.lessons.findLast(({ present, deleted }) => present.size > 0 && !deleted);
    const isMistake = this.lesson && last?.class === schoolClass;
    if (isMistake && this.#isWithin(LONGEST_LESSON, last.startedAt)) return last;
    this.lessons.push({
      id: this.server.database.get("SELECT max(id) AS id FROM lessons").id,
      name: `lesson ${this.lessons.length + 1} (${schoolClass.name})`,
      class: schoolClass,
      startedAt: this.now,
      expected: new Set(this.people.filter((each) => each.listed && each.class === schoolClass)),
      late: new Set(),
      present: new Set(),
    });
    return this.lessons.at(-1);
  }

  get #here() {
    return new Map(this.people.filter(({ client }) => client).map((each) => [each, each.client]));
  }

  #interrupt() {
    const { lesson, tournament, now: at } = this;
    this.interrupted.push({ lesson, tournament, at, clients: this.#here });
    for (const person of this.people) person.client = null;
  }

  endLesson() {
    this.#close(this.lesson, this.#here, { keepBots: this.lesson !== null });
    Object.assign(this, { lesson: null, tournament: null });
    this.#unparkBots();
  }

  /** For a class that is archived or erased. */
  endLessonsOf(schoolClass) {
    if (schoolClass === this.today) this.endLesson();
    this.#giveUp(({ lesson }) => lesson.class === schoolClass);
  }

  #giveUp(isOver) {
    for (const { lesson, clients } of this.interrupted.filter(isOver)) {
      this.#close(lesson, clients, { keepBots: true });
    }
    this.interrupted = this.interrupted.filter((each) => !isOver(each));
  }

  #close(lesson, clients, { keepBots }) {
    if (lesson) lesson.ended = true;
    this.concerns(lesson?.class ?? null);
    for (const [person, client] of clients) {
      person.client = client;
      this.signOut(person);
      if (person.role === "bot" && keepBots) person.parked = client;
    }
  }

  /** A class's bots keep their tokens from one of its lessons to the next. */
  #unparkBots() {
    for (const bot of this.people.filter((each) => each.parked && each.class === this.today)) {
      Object.assign(bot, { client: bot.parked, parked: null, gone: false });
    }
  }

  /** The time of day may have been put back. */
  #isWithin(ms, moment) {
    return Math.abs(this.now - moment) < ms;
  }

  // Time

  /** Time passes in the room, with one tick for every few seconds of it. */
  async wait(ms) {
    for (let left = ms; left > 0; left -= STRIDE) {
      const stride = Math.min(left, STRIDE) - TICK;
      this.server.time.jump({ wall: stride, monotonic: stride });
      await this.tick();
    }
  }

  async tick() {
    this.server.time.advance(TICK);
    if (this.lesson && !this.#isWithin(LONGEST_LESSON, this.lesson.startedAt)) this.endLesson();
    this.#giveUp(({ at }) => !this.#isWithin(WAY_BACK, at));
    await this.catchUp();
  }

  // Matches

  #readLogs() {
    const { database } = this.server;
    const { changes } = database.get("SELECT total_changes() AS changes");
    if (changes === this.changes) return;
    this.changes = changes;
    const made = "SELECT id, setup FROM matches WHERE id > ? ORDER BY id";
    for (const { id, setup } of database.all(made, this.matches.at(-1)?.id ?? 0)) {
      this.#noteMatch(id, JSON.parse(setup));
    }
    const logged =
      "SELECT event, at FROM events WHERE match_id = ? AND sequence >= ? ORDER BY sequence";
    for (const match of this.unfinished) {
      const rows = database.all(logged, match.id, match.logged);
      if (rows.length === 0) continue;
      match.logged += rows.length;
      match.game = match.game.after(rows.map(({ event }) => JSON.parse(event)));
      const { sides, phase } = match.game.position;
      match.seats = sides.filter(({ player }) => player).map(({ player }) => this.#who(player));
      const leavers = match.game.position.melee?.leavers ?? [];
      for (const { seat, excused } of leavers.slice(match.gone.length)) {
        match.gone.push(match.seats[seat]);
        if (!excused) {
          this.step.quitters.push({ person: match.seats[seat], byHost: this.step.byHost });
        }
      }
      this.step.matches.add(match);
      if (phase === "over") this.#noteEnd(match, rows.at(-1).at);
    }
    this.#readByes();
    this.#readEntries();
  }

  /** A tournament that enters everyone takes the people whom the server has heard from. */
  #readEntries() {
    if (!this.tournament || !this.settings.entersEveryone) return;
    const entries = this.server.room.record.tournament(this.tournament.id)?.entries ?? new Map();
    for (const person of this.people.filter(({ id }) => entries.has(id))) {
      const hasAsked = this.tournament.entrants.has(person);
      assert(hasAsked || !/bot|program/.test(person.role), `${person.name} knows other rules`);
      this.tournament.entrants.add(person);
    }
  }

  /** The server says when it has waited long enough, and the checks say whether it may. */
  #readByes() {
    const { playoff, id } = this.tournament ?? {};
    if (!playoff) return;
    const stored = this.server.database.get("SELECT playoff FROM tournaments WHERE id = ?", id);
    playoff.byes = JSON.parse(stored.playoff).byes ?? {};
  }

  #noteMatch(id, setup) {
    const match = {
      id,
      name: setup.code,
      path: `/matches/${setup.code}`,
      class: this.today,
      lesson: this.lesson,
      tournament: setup.tournament ? this.tournament : null,
      playoff: setup.round ? this.tournament.playoff : null,
      game: Match.open(setup),
      logged: 0,
      seats: [this.#who(setup.creator)],
      awaited: new Set(),
      deal: setup.deal ? this.deals.at(-1) : null,
      /** Those who have left a melee that goes on. */
      gone: [],
      get staying() {
        return this.seats.filter((person) => !this.gone.includes(person));
      },
    };
    this.matches.push(match);
    this.step.matches.add(match);
  }

  #noteEnd(match, at) {
    Object.assign(match, { over: true, byHost: this.step.byHost });
    this.step.ended.push(match);
    const { position, setup } = match.game;
    if (match.seats.length < position.sides.length || setup.oneScreen) return;
    Object.assign(match, { endedAt: at, lines: resultOf(this, match, at) });
    this.results.push(match);
  }

  #who({ id, kind }) {
    if (kind === "computer") return { id, role: kind, name: "the computer" };
    const person = this.people.find((each) => each.id === id);
    assert(person, `A match seats player ${id}, who has been erased`);
    return person;
  }

  /** Drops all that an erased class had. A pupil who came from another stays in that one's record. */
  forget(schoolClass) {
    const isKept = (each) => each.class !== schoolClass;
    for (
      const list of [
        "lessons",
        "tournaments",
        "deals",
        "matches",
        "results",
        "attempts",
        "firstTries",
        "points",
      ]
    ) {
      this[list] = this[list].filter(isKept);
    }
    for (const pupil of this.people) {
      pupil.enrolments = pupil.enrolments.filter(isKept);
      if (isKept(pupil) || pupil.enrolments.length === 0) continue;
      const { class: earlier } = pupil.enrolments.at(-1);
      for (const each of [pupil, ...this.programsOf(pupil)]) {
        Object.assign(each, { class: earlier, removed: true });
      }
      Object.assign(pupil, { listed: false, erased: true });
    }
    this.people = this.people.filter(isKept);
    this.classes = this.classes.filter((each) => each !== schoolClass);
  }

  async open(person, match) {
    const isBot = person.role === "bot";
    const { status, text } = await person.client[isBot ? "api" : "get"](match.path);
    assert(status === 200, `${match.name} answered ${status} to ${person.name}`);
    match.awaited.delete(person);
    if (isBot && this.lesson && person.admittedTo !== this.lesson) {
      assert.doesNotMatch(text, /Pupil\d/, `${person.name} has no code`);
    }
    this.step.seen.push([match.path, text]);
  }

  /**
   * Those who are at their PCs play. In seat order, each hits as often as `hits` says before they
   * miss, and the match is left as it stands once neither has a hit to make.
   */
  async play(match, hits) {
    const canAct = (person) => person.client && !person.removed && !match.gone.includes(person);
    for (const [seat, person] of match.seats.entries()) {
      if (!canAct(person)) continue;
      await this.open(person, match);
      if (match.game.position.sides[seat].ready) continue;
      await this.does(person.client, `${match.path}/fleet`, { fleet: "random" });
      if (person.role !== "bot") await this.does(person.client, `${match.path}/ready`);
    }
    await this.catchUp();
    if (match.game.setup.melee) return this.#playMelee(match, Math.max(...hits), canAct);
    const left = [...hits];
    while (left.some((count, seat) => count > 0 && canAct(match.seats[seat]))) {
      const { turn } = match.game.position;
      if (turn === null || !canAct(match.seats[turn])) return;
      // Whoever is to win lets the other have their hits first.
      const yields = left[turn] === Infinity && left[1 - turn] > 0 && canAct(match.seats[1 - turn]);
      const hit = left[turn] > 0 && !yields;
      if (hit) left[turn]--;
      if (!await this.fire(match, aim(match.game, 1 - turn, hit))) return;
    }
  }

  /** Whoever is on turn clicks the cell, or types it. False if they could not load their guns. */
  async fire(match, cell, isTyped = match.game.setup.rules.typing) {
    const { position, setup: { rules, melee } } = match.game;
    const [person, target] = [match.seats[position.turn], targetIn(match.game)];
    if (!await this.#isLoaded(person, match)) return false;
    const point = isTyped && person.role !== "bot" && pointOf(cell, rules).join();
    const fields = { cell: point || formatCell(cell), ...melee && { target } };
    await this.does(person.client, `${match.path}/shots`, fields);
    await this.catchUp();
    const { result } = match.game.position.shots[position.shots.length];
    const isSwap = result === "miss" && seemsSwapped(cell, position.sides[target].waters);
    if (point) this.notePoint(person, isSwap ? "swapped" : "read");
    return true;
  }

  notePoint(person, kind) {
    this.points.push({ person, kind, class: this.today, lesson: this.lesson });
  }

  asksIn({ game }) {
    return game.setup.questions === true && this.server.room.questionSets.on !== undefined;
  }

  /** Whether the answer was taken, which it is not while a correction is up. */
  async answer(person, match, isRight) {
    const { asked, question, isCorrecting } = askedIn(await person.client.page(match.path));
    match.awaited.delete(person);
    const answer = isRight ? rightAnswerTo(question) : this.newName("Guess");
    assert.equal(
      await this.tries(person.client, `${match.path}/answers`, { asked, answer }),
      !isCorrecting,
    );
    if (isCorrecting) return false;
    const { lesson, today } = this;
    for (const pupil of lesson ? person.members ?? [person] : []) {
      const isSame = (each) =>
        each.pupil === pupil && each.question === question && each.lesson === lesson;
      if (this.firstTries.some(isSame)) continue;
      this.firstTries.push({ pupil, question, answer, isRight, lesson, class: today });
    }
    return true;
  }

  async #isLoaded(person, match) {
    if (!this.asksIn(match) || person.role === "bot") return true;
    const { shells } = this.server.room.quiz.show(person.id, match.name);
    return shells > 0 || await this.answer(person, match, true);
  }

  /** Two shots in three hit. */
  async #playMelee(match, shots, canAct) {
    for (let fired = 0; fired < shots; fired++) {
      const { position } = match.game;
      if (position.turn === null || !canAct(match.seats[position.turn])) return;
      if (!await this.fire(match, aim(match.game, targetIn(match.game), fired % 3 < 2))) return;
    }
  }
}

function freshStep() {
  return {
    classes: new Set(),
    matches: new Set(),
    ended: [],
    quitters: [],
    signedOut: [],
    seen: [],
  };
}

/** In a melee, the first rival that may be fired at. */
export function targetIn({ position, setup }) {
  return setup.melee ? targetsOf(position, position.turn)[0] : 1 - position.turn;
}

export function aim(game, target, hit) {
  const ships = game.viewFor(target).fleets[target].flatMap(({ cells }) => cells);
  const { marks } = game.position.sides[target].waters;
  const open = [...marks.keys()].filter((cell) => marks[cell] === "unknown");
  return open.find((cell) => ships.includes(cell) === hit) ?? open[0];
}

export const pupilsIn = (person) => person.members ?? (person.role === "pupil" ? [person] : []);
