import writeExcelFile from "write-excel-file/universal";
import type { Value } from "./csv.ts";

const WIDEST = 40;

/** A workbook of one sheet. Text is stored as text, so that nothing in it runs as a formula. */
export function xlsxFile([header = [], ...rows]: readonly Value[][]): Promise<Blob> {
  const widthOf = (column: number): number =>
    Math.min(WIDEST, Math.max(...[header, ...rows].map((row) => String(row[column]).length)) + 2);
  const bold = header.map((value) => ({ value: String(value), fontWeight: "bold" as const }));
  return writeExcelFile([bold, ...rows], {
    columns: header.map((_, column) => ({ width: widthOf(column) })),
    stickyRowsCount: 1,
    stickyColumnsCount: 2,
  }).toBlob();
}
