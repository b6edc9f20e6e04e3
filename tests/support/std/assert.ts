// Stands in for @std/assert where JSR is out of reach: the same signatures, only what is in use.
import nodeAssert from "node:assert/strict";

export function assert(value, message?) {
  nodeAssert.ok(value, message ?? "Expected a truthy value");
}

export function assertFalse(value, message?) {
  nodeAssert.ok(!value, message ?? "Expected a falsy value");
}

export function assertEquals(actual, expected, message?) {
  nodeAssert.deepEqual(actual, expected, ...optional(message));
}

export function assertNotEquals(actual, expected, message?) {
  nodeAssert.notDeepEqual(actual, expected, ...optional(message));
}

export function assertAlmostEquals(actual, expected, tolerance = 1e-7, message?) {
  const close = Math.abs(actual - expected) <= tolerance;
  assert(close, message ?? `Expected ${actual} to be within ${tolerance} of ${expected}`);
}

export function assertStringIncludes(actual, expected, message?) {
  assert(actual.includes(expected), message ?? `Expected "${expected}" in: ${actual}`);
}

export function assertMatch(actual, expected, message?) {
  nodeAssert.match(actual, expected, ...optional(message));
}

export function assertNotMatch(actual, expected, message?) {
  nodeAssert.doesNotMatch(actual, expected, ...optional(message));
}

export function assertRejects(action) {
  return nodeAssert.rejects(action);
}

export function assertThrows(action, errorClass = Error, messageIncludes = "") {
  nodeAssert.throws(
    action,
    (error) => error instanceof errorClass && error.message.includes(messageIncludes),
  );
}

function optional(message) {
  return message === undefined ? [] : [message];
}
