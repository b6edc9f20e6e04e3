/** What the host is shown of a backup, or of the live data. */
export interface Contents {
  readonly classes: readonly { readonly name: string; readonly pupils: number }[];
  /** People and bots, whether on a list or not. */
  readonly players: number;
  readonly matches: number;
}

/** What became of the data after its file had gone, and where it is now or last was. */
export interface Rescue {
  readonly kind: "rewritten" | "rescued" | "lost";
  readonly folder: string;
}

/** Something about the data that the host must know, or be asked. */
export type DataNotice =
  | Rescue
  | { readonly kind: "cannotSave" | "moved" | "oldCopy"; readonly folder: string }
  | { readonly kind: "noBackup"; readonly folder: string; readonly cause: string }
  | { readonly kind: "unscrubbed"; readonly count: number }
  | {
    readonly kind: "offer";
    readonly backup: string;
    readonly madeAt: number;
    readonly holds: Contents;
  }
  | { readonly kind: "askStick"; readonly place: string }
  | { readonly kind: "askWiped" };
