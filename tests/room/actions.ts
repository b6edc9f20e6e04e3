// What each step does: it sends the requests, and notes in the lab what they should have changed.
import assert from "node:assert/strict";
import { strFromU8, unzipSync } from "fflate";
import { swapped } from "../../game/axes.ts";
import { formatCell } from "../../game/grid.ts";
import { PLANS } from "../../game/plans.ts";
import { dealExercise } from "../../game/practice/exercise.ts";
import { finish } from "../support/finish.ts";
import { SCIENCE_TEXT } from "../support/questions.ts";
import { bracketOf, ratingOf, standingsOf } from "./count.ts";
import { aim, DAY, HOUR, MINUTE, NAMES, pupilsIn, SECOND, targetIn } from "./lab.ts";
import { readRecord } from "./pages.ts";

export const TERMS = {
  "quick rules": { rules: "quick", clock: "10" },
  "a small board": { rules: "quick", size: "6", ships: "3 2 2", clock: "10" },
  "no clock": { rules: "quick", clock: "0" },
  "axes": { rules: "quick", clock: "0", axes: "xy" },
};

/** How often each seat hits. Ten shots each make a match rated, and five make it no walkover. */
export const PLAYS = {
  "the first seat wins narrowly": [Infinity, 10],
  "the second seat wins narrowly": [10, Infinity],
  "the first seat wins easily": [Infinity, 0],
  "the fleets are placed": [0, 0],
  "one shot hits": [1, 0],
  "a few shots hit": [2, 5],
};

export const TABLES = {
  three: { seats: "3" },
  four: { seats: "4" },
  "two teams": { seats: "4", teams: "on" },
  "six": { seats: "6" },
  "three in private": { seats: "3", private: "on" },
  "three who type points": { seats: "3", axes: "xy", typing: "on" },
};

const SPANS = {
  "6 s": 6 * SECOND,
  "24 s": 24 * SECOND,
  "50 s": 50 * SECOND,
  "130 s": 130 * SECOND,
  "5 minutes": 5 * MINUTE,
  "20 minutes": 20 * MINUTE,
  "13 hours": 13 * HOUR,
  "a week": 7 * DAY,
  "six weeks": 42 * DAY,
};

const EXERCISES = [1, 2].map((number) => finish(dealExercise("SIM", number)));
const PASSWORD = "a good password";

export const tiesOf = (lab) =>
  lab.tournament?.playoff ? bracketOf(lab, lab.tournament.playoff) : [];
export const isUndecided = (lab) => tiesOf(lab).some(({ winner }) => !winner);

// Coming and going

async function claimOf(lab, pupil, suffix = "") {
  const slips = pupil.class.pins ? await lab.host.page(`${pupil.class.path}/slips`) : "";
  const pin = new RegExp(`>${pupil.name}</bdi><b>\\D*(\\d+)`).exec(slips)?.[1] ?? "";
  return { [`name${suffix}`]: pupil.name, [`pin${suffix}`]: pin };
}

export async function signIn(lab, pupil) {
  const client = lab.server.visitor();
  await lab.does(client, "/players", await claimOf(lab, pupil));
  lab.signIn(pupil, client);
}

export async function signInAll(lab) {
  for (const pupil of lab.welcome) if (!lab.seatedAs(pupil)) await signIn(lab, pupil);
}

export async function signInCrew(lab, ...pair) {
  const members = pair.toSorted((a, b) => a.id - b.id);
  const client = lab.server.visitor();
  const claims = { ...await claimOf(lab, pair[0]), ...await claimOf(lab, pair[1], "2") };
  await lab.does(client, "/players/crew", claims);
  const crew =
    lab.people.find((each) =>
      each.class === lab.today && members.every((pupil) => each.members?.includes(pupil))
    ) ?? newCrew(lab, members);
  crew.removed = false;
  for (const pupil of members) pupil.walkedOut = true;
  lab.signIn(crew, client);
}

/** A member who has left the class is no longer named in it. */
function newCrew(lab, members) {
  const { today } = lab;
  const name = () =>
    members.map((each) => each.listed && each.class === today ? each.name : "…").join(" & ");
  return Object.defineProperty(lab.meet("crew", name(), { members }), "name", { get: name });
}

