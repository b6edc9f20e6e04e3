// The pages and exports that show the record, each held against the count from nothing.
import assert from "node:assert/strict";
import Papa from "papaparse";
import {
  careerOf,
  isDecided,
  isStruck,
  markbookOf,
  placesOf,
  standingsOf,
  workOf,
} from "./count.ts";
import { NAMES } from "./lab.ts";

const NOTES = { void: "made void", replaced: "played again", walkover: "walkover (no points)" };
const VERDICTS = { win: "Win", draw: "Draw", loss: "Loss", void: "No result" };

/**
 * `check` is given the lab, the page and its `subject`. A page is `watched`, and not left for its
 * turn, when its figures should just have changed. One that is `passing` shows the moment too, and so may differ after a restart.
 */
export function pagesOf(lab) {
  const involved = [...lab.step.matches].filter(({ over }) => over).flatMap(({ seats }) => seats);
  const tournaments = lab.tournaments.filter(({ lesson }) => !lesson?.deleted);
  return [
    { path: "/host/results.csv", check: results },
    { path: "/leaderboard", check: leaderboard },
    { path: "/bots", check: botsPage },
    { path: "/tournament", check: standingsPage, subject: lab.tournament, passing: true },
    { path: "/projector", check: wall, passing: true },
    { path: "/", passing: true },
    { path: "/host", passing: true },
    { path: "/host/results" },
    { path: "/host/answers" },
    { path: "/host/progress", passing: true },
    { path: "/host/plans", passing: true },
    ...lab.classes.flatMap((subject) => [
      {
        path: `${subject.path}/markbook.csv`,
        check: markbook,
        subject,
        watched: subject.counted !== JSON.stringify(rowsOf(lab, subject)),
      },
      { path: `${subject.path}/markbook`, check: markbookPage, subject },
      { path: `${subject.path}/progress.csv`, check: progress, subject },
      { path: `${subject.path}/progress` },
      { path: subject.path },
    ]),
    ...lab.lessons.filter(({ deleted }) => !deleted).slice(-1).map(({ id }) => ({
      path: `/host/lessons/${id}`,
    })),
    ...tournaments.flatMap((subject) => [
      { path: `/host/standings.csv?tournament=${subject.id}`, check: standings, subject },
      { path: `/host/tournaments/${subject.id}`, check: standingsPage, subject, passing: true },
    ]),
    ...lab.people.map((subject) => ({
      path: `/players/${subject.id}`,
      check: profile,
      subject,
      watched: involved.includes(subject),
    })),
  ];
}

export function read(lab, path) {
  return (isForHost(lab, path) ? lab.host : lab.onlooker).page(path);
}

/** Only the host may see the profiles of other classes. */
function isForHost(lab, path) {
  return path.startsWith("/host") ||
    lab.people.some((each) => path === `/players/${each.id}` && each.class !== lab.today);
}

/** The text of every page that a restart must leave as it is. */
export async function readRecord(lab) {
  const texts = {};
  for (const { path } of pagesOf(lab).filter(({ passing }) => !passing)) {
    const page = await lab.aside(() => read(lab, path));
    texts[path] = /<main.*<\/main>/s.exec(page)?.[0] ?? page;
  }
  return texts;
}

/**
 * No page has a name that was changed or erased, and only the host's have another class's. A pupil
 * who has moved on is no secret to the class that she was in.
 */
export function checkNames(lab, path, page) {
  const isHosts = isForHost(lab, path);
  const isOfToday = (person) => [person, ...person.enrolments].some((at) => at.class === lab.today);
  const allowed = lab.people.filter((each) => !each.members && (isHosts || isOfToday(each)))
    .map(({ name }) => name.replace("-bot", ""));
  const wrong = page.match(NAMES)?.find((name) => !allowed.includes(name));
  assert(!wrong, `${path} shows ${wrong}`);
}

function markbook(lab, text, schoolClass) {
  const before = schoolClass.mayHaveChanged ? text : schoolClass.markbook ?? text;
  assert.deepEqual(text, before, `${schoolClass.name} has changed by what happened outside it`);
  const counted = rowsOf(lab, schoolClass);
  Object.assign(schoolClass, {
    markbook: text,
    counted: JSON.stringify(counted),
    mayHaveChanged: false,
  });

  const [header, ...rows] = csv(text);
  const hasNotes = header.at(-1) === "Note";
  const shown = rows.map(([, name, ...figures]) => {
    const hasLeft = hasNotes && figures.pop() !== null;
    return [name, hasLeft, ...figures.toSpliced(header.indexOf("Positions solved") - 1, 1)];
  });
  agree(shown, counted);
  assert.equal(hasNotes, counted.some(([, hasLeft]) => hasLeft), "The column of notes");
}

function rowsOf(lab, schoolClass) {
  return markbookOf(lab, schoolClass)
    .map((
      row,
    ) => [
      row.pupil.name,
      row.hasLeft,
      ...row.totals,
      ...row.present,
      ...row.points,
      ...row.melees,
      ...row.answers,
    ]);
}

function progress(lab, text, schoolClass) {
  const shown = csv(text).slice(1).map(([, name, , , ...figures]) => [name, ...figures]);
  agree(shown.filter(([, ...figures]) => figures.some(Boolean)), workOf(lab, schoolClass));
}

function markbookPage(lab, page, schoolClass) {
  const counted = markbookOf(lab, schoolClass).map(({ pupil, totals }) => [pupil.id, ...totals]);
  agree(tableRows(page).map((row) => row.slice(0, 8).map(numberIn)), counted);
}

