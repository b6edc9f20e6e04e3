import { Validator } from "@cfworker/json-schema";
import { assertEquals } from "@std/assert";
import document from "../../bots/openapi.json" with { type: "json" };

/** The document with every object closed, so that a field which it leaves out fails too. */
const strict = JSON.parse(
  JSON.stringify(document),
  (_, value) => value?.type === "object" ? { ...value, additionalProperties: false } : value,
);

export const OPERATIONS = Object.entries(document.paths).flatMap(([path, item]) =>
  ["get", "post"].filter((method) => item[method]).map((method) => `${method} ${path}`)
);

/** Makes every call of this bot check its answer against the document, and note what it covered. */
export function checked(bot, covered = new Set()) {
  const api = bot.api.bind(bot);
  bot.api = async (path, body) => {
    const answer = await api(path, body);
    const method = body ? "post" : "get";
    const template = path.split("?")[0].replace(/^\/matches\/\w+/, "/matches/{code}");
    const { responses } = strict.paths[template][method];
    const response = answer.status < 400 ? responses[answer.status] : responses.default;
    const { content } = response.$ref
      ? strict.components.responses[response.$ref.split("/").at(-1)]
      : response;
    const schema = structuredClone({
      ...content["application/json"].schema,
      components: strict.components,
    });
    assertEquals(new Validator(schema, "2020-12").validate(answer.json).errors, []);
    if (answer.status < 400) covered.add(`${method} ${template}`);
    return answer;
  };
  return bot;
}
