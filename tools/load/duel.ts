import { Buffer } from "node:buffer";
import { type BySeat, bySeat, forTwo, other, type Seat, SEATS } from "../../game/seat.ts";
import { type BrowserTab, locationOf } from "./browser_tab.ts";
import type { Script } from "./scripts.ts";

/** Two players at one match, firing by script. Armada and the baseline are driven alike. */
export class Duel {
  /** All that both players have received for the shots fired. */
  bytes = 0;
  #turn: Seat = 0;
  #version = 0;
  readonly #fired: Record<Seat, number> = { ...forTwo(0, 0) };
  readonly #frames: Record<Seat, number> = { ...forTwo(0, 0) };
  #sockets: WebSocket[] = [];
  #onFrame: (seat: Seat, frame: string) => void = () => {};

  private constructor(
    readonly path: string,
    private readonly tabs: BySeat<BrowserTab>,
    private readonly scripts: BySeat<Script>,
    private readonly bare: boolean,
  ) {}

  static async onArmada(tabs: BySeat<BrowserTab>, script: () => Script): Promise<Duel> {
    const path = locationOf(await tabs[0].submit("/matches", "opponent=human&clock=600"));
    const duel = new Duel(path, tabs, bySeat(script), false);
    await tabs[1].submit(`${path}/join`);
    for (const seat of SEATS) {
      await tabs[seat].submit(`${path}/fleet`, `fleet=${duel.scripts[seat].fleet}`);
      await tabs[seat].submit(`${path}/ready`);
    }
    return await duel.#listen(`${path}/socket?tab=t&echo`);
  }

  static onBaseline(tabs: BySeat<BrowserTab>, script: () => Script): Promise<Duel> {
    const path = `/matches/${crypto.randomUUID()}`;
    return new Duel(path, tabs, bySeat(script), true).#listen(`${path}/shots`);
  }

  get shots(): number {
    return this.#fired[0] + this.#fired[1];
  }

  get over(): boolean {
    return SEATS.some((seat) => this.#fired[seat] === this.scripts[other(seat)].shots.length);
  }

  /** Fires the next shot, and gives the milliseconds until the opponent's socket had it. */
  async shoot(): Promise<number> {
    const [shooter, opponent] = [this.#turn, other(this.#turn)];
    const { cell, hits } = this.scripts[opponent].shots[this.#fired[shooter]++]!;
    const form = `cell=${cell}&version=${this.#version++}`;
    const stamp = `name="version" value="${this.#version}"`;
    const arrival = Promise.withResolvers<number>();
    this.#onFrame = (seat, frame) => {
      this.bytes += Buffer.byteLength(frame);
      const isThisShot = this.bare
        ? this.#frames[seat] > this.shots
        : frame.includes(stamp) || this.over && frame.includes("stage battle over");
      if (seat === opponent && isThisShot) arrival.resolve(performance.now());
    };
    const sentAt = performance.now();
    const answer = await this.tabs[shooter].post(`${this.path}/shots`, form);
    this.bytes += answer.bytes;
    if (!hits) this.#turn = opponent;
    return await arrival.promise - sentAt;
  }

  async playOut(): Promise<void> {
    while (!this.over) await this.shoot();
  }

  /** Frees the pair for another match with a clock. */
  async giveUp(): Promise<void> {
    this.leave();
    if (!this.over) await this.tabs[0].submit(`${this.path}/resign`);
  }

  leave(): void {
    for (const socket of this.#sockets) socket.close();
  }

  async #listen(path: string): Promise<Duel> {
    this.#onFrame = (seat, frame) => {
      if (frame.includes('data-cue="turn"')) this.#turn = seat;
      this.#version = Number(/name="version" value="(\d+)"/.exec(frame)?.[1] ?? this.#version);
    };
    this.#sockets = await Promise.all(SEATS.map((seat) =>
      this.tabs[seat].listen(path, (frame) => {
        this.#frames[seat]++;
        this.#onFrame(seat, frame);
      })
    ));
    return this;
  }
}
