// All that can happen in the room. To add a step, add a row to STEPS:
//
//   "$1 does something to $2": [weight, choicesFor1, choicesFor2, async (lab, first, second) => {}]
//
// The weight says how often it is drawn. Each list of choices is given the lab and the choices
// before it, and the step is passed over if one is empty. The last function sends the requests and
// notes in the lab what they should have changed. A sentence that begins with "The host" promises
// that nobody loses a match by it.
import assert from "node:assert/strict";
import { formatCell } from "../../game/grid.ts";
import { dealExercise } from "../../game/practice/exercise.ts";
import { finish } from "../support/finish.ts";
import { bracketOf, ratingOf, standingsOf } from "./count.ts";
import { DAY, HOUR, MINUTE, NAMES, pupilsIn, SECOND } from "./lab.ts";
import { pagesOf, readRecord } from "./pages.ts";

const TERMS = {
  "quick rules": { rules: "quick", clock: "10" },
  "a small board": { rules: "quick", size: "6", ships: "3 2 2", clock: "10" },
  "no clock": { rules: "quick", clock: "0" },
};

/** How often each seat hits. Ten shots each make a match rated, and five make it no walkover. */
const PLAYS = {
  "the first seat wins narrowly": [Infinity, 10],
  "the second seat wins narrowly": [10, Infinity],
  "the first seat wins easily": [Infinity, 0],
  "the fleets are placed": [0, 0],
  "one shot hits": [1, 0],
  "a few shots hit": [2, 5],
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
const MOST_PEOPLE = 16;

// Choices

const oneOf = (...choices) => () => choices;
const when = (holds, choices) => (lab, ...made) => holds(lab) ? choices(lab, ...made) : [];
const those = (choices, fits) => (lab, ...made) =>
  choices(lab, ...made).filter((each) => fits(each, lab, ...made));
const having = (choices, next) => those(choices, (each, lab) => next(lab, each).length > 0);

const onOrOff = oneOf("on", "off");
const mostlyOff = oneOf("off", "off", "off", "on");
const terms = oneOf(...Object.keys(TERMS));
const plays = oneOf(...Object.keys(PLAYS));

const isThawed = (lab) => lab.settings.frozenAt === null;
const hasRoom = (lab) => lab.people.length < MOST_PEOPLE;
const isRunning = (lab) => lab.tournament !== null && lab.server.room.tournaments.running !== null;

const classes = (lab) => lab.classes;
const openClasses = those(classes, ({ archived }) => !archived);
const everyone = (lab) => lab.people;
const pupils = those(everyone, ({ listed }) => listed);
/** Closed admissions keep out only those who have not come yet. */
const welcome = those(pupils, (pupil, lab) =>
  pupil.class === lab.today && !pupil.removed &&
  (lab.settings.admitting || lab.lesson.present.has(pupil)));
/** Where a class has PINs, the right one takes the name from another PC. */
const arrivals = those(welcome, (pupil, lab) => lab.today.pins || !lab.seatedAs(pupil));
const signedIn = those(everyone, ({ client, removed }) => client && !removed);
const players = when(isThawed, signedIn);
const persons = those(players, ({ role }) => role !== "bot");
const others = (choices) => those(choices, (each, _, first) => each !== first);

const todaysMatches = (lab) => lab.unfinished.filter((match) => match.class === lab.today);
const offers = those(todaysMatches, ({ seats }) => seats.length === 1);
const battles = those(
  todaysMatches,
  ({ seats, game }) => seats.length > 1 && !game.setup.oneScreen,
);
const seatedIn = (lab, match) => players(lab).filter((person) => match.seats.includes(person));
const results = (lab) => lab.results.filter(({ lines }) => lines[0].verdict !== "void");
const pathsOfTheRoom = (lab) => [...pagesOf(lab), ...todaysMatches(lab)].map(({ path }) => path);
const lessons = (lab) => lab.lessons.filter(({ deleted }) => !deleted);
const ties = (lab) => lab.tournament?.playoff ? bracketOf(lab, lab.tournament.playoff) : [];

export const STEPS = {
  // Coming and going
  "$1 signs in": [6, arrivals, signIn],
  "All of $1 sign in": [14, (lab) => lab.today ? [lab.today] : [], signInAll],
  "$1 and $2 sign in as a crew": [4, when(hasRoom, arrivals), others(arrivals), signInCrew],
  "A $1 comes": [4, when(hasRoom, oneOf("guest", "guest", "bot", "bot with no code")), admit],
  "$1 signs out": [4, persons, async (lab, person) => {
    await lab.does(person.client, "/account/sign-out");
    lab.signOut(person, { byChoice: true });
  }],
  "$1 moves to another PC": [1, persons, async (lab, person) => {
    await lab.does(person.client, "/account/code");
    const { code } = lab.server.room.moveCodes.pending(person.id);
    const client = lab.server.visitor();
    await lab.does(client, "/players/move", { name: person.name, code });
    lab.step.signedOut.push(person.client);
    person.client = client;
  }],
  "$1 takes another name": [
    1,
    those(persons, ({ role }) => role === "guest"),
    (lab, guest) => rename(lab, guest, guest.client, "/account/name"),
  ],
  "$1 looks around": [3, those(signedIn, ({ role }) => role !== "bot"), async (lab, person) => {
    for (const path of ["/", "/challenges", "/account", "/tournament"]) {
      lab.step.seen.push([path, await person.client.page(path)]);
    }
  }],

  "Someone with no code asks for $1": [
    2,
    when((lab) => lab.lesson, pathsOfTheRoom),
    async (lab, path) => {
      const { text } = await lab.server.stranger().get(path);
      assert.equal(text.match(NAMES), null);
    },
  ],

  // Playing
  "$1 meets $2 on $3, and $4": [14, players, others(players), terms, plays, meet],
  "$1 offers a match with $2": [
    2,
    players,
    terms,
    (lab, { client }, chosen) =>
      lab.tries(client, "/matches", { opponent: "human", ...TERMS[chosen] }),
  ],
  "$1 challenges $2": [
    1,
    players,
    others(players),
    (lab, { client }, { name }) =>
      lab.tries(client, "/challenges", { name, ...TERMS["quick rules"] }),
  ],
  "$1 presses Quick match": [
    1,
    persons,
    (lab, { client }) => lab.tries(client, "/lobby/quick", { rules: "quick" }),
  ],
  "$1 takes on the $2 with $3": [
    3,
    players,
    oneOf("cadet", "device"),
    terms,
    (lab, { client }, opponent, chosen) =>
      lab.tries(client, "/matches", { opponent, ...TERMS[chosen] }),
  ],
  "$2 presses $3 on the offer $1": [
    4,
    offers,
    players,
    oneOf("join", "join", "decline", "cancel"),
    (lab, match, { client }, button) => lab.tries(client, `${match.path}/${button}`),
  ],
  "$2 asks for a rematch of $1": [
    2,
    having(results, seatedIn),
    seatedIn,
    (lab, match, { client }) => lab.tries(client, `${match.path}/rematch`),
  ],
  "$2 opens $1": [
    3,
    having(todaysMatches, seatedIn),
    seatedIn,
    (lab, match, person) => lab.open(person, match),
  ],
  "In $1, $2": [
    10,
    having(battles, seatedIn),
    plays,
    (lab, match, play) => lab.play(match, PLAYS[play]),
  ],
  "In $1, $2 presses $3": [
    5,
    having(battles, seatedIn),
    seatedIn,
    oneOf("resign", "resign", "claim"),
    (lab, match, { client }, button) => lab.tries(client, `${match.path}/${button}`),
  ],
  "$1 tries position $2, and is $3": [3, persons, oneOf(1, 2), oneOf("right", "wrong"), practise],
  "$1 runs a program in the league": [2, when(hasRoom, persons), runProgram],

  // Match day
  "The host starts a tournament on $1, which everyone joins": [
    8,
    when((lab) => players(lab).length > 1, oneOf("a small board", "a small board", "quick rules")),
    startTournament,
  ],
  "$1 presses $2 on the tournament": [4, when(isRunning, players), oneOf("join", "leave"), enter],
  "In each match of the tournament, $1": [14, when((lab) => lab.tournament, plays), playRound],
  "The host presses $1 on the bell": [
    5,
    when(isRunning, oneOf("end", "end", "bell")),
    (lab, button) => lab.does(lab.host, `/host/tournament/${button}`, { extend: "5" }),
  ],
  "The host plays off the top $1": [10, when((lab) => lab.tournament, oneOf(2, 4)), startPlayoff],
  "The host has tie $1 replayed": [
    6,
    (lab) => ties(lab).filter(({ match, bye }) => match || bye).map(({ number }) => number),
    async (lab, number) => {
      const undone = ties(lab).filter((tie) => tie.match && [number, 1].includes(tie.number));
      if (!await lab.tries(lab.host, "/host/playoff/replay", { tie: number })) return;
      for (const { match } of undone) match.replaced = true;
    },
  ],
  "The host calls off $1": [
    1,
    (lab) => ties(lab).length > 0 ? ["the play-off"] : [],
    async (lab) => {
      await lab.does(lab.host, "/host/playoff/cancel");
      for (const { match } of ties(lab)) if (match) match.voided = true;
      lab.tournament.playoff = null;
    },
  ],
  "Those who are here play $1 out": [
    3,
    (lab) => ties(lab).some(({ winner }) => !winner) ? ["the play-off"] : [],
    finishPlayoff,
  ],

  // The host and the results
  "The host presses $2 on the result of $1": [
    6,
    results,
    oneOf("void", "void", "restore"),
    async (lab, match, button) => {
      const done = await lab.tries(lab.host, `/host${match.path}/${button}`);
      assert(done || match.playoff || match.lesson?.deleted, `${button} was refused`);
      if (done) match.voided = button === "void";
      lab.concerns(match.class);
      lab.step.matches.add(match);
    },
  ],
  "The host presses $2 on $1": [
    3,
    todaysMatches,
    oneOf("end", "feature"),
    async (lab, match, button) => {
      await lab.tries(lab.host, `/host${match.path}/${button}`);
      if (button === "end") match.stopped = true;
    },
  ],

  // The host and the players
  "The host renames $1": [
    2,
    those(everyone, ({ role }) => role !== "crew"),
    (lab, person) => rename(lab, person, lab.host, `/host/players/${person.id}/rename`),
  ],
  "The host presses $2 on the tile of $1": [
    1,
    signedIn,
    oneOf("mute", "unmute", "code"),
    (lab, { id }, button) => lab.does(lab.host, `/host/players/${id}/${button}`),
  ],
  "The host frees the name of $1": [2, signedIn, async (lab, person) => {
    await lab.does(lab.host, `/host/players/${person.id}/release`);
    lab.signOut(person);
  }],
  "The host removes $1": [2, signedIn, (lab, person) => setRemoved(lab, person, true)],
  "The host readmits $1": [
    4,
    those(
      everyone,
      (each, lab) =>
        each.removed && each.class === lab.today && (each.owner ?? each).listed !== false,
    ),
    (lab, person) => setRemoved(lab, person, false),
  ],
  "The host gives $1 a new PIN": [
    2,
    those(pupils, (pupil) => pupil.class.pins),
    async (lab, pupil) => {
      await lab.does(lab.host, `/host/pupils/${pupil.id}/pin`);
      lab.sendAway(pupil);
    },
  ],

  // The host and the lists
  "The host moves $1 to $2": [
    3,
    pupils,
    those(openClasses, (each, _, pupil) => each !== pupil.class),
    async (lab, pupil, target) => {
      await lab.does(lab.host, `/host/pupils/${pupil.id}/move`, { class: target.id });
      lab.unenrol(pupil);
      lab.enrol(pupil, target, ratingOf(lab, pupil, pupil.class));
    },
  ],
  "The host takes $1 off the list": [1, pupils, async (lab, pupil) => {
    await lab.does(lab.host, `/host/pupils/${pupil.id}/remove`);
    lab.unenrol(pupil);
    setListed(lab, pupil, false);
  }],
  "The host puts $1 back on the list": [
    3,
    those(everyone, ({ listed, erased }) => listed === false && !erased),
    async (lab, pupil) => {
      await lab.does(lab.host, `/host/pupils/${pupil.id}/restore`);
      lab.enrol(pupil, pupil.class, ratingOf(lab, pupil, pupil.class));
      setListed(lab, pupil, true);
    },
  ],
  "The host adds a pupil to $1": [1, when(hasRoom, classes), async (lab, schoolClass) => {
    const name = lab.newName("Pupil");
    await lab.does(lab.host, "/host/classes", { class: schoolClass.id, list: name });
    lab.enrol(lab.meet("pupil", name), schoolClass);
  }],
  "The host turns $2 $3 for $1": [
    3,
    classes,
    oneOf("guests", "pins"),
    oneOf("on", "on", "off"),
    async (lab, schoolClass, option, value) => {
      await lab.does(lab.host, `${schoolClass.path}/${option}`, { [option]: value });
      schoolClass[option] = value === "on";
    },
  ],
  "The host turns the archive $2 for $1": [
    1,
    classes,
    mostlyOff,
    async (lab, schoolClass, archived) => {
      await lab.does(lab.host, `${schoolClass.path}/archive`, { archived });
      schoolClass.archived = archived === "on";
      if (schoolClass.archived) lab.endLessonsOf(schoolClass);
    },
  ],
  "The host erases $1, and makes a new class": [
    1,
    (lab) => [...lab.classes, ...lab.classes, "everything"],
    erase,
  ],

  // The host and the lesson
  "The host presses $1": [4, openClasses, press],
  "The host begins a lesson with $1": [20, when((lab) => !lab.lesson, openClasses), press],
  "The host goes back to $1": [
    8,
    (lab) => lab.interrupted.map(({ lesson }) => lesson.class),
    press,
  ],
  "The host ends the lesson": [2, async (lab) => {
    await lab.does(lab.host, "/host/new-class");
    lab.endLesson();
  }],
  "The host turns the presence of $2 in $1 $3": [
    2,
    lessons,
    those(
      everyone,
      ({ enrolments }, _, lesson) => enrolments.some((stay) => stay.class === lesson.class),
    ),
    onOrOff,
    async (lab, lesson, pupil, present) => {
      await lab.does(lab.host, `/host/lessons/${lesson.id}/attendance`, {
        pupil: pupil.id,
        present,
      });
      lesson.present[present === "on" ? "add" : "delete"](pupil);
      lab.concerns(lesson.class);
    },
  ],
  "The host deletes $1": [1, lessons, async (lab, lesson) => {
    const path = `/host/lessons/${lesson.id}/delete`;
    lesson.deleted = await lab.tries(lab.host, path, { confirm: "ERASE" });
    assert(lesson.deleted === lesson.ended, "Only a lesson that has ended can be deleted");
    lab.attempts = lab.attempts.filter((each) => !each.lesson?.deleted);
    lab.concerns(lesson.class);
  }],
  "The host turns the pause $1": [
    2,
    mostlyOff,
    (lab, paused) => lab.does(lab.host, "/host/pause", { paused }),
  ],
  "The host turns the freeze $1": [
    2,
    mostlyOff,
    (lab, frozen) => lab.does(lab.host, "/host/freeze", { frozen }),
  ],
  "The host turns admissions $1": [
    1,
    oneOf("on", "on", "off"),
    (lab, open) => lab.does(lab.host, "/host/admissions", { open }),
  ],
  "The host posts to $1": [
    1,
    oneOf("chat", "chat/clear", "announcement", "announcement/clear", "wall/clear"),
    (lab, path) => lab.does(lab.host, `/host/${path}`, { mode: "off", text: "Five more minutes" }),
  ],

  // A password is slow to hash, on purpose.
  "The host signs out, and in again by $1": [
    1,
    oneOf(...Array(9).fill("link"), "password"),
    async (lab, way) => {
      const password = "a good password";
      if (way === "password") await lab.does(lab.host, "/host/password", { password });
      await lab.does(lab.host, "/host/sign-out");
      if (way === "password") await lab.does(lab.host, "/host/enter", { password });
      else lab.host = await lab.server.host();
    },
  ],

  // Time
  "$1 pass": [
    10,
    oneOf("6 s", "6 s", "24 s", "50 s", "130 s"),
    (lab, span) => lab.wait(SPANS[span]),
  ],
  "The PC sleeps for $1": [
    2,
    oneOf("5 minutes", "20 minutes", "13 hours", "a week"),
    (lab, span) => jump(lab, { wall: SPANS[span], monotonic: SPANS[span] }),
  ],
  "The time of day jumps $1 by $2": [
    1,
    oneOf("back", "on"),
    oneOf("50 s", "20 minutes", "13 hours"),
    (lab, way, span) => jump(lab, { wall: way === "on" ? SPANS[span] : -SPANS[span] }),
  ],
  "The server restarts": [3, async (lab) => {
    const before = await readRecord(lab);
    lab.server.restart();
    for (const [path, text] of Object.entries(await readRecord(lab))) {
      assert.deepEqual(text, before[path], `${path} has changed`);
    }
  }],
  "The server is off for $1": [
    2,
    oneOf("50 s", "20 minutes", "a week", "six weeks"),
    (lab, span) => lab.server.restart(SPANS[span]),
  ],
};

/** The host's sign-in may have run out meanwhile. */
async function jump(lab, clocks) {
  lab.server.time.jump(clocks);
  lab.host = await lab.server.host();
}

async function claimOf(lab, pupil, suffix = "") {
  const slips = pupil.class.pins ? await lab.host.page(`${pupil.class.path}/slips`) : "";
  const pin = new RegExp(`>${pupil.name}</bdi><b>\\D*(\\d+)`).exec(slips)?.[1] ?? "";
  return { [`name${suffix}`]: pupil.name, [`pin${suffix}`]: pin };
}

async function signIn(lab, pupil) {
  const client = lab.server.visitor();
  await lab.does(client, "/players", await claimOf(lab, pupil));
  lab.signIn(pupil, client);
}

async function signInAll(lab) {
  for (const pupil of welcome(lab)) if (!lab.seatedAs(pupil)) await signIn(lab, pupil);
}

async function signInCrew(lab, ...pair) {
  const members = pair.toSorted((a, b) => a.id - b.id);
  const client = lab.server.visitor();
  const claims = { ...await claimOf(lab, pair[0]), ...await claimOf(lab, pair[1], "2") };
  await lab.does(client, "/players/crew", claims);
  const crew =
    lab.people.find((each) =>
      each.class === lab.today && members.every((pupil) => each.members?.includes(pupil))
    ) ?? newCrew(lab, members);
  crew.removed = false;
  lab.signIn(crew, client);
}

/** A member who has left the class is no longer named in it. */
function newCrew(lab, members) {
  const { today } = lab;
  const name = () =>
    members.map((each) => each.listed && each.class === today ? each.name : "…").join(" & ");
  return Object.defineProperty(lab.meet("crew", name(), { members }), "name", { get: name });
}

async function admit(lab, role) {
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

async function rename(lab, person, client, path) {
  const name = lab.newName("Renamed");
  if (!await lab.tries(client, path, { name })) {
    return assert(client !== lab.host, "It was refused");
  }
  Object.assign(person, { name, keepsName: true });
  for (const program of lab.programsOf(person).filter(({ keepsName }) => !keepsName)) {
    program.name = `${name}-bot`;
  }
  lab.concerns(person.class, ...person.enrolments.map((enrolment) => enrolment.class));
}

async function setRemoved(lab, person, removed) {
  await lab.does(lab.host, `/host/players/${person.id}/${removed ? "remove" : "readmit"}`);
  const holder = lab.seatedAs(person) ?? person;
  const members = pupilsIn(holder).filter((pupil) => pupil.listed);
  for (const each of [holder, ...members].flatMap((each) => [each, ...lab.programsOf(each)])) {
    each.removed = removed;
    each.departures++;
    lab.setHonoured(each, !removed);
    lab.concerns(each.class);
  }
}

function setListed(lab, pupil, listed) {
  for (const each of [pupil, ...lab.programsOf(pupil)]) each.removed = !listed;
  for (const each of lab.withCrews(pupil)) lab.setHonoured(each, listed);
}

async function meet(lab, creator, joiner, chosen, play) {
  if (!await lab.tries(creator.client, "/matches", { opponent: "human", ...TERMS[chosen] })) return;
  await lab.catchUp();
  const match = lab.matches.at(-1);
  if (!await lab.tries(joiner.client, `${match.path}/join`)) return;
  await lab.catchUp();
  await lab.play(match, PLAYS[play]);
}

async function practise(lab, person, number, answer) {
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

/** Its bot is seated against the computer, and gives up. */
async function runProgram(lab, owner) {
  await lab.does(owner.client, "/bots/editor/league");
  if (lab.programsOf(owner).length === 0) {
    const { id, name } = lab.server.room.bots.register.ownedBy(owner.id);
    lab.meet("program", name, { id, owner });
  }
  await lab.does(owner.client, "/bots/editor/league/play");
  await lab.does(owner.client, "/bots/editor/league/quit");
}

async function enter(lab, person, button = "join") {
  const query = person.role === "bot" ? "?rules=all" : "";
  await lab.does(person.client, `/tournament/${button}${query}`);
  if (button === "join") lab.tournament.entrants.add(person);
}

async function startTournament(lab, chosen) {
  const fields = { ...TERMS[chosen], minutes: "4", field: "both" };
  if (!await lab.tries(lab.host, "/host/tournament", fields)) {
    return assert(isRunning(lab) || ties(lab).some(({ winner }) => !winner), "It was refused");
  }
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
  for (const person of players(lab)) await enter(lab, person);
}

async function playRound(lab, play) {
  if (!isThawed(lab)) return;
  for (const match of battles(lab).filter(({ tournament }) => tournament)) {
    await lab.play(match, PLAYS[play]);
  }
  await lab.wait(6 * SECOND);
}

async function showUp(lab) {
  for (const { client, role } of signedIn(lab)) {
    await (role === "bot" ? client.api("/me") : client.get("/notices"));
  }
}

/** Where equal ranks straddle the cut, the host chooses those who joined first. */
async function startPlayoff(lab, size) {
  await showUp(lab);
  const here = standingsOf(lab, lab.tournament).filter(({ person }) =>
    signedIn(lab).includes(person)
  );
  const top = here.slice(0, size);
  const cut = top.at(-1)?.rank;
  const fields = { size };
  if (here[size]?.rank === cut && here.length > size) {
    assert(!await lab.tries(lab.host, "/host/playoff", fields), "The host was not asked to choose");
    fields.through = top.filter(({ rank }) => rank === cut).map(({ person }) => person.id).join();
  }
  const isDue = !isRunning(lab) && !lab.tournament.playoff && top.length === size;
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

/** However the bracket got here, it must come to an end with no help from the host. */
async function finishPlayoff(lab) {
  await lab.does(lab.host, "/host/freeze", { frozen: "off" });
  await lab.does(lab.host, "/host/pause", { paused: "off" });
  const isDecided = () => ties(lab).every(({ winner }) => winner);
  for (let turns = 0; turns < 30 && !isDecided(); turns++) {
    await showUp(lab);
    for (const match of todaysMatches(lab).filter(({ game }) => game.setup.clock > 0)) {
      const [person] = seatedIn(lab, match);
      if (match.playoff) await lab.play(match, PLAYS["the first seat wins easily"]);
      else if (person) await lab.tries(person.client, `${match.path}/resign`);
    }
    await lab.wait(24 * SECOND);
  }
  assert(isDecided(), "The play-off is still waiting after 12 minutes");
}

async function press(lab, schoolClass) {
  await lab.does(lab.host, `${schoolClass.path}/start`);
  lab.begin(schoolClass);
}

async function erase(lab, target) {
  await lab.does(lab.host, `${target.path ?? "/host"}/erase`, { confirm: "ERASE" });
  await lab.server.settle();
  const erased = target.path ? [target] : [...lab.classes, null];
  for (const schoolClass of erased) lab.endLessonsOf(schoolClass);
  for (const schoolClass of erased) lab.forget(schoolClass);
  while (lab.classes.length < 2) await lab.addClass(4);
}
