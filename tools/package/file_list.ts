import { dirname } from "node:path/posix";

/**
 * Reads the tree that `deno compile` prints into paths. A folder that went in whole is printed as
 * `name/*`, and stays so.
 */
export function parseFileList(report: string): string[] {
  const trail: string[] = [];
  return [...report.matchAll(/^([│ ]*)[├└]─[─┬] (.+) \(.*\)$/gm)].map(([, indent, name]) => {
    trail.splice(indent!.length / 2, Infinity, name!.replaceAll("\\", "/"));
    return trail.join("/");
  });
}

export function leftOut(wanted: readonly string[], listed: readonly string[]): string[] {
  const inWholeFolder = (path: string): boolean =>
    path !== "." && (listed.includes(`${path}/*`) || inWholeFolder(dirname(path)));
  return wanted.filter((path) => !listed.includes(path) && !inWholeFolder(dirname(path)));
}
