import { Cache } from "../../live/runtime/cache.ts";
import type { Time } from "../../live/runtime/time.ts";

/** Long enough to give up on an answer that was lost, and press the button again. */
const REMEMBER_MS = 60_000;
const MOST_BROWSERS = 2000;

export interface Redirect {
  readonly path: string;
  readonly headers: Record<string, string> | undefined;
}

/** What is needed of a request. */
interface Post {
  readonly method: string;
  readonly path: string;
  readonly body: string;
  readonly referrer: string | null;
  header(name: string): string;
  field(name: string): string;
}

interface Answered extends Redirect {
  readonly form: string;
  readonly page: string;
  readonly at: number;
}

/**
 * A form that leads to another page acts once, however often it is pressed while that page is on
 * its way: each repeat is led to the same place. It can act again once its own page has been loaded
 * anew. Scripts name no page that they came from, and are left alone.
 */
export class Repeats {
  readonly #latest = new Cache<string, Answered>(MOST_BROWSERS);

  constructor(private readonly time: Time) {}

  noteRedirect(request: Post, redirect: Redirect): void {
    const [browser, page] = [browserOf(request), request.referrer?.split("?")[0]];
    if (!browser || !page || request.method !== "POST") return;
    this.#latest.keep(browser, { ...redirect, form: formOf(request), page, at: this.#now() });
  }

  notePage(request: Post): void {
    const browser = browserOf(request);
    if (this.#latest.peek(browser)?.page === request.path) this.#latest.forget(browser);
  }

  /** Where this post led before, if it repeats the browser's last. */
  earlierAnswer(request: Post): Redirect | undefined {
    const browser = browserOf(request);
    const last = this.#latest.peek(browser);
    if (!last) return undefined;
    if (last.form === formOf(request) && this.#now() - last.at < REMEMBER_MS) return last;
    this.#latest.forget(browser);
  }

  #now(): number {
    return this.time.monotonic();
  }
}

/** A visitor with no name has no cookie yet, so the welcome page's forms carry a random word. */
function browserOf(request: Post): string {
  const credentials = request.header("cookie").match(/armada_(player|host)[^;]*/g);
  return credentials?.join() ?? request.field("once");
}

function formOf(request: Post): string {
  return `${request.header("referer")} ${request.path} ${request.body}`;
}
