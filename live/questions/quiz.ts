import { handOverTo, isGuestsSeat } from "../../game/one_screen.ts";
import type { PlayerId } from "../../game/player.ts";
import { isUnderWay } from "../../game/position.ts";
import { LATELY_KEPT } from "../../game/progress/pulse.ts";
import {
  type Asking,
  CORRECTION_MS,
  type Deck,
  newQueue,
  nextQueue,
} from "../../game/questions/deck.ts";
import { mark } from "../../game/questions/marking.ts";
import { MAX_QUESTION_LENGTH } from "../../game/questions/reader.ts";
import { isTyped, MOST_SHELLS, type QuestionSet } from "../../game/questions/sets.ts";
import { type Random, seededRandom, shuffled } from "../../game/random.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Seat } from "../../game/seat.ts";
import { tidy } from "../../game/text.ts";
import type { LiveMatch } from "../matches/live_match.ts";
import type { Registry } from "../matches/registry.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";
import type { Answers } from "./answers.ts";
import type { ShellGate } from "./gate.ts";
import type { QuestionSets } from "./sets.ts";

interface Place {
  readonly live: LiveMatch;
  readonly seat: Seat;
  readonly set: QuestionSet;
  readonly deck: Deck;
}

/** Asks and marks. A player has one deck for all of their matches, and shells for each. */
export class Quiz {
  /** What each player was last shown, since the server started. */
  readonly #shown = new Map<PlayerId, string>();

  constructor(
    private readonly services: Services,
    private readonly settings: Settings,
    private readonly registry: Registry,
    private readonly sets: QuestionSets,
    private readonly gate: ShellGate,
    private readonly answers: Answers,
  ) {}

  /** What this player is being asked in this match, if anything. */
  show(player: PlayerId, code: string): Asking | undefined {
    const place = this.#placeOf(player, code);
    if (place instanceof Refusal) return undefined;
    const { live, seat, set, deck } = place;
    const msLeft = this.#correctionMsLeft(deck);
    const missed = msLeft > 0 ? deck.last : undefined;
    const number = deck.answers - (missed ? 1 : 0);
    const asked = showingOf(deck, number);
    this.#shown.set(player, asked);
    const shown = set.questions[missed?.place ?? deck.queue[0]!]!;
    const { question, right, wrong } = shown;
    return {
      asked,
      question,
      choices: isTyped(shown) ? [] : shuffled([...right, ...wrong], this.#lot(player, number)),
      shells: this.services.store.questions.guns(live.id, seat).shells,
      wasRight: deck.last?.mark === "right",
      correction: missed && {
        given: missed.given,
        right: isTyped(shown) ? right.slice(0, 1) : right,
        onlyAccent: missed.mark === "accent",
        msLeft,
      },
    };
  }

  /** `asked` names the showing that is being answered. Without it, that is the latest one. */
  answer(player: PlayerId, code: string, typed: string, asked?: string): MaybeRefusal {
    const place = this.#placeOf(player, code);
    if (place instanceof Refusal) return place;
    const { set, deck } = place;
    if (this.#correctionMsLeft(deck) > 0) return new Refusal("read-the-answer");
    const due = showingOf(deck, deck.answers);
    if ((asked || this.#shown.get(player) || due) !== due) return new Refusal("stale-question");
    const given = tidy(typed);
    if (given === "") return new Refusal("answer-empty");
    const { right, wrong } = set.questions[deck.queue[0]!]!;
    if (given.length > MAX_QUESTION_LENGTH && ![...right, ...wrong].map(tidy).includes(given)) {
      return new Refusal("answer-too-long", String(MAX_QUESTION_LENGTH));
    }
    this.#take(player, place, given);
  }

  #take(player: PlayerId, { live, seat, set, deck }: Place, given: string): void {
    const { commit, store, time, random } = this.services;
    const { setup, position } = live.match;
    const place = deck.queue[0]!;
    const question = set.questions[place]!;
    const last = { place, given, mark: mark(question, given, set.ignoresAccents), at: time.wall() };
    const isRight = last.mark === "right";
    const queue = nextQueue(deck.queue, isRight, set.questions.length, random);
    const earned = isRight ? this.settings.current.questions!.shells : 0;
    const shells = Math.min(MOST_SHELLS, store.questions.guns(live.id, seat).shells + earned);
    const isOwn = !isGuestsSeat(setup, seat);
    const lately = isOwn ? `${deck.lately}${Number(isRight)}`.slice(-LATELY_KEPT) : deck.lately;
    commit((change) => {
      store.questions.saveDeck(player, { ...deck, answers: deck.answers + 1, queue, last, lately });
      store.questions.saveGuns(live.id, seat, { shells, triedAt: position.version });
      if (isOwn) this.answers.note(player, setup.tournament ?? null, question, given, isRight);
      change.remember(() => {
        this.#shown.set(player, showingOf(deck, deck.answers));
        live.noteTurnedUp(seat);
      });
      change.tell(`match:${live.code}:${player}`, `answers:${player}`);
    });
  }

  #placeOf(player: PlayerId, code: string): Place | Refusal {
    const live = this.registry.find(code);
    if (live instanceof Refusal) return live;
    const { match } = live;
    const seat = match.seatOf(player);
    if (seat === null) return new Refusal("not-seated");
    if (match.position.phase === "over") return new Refusal("match-over");
    if (!isUnderWay(match.position) || !this.gate.holds(match, seat)) {
      return new Refusal("no-question");
    }
    if (handOverTo(match.setup, match.position) !== null) return new Refusal("hand-over");
    const set = this.sets.on!;
    return { live, seat, set, deck: this.#deckOf(player, set) };
  }

  /** A new deck follows from the seed, so that showing a question writes nothing. */
  #deckOf(player: PlayerId, { id, revision, questions }: QuestionSet): Deck {
    const dealtFor = [this.settings.current.questions!.sitting, id, revision].join("-");
    const saved = this.services.store.questions.deck(player);
    if (saved?.dealtFor === dealtFor) return saved;
    const answers = saved?.answers ?? 0;
    const queue = newQueue(questions.length, this.#lot(player, ~answers));
    return { dealtFor, answers, queue, lately: "" };
  }

  /** The same each time for this player and number, and unknown to anyone without the seed. */
  #lot(player: PlayerId, number: number): Random {
    const own = seededRandom(this.settings.current.questions!.seed + player)();
    return seededRandom(own * 2 ** 32 + number);
  }

  #correctionMsLeft({ last }: Deck): number {
    if (!last || last.mark === "right") return 0;
    const passed = this.services.time.wall() - last.at;
    // A clock that is put back must not keep anyone waiting.
    return passed < 0 ? 0 : Math.max(0, CORRECTION_MS - passed);
  }
}

const showingOf = ({ dealtFor }: Deck, number: number): string => `${dealtFor}-${number}`;
