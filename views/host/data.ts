import type { Contents, DataNotice } from "../../game/data_notice.ts";
import { dateAndTime } from "../format.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import { hostPage } from "./classes/pages.ts";
import pageSource from "./data.eta" with { type: "text" };
import noticesSource from "./data_notices.eta" with { type: "text" };
import restoreSource from "./data_restore.eta" with { type: "text" };

type Text = Texts["data"];

export interface ShownBackup {
  readonly name: string;
  readonly kind: keyof Text["kinds"];
  readonly madeAt: number;
  /** Null if it cannot be read. */
  readonly holds: Contents | null;
}

export interface DataPageData {
  readonly folder: string;
  readonly notices: readonly DataNotice[];
  readonly backups: readonly ShownBackup[];
  /** The names of the backups that still hold what the host has deleted. */
  readonly unscrubbed: readonly string[];
  /** Whether the host has just said that this PC is wiped at restart. */
  readonly isWiped: boolean;
  readonly typedPlace: string;
  /** Whether a backup has just been restored. */
  readonly restored: boolean;
  readonly maxGigabytes: number;
}

type Words = { t: Text } & Pick<Texts, "host" | "warnings">;
type Row = { name: string; when: string; kind: string; holds: string; path: string | null };

const notices = template<{ t: Text; notices: (DataNotice & { text: string; path: string })[] }>(
  noticesSource,
);
const page = template<Words & Omit<DataPageData, "notices"> & { notices: string; rows: Row[] }>(
  pageSource,
);
const restore = template<
  Words & { name: string; sides: { title: string; holds: Contents; summary: string }[] }
>(
  restoreSource,
);

function wordsIn(language: Language): Words {
  const { data: t, host, warnings } = TEXTS[language];
  return { t, host, warnings };
}

export function restorePath(name: string): string {
  return `/host/restore?backup=${encodeURIComponent(name)}`;
}

/** As in "2 classes, 64 players, 310 matches". */
export function summaryOf(holds: Contents | null, language: Language): string {
  const t = TEXTS[language].data;
  if (!holds) return t.unreadable;
  const { classes, players, matches } = holds;
  return t.summary({ classes: classes.length, players, matches });
}

export function sentenceFor(notice: DataNotice, language: Language): string {
  const t = TEXTS[language].data.notices;
  switch (notice.kind) {
    case "noBackup":
      return t.noBackup(notice);
    case "unscrubbed":
      return t.unscrubbed(notice);
    case "offer":
      return t.offer({
        when: dateAndTime(notice.madeAt),
        holds: summaryOf(notice.holds, language),
      });
    case "askStick":
    case "askWiped":
      return t[notice.kind];
    default:
      return t[notice.kind](notice);
  }
}

export function renderDataNotices(all: readonly DataNotice[], language: Language): string {
  return notices({
    t: TEXTS[language].data,
    notices: all.map((notice) => ({
      ...notice,
      text: sentenceFor(notice, language),
      path: notice.kind === "offer" ? restorePath(notice.backup) : "/host/data",
    })),
  });
}

export function dataPage(data: DataPageData, language: Language): Page {
  const words = wordsIn(language);
  // These two have sections of their own here.
  const others = data.notices.filter(({ kind }) => kind !== "unscrubbed" && kind !== "askWiped");
  const rows = data.backups.filter(({ holds }) => holds?.players !== 0).map((backup) => ({
    name: backup.name,
    when: dateAndTime(backup.madeAt),
    kind: words.t.kinds[backup.kind],
    holds: summaryOf(backup.holds, language),
    path: backup.holds && restorePath(backup.name),
  }));
  const body = page({ ...words, ...data, rows, notices: renderDataNotices(others, language) });
  return hostPage(words.host.backups, body);
}

export function restorePage(backup: ShownBackup, present: Contents, language: Language): Page {
  const words = wordsIn(language);
  const sides = [
    { title: words.t.backupOf({ when: dateAndTime(backup.madeAt) }), holds: backup.holds! },
    { title: words.t.present, holds: present },
  ].map((side) => ({ ...side, summary: summaryOf(side.holds, language) }));
  return hostPage(words.t.restoreTitle, restore({ ...words, name: backup.name, sides }));
}
