// What the creator of a melee can do before it begins, by a form or through the API.
import { LEVEL_NAMES } from "../../game/ai/levels.ts";
import type { Player } from "../../game/player.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Room } from "../../live/room.ts";
import { type Fields, readChoice } from "../http/fields.ts";

export type TableAction = (
  room: Room,
  creator: Player,
  code: string,
  fields: Fields,
) => MaybeRefusal;

export const seatComputer: TableAction = ({ tables }, creator, code, fields) => {
  const level = readChoice(fields, "level", LEVEL_NAMES);
  return level instanceof Refusal ? level : tables.seatComputer(creator, code, level);
};

export const startMelee: TableAction = ({ tables }, creator, code) => tables.start(creator, code);