function profile(lab, page, person) {
  const { rating, wins, draws, losses, hitRate } = careerOf(lab, person);
  const tiles = found(page, /<dd>(.*?)<\/dd>/g).slice(0, 5).map(([text]) => numberIn(text));
  agree([tiles], [[rating, wins, draws, losses, hitRate]]);
}

function leaderboard(lab, page) {
  const shown = tableRows(page);
  const members = lab.people.filter((each) => each.class === lab.today && !each.removed);
  const counted = members.flatMap((person) => {
    const { rating, wins, draws, losses, isRanked } = careerOf(lab, person);
    // Someone may also be there for the rating that they came with.
    const belongs = isRanked && person.listed !== false || shown.some(([id]) => id === person.id);
    return belongs ? [[person.id, rating, wins, draws, losses]] : [];
  });
  agree(shown, counted);
}

function botsPage(lab, page) {
  const shown = tableRows(page).map(([id, rating, ...levels]) => {
    const scores = levels.filter((text) => text !== "–").map((text) => text.split("/").map(Number));
    return [id, rating, ...[0, 1].map((at) => scores.reduce((sum, each) => sum + each[at], 0))];
  });
  const bots = lab.people.filter(({ role, removed }) => /bot|program/.test(role) && !removed);
  const counted = bots.filter((bot) => bot.class === lab.today).map((bot) => {
    const { rating, lines } = careerOf(lab, bot);
    const played = lines.filter(({ opponent }) => opponent?.role === "computer");
    const won = played.filter(({ verdict }) => verdict === "win");
    return [bot.id, rating, won.length, played.length];
  });
  agree(shown, counted);
}

const figuresOf = (row) => [row.points, row.wins, row.draws, row.losses, row.score, row.misses];

function standings(lab, text, tournament) {
  const places = placesOf(lab, tournament);
  const counted = standingsOf(lab, tournament).map((row) => [
    row.rank,
    row.person.name,
    ...figuresOf(row),
    ...tournament.playoff ? [places.get(row.person) ?? null] : [],
  ]);
  const shown = csv(text).slice(1).map((row) => row.with(1, row[1].replace(" (bot)", "")));
  agree(shown, counted);
}

function standingsPage(lab, page, tournament) {
  const rows = tournament ? standingsOf(lab, tournament) : [];
  agree(tableRows(page), rows.map((row) => [row.person.id, ...figuresOf(row)]));
  const honours = page.match(/<ol class="podium".*?<\/ol>|<ul class="awards".*?<\/ul>/gs)?.join();
  for (const { name } of tournament?.removed ?? []) {
    assert(!honours?.includes(`>${name.replace("&", "&amp;")}<`), `${name} is honoured`);
  }
}

function results(lab, text) {
  const [header, ...rows] = csv(text);
  const columns = ["Match", "Result", "Score", "Shots", "Hits", "Misses", "Rating change", "Note"];
  const shown = rows.map((row) => columns.map((name) => row[header.indexOf(name)] ?? null));
  const lines = lab.results.flatMap(({ lines }) => lines);
  const hasNotes = lines.some(({ match, verdict }) =>
    match.walkover || match.replaced && verdict !== "void"
  );
  const counted = lines.map(({ match, verdict, score, shots, hits, misses, change }) => [
    match.name,
    VERDICTS[isStruck(match) ? "void" : verdict],
    score,
    shots,
    hits,
    misses,
    isStruck(match) ? null : change,
    hasNotes && isDecided(match) ? noteOn(match) : null,
  ]);
  agree(shown, counted);
}

function noteOn(match) {
  return NOTES[
    match.replaced ? "replaced" : isStruck(match) ? "void" : match.walkover && "walkover"
  ] ?? null;
}

/** It tells only of wins that count. */
function wall(lab, page) {
  const wins = lab.results.filter((match) => match.class === lab.today && !isStruck(match))
    .flatMap(({ lines }) => lines).filter(({ verdict }) => verdict === "win");
  for (const [news] of found(page, /class="win">.*?<span>(.*?)<\/span>/gs)) {
    const [winner] = news.split(" beat ")[0].match(NAMES) ?? [];
    assert(!winner || wins.some(({ person }) => person.name.includes(winner)), news);
  }
}

/** The same rows, in any order. */
function agree(shown, counted) {
  const [left, right] = [shown, counted].map((rows) =>
    rows.map((row) => JSON.stringify(row)).sort()
  );
  if (left.join() === right.join()) return;
  const only = (rows, others) => rows.filter((row) => !others.includes(row)).join(" ");
  throw new Error(`\n  shown:   ${only(left, right)}\n  counted: ${only(right, left)}`);
}

const found = (page, pattern) => [...page.matchAll(pattern)].map((match) => match.slice(1));
const numberIn = (text) => /\d/.test(text) ? parseFloat(text) : null;

/** A code can look like a number, so the first column stays text unless it is a rank. */
function csv(text) {
  const dynamicTyping = (column) => column > 0 || !text.includes('"Match"');
  return Papa.parse(text.trim(), { delimiter: ",", dynamicTyping }).data;
}

/** Of each row that names a player: their id, and the cells after the name. */
function tableRows(page) {
  return found(page, /<th scope="row"[^>]*>.*?href="\/players\/(\d+)"(.*?)<\/tr>/gs).map((
    [id, cells],
  ) => [
    Number(id),
    ...found(cells, /<td[^>]*>(.*?)<\/td>/gs).map(([text]) => isNaN(text) ? text : Number(text)),
  ]);
}
