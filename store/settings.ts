import type { Database } from "./database.ts";

export class SettingStore {
  constructor(private readonly database: Database) {}

  read(): Record<string, unknown> {
    const rows = this.database.all<{ name: string; value: string }>("SELECT * FROM settings");
    return Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)]));
  }

  write(values: Record<string, unknown>): void {
    const sql = "REPLACE INTO settings (name, value) VALUES (?, ?)";
    for (const [name, value] of Object.entries(values)) {
      this.database.run(sql, name, JSON.stringify(value));
    }
  }
}
