/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

// The part of htmx that these scripts use. It is loaded as a classic script before them.

interface RequestContext {
  sourceElement: Element;
  sourceEvent?: Event;
  confirm?: string;
  request: {
    method: string;
    action: string;
    headers: Record<string, string>;
    body: URLSearchParams | null;
  };
  response?: { status: number };
  hx?: { redirect?: string };
  text?: string;
  /** Ours: where the answer's update goes. */
  receive?: (update: { number: number; stamp: number; swaps: string }) => void;
}

interface DocumentEventMap {
  "htmx:config:request": CustomEvent<{ ctx: RequestContext }>;
  "htmx:before:request": CustomEvent<{ ctx: RequestContext }>;
  "htmx:after:request": CustomEvent<{ ctx: RequestContext }>;
  "htmx:after:swap": CustomEvent<{ ctx: Pick<RequestContext, "text"> }>;
  "htmx:finally:request": CustomEvent<{ ctx: RequestContext }>;
  "htmx:error": CustomEvent<{ ctx?: RequestContext }>;
}

declare const htmx: {
  registerExtension(name: string, hooks: object): void;
  swap(
    context: { sourceElement: Element; target: Element; swap: string; text: string },
  ): Promise<void>;
  ajax(verb: string, path: string, options: { source: Element; values: object }): Promise<void>;
};
