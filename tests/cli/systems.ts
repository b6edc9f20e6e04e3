export const ON_WINDOWS = Deno.build.os === "windows";

/** Options for a test of `sh`, or of a signal, which Windows cannot send to one process. */
export const POSIX_ONLY = { ignore: ON_WINDOWS, skip: ON_WINDOWS };
