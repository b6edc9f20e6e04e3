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

/** A program, and the WebAssembly of its language if that needs any. */
interface Load {
  source: string;
  runtime?: Blob;
}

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

  interface Editor {
    getValue(): string;
    setValue(text: string): void;
    lineCount(): number;
    somethingSelected(): boolean;
    execCommand(name: string): void;
    on(event: "changes", react: () => void): void;
    addLineClass(line: number, where: "wrap", name: string): object;
    removeLineClass(line: object, where: "wrap", name: string): void;
    getScrollerElement(): HTMLElement;
    scrollIntoView(position: { line: number; ch: number }, margin: number): void;
  }
}

declare function loadMicroPython(
  options: { pystack: number; linebuffer: false; stdout: (bytes: Uint8Array) => void },
): Promise<{
  FS: { writeFile(name: string, text: string): void };
  pyimport(name: "host"): Record<"prepare" | "ask", (text: string) => string>;
}>;

/** The texts of the .py files in worker/, by name. */
declare const PYTHON_FILES: Record<string, string>;
