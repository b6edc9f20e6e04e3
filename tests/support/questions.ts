import { startBattle } from "./client.ts";

/** One of each kind. No answer is a word that a page holds for any other reason. */
export const SCIENCE = [
  { question: "Which gas do plants take in?", right: ["Carbon dioxide"], wrong: ["Argon", "Neon"] },
  { question: "Who found radium?", right: ["Curie", "Marie Curie"], wrong: [] },
  { question: "Which is a metal?", right: ["Zinc", "Cobalt"], wrong: ["Sulfur"] },
  { question: "What is Lavoisier's word for <b>O</b>?", right: ["oxygène"], wrong: [] },
];

export const SCIENCE_TEXT = [
  "Question\tRight answer\tRight answer\tWrong answer\tWrong answer",
  ...SCIENCE.map(({ question, right, wrong }) =>
    [question, right[0], right[1], wrong[0], wrong[1]].join("\t")
  ),
].join("\n");

const unescaped = (html) =>
  html.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&#39;", "'");

/** What a match's page or a frame asks, if anything. */
export function askedIn(html) {
  const [, shells, asked] = /data-shells="(\d)"[^>]*data-asked="(.*?)"/.exec(html) ?? [];
  return asked && {
    asked,
    shells: Number(shells),
    question: unescaped(/id="asked"[^>]*>(.*?)<\/h2>/.exec(html)[1]),
    choices: [...html.matchAll(/name="answer" value="(.*?)"/g)].map(([, choice]) => choice),
    isCorrecting: html.includes('class="quiz correcting"'),
  };
}

export const askedOf = async (client, match) => askedIn(await client.page(match));

/** To a question of `SCIENCE`, or of the times tables. */
export function rightAnswerTo(question) {
  const [, a, b] = /^(\d+) × (\d+)/.exec(question) ?? [];
  return a ? String(a * b) : SCIENCE.find((each) => each.question === question).right[0];
}

/** Answers what is being asked, rightly unless `given` is given, and returns the question. */
export async function answer(client, match, given) {
  const { question, asked } = await askedOf(client, match);
  await client.do(`${match}/answers`, { asked, answer: given ?? rightAnswerTo(question) });
  return question;
}

/** Returns the set's path. */
export async function turnOnScience(host, fields) {
  const set = await host.do("/host/questions", { name: "Science", text: SCIENCE_TEXT });
  await host.do(`${set}/start`, fields);
  return set;
}

/** Sari and Budi in a battle, with the times tables on. */
export async function quizBattle(server, fields) {
  const host = await server.host();
  await host.do("/host/questions/times-tables/start");
  const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
  return { host, sari, budi, ...await startBattle(sari, budi, fields) };
}

/** The report's rows: name, asked, right. */
export function firstTriesIn(html) {
  const table = /id="first-tries".*?<\/table>/s.exec(html)?.[0] ?? "";
  return [...table.matchAll(/<bdi>(.*?)<\/bdi><\/th><td>(\d+)<\/td><td>(\d+)/g)]
    .map(([, name, asked, right]) => [name, Number(asked), Number(right)]);
}
