/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

// The part of htmx that these scripts use. It is loaded as a classic script before them.

interface SwapTask {
  type: string;
  target: Element | null;
  fragment: DocumentFragment;
}

interface RequestContext {
  sourceElement: Element;
  request: { headers: Record<string, string>; body: URLSearchParams | null };
  response?: { status: number };
}

interface DocumentEventMap {
  "htmx:config:request": CustomEvent<{ ctx: RequestContext }>;
  "htmx:after:request": CustomEvent<{ ctx: RequestContext }>;
  "htmx:error": CustomEvent<{ ctx?: RequestContext }>;
  "htmx:before:swap": CustomEvent<{ tasks: SwapTask[] }>;
}

declare const htmx: {
  swap(
    context: { sourceElement: Element; target: Element; swap: string; text: string },
  ): Promise<void>;
  ajax(verb: string, path: string, options: { source: Element; values: object }): Promise<void>;
};
