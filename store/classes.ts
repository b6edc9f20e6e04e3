import type { SchoolClass } from "../game/classes/school_class.ts";
import type { ClassId } from "../game/player.ts";
import type { Database } from "./database.ts";

interface Row extends Pick<SchoolClass, "id" | "name"> {
  readonly uses_pins: number;
  readonly admits_guests: number;
  readonly archived: number;
}

export class ClassStore {
  constructor(private readonly database: Database) {}

  add(name: string): ClassId {
    return this.database.run("INSERT INTO classes (name) VALUES (?)", name);
  }

  all(): SchoolClass[] {
    return this.#select("");
  }

  byId(id: ClassId): SchoolClass | undefined {
    return this.#select("WHERE id = ?", id)[0];
  }

  update({ id, name, usesPins, admitsGuests, archived }: SchoolClass): void {
    this.database.run(
      "UPDATE classes SET name = ?, uses_pins = ?, admits_guests = ?, archived = ? WHERE id = ?",
      name,
      ...[usesPins, admitsGuests, archived].map(Number),
      id,
    );
  }

  #select(clause: string, ...values: number[]): SchoolClass[] {
    return this.database.all<Row>(`SELECT * FROM classes ${clause}`, ...values).map((row) => ({
      id: row.id,
      name: row.name,
      usesPins: row.uses_pins === 1,
      admitsGuests: row.admits_guests === 1,
      archived: row.archived === 1,
    }));
  }
}
