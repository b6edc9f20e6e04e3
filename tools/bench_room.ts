// `deno task bench:room`: whether a lesson stays quick beside one pupil, a large field and a term's data.
import { measureAnswer } from "./load/answer.ts";
import { printAndExit, wantsQuick } from "./load/command.ts";
import { measureMatchDay } from "./load/match_day.ts";
import { measureOnePupil } from "./load/one_pupil.ts";
import { measureTerm } from "./load/term.ts";

const FULL = {
  seconds: 4,
  fields: [40, 400],
  pupils: [40, 200],
  classes: 30,
  matches: 50_000,
  erasingMs: 25_000,
} as const;
const QUICK = {
  seconds: 0.2,
  fields: [4, 8],
  pupils: [3, 6],
  classes: 2,
  matches: 20,
  erasingMs: 200,
} as const;

const size = wantsQuick("bench:room") ? QUICK : FULL;

console.error("Playing beside one pupil who repeats each action, and a class that fetches Python…");
const disturbances = await measureOnePupil(size.seconds);
console.error(`Ringing the bell for ${size.fields.join(" and ")} players…`);
const [small, large] = [
  await measureMatchDay(size.fields[0]),
  await measureMatchDay(size.fields[1]),
];
console.error(`Answering in classes of ${size.pupils.join(" and ")}…`);
const bytesPerAnswer = {
  small: await measureAnswer(size.pupils[0]),
  large: await measureAnswer(size.pupils[1]),
};
console.error(`Holding lessons in a school of one class, and of ${size.classes}…`);
const term = await measureTerm(size.classes, size.matches, size.erasingMs);

printAndExit({
  ...disturbances,
  resultBytesRatio: large.bytesPerResult / small.bytesPerResult,
  matchDay: { small, large },
  bytesPerAnswer,
  termRatios: {
    startUp: term.many.startUp / term.one.startUp,
    signIn: term.many.signIn / term.one.signIn,
    markbook: term.many.markbook / term.one.markbook,
  },
  termMs: term,
});
