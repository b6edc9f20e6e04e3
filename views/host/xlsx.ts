// The libraries are loaded at the first workbook, since they would cost every start time and memory.
import type { ZipDeflate as Entry } from "fflate";
import type { Value } from "./csv.ts";

const WIDEST = 40;

/** A workbook of one sheet. Text is stored as text, so that nothing in it runs as a formula. */
export async function xlsxFile([header = [], ...rows]: readonly Value[][]): Promise<Blob> {
  const { default: writeExcelFile } = await import("write-excel-file/universal");
  const widthOf = (column: number): number =>
    Math.min(WIDEST, Math.max(...[header, ...rows].map((row) => String(row[column]).length)) + 2);
  const bold = header.map((value) => ({ value: String(value), fontWeight: "bold" as const }));
  return writeExcelFile([bold, ...rows], {
    columns: header.map((_, column) => ({ width: widthOf(column) })),
    stickyRowsCount: 1,
    stickyColumnsCount: 2,
  }).toBlob();
}

const SHEET = "xl/worksheets/sheet1.xml";

/** The library needs every row at once, and a year's take it seconds. So the later ones are let in. */
export async function* xlsxInSlices(
  first: readonly Value[][],
  later: AsyncIterable<readonly Value[][]>,
): AsyncGenerator<Uint8Array> {
  const { strFromU8, strToU8, unzipSync, Zip, ZipDeflate } = await import("fflate");
  const { [SHEET]: sheet, ...others } = unzipSync(await (await xlsxFile(first)).bytes());
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  const add = (path: string): Entry => {
    const file = new ZipDeflate(path, { level: 1 });
    zip.add(file);
    return file;
  };
  for (const [path, bytes] of Object.entries(others)) add(path).push(bytes, true);

  const [top, bottom] = strFromU8(sheet!).split(/(?=<\/sheetData>)/);
  const file = add(SHEET);
  file.push(strToU8(top!));
  let count = first.length;
  for await (const rows of later) {
    file.push(strToU8(rows.map((row) => rowXml(row, ++count)).join("")));
    yield* ready.splice(0);
  }
  file.push(strToU8(bottom!), true);
  zip.end();
  yield* ready;
}

/** Of up to 26 columns. */
function rowXml(row: readonly Value[], number: number): string {
  const cells = row.map((value, column) => {
    const at = `r="${String.fromCharCode(65 + column)}${number}"`;
    if (typeof value !== "string") return value === null ? "" : `<c ${at}><v>${value}</v></c>`;
    const text = value.replace(/[\p{Cc}\ufffe\uffff]/gu, "")
      .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    return `<c ${at} t="inlineStr"><is><t>${text}</t></is></c>`;
  });
  return `<row r="${number}">${cells.join("")}</row>`;
}
