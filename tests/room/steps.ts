// All that can happen in the room. To add a step, add a row here and its function to actions.ts:
//
//   "$1 does something to $2": [weight, choices for $1, choices for $2, action]
//
// The weight says how often it is drawn. Each list of choices is given the lab and the choices
// before it, and the step is passed over if one is empty. A sentence that begins with "The host"
// promises that nobody loses a match by it.
import { PLAN_NAMES } from "../../game/plans.ts";
import * as act from "./actions.ts";
import { isDecided } from "./count.ts";
import { pagesOf } from "./pages.ts";

const MOST_PEOPLE = 16;

const oneOf = (...choices) => () => choices;
const when = (holds, choices = oneOf(true)) => (lab) => holds(lab) ? choices(lab) : [];
const those = (choices, fits) => (lab, ...made) =>
  choices(lab, ...made).filter((each) => fits(each, lab, ...made));
const others = (choices) => those(choices, (each, _, first) => each !== first);

const hasRoom = (lab) => lab.people.length < MOST_PEOPLE;
const isInLesson = (lab) => lab.lesson !== null;
const isBeforeBell = (lab) => lab.isBeforeBell;

const classes = (lab) => lab.classes;
const openClasses = those(classes, ({ archived }) => !archived);
const otherClasses = those(openClasses, (each, _, pupil) => each !== pupil.class);
const interrupted = (lab) => lab.interrupted.map(({ lesson }) => lesson.class);
const erasable = (lab) => [...lab.classes, ...lab.classes, "everything"];
const lessons = those((lab) => lab.lessons, ({ deleted }) => !deleted);

const everyone = (lab) => lab.people;
const named = those(everyone, ({ role }) => role !== "crew");
const pupils = those(everyone, ({ listed }) => listed);
const withPins = those(pupils, (pupil) => pupil.class.pins);
const takenOff = those(everyone, ({ listed, erased }) => listed === false && !erased);
const itsPupils = those(everyone, (each, _, lesson) => each.enrolments.some(isIn(lesson)));
const isIn = (lesson) => (enrolment) => enrolment.class === lesson.class;
const ofToday = those(everyone, (each, lab) => each.class === lab.today);
const removed = those(ofToday, (each) => each.removed && (each.owner ?? each).listed !== false);
const keepers = those(ofToday, (each) => each.hasPassword && !each.listed && !each.removed);
/** Where a class has PINs, the right one takes the name from another PC. */
const arrivals = those(
  (lab) => lab.welcome,
  (pupil, lab) => lab.today.pins || !lab.seatedAs(pupil),
);
const someAreLate = (lab) => lab.welcome.some((pupil) => !lab.seatedAs(pupil));
const visitors = when(hasRoom, oneOf("guest", "guest", "guest", "bot", "bot", "bot with no code"));
const signedIn = (lab) => lab.signedIn;
const players = (lab) => lab.players;
const persons = those(players, ({ role }) => role !== "bot");
const guests = those(players, ({ role }) => role === "guest");
const paths = (lab) => [...pagesOf(lab), ...lab.todaysMatches].map(({ path }) => path);

const sheets = those(paths, (path) => path.includes(".csv"));
const formerClasses = those(
  otherClasses,
  (each, _, pupil) => pupil.enrolments.some((enrolment) => enrolment.class === each),
);
const classNames = (lab, first) => ["a new name", ...others(classes)(lab, first)];

const terms = oneOf(...Object.keys(act.TERMS));
const plays = oneOf(...Object.keys(act.PLAYS));
const seated = (lab, match) => lab.players.filter((person) => match.staying.includes(person));
const attended = (matches) => those(matches, (match, lab) => seated(lab, match).length > 0);
const matches = (lab) => lab.todaysMatches;
const offers = those(matches, ({ game }) => game.position.phase === "waiting");
const openTables = those(
  offers,
  ({ game, seats }, lab) => game.setup.melee && lab.players.includes(seats[0]),
);
const tables = oneOf(...Object.keys(act.TABLES));
const isDealt = (lab) => lab.todaysMatches.some(({ deal }) => deal);
const battles = attended((lab) => lab.battles);
const onAxes = those(battles, ({ game }) => game.setup.rules.axes && game.position.turn !== null);
const typists = those(seated, ({ role }) => role !== "bot");
const battlesWithQuestions = those(battles, (match, lab) => lab.asksIn(match));
const quizzes = those(
  lessons,
  (lesson, lab) => lab.firstTries.some((each) => each.lesson === lesson),
);
const results = those((lab) => lab.results, isDecided);

const meleesOver = those((lab) => lab.results, ({ game }) => game.setup.melee);
const isAsking = (lab) => lab.settings.questions?.set;

const canStart = (lab) =>
  lab.players.length > 1 && !lab.isBeforeBell && !act.isUndecided(lab) && !isDealt(lab);
const boards = when(canStart, oneOf("a small board", "a small board", "quick rules"));
const isPaired = (lab) => battles(lab).some(({ tournament }) => tournament);
const sizes = when((lab) => lab.tournament && !lab.tournament.playoff, oneOf(2, 4, 4));
const calledTies = (lab) =>
  act.tiesOf(lab).filter((tie) => tie.match || tie.bye).map((t) => t.number);

