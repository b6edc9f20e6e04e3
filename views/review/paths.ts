export function reviewPath(code: string, move?: number): string {
  return `/matches/${code}/review${move === undefined ? "" : `?move=${move}`}`;
}

/** Addresses count shots from 1. */
export function retryPath(code: string, index: number): string {
  return `${reviewPath(code)}/shots/${index + 1}`;
}
