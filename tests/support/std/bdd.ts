// Stands in for @std/testing/bdd where JSR is out of reach.
export { after as afterAll, before as beforeAll, describe, it } from "node:test";