const switches = oneOf("pause", "freeze");
const mostlyOn = oneOf("on", "on", "on", "off");
const mostlyOff = oneOf("off", "off", "off", "on");
const notices = oneOf(
  "name",
  "chat",
  "chat/clear",
  "announcement",
  "announcement/clear",
  "wall/clear",
  "answers/wall/clear",
);
const moments = oneOf("6 s", "6 s", "24 s", "50 s", "130 s");
const spans = oneOf("50 s", "5 minutes", "20 minutes", "13 hours", "a week", "six weeks");

// deno-fmt-ignore
export const GROUPS = {
  arriving: {
    "The host begins a lesson with $1": [40, when((lab) => !lab.lesson, openClasses), act.press],
    "The whole class signs in": [20, when(someAreLate), act.signInAll],
    "$1 signs in": [6, arrivals, act.signIn],
    "$1 and $2 sign in as a crew": [6, when(hasRoom, arrivals), others(arrivals), act.signInCrew],
    "A $1 comes": [6, visitors, act.admit],
    "$1 signs out": [5, persons, act.signOut],
    "$1 moves to another PC": [1, persons, act.changePc],
    "$1 takes another name": [2, guests, act.renameSelf],
    "$1 chooses an emblem": [1, persons, act.chooseEmblem],
    "$1 looks around": [2, persons, act.lookAround],
    "Someone with no code asks for $1": [2, when(isInLesson, paths), act.askFromOutside],
  },
  playing: {
    "$1 meets $2 on $3, and $4": [14, players, others(players), terms, plays, act.meet],
    "$1 begins a match for a $2, on $3": [6, players, oneOf("human", "cadet", "device"), terms, act.begin],
    "$1 challenges $2": [2, players, others(players), act.challenge],
    "$1 presses Quick match": [1, persons, act.quickMatch],
    "On the offer $1, $2 presses $3": [8, offers, players, oneOf("join", "decline", "cancel"), act.pressInMatch],
    "After $1, $2 presses $3": [4, attended(results), seated, oneOf("rematch", "next-level"), act.pressInMatch],
    "$2 opens $1": [4, attended(matches), seated, act.open],
    "In $1, $2": [10, battles, plays, act.play],
    "In $1, $2 presses $3": [5, battles, seated, oneOf("resign", "resign", "claim", "chat"), act.pressInMatch],
    "$1 tries position $2, and is $3": [3, persons, oneOf(1, 2), oneOf("right", "wrong"), act.practise],
    "In $1, $2 types a point that is $3": [30, onAxes, typists, oneOf("right", "swapped", "off the board", "unreadable"), act.typePoint],
    "$1 runs a program in the league": [2, when(hasRoom, persons), act.runProgram],
  },
  matchDay: {
    "The host starts a tournament on $1, and everyone $2": [6, boards, oneOf("joins", "joins", "is entered"), act.startTournament],
    "$1 presses $2 on the tournament": [3, when(isBeforeBell, players), oneOf("join", "leave"), act.enter],
    "In each match of the tournament, $1": [14, when(isPaired, plays), act.playRound],
    "The host presses $1 on the bell": [2, when(isBeforeBell, oneOf("end", "bell")), act.pressOnBell],
    "The host plays off the top $1": [6, sizes, act.startPlayoff],
    "The host has tie $1 replayed": [5, calledTies, act.replay],
    "The host calls off the play-off": [1, when((lab) => lab.tournament?.playoff), act.callOff],
    "Those who are here finish the play-off": [2, when(act.isUndecided), act.finishPlayoff],
  },
  melees: {
    "$1 opens a melee for $2, and $3 join": [3, players, tables, oneOf(1, 2, 3), act.openMelee],
    "The creator of $1 presses $2": [12, openTables, oneOf("computer", "computer", "start"), act.fillTable],
    "The creator of $1 invites $2": [6, openTables, players, act.invite],
    "$2 types the code of $1": [2, matches, persons, act.joinByCode],
    "$1 begins a melee for $2 against the computer": [1, players, tables, act.meleeAgainstComputer],
    "After the melee $1, $2 asks for a $3": [3, meleesOver, players, oneOf("rematch"), act.pressInMatch],
    "The host deals the room into melees for $1": [2, when(canStart, tables), act.deal],
    "The host presses $1 on the melees": [3, when((lab) => lab.settings.deal, oneOf("bell", "clear")), act.pressOnMelees],
  },
  questions: {
    "The host pastes a set, and turns it on": [2, act.turnQuestionsOn],
    "The host presses $1 on the questions": [1, when(isAsking, oneOf("stop", "copy", "delete")), act.pressOnSet],
    "The host turns the times tables on, for $1 shells": [1, oneOf(1, 2), act.turnTimesTablesOn],
    "The host edits the set that is on": [1, when(isAsking), act.editSet],
    "In $1, $2 answers, and is $3": [12, battlesWithQuestions, those(seated, ({ role }) => role !== "bot"), oneOf("right", "wrong"), act.answer],
    "The host presses $2 on the hardest question of $1": [2, quizzes, oneOf("accept", "wall"), act.pressOnHardest],
  },
  order: {
    "The host presses $2 on the result of $1": [5, results, oneOf("void", "void", "restore"), act.correct],
    "The host presses $2 on $1": [3, matches, oneOf("end", "end", "feature"), act.pressOnMatch],
    "The host renames $1": [2, named, act.rename],
    "The host presses $2 on the tile of $1": [1, signedIn, oneOf("mute", "unmute", "code"), act.pressOnTile],
    "The host frees the name of $1": [3, signedIn, act.free],
    "The host removes $1": [2, signedIn, act.remove],
    "The host readmits $1": [6, removed, act.readmit],
    "The host gives $1 a new PIN": [2, withPins, act.newPin],
    "The host turns the $1 $2": [3, switches, mostlyOff, act.flip],
    "The host thaws the room": [10, when((lab) => lab.isFrozen, oneOf("freeze")), oneOf("off"), act.flip],
    "The host turns $1 $2": [2, oneOf("admissions", "admissions", "arcade", "wall/names"), mostlyOn, act.flip],
    "The host presses step $2 of the plan $1": [2, oneOf(...PLAN_NAMES), oneOf(1, 2, 3, 4, 5), act.runStep],
    "$1 follows the class": [2, persons, act.follow],
    "The host sends everyone to the $1": [2, oneOf("lobby", "practice", "editor", "tournament"), act.send],
    "The host puts position $1 on the wall, with its answer $2": [1, oneOf(1, 2, 0), mostlyOff, act.showPosition],
    "The host posts to $1": [1, notices, act.postToConsole],
  },
  lists: {
    "The host moves $1 to $2": [3, pupils, otherClasses, act.move],
    "The host takes $1 off the list": [1, pupils, act.takeOff],
    "The host puts $1 back on the list": [4, takenOff, act.putBack],
    "The host adds a pupil to $1": [1, when(hasRoom, classes), act.addPupil],
    "The host pastes a newer list, without $1": [1, pupils, act.pasteList],
    "The host pastes a newer list, with $1 on it again": [3, takenOff, act.pasteList],
    "The host pastes a newer list, with a new name for $1": [1, pupils, act.pasteNewName],
    "The host pastes $1 into her old class, $2": [4, pupils, formerClasses, act.pasteMoved],
    "The host renames the class $1, to $2": [1, classes, classNames, act.renameClass],
    "The host puts the guest $1 on the list": [2, when(isInLesson, guests), act.listGuest],
    "The host turns $2 $3 for $1": [3, classes, oneOf("guests", "pins"), mostlyOn, act.setOption],
    "The host turns the presence of $2 in $1 $3": [2, lessons, itsPupils, mostlyOn, act.setPresent],
    "The host deletes $1": [1, lessons, act.deleteLesson],
    "The host downloads $1 as a sheet": [2, sheets, act.downloadSheet],
  },
  lessons: {
    "The host presses $1": [4, openClasses, act.press],
    "The host goes back to $1": [30, interrupted, act.press],
    "The host ends the lesson": [2, act.endLesson],
    "The host turns the archive $2 for $1": [1, classes, mostlyOff, act.archive],
    "The host erases $1, and makes a new class": [1, erasable, act.erase],
    "The PC sleeps for $1": [2, spans, act.sleep],
    "The time of day jumps $1 by $2": [1, oneOf("back", "on"), spans, act.setClock],
    "The server is off for $1": [2, spans, act.switchOff],
  },
  time: {
    "$1 pass": [10, moments, act.wait],
    "The server restarts": [2, act.restart],
  },
  passwords: {
    "$1 keeps the name with a password": [6, those(guests, (guest) => !guest.hasPassword), act.keepName],
    "$1 comes back with the password": [3, keepers, act.comeBack],
    "The host signs out, and in again by $1": [1, oneOf("link", "link", "link", "password"), act.signInAgain],
  },
};

/**
 * Each episode has one of these, which multiplies its groups' weights. With all steps equally mixed a
 * play-off would hardly ever get far. Passwords are slow to hash, and so belong to one kind of day.
 */
export const DAYS = [
  { passwords: 0 },
  { passwords: 2, arriving: 2, playing: 2 },
  { passwords: 0, matchDay: 6, arriving: 2, playing: 1, order: 2, time: 3 },
  { passwords: 0, matchDay: 12, arriving: 4, playing: 2, order: 5, lists: 3, time: 6 },
  { passwords: 0, playing: 5, arriving: 3, order: 2, lists: 2, time: 3, matchDay: 0 },
  { passwords: 0, melees: 8, playing: 4, arriving: 3, order: 3, lists: 2, time: 2 },
  { passwords: 0, questions: 8, playing: 3, arriving: 3, matchDay: 2, lists: 2, time: 2 },
  { passwords: 0, lists: 4, lessons: 2, arriving: 2, playing: 3 },
];

export const STEPS = Object.assign({}, ...Object.values(GROUPS));
