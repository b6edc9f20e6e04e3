// One line for each folder, under the language's code.
export * as en from "./en/subjects.ts";
export * as id from "./id/subjects.ts";
