// Every figure, counted from nothing: from the simulation's notes and the matches' logs. It shares
// no code and no table with the server's record, so that the two cannot be wrong together.

export const FIRST_RATING = 1200;

const DAY = 86_400_000;
const sum = (list, amount) => list.reduce((total, each) => total + amount(each), 0);

/** A line for each seat of a match that has just ended. */
export function resultOf(lab, match, at) {
  return match.game.setup.melee ? resultOfMelee(match) : resultOfTwo(lab, match, at);
}

function resultOfMelee(match) {
  const { shots, sides, outcome, melee: { teams, leavers } } = match.game.position;
  const seats = [...match.seats.keys()];
  const hitsIn = (fired) => fired.filter(({ result }) => result !== "miss").length;
  const partyOf = (seat) => teams ? seat % 2 : seat;
  const bonus = (party) =>
    outcome.reason === "sunk" && seats.some((s) => partyOf(s) === party && sides[s].afloat)
      ? 30
      : 0;
  const scoreOf = (party) =>
    10 * hitsIn(shots.filter(({ seat }) => partyOf(seat) === party)) + bonus(party);
  // At a table that everyone has left, the last to go has stayed longest.
  const gone = leavers.length === seats.length ? leavers.slice(0, -1) : leavers;
  const leaverAt = (seat) => gone.find((leaver) => leaver.seat === seat);
  const parties = [...new Set(seats.filter((seat) => !leaverAt(seat)).map(partyOf))];
  const best = parties.filter((party) =>
    parties.every((other) => scoreOf(other) <= scoreOf(party))
  );

  return match.seats.map((person, seat) => {
    const leaver = leaverAt(seat);
    const fired = shots.slice(0, leaver?.afterShots).filter((shot) => shot.seat === seat);
    const hits = hitsIn(fired);
    const lead = leaver || !best.includes(partyOf(seat)) ? -1 : Number(best.length === 1);
    return {
      match,
      person,
      verdict: outcome.places && !leaver?.excused ? verdictOf(lead) : "void",
      score: 10 * hits + (teams || leaver ? 0 : bonus(seat)),
      shots: fired.length,
      hits,
      misses: fired.length - hits + sides[seat].expiries,
      change: null,
    };
  });
}

function resultOfTwo(lab, match, at) {
  const { position: { shots, sides, outcome }, setup } = match.game;
  const lines = match.seats.map((person, seat) => {
    const fired = shots.filter((shot) => shot.seat === seat);
    const hits = fired.filter(({ result }) => result !== "miss").length;
    return {
      match,
      person,
      opponent: match.seats[1 - seat],
      score: 10 * sum(sides[1 - seat].waters.sunk, ({ cells }) => cells.length),
      shots: fired.length,
      hits,
      misses: fired.length - hits + sides[seat].expiries,
      change: null,
    };
  });
  const [first, second] = lines;
  const atBell = outcome.reason === "bell";
  const lead = atBell
    ? first.score - second.score || first.hits - second.hits
    : { 0: 1, 1: -1 }[outcome.winner];
  first.verdict = verdictOf(lead);
  second.verdict = verdictOf(-lead);
  match.walkover = match.tournament !== null && Boolean(lead) && !atBell &&
    outcome.reason !== "sunk" && lines.every(({ shots }) => shots < 5);

  const kinds = match.seats.map(({ role }) => ({ guest: "pupil", program: "bot" }[role] ?? role));
  const ratedToday = lab.results.filter((other) =>
    other.lines[0].change !== null && other.endedAt > at - DAY &&
    match.seats.every((person) => other.seats.includes(person))
  );
  const isRated = setup.clock > 0 && !setup.rules.unrated && first.verdict !== "void" &&
    kinds[0] === kinds[1] && kinds[0] !== "crew" && lines.every(({ shots }) => shots >= 10) &&
    ratedToday.length < 3 && !(setup.questions && kinds[0] === "pupil");
  if (isRated) {
    const [mine, theirs] = match.seats.map((person) => ratingOf(lab, person, match.class));
    const expected = 1 / (1 + 10 ** ((theirs - mine) / 400));
    first.change = Math.round(32 * ((Math.sign(lead) + 1) / 2 - expected));
    second.change = 0 - first.change;
  }
  return lines;
}

function verdictOf(lead) {
  return lead > 0 ? "win" : lead < 0 ? "loss" : lead === 0 ? "draw" : "void";
}

export const isDecided = ({ lines }) => lines.some(({ verdict }) => verdict !== "void");

/** Whether the host has taken the result back, in one way or another. */
export function isStruck({ voided, replaced, lesson }) {
  return Boolean(voided || replaced || lesson?.deleted);
}

