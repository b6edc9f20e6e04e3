// Python's 13 MB and CodeMirror stay on disk until a pupil asks for them. Imported, they would be in
// every server's memory, and in a bundle they would be parsed at every start.
import { Buffer } from "node:buffer";
// Without a lock file, Deno finds the files of a package only if something imports from it.
import "codemirror/package.json" with { type: "json" };
import "pyodide/package.json" with { type: "json" };

/** Some bytes, wherever they are kept. */
export interface Bytes {
  readonly size: number;
  /** May give fewer than `most`, and none only at the end. */
  read(from: number, most: number): Uint8Array<ArrayBuffer>;
}

interface PackageFile extends Bytes {
  readonly url: URL;
}

export function bytesOf(text: string): Bytes {
  let bytes: Uint8Array<ArrayBuffer> | undefined;
  return {
    size: Buffer.byteLength(text),
    read: (from, most) => (bytes ??= new TextEncoder().encode(text)).subarray(from, from + most),
  };
}

/** It is held open, because a newer Armada clears away what an older one unpacked. */
function onDisk(folder: string, name: string): PackageFile {
  // A bundle has no packages, so tools/package/self_extracting.ts points this beside it.
  const url = new URL(import.meta.resolve(`${folder}/${name}`));
  const file = Deno.openSync(url);
  return {
    url,
    size: file.statSync().size,
    read(from, most): Uint8Array<ArrayBuffer> {
      const piece = new Uint8Array(most);
      file.seekSync(from, Deno.SeekMode.Start);
      return piece.subarray(0, file.readSync(piece) ?? 0);
    },
  };
}

export const ON_DISK = {
  "codemirror.js": onDisk("codemirror/lib", "codemirror.js"),
  "pyodide.asm.mjs": onDisk("pyodide", "pyodide.asm.mjs"),
  "pyodide.asm.wasm": onDisk("pyodide", "pyodide.asm.wasm"),
  "python_stdlib.zip": onDisk("pyodide", "python_stdlib.zip"),
};
