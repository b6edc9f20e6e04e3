import type { LevelName } from "../../game/ai/levels.ts";
import type { Career } from "../../game/career/career.ts";
import { type Emblem, EMBLEMS } from "../../game/career/emblems.ts";
import { isMelee } from "../../game/career/match.ts";
import type { Grade, HeadToHead, Placings } from "../../game/career/trends.ts";
import type { Player, PlayerId } from "../../game/player.ts";
import type { OwnWork } from "../../game/progress/work.ts";
import type { CareerRecord, ResultLine } from "../../game/result.ts";
import { renderChoices, renderPlacings, renderRating } from "../career/charts.ts";
import { renderLadder, renderMedals, renderRank } from "../career/honours.ts";
import { dateAndTime, nameOf, percent, signed } from "../format.ts";
import { renderOwnWork } from "../progress/reports.ts";
import { portrait } from "../rivals/portrait.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { emblem, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./profile.eta" with { type: "text" };

export interface ProfileData {
  readonly player: Player;
  readonly viewer: PlayerId | null;
  readonly mayRename: boolean;
  readonly career: Career;
  readonly ratings: readonly number[];
  readonly headToHeads: readonly HeadToHead[];
  /** Undefined while some matches have yet to be reviewed. */
  readonly grades: readonly Grade[] | undefined;
  /** Given to the profile's owner alone. */
  readonly placings: Placings | undefined;
  /** Empty for anyone but the owner and the host. */
  readonly lessons: OwnWork;
  readonly record: CareerRecord;
  readonly results: readonly ResultLine[];
  readonly page: number;
  readonly hasOlder: boolean;
  readonly playerOf: (id: PlayerId) => Player;
}

const RIVALS_SHOWN = 7;

interface Named {
  readonly face: string;
  readonly name: string;
}

const profile = template<{
  t: Texts["standings"];
  career: Texts["career"];
  player: Player;
  emblems: readonly Emblem[];
  rank: string;
  ladder: string;
  medals: string;
  rating: string;
  choices: string;
  placings: string;
  lessons: string;
  headToHeads: (HeadToHead & Named & { isViewer: boolean })[];
  name: string;
  versus: string;
  renaming: { id: PlayerId; t: Texts["host"] } | null;
  tiles: [string, string | number][];
  matches: { code: string; verdict: string; rivals: Named[]; detail: string; tag: string }[];
  page: number;
  hasOlder: boolean;
}>(source);

export function profilePage(data: ProfileData, language: Language): Page {
  const { standings: t, game: g, melee } = TEXTS[language];
  const { player, viewer, record, page, hasOlder } = data;
  const name = nameOf(player, language);
  const tagOf = ({ assisted, ratingChange }: ResultLine): string =>
    assisted ? g.assisted : ratingChange === null ? "" : signed(ratingChange, language);
  const kindOf = (line: ResultLine): string =>
    !isMelee(line)
      ? g.reasons[line.reason]
      : melee[line.rivals.some(({ mate }) => mate) ? "ofTeams" : "name"];
  const named = (id: PlayerId): Named => {
    const rival = data.playerOf(id);
    const face = rival.kind === "computer" ? portrait(rival.name as LevelName) : emblem(rival);
    return { face, name: nameOf(rival, language) };
  };
  // Honours are for people: a bot would have them all in an afternoon.
  const honours = (render: typeof renderRank): string =>
    player.kind === "person" ? render(data.career, language) : "";
  const body = profile({
    t,
    career: TEXTS[language].career,
    player,
    emblems: viewer === player.id ? EMBLEMS : [],
    rank: honours(renderRank),
    ladder: honours(renderLadder),
    medals: honours(renderMedals),
    rating: renderRating(data.ratings, language),
    choices: renderChoices(player.id, data.grades, language),
    placings: data.placings ? renderPlacings(data.placings, language) : "",
    lessons: renderOwnWork(data.lessons, language),
    headToHeads: data.headToHeads
      .filter(({ rival }, index) => index < RIVALS_SHOWN || rival === viewer)
      .map((row) => ({ ...row, ...named(row.rival), isViewer: row.rival === viewer })),
    name,
    versus: g.versus,
    renaming: data.mayRename && player.role !== "crew"
      ? { id: player.id, t: TEXTS[language].host }
      : null,
    tiles: [
      [t.columns.rating, player.rating],
      [t.columns.wins, record.wins],
      [t.columns.draws, record.draws],
      [t.columns.losses, record.losses],
      [t.accuracy, percent(record.hits / record.shots)],
    ],
    matches: data.results.map((line) => ({
      code: line.code,
      verdict: isMelee(line) ? melee.placed({ place: line.place! }) : g.verdicts[line.verdict],
      rivals: line.rivals.filter(({ mate }) => !mate).map(({ id }) => named(id)),
      detail: [dateAndTime(line.endedAt), g.rules[line.rules], kindOf(line)].join(" · "),
      tag: tagOf(line),
    })),
    page,
    hasOlder,
  });
  return {
    kind: "profile",
    title: name,
    body,
    styles: ["css/class.css", "career/career.css", "career/profile.css", "learning/progress.css"],
  };
}