function counts({ match, verdict }) {
  return verdict !== "void" && !isStruck(match) && !(match.walkover && verdict === "win");
}

function linesOf(results, person, schoolClass) {
  return results.filter((match) => match.class === schoolClass).flatMap(({ lines }) => lines)
    .filter((line) => line.person === person && counts(line));
}

export function ratingOf(lab, person, schoolClass) {
  const stays = person.enrolments.filter((enrolment) => enrolment.class === schoolClass);
  return FIRST_RATING + sum(stays, ({ brought }) => brought) +
    sum(linesOf(lab.results, person, schoolClass), ({ change }) => change);
}

function totals(lines) {
  const times = (verdict) => lines.filter((line) => line.verdict === verdict).length;
  return { wins: times("win"), draws: times("draw"), losses: times("loss") };
}

export function careerOf(lab, person, schoolClass = person.class) {
  const lines = linesOf(lab.results, person, schoolClass);
  const shots = sum(lines, ({ shots }) => shots);
  return {
    ...totals(lines),
    lines,
    rating: ratingOf(lab, person, schoolClass),
    isRanked: lines.some(({ change }) => change !== null),
    hitRate: shots > 0 ? Math.round(100 * (sum(lines, ({ hits }) => hits) / shots)) : null,
  };
}

/** Best first. */
export function standingsOf(lab, tournament) {
  const played = lab.results.filter((match) => match.tournament === tournament && !match.playoff);
  const rows = [...tournament.entrants].map((person) => {
    const lines = linesOf(played, person, tournament.class);
    return {
      person,
      points: sum(lines, pointsFor),
      ...totals(lines),
      score: sum(lines, ({ score }) => score),
      misses: sum(lines, ({ misses }) => misses),
    };
  });
  const order = (a, b) =>
    b.points - a.points || b.wins - a.wins || b.score - a.score || a.misses - b.misses;
  return rows.toSorted(order)
    .map((row) => ({ ...row, rank: 1 + rows.filter((other) => order(other, row) < 0).length }));
}

function pointsFor({ match, verdict, shots, opponent }) {
  const didNothing = shots === 0 && match.game.position.outcome.reason === "bell";
  const points = didNothing ? 0 : { win: 2, draw: 1, loss: 0 }[verdict];
  return opponent.role === "computer" ? points / 2 : points;
}

/** The ties of a play-off of two or four, by number: the final is 1. */
export function bracketOf(lab, playoff) {
  const { seeds } = playoff;
  const tie = (number, players) => {
    const match = lab.matches.findLast((each) =>
      each.playoff === playoff && !each.replaced && !isBrokenOff(each) &&
      players.every((p) => each.seats.includes(p))
    );
    const won = match?.lines?.find(({ verdict }) => verdict === "win")?.person;
    const bySeed = match?.over ? seeds.find((seed) => players.includes(seed)) : undefined;
    const bye = players.find((player) => player && player.id === playoff.byes[number]);
    return { number, players, match, bye, winner: bye ?? won ?? bySeed };
  };
  if (seeds.length === 2) return [tie(1, seeds)];
  const semis = [tie(2, [seeds[0], seeds[3]]), tie(3, [seeds[1], seeds[2]])];
  return [tie(1, semis.map(({ winner }) => winner)), ...semis];
}

/** Because a player or the class had to go. One that the host ends goes to the higher seed. */
function isBrokenOff({ game, stopped }) {
  return game.position.outcome?.reason === "host" && !stopped;
}

/** Those behind a removed player move up. */
export function placesOf(lab, { playoff, removed }) {
  const places = new Map();
  for (const { number, players, winner } of playoff ? bracketOf(lab, playoff) : []) {
    if (!winner) continue;
    if (number === 1) places.set(winner, 1);
    places.set(players.find((player) => player !== winner), number === 1 ? 2 : 3);
  }
  const gone = [...removed].map((person) => places.get(person));
  return new Map(
    [...places].filter(([person]) => !removed.has(person))
      .map(([person, place]) => [person, place - gone.filter((other) => other < place).length]),
  );
}

