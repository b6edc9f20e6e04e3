/** Draws two rows of dots on each line, which makes a terminal's tall cells into square dots. */
export function halfBlocks(dots: readonly (readonly boolean[])[]): string[] {
  const lines: string[] = [];
  for (let row = 0; row < dots.length; row += 2) {
    const cell = (upper: boolean, column: number): string =>
      dots[row + 1]?.[column] ? (upper ? "█" : "▄") : (upper ? "▀" : " ");
    lines.push(dots[row]!.map(cell).join(""));
  }
  return lines;
}