export async function admit(lab, role) {
  const client = lab.server.visitor();
  const name = lab.newName(role === "guest" ? "Guest" : "Robot");
  if (role === "guest") {
    if (await lab.tries(client, "/players", { name })) lab.meet(role, name, { client });
    return;
  }
  const lesson = role === "bot" ? client.lessonCode() : null;
  const { token } = (await client.api("/players", { name, lesson })).json;
  client.headers.authorization = `Bearer ${token}`;
  if (token) lab.meet("bot", name, { client, admittedTo: lesson && lab.lesson });
}

export async function signOut(lab, person) {
  await lab.does(person.client, "/account/sign-out");
  lab.signOut(person, { byChoice: true });
}

export async function changePc(lab, person) {
  await lab.does(person.client, "/account/code");
  const { code } = lab.server.room.moveCodes.pending(person.id);
  const client = lab.server.visitor();
  await lab.does(client, "/players/move", { name: person.name, code });
  lab.signIn(person, client, { byCode: true });
}

export async function keepName(lab, guest) {
  await lab.does(guest.client, "/account/password", { password: PASSWORD });
  guest.hasPassword = true;
}

export async function comeBack(lab, guest) {
  const client = lab.server.visitor();
  const cameIn = await lab.tries(client, "/players", { name: guest.name, password: PASSWORD });
  assert(cameIn || !lab.settings.admitting || lab.today?.guests !== true && lab.today);
  if (cameIn) lab.signIn(guest, client);
}

export async function renameSelf(lab, guest) {
  const name = lab.newName("Alias");
  if (await lab.tries(guest.client, "/account/name", { name })) noteName(lab, guest, name);
}

function noteName(lab, person, name) {
  Object.assign(person, { name, keepsName: true });
  for (const program of lab.programsOf(person).filter(({ keepsName }) => !keepsName)) {
    program.name = `${name}-bot`;
  }
  lab.concerns(person.class, ...person.enrolments.map((enrolment) => enrolment.class));
}

export async function chooseEmblem(lab, { id, client }) {
  const [, emblem] = /name="emblem" value="([^"]+)"/.exec(await client.page(`/players/${id}`));
  await lab.does(client, "/account/emblem", { emblem });
}

export async function lookAround(lab, { id, client }) {
  for (const path of ["/", "/challenges", "/account", "/tournament", `/players/${id}`]) {
    lab.step.seen.push([path, await client.page(path)]);
  }
}

export async function askFromOutside(lab, path) {
  const { text } = await lab.server.stranger().get(path);
  assert.equal(text.match(NAMES), null);
}

// Playing

export async function meet(lab, creator, joiner, chosen, play) {
  if (!await lab.tries(creator.client, "/matches", { opponent: "human", ...TERMS[chosen] })) return;
  await lab.catchUp();
  const match = lab.matches.at(-1);
  if (!await lab.tries(joiner.client, `${match.path}/join`)) return;
  await lab.catchUp();
  await lab.play(match, PLAYS[play]);
}

export function begin(lab, { client }, opponent, chosen) {
  return lab.tries(client, "/matches", { opponent, ...TERMS[chosen] });
}

export function challenge(lab, { client }, { name }) {
  return lab.tries(client, "/challenges", { name, ...TERMS["quick rules"] });
}

export function quickMatch(lab, { client }) {
  return lab.tries(client, "/lobby/quick", { rules: "quick" });
}

export function pressInMatch(lab, match, { client }, button) {
  return lab.tries(client, `${match.path}/${button}`, { text: "Good luck" });
}

export const open = (lab, match, person) => lab.open(person, match);
export const play = (lab, match, how) => lab.play(match, PLAYS[how]);

