// Runs under `--cached-only` exactly when the real modules are in Deno's cache.
import "@std/assert";
import "@std/testing/bdd";
