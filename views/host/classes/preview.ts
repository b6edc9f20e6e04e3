import type { ClassList } from "../../../game/classes/list.ts";
import type { SchoolClass } from "../../../game/classes/school_class.ts";
import { nameKey } from "../../../game/text.ts";
import type { Language } from "../../language.ts";
import type { Page } from "../../site/layout.ts";
import { template } from "../../template.ts";
import { hostPage, pasteForm, type Words, wordsIn } from "./pages.ts";
import source from "./preview.eta" with { type: "text" };

export interface PreviewData {
  readonly name: string;
  readonly pasted: string;
  /** The class that the pupils are for, unless it is a new one. */
  readonly target: SchoolClass | undefined;
  /** With more than one, the host is asked which is right. */
  readonly lists: readonly ClassList[];
}

const preview = template<Words & PreviewData & { paste: string; namesakes: string[] }>(source);

export function previewPage(data: PreviewData, language: Language): Page {
  const words = wordsIn(language);
  const byName = Map.groupBy(data.lists[0]!.pupils, ({ name }) => nameKey(name));
  const namesakes = [...byName.values()].flatMap(([, second]) => second?.name ?? []);
  const paste = pasteForm({ ...words, ...data, list: data.pasted });
  return hostPage(words.t.check, preview({ ...words, ...data, paste, namesakes }));
}