export async function practise(lab, person, number, answer) {
  const { right, waters } = EXERCISES[number - 1];
  const solved = answer === "right";
  const cell = waters.marks.findIndex((mark, at) =>
    mark === "unknown" && right.includes(at) === solved
  );
  await lab.does(person.client, `/practice/SIM/${number}`, { cell: formatCell(cell) });
  const isSame = (each) =>
    each.person === person && each.number === number && each.class === lab.today;
  if (lab.attempts.some(isSame)) return;
  lab.attempts.push({ person, number, solved, class: lab.today, lesson: lab.lesson });
}

/** A mistake is counted at any time, and a good point only in its turn. */
export async function typePoint(lab, match, person, kind) {
  await lab.open(person, match);
  const { game, seats, path } = match;
  const cell = { "off the board": "0,9", "unreadable": "3;" }[kind];
  if (cell) {
    assert(!await lab.tries(person.client, `${path}/shots`, { cell }), `${cell} was fired`);
    return lab.notePoint(person, kind);
  }
  if (seats[game.position.turn] !== person) return;
  const hit = aim(game, targetIn(game), true);
  const meant = kind === "swapped" ? swapped(hit, game.setup.rules) : hit;
  const isOpen = game.position.sides[targetIn(game)].waters.marks[meant] === "unknown";
  await lab.fire(match, isOpen ? meant : hit, true);
}

export function showPosition(lab, number, reveal) {
  return number
    ? lab.does(lab.host, "/host/progress/wall", { set: "SIM", number, reveal })
    : lab.does(lab.host, "/host/progress/wall/clear");
}

/** Its bot is seated against the computer, and gives up. */
export async function runProgram(lab, owner) {
  await lab.does(owner.client, "/bots/editor/league");
  if (lab.programsOf(owner).length === 0) {
    const { id, name } = lab.server.room.bots.register.ownedBy(owner.id);
    lab.meet("program", name, { id, owner });
  }
  await lab.does(owner.client, "/bots/editor/league/play");
  await lab.does(owner.client, "/bots/editor/league/quit");
  // It enters a tournament for bots by itself.
  const isForBots = lab.server.room.tournaments.running?.tournament.field === "bots";
  const [program] = lab.programsOf(owner);
  if (isForBots && !program.removed) lab.tournament.entrants.add(program);
}

export async function openMelee(lab, { client }, seats, joiners) {
  const fields = { opponent: "human", ...TERMS["a small board"], ...TABLES[seats] };
  if (!await lab.tries(client, "/matches", fields)) return;
  await lab.catchUp();
  // On a page, teams are chosen at the table.
  if (fields.teams && await lab.tries(client, `${lab.matches.at(-1).path}/terms`, fields)) {
    await lab.catchUp();
  }
  const match = lab.matches.at(-1);
  for (const person of lab.players.filter((each) => each.client !== client).slice(0, joiners)) {
    await pressInMatch(lab, match, person, "join");
  }
}

export function fillTable(lab, { path, seats: [creator] }, button) {
  return lab.tries(creator.client, `${path}/${button}`, { level: "cadet" });
}

export function invite(lab, { path, seats: [creator] }, { name }) {
  return lab.tries(creator.client, `${path}/invite`, { name });
}

export function joinByCode(lab, { name }, { client }) {
  return lab.tries(client, "/lobby/join", { code: name.toLowerCase() });
}

export function meleeAgainstComputer(lab, { client }, seats) {
  const fields = { opponent: "cadet", ...TERMS["a small board"], ...TABLES[seats] };
  return lab.tries(client, "/matches", fields);
}

// Match day

export async function deal(lab, seats) {
  await showUp(lab);
  const fields = { ...TERMS["a small board"], ...TABLES[seats], level: "cadet" };
  if (!await lab.tries(lab.host, "/host/melees", fields)) return;
  lab.deals.push({ class: lab.today, lesson: lab.lesson });
  lab.tournament = null;
}

export const pressOnMelees = (lab, button) => lab.tries(lab.host, `/host/melees/${button}`);
export const send = (lab, to) => lab.tries(lab.host, "/host/send", { to });

