/** What the server tells the page to do next: see routes/bots/step.ts. */
interface Step {
  panel: string;
  questions?: Question[];
  pauseMs?: number;
  next?: string;
  quit?: string;
  fault?: { message: string; game?: string };
}

interface Question {
  game: string;
  board: string[];
  ships: number[];
}

/** The files of a language, by name. */
type Runtime = Record<string, Blob>;

/** What a worker sends: printed lines at any time, and then one of the others for each request. */
interface Report {
  printed?: string;
  overflowed?: true;
  answer?: string;
  error?: { message: string; line?: number };
  /** The name of the function that the program lacks. */
  missing?: string;
}

// The parts of the libraries that these scripts use. Each is in place before them.

declare namespace CodeMirror {
  function fromTextArea(area: HTMLTextAreaElement, options: object): Editor;

  /** What a key gives to have its usual effect. */
  const Pass: object;

  interface Position {
    line: number;
    ch: number;
  }

  interface Change {
    origin: string;
    from: Position;
    to: Position;
    text: string[];
    update(from: Position, to: Position, text: string[]): void;
  }

  interface Editor {
    getValue(): string;
    setValue(text: string): void;
    lineCount(): number;
    getLine(line: number): string | undefined;
    getCursor(end: "from"): Position;
    getTokenTypeAt(position: Position): string | null | undefined;
    replaceSelection(text: string): void;
    replaceRange(text: string, from: Position, to: Position): void;
    setOption(name: "indentUnit", value: number): void;
    on(event: "changes", react: () => void): void;
    on(event: "beforeChange", react: (editor: Editor, change: Change) => void): void;
    somethingSelected(): boolean;
    execCommand(name: string): void;
    addLineClass(line: number, where: "wrap", name: string): object;
    removeLineClass(line: object, where: "wrap", name: string): void;
    getScrollerElement(): HTMLElement;
    scrollIntoView(position: Position, margin: number): void;
  }
}

// deno-lint-ignore no-var
declare var loadPyodide: (options: object) => Promise<{
  FS: { writeFile(name: string, text: string): void };
  setStdout(stream: { write(bytes: Uint8Array): number }): void;
  setStderr(stream: { write(bytes: Uint8Array): number }): void;
  pyimport(name: "host"): Record<"prepare" | "ask", (text: string) => string>;
}>;
declare const _createPyodideModule: unknown;

/** The text of host.py, and a list of further packages that is empty. */
declare const PYTHON: { host: string; noPackages: object };
