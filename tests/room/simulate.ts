// Draws steps at random, runs them in a fresh lab, and shrinks a failure to its shortest steps.
import * as fc from "fast-check";
import { CHECKS } from "./checks.ts";
import { Lab } from "./lab.ts";
import { checkNames, pagesOf, read } from "./pages.ts";
import { DAYS, GROUPS, STEPS } from "./steps.ts";

/** Steps drawn for one lab, at most. About a third of them are possible when their turn comes. */
const LONGEST_EPISODE = 500;

/** Within how many steps that write each page is read, unless a run says otherwise. */
export const TURNS = 10;

/** One row of the table, with numbers that make its choices in whatever room it finds. */
class Step {
  constructor(private sentence, private numbers) {}

  check(lab) {
    this.choices = [];
    for (const [at, list] of STEPS[this.sentence].slice(1, -1).entries()) {
      const options = list(lab, ...this.choices);
      if (options.length === 0) return false;
      this.choices.push(options[this.numbers[at] % options.length]);
    }
    return true;
  }

  async run(lab, episode) {
    const { sentence, choices } = this;
    const words = choices.map((choice) => choice.name ?? choice);
    episode.story.push(sentence.replace(/\$(\d)/g, (_, at) => words[at - 1]));
    episode.tally[sentence]++;
    lab.beginStep(sentence.startsWith("The host"));
    await named(sentence, async () => {
      await STEPS[sentence].at(-1)(lab, ...choices);
      await lab.catchUp();
      lab.step.byHost = false;
      await lab.tick();
    });
    await episode.check(lab);
  }

  toString() {
    return this.sentence;
  }
}

class Episode {
  story = [];
  #rounds = 0;
  #readAt;

  constructor(public tally, private turns) {}

  /**
   * Pages cost more than all the rest. None is read after a step that wrote nothing, and one that is
   * not watched is read once in `turns` steps. Every page is read when the episode ends.
   */
  async check(lab) {
    for (const [rule, check] of Object.entries(CHECKS)) {
      await named(rule, () => lab.aside(() => check(lab)));
    }
    if (lab.changes === this.#readAt) return;
    this.#readAt = lab.changes;
    const round = ++this.#rounds;
    await checkPages(lab, ({ watched }, at) => watched || (round + at) % this.turns === 0);
  }
}

async function checkPages(lab, isDue = () => true) {
  for (const { path, check, subject } of pagesOf(lab).filter(isDue)) {
    await named(path.replace(/\d+/g, "ID"), async () => {
      const page = await lab.aside(() => read(lab, path));
      checkNames(lab, path, page);
      check?.(lab, page, subject);
    });
  }
}

async function named(rule, check) {
  try {
    await check();
  } catch (cause) {
    throw Object.assign(new Error(`Fault in “${rule}”: ${cause.message}`, { cause }), { rule });
  }
}

function stepsOf(day) {
  const rows = Object.entries(GROUPS).flatMap(([group, steps]) =>
    Object.entries(steps).map(([sentence, row]) => ({
      weight: row[0] * (day[group] ?? 1),
      arbitrary: fc.noShrink(fc.tuple(...row.slice(1, -1).map(() => fc.nat(59))))
        .map((numbers) => new Step(sentence, numbers)),
    }))
  );
  return fc.noBias(fc.commands([fc.oneof(...rows)], { maxCommands: LONGEST_EPISODE, size: "max" }));
}

export const stepsIn = (tally) => Object.values(tally).reduce((sum, count) => sum + count, 0);

/** Runs at least `steps` steps. Gives how often each ran, and the shortest story of any fault. */
export async function simulate({ seed, steps, turns = TURNS }) {
  const tally = Object.fromEntries(Object.keys(STEPS).map((sentence) => [sentence, 0]));
  let fault;
  async function runEpisode(commands) {
    const lab = await Lab.open();
    // Shrinking tells a story hundreds of times, so it leaves most pages for the end.
    const episode = fault ? new Episode({}, Infinity) : new Episode(tally, turns);
    try {
      await fc.asyncModelRun(() => ({ model: lab, real: episode }), commands);
      await checkPages(lab);
    } catch (error) {
      if (fault && fault.error.rule !== error.rule) return;
      fault = { error, story: episode.story };
      throw error;
    } finally {
      await lab.server.close();
    }
  }
  for (let episode = 0; !fault && stepsIn(tally) < steps; episode++) {
    const property = fc.property(stepsOf(DAYS[(seed + episode) % DAYS.length]), runEpisode);
    await fc.assert(property, { seed: seed * 100_000 + episode, numRuns: 1 }).catch((error) => {
      if (!fault) throw error;
    });
  }
  return { tally, fault: fault && tell(seed, fault) };
}

function tell(seed, { error, story }) {
  const steps = story.map((sentence, at) => `${String(at + 1).padStart(3)}. ${sentence}`);
  const isOwnBug = !error.rule || error.cause instanceof TypeError;
  const ending = isOwnBug ? (error.cause ?? error).stack : error.message;
  return [`Seed ${seed}:`, ...steps, ending].join("\n");
}