export async function startTournament(lab, chosen, entry) {
  const everyone = entry === "is entered" ? "on" : "off";
  const field = everyone === "on" ? "people" : "both";
  const fields = { ...TERMS[chosen], minutes: "4", field, everyone };
  if (everyone === "on") await showUp(lab);
  if (!await lab.tries(lab.host, "/host/tournament", fields)) {
    return assert(lab.isBeforeBell || isUndecided(lab), "It was refused");
  }
  noteTournament(lab);
  for (const person of lab.players) {
    if (everyone === "on" && person.role !== "bot") lab.tournament.entrants.add(person);
    else await enter(lab, person);
  }
}

export async function runStep(lab, plan, number) {
  const { tournament } = PLANS[plan][number - 1].setUp;
  if (!await lab.tries(lab.host, `/host/plans/${plan}/steps/${number}`)) {
    return assert(tournament && isUndecided(lab), "It was refused");
  }
  if (tournament) noteTournament(lab);
}

export async function follow(_lab, { client }) {
  assert((await client.get("/follow")).status < 500);
}

function noteTournament(lab) {
  const { id } = lab.server.database.get("SELECT max(id) AS id FROM tournaments");
  lab.tournament = {
    id,
    class: lab.today,
    lesson: lab.lesson,
    entrants: new Set(),
    removed: new Set(),
    playoff: null,
  };
  lab.tournaments.push(lab.tournament);
}

export async function enter(lab, person, button = "join") {
  const query = person.role === "bot" ? "?rules=all" : "";
  const { field } = lab.server.database.get(
    "SELECT field FROM tournaments WHERE id = ?",
    lab.tournament.id,
  );
  const isWelcome = button === "leave" || field !== (person.role === "bot" ? "people" : "bots");
  assert(await lab.tries(person.client, `/tournament/${button}${query}`) === isWelcome);
  if (button === "join" && isWelcome) lab.tournament.entrants.add(person);
}

export async function playRound(lab, how) {
  for (const match of lab.battles.filter(({ tournament }) => tournament)) {
    await play(lab, match, how);
  }
  await lab.wait(6 * SECOND);
}

export function pressOnBell(lab, button) {
  return lab.does(lab.host, `/host/tournament/${button}`, { extend: "5" });
}

async function showUp(lab) {
  for (const { client, role } of lab.signedIn) {
    await (role === "bot" ? client.api("/me") : client.get("/notices"));
  }
}

/** Where equal ranks straddle the cut, the host chooses those who joined first. */
export async function startPlayoff(lab, size) {
  if (lab.isBeforeBell) await pressOnBell(lab, "end");
  await lab.catchUp();
  await showUp(lab);
  const here = standingsOf(lab, lab.tournament).filter(({ person }) =>
    lab.signedIn.includes(person)
  );
  const top = here.slice(0, size);
  const cut = top.at(-1)?.rank;
  const fields = { size };
  if (here[size]?.rank === cut && here.length > size) {
    assert(!await lab.tries(lab.host, "/host/playoff", fields), "The host was not asked to choose");
    fields.through = top.filter(({ rank }) => rank === cut).map(({ person }) => person.id).join();
  }
  const isDue = top.length === size;
  assert(await lab.tries(lab.host, "/host/playoff", fields) === isDue, `It is due: ${isDue}`);
  if (!isDue) return;
  // The order of equal seeds is the server's to choose.
  const { seeds } = lab.server.room.tournaments.state.tournament.playoff;
  const seeded = seeds.map((id) => top.find(({ person }) => person.id === id));
  assert(seeded.every((row, at) => row?.rank === top[at].rank), "The seeds are not the best");
  lab.tournament.playoff = {
    seeds: seeded.map(({ person }) => person),
    byes: {},
    departures: new Map(top.map(({ person }) => [person, person.departures])),
  };
}

export async function replay(lab, number) {
  const undone = tiesOf(lab).filter((tie) => tie.match && [number, 1].includes(tie.number));
  if (!await lab.tries(lab.host, "/host/playoff/replay", { tie: number })) return;
  for (const { match } of undone) match.replaced = true;
}

export async function callOff(lab) {
  await lab.does(lab.host, "/host/playoff/cancel");
  for (const { match } of tiesOf(lab)) if (match) match.voided = true;
  lab.tournament.playoff = null;
}

