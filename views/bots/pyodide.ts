// Python's 13 MB stay on disk until a pupil asks for them. Imported, they would be in every
// server's memory, and in a bundle they would be parsed at every start.
import { Buffer } from "node:buffer";
// Without a lock file, Deno finds the files of a package only if something imports from it.
import "pyodide/package.json" with { type: "json" };

/** Some bytes, wherever they are kept. */
export interface Bytes {
  readonly size: number;
  /** May give fewer than `most`, and none only at the end. */
  read(from: number, most: number): Uint8Array<ArrayBuffer>;
}

export function bytesOf(text: string): Bytes {
  let bytes: Uint8Array<ArrayBuffer> | undefined;
  return {
    size: Buffer.byteLength(text),
    read: (from, most) => (bytes ??= new TextEncoder().encode(text)).subarray(from, from + most),
  };
}

/** It is held open, because a newer Armada clears away what an older one unpacked. */
function onDisk(name: string): Bytes {
  // A bundle has no packages, so tools/package/self_extracting.ts points this beside it.
  const file = Deno.openSync(new URL(import.meta.resolve(`pyodide/${name}`)));
  return {
    size: file.statSync().size,
    read(from, most): Uint8Array<ArrayBuffer> {
      const piece = new Uint8Array(most);
      file.seekSync(from, Deno.SeekMode.Start);
      return piece.subarray(0, file.readSync(piece) ?? 0);
    },
  };
}

export const PYODIDE = {
  "pyodide.asm.mjs": onDisk("pyodide.asm.mjs"),
  "pyodide.asm.wasm": onDisk("pyodide.asm.wasm"),
  "python_stdlib.zip": onDisk("python_stdlib.zip"),
};
