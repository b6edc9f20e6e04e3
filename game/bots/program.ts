export const PROGRAM_LANGUAGES = ["python", "javascript"] as const;
export type ProgramLanguage = typeof PROGRAM_LANGUAGES[number];

export const MAX_PROGRAM_BYTES = 64 * 1024;

/** What a person has written in the editor. The server keeps it, and never runs it. */
export interface Program {
  readonly language: ProgramLanguage;
  readonly source: string;
  /** Counts the saves. */
  readonly revision: number;
  /** The page that saved it. */
  readonly tab: string;
}