/** However the bracket got here, it must come to an end with no help from the host. */
export async function finishPlayoff(lab) {
  await lab.does(lab.host, "/host/freeze", { frozen: "off" });
  await lab.does(lab.host, "/host/pause", { paused: "off" });
  for (let turns = 0; turns < 30 && isUndecided(lab); turns++) {
    await showUp(lab);
    for (const match of lab.todaysMatches.filter(({ game }) => game.setup.clock > 0)) {
      const person = lab.players.find((each) => match.staying.includes(each));
      if (match.playoff) await play(lab, match, "the first seat wins easily");
      else if (person) await pressInMatch(lab, match, person, "resign");
    }
    await lab.wait(24 * SECOND);
  }
  assert(!isUndecided(lab), "The play-off is still waiting after 12 minutes");
}

// Questions

export async function turnQuestionsOn(lab) {
  const fields = { name: "Set", text: SCIENCE_TEXT };
  await lab.does(lab.host, "/host/questions/preview", fields);
  const { location } = await lab.does(lab.host, "/host/questions", fields);
  await lab.does(lab.host, `${location}/start`, { shells: "3" });
}

export function turnTimesTablesOn(lab, shells) {
  return lab.does(lab.host, "/host/questions/times-tables/start", { shells });
}

/** The set that is on loses its last question. One that is built in cannot be changed. */
export async function editSet(lab) {
  const id = lab.settings.questions.set;
  const text = SCIENCE_TEXT.split("\n").slice(0, -1).join("\n");
  const isSaved = await lab.tries(lab.host, "/host/questions", { id, name: "Shorter", text });
  assert.equal(isSaved, id !== "times-tables");
}

export function pressOnSet(lab, button) {
  const set = button === "stop" ? "" : `/${lab.settings.questions.set}`;
  return lab.tries(lab.host, `/host/questions${set}/${button}`);
}

export const answer = (lab, match, person, how) => lab.answer(person, match, how === "right");

/** Every wrong answer is new, so that accepting one makes no later one right. */
export async function pressOnHardest(lab, lesson, button) {
  const missed = lab.server.room.answers.of(lesson).hardest[0];
  if (!missed) return;
  const { answer } = missed.wrongAnswers[0];
  const fields = { lesson: lesson.id, question: missed.id, answer, reveal: "on" };
  if (!await lab.tries(lab.host, `/host/answers/${button}`, fields) || button !== "accept") return;
  for (const each of lab.firstTries) each.isRight ||= each.answer === answer;
  lab.concerns(lesson.class);
}

// The host in the room

export async function correct(lab, match, button) {
  const done = await lab.tries(lab.host, `/host${match.path}/${button}`);
  assert(done || match.playoff || match.lesson?.deleted, "It was refused");
  if (done) match.voided = button === "void";
  lab.concerns(match.class);
  lab.step.matches.add(match);
}

export async function pressOnMatch(lab, match, button) {
  await lab.tries(lab.host, `/host${match.path}/${button}`);
  if (button === "end") match.stopped = true;
}

export async function rename(lab, person) {
  const name = lab.newName("Alias");
  await lab.does(lab.host, `/host/players/${person.id}/rename`, { name });
  noteName(lab, person, name);
}

export function pressOnTile(lab, { id }, button) {
  return lab.does(lab.host, `/host/players/${id}/${button}`);
}

export async function free(lab, person) {
  await pressOnTile(lab, person, "release");
  person.hasPassword = false;
  lab.signOut(person);
}

export const remove = (lab, person) => setRemoved(lab, person, true);
export const readmit = (lab, person) => setRemoved(lab, person, false);

async function setRemoved(lab, person, removed) {
  await pressOnTile(lab, person, removed ? "remove" : "readmit");
  const holder = lab.seatedAs(person) ?? person;
  const members = pupilsIn(holder).filter((pupil) => pupil.listed);
  for (const each of [holder, ...members].flatMap((each) => [each, ...lab.programsOf(each)])) {
    each.removed = removed;
    each.departures++;
    lab.setHonoured(each, !removed);
    lab.concerns(each.class);
  }
}