/** A row for each pupil and lesson in which there is something to count. */
export function workOf(lab, schoolClass) {
  const lessons = lab.lessons.filter((each) =>
    each.class === schoolClass && !each.deleted && each.present.size > 0
  );
  return pupilsOf(lab, schoolClass).flatMap((pupil) =>
    lessons.map((lesson) => {
      const isHers = ({ person }) => person === pupil || person.members?.includes(pupil);
      const hers = (facts) => facts.filter((each) => each.lesson === lesson && isHers(each));
      const [attempts, points] = [hers(lab.attempts), hers(lab.points)];
      const lines = lab.results.filter((match) => match.lesson === lesson)
        .flatMap(({ lines }) => lines).filter((line) => isHers(line) && counts(line));
      return [
        pupil.name,
        attempts.length,
        sum(attempts, ({ solved }) => Number(solved)),
        ...["read", "off the board", "unreadable", "swapped"]
          .map((kind) => points.filter((point) => point.kind === kind).length),
        lines.length,
        totals(lines).wins,
        sum(lines, ({ shots }) => shots),
        sum(lines, ({ hits }) => hits),
        ...answersOf(lab, pupil, lesson),
      ];
    })
  ).filter(([, ...figures]) => figures.some(Boolean));
}

/** Of a miss: it is not next to a burning ship, and (y, x) is an open cell that is. */
export function seemsSwapped(cell, { marks, size }) {
  const [column, row] = [cell % 10, Math.floor(cell / 10)];
  const [twinColumn, twinRow] = [size - 1 - row, size - 1 - column];
  const isByFire = (x, y) =>
    marks.some((mark, at) =>
      mark === "hit" && Math.abs(at % 10 - x) + Math.abs(Math.floor(at / 10) - y) === 1
    );
  return marks[10 * twinRow + twinColumn] === "unknown" && isByFire(twinColumn, twinRow) &&
    !isByFire(column, row);
}

/** Asked, and right. */
function answersOf(lab, pupil, lesson) {
  const hers = lab.firstTries.filter((each) => each.pupil === pupil && each.lesson === lesson);
  return [hers.length, sum(hers, ({ isRight }) => Number(isRight))];
}

/** A row for each pupil on the list, and for each who has moved on and left a trace. */
export function markbookOf(lab, schoolClass) {
  const isIn = (each) => each.class === schoolClass;
  const lessons = lab.lessons.filter((each) =>
    isIn(each) && !each.deleted && each.present.size > 0
  );
  const tournaments = lab.tournaments
    .filter((each) => isIn(each) && !each.lesson.deleted && each.entrants.size > 0)
    .map((each) => ({ ...each, standings: standingsOf(lab, each), places: placesOf(lab, each) }));
  const deals = lab.deals.filter((each) => isIn(each) && !each.lesson.deleted)
    .map((deal) =>
      lab.results.filter((match) => match.deal === deal).flatMap(({ lines }) => lines)
    );
  return pupilsOf(lab, schoolClass).map((pupil) => {
    const isHers = (person) => person === pupil || person.members?.includes(pupil);
    const attempts = lab.attempts.filter((each) => isIn(each) && isHers(each.person));
    const solved = attempts.filter(({ solved }) => solved);
    const present = lessons.map(({ expected, present }) =>
      present.has(pupil) ? 1 : expected.has(pupil) ? 0 : null
    );
    const { lines, wins, rating, hitRate } = careerOf(lab, pupil, schoolClass);
    const attended = sum(present, Number);
    return {
      pupil,
      hasLeft: hasMoved(pupil, schoolClass),
      totals: [attended, lines.length, wins, rating, hitRate, attempts.length, solved.length],
      present,
      answers: lessons.filter((lesson) => lab.firstTries.some((each) => each.lesson === lesson))
        .map((lesson) => answersOf(lab, pupil, lesson))
        .flatMap((score) => score[0] > 0 ? score : [null, null]),
      melees: deals.map((lines) =>
        lines.find((line) => isHers(line.person) && counts(line))?.score ?? null
      ),
      points: tournaments.flatMap(({ standings, places, playoff }) => {
        const own = standings.filter(({ person }) => isHers(person));
        const place = [...places].find(([person]) => isHers(person))?.[1] ?? null;
        return [
          own.length > 0 ? sum(own, ({ points }) => points) : null,
          ...playoff ? [place] : [],
        ];
      }),
    };
  }).filter(({ hasLeft, totals: [, matches, , , , tried], present, answers, melees, points }) =>
    !hasLeft || matches > 0 || tried > 0 ||
    [...present, ...answers, ...melees, ...points].some((cell) => cell !== null)
  );
}

const hasMoved = (pupil, from) => pupil.class !== from || Boolean(pupil.erased);

/** Those on the list, and those who have moved on from it. */
function pupilsOf(lab, schoolClass) {
  return lab.people.filter((pupil) =>
    hasMoved(pupil, schoolClass)
      ? pupil.enrolments.some((enrolment) => enrolment.class === schoolClass)
      : pupil.listed
  );
}
