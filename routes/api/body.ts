import { Refusal } from "../../game/refusal.ts";
import type { Fields } from "../http/fields.ts";

const LISTS = ["fleet", "cells", "ships"];

/** Reads a JSON object as a form, whatever content type a beginner's program did or did not send. */
export function jsonFields(body: string): Fields | Refusal {
  const fields = new Map<string, string>();
  const object = parse(body);
  if (typeof object !== "object" || object === null || Array.isArray(object)) {
    return new Refusal("bad-json", body);
  }
  for (const [name, value] of Object.entries(object)) {
    const isWordList = Array.isArray(value) && value.every((item) => typeof item !== "object");
    if (LISTS.includes(name) && isWordList) fields.set(name, value.join(" "));
    else if (typeof value !== "object") fields.set(name, String(value));
    else if (value !== null && name !== "name") fields.set(name, JSON.stringify(value));
  }
  return { field: (name) => fields.get(name) ?? "" };
}

function parse(body: string): unknown {
  try {
    return body.trim() === "" ? {} : JSON.parse(body);
  } catch {
    return undefined;
  }
}