export async function newPin(lab, pupil) {
  await lab.does(lab.host, `/host/pupils/${pupil.id}/pin`);
  lab.sendAway(pupil);
}

export function flip(lab, name, value) {
  const field = { pause: "paused", freeze: "frozen", "wall/names": "all" }[name] ?? "open";
  return lab.does(lab.host, `/host/${name}`, { [field]: value });
}

export function postToConsole(lab, path) {
  return lab.does(lab.host, `/host/${path}`, { mode: "free", text: "Listen", name: "Lab 2" });
}

export async function signInAgain(lab, way) {
  if (way === "password") await lab.does(lab.host, "/host/password", { password: PASSWORD });
  await lab.does(lab.host, "/host/sign-out");
  if (way === "password") await lab.does(lab.host, "/host/enter", { password: PASSWORD });
  else lab.host = await lab.server.host();
}

// The host and the lists

export async function move(lab, pupil, target) {
  await lab.does(lab.host, `/host/pupils/${pupil.id}/move`, { class: target.id });
  noteMove(lab, pupil, target);
}

function noteMove(lab, pupil, target) {
  lab.unenrol(pupil);
  lab.enrol(pupil, target, ratingOf(lab, pupil, pupil.class));
}

export async function takeOff(lab, pupil, path = `/host/pupils/${pupil.id}/remove`, fields) {
  await lab.does(lab.host, path, fields);
  lab.unenrol(pupil);
  setListed(lab, pupil, false);
}

export async function putBack(lab, pupil, path = `/host/pupils/${pupil.id}/restore`, fields) {
  await lab.does(lab.host, path, fields);
  lab.enrol(pupil, pupil.class, ratingOf(lab, pupil, pupil.class));
  setListed(lab, pupil, true);
}

function setListed(lab, pupil, listed) {
  for (const each of [pupil, ...lab.programsOf(pupil)]) each.removed = !listed;
  const inHerClass = lab.withCrews(pupil).filter((each) => each.class === pupil.class);
  for (const each of inHerClass) lab.setHonoured(each, listed);
}

export async function addPupil(lab, schoolClass) {
  const name = lab.newName("Pupil");
  await lab.does(lab.host, "/host/classes", { class: schoolClass.id, list: name });
  lab.enrol(lab.meet("pupil", name), schoolClass);
}

/** The class's list as it stands, but for one pupil who has left it or is back on it. */
export async function pasteList(lab, pupil) {
  const { class: schoolClass, listed } = pupil;
  const names = lab.server.room.classes.pupilsOf(schoolClass.id)
    .filter(({ id }) => id !== pupil.id).map(({ name }) => name);
  const back = listed ? [] : [lab.server.room.classes.formerPupil(pupil.id).name];
  const list = [...names, ...back].join("\n");
  if (list === "") return;
  const fields = { class: schoolClass.id, list, [`leave-${pupil.id}`]: "on" };
  await (listed ? takeOff : putBack)(lab, pupil, "/host/classes", fields);
}

/** She is given a school number, by which a list that has another name for her finds her. */
export async function pasteNewName(lab, pupil) {
  const [number, name] = [`00${7000 + pupil.id}`, lab.newName("Alias")];
  await lab.does(lab.host, `/host/pupils/${pupil.id}/edit`, { name: pupil.name, number });
  const fields = { class: pupil.class.id, list: `Student ID\tName\n${number}\t${name}` };
  await lab.does(lab.host, "/host/classes/preview", fields);
  await lab.does(lab.host, "/host/classes", fields);
  noteName(lab, pupil, name);
}

/** A list that names a pupil who has moved on brings her back, once the host says that it is her. */
export async function pasteMoved(lab, pupil, schoolClass) {
  const fields = { class: schoolClass.id, list: pupil.name };
  assert(!await lab.tries(lab.host, "/host/classes", fields), "The host was not asked");
  await lab.does(lab.host, "/host/classes", { ...fields, "who-0": pupil.id });
  noteMove(lab, pupil, schoolClass);
}

export async function renameClass(lab, schoolClass, like) {
  const name = like === "a new name" ? lab.newName("Class") : like.name.toUpperCase();
  const isRenamed = await lab.tries(lab.host, `${schoolClass.path}/rename`, { name });
  assert.equal(isRenamed, like === "a new name");
  if (isRenamed) schoolClass.name = name;
}

/** The guest keeps what they have played, and has come to this lesson. */
export async function listGuest(lab, guest) {
  await lab.does(lab.host, "/host/classes", { class: lab.today.id, list: guest.name });
  lab.enrol(Object.assign(guest, { role: "pupil" }), lab.today, ratingOf(lab, guest, lab.today));
  lab.lesson.present.add(guest);
}

export async function setOption(lab, schoolClass, option, value) {
  await lab.does(lab.host, `${schoolClass.path}/${option}`, { [option]: value });
  schoolClass[option] = value === "on";
}

export async function setPresent(lab, lesson, pupil, present) {
  await lab.does(lab.host, `/host/lessons/${lesson.id}/attendance`, { pupil: pupil.id, present });
  lesson.present[present === "on" ? "add" : "delete"](pupil);
  lab.concerns(lesson.class);
}

export async function deleteLesson(lab, lesson) {
  const path = `/host/lessons/${lesson.id}/delete`;
  lesson.deleted = await lab.tries(lab.host, path, { confirm: "ERASE" });
  assert(lesson.deleted === lesson.ended, "Only a lesson that has ended can be deleted");
  lab.attempts = lab.attempts.filter((each) => !each.lesson?.deleted);
  lab.firstTries = lab.firstTries.filter((each) => !each.lesson.deleted);
  lab.concerns(lesson.class);
}

/** It has the figures of the CSV file, which are held against the count. */
export async function downloadSheet(lab, path) {
  const file = await lab.host.send(path.replace(".csv", ".xlsx"), { headers: lab.host.allHeaders });
  const sheet = strFromU8(unzipSync(await file.bytes())["xl/worksheets/sheet1.xml"]);
  const figures = [...sheet.matchAll(/<c (?![^>]*t="s")[^>]*><v>(.*?)<\/v>/g)].map(([, at]) => at);
  const csv = await lab.host.page(path);
  assert.deepEqual(figures, csv.replace(/".*?"/g, "").match(/-?[\d.]+/g) ?? []);
}

// The host and the lesson

export async function press(lab, schoolClass) {
  await lab.does(lab.host, `${schoolClass.path}/start`);
  lab.begin(schoolClass);
}

export async function endLesson(lab) {
  await lab.does(lab.host, "/host/new-class");
  lab.endLesson();
}

export async function archive(lab, schoolClass, archived) {
  await lab.does(lab.host, `${schoolClass.path}/archive`, { archived });
  schoolClass.archived = archived === "on";
  if (schoolClass.archived) lab.endLessonsOf(schoolClass);
}

export async function erase(lab, target) {
  await lab.does(lab.host, `${target.path ?? "/host"}/erase`, { confirm: "ERASE" });
  await lab.server.settle();
  const erased = target.path ? [target] : [...lab.classes, null];
  for (const schoolClass of erased) lab.endLessonsOf(schoolClass);
  for (const schoolClass of erased) lab.forget(schoolClass);
  while (lab.classes.length < 2) await lab.addClass(4);
}

// Time

export const wait = (lab, span) => lab.wait(SPANS[span]);
export const sleep = (lab, span) => jump(lab, { wall: SPANS[span], monotonic: SPANS[span] });
export const setClock = (lab, way, span) =>
  jump(lab, { wall: (way === "on" ? 1 : -1) * SPANS[span] });
export const switchOff = (lab, span) => lab.server.restart(SPANS[span]);

/** The host's sign-in may have run out meanwhile. */
async function jump(lab, clocks) {
  lab.server.time.jump(clocks);
  lab.host = await lab.server.host();
}

export async function restart(lab) {
  const before = await readRecord(lab);
  lab.server.restart();
  for (const [path, text] of Object.entries(await readRecord(lab))) {
    assert.equal(text, before[path], `${path} has changed`);
  }
}
