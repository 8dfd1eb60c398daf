/** The questions that belong to no one game: a term of the glossary, and the downloads. */

/** @typedef {import("./search/tokens.js").Words} Words */

/** The name of a game changes neither a term nor the page of the downloads. @param {Words} words */
const takeSubjects = (words) => words.use(...words.all().filter(({ foreign }) => foreign));

/** Its terms by their numbers, unless they only happen to stand in the question. @param {Words} words */
function termsIn(words) {
  const tokens = words.use(...words.all("term").filter((token) => !token.is("no_term")));
  const isAsked =
    words.takeAll("explain|define").length > 0 || tokens.length > 1 || words.all().every((token) => token.is("filler|stop|or|and|versus"));
  if (words.asksForMeaning) words.use(...words.all());
  else takeSubjects(words);
  // A term among the rules of a table is no question about that term.
  if (words.all("number").length) return undefined;
  return tokens.length && (isAsked || words.asksForMeaning) && !words.has("chance|should")
    ? [...new Set(tokens.flatMap((token) => token.values("term")))].map(Number)
    : undefined;
}

/** @type {import("./search/answers.js").Question[]} */
export const QUESTIONS = [
  {
    cue: "download",
    slots(words) {
      const [subject] = takeSubjects(words);
      words.use(...words.all());
      return { subject: subject?.foreign };
    },
    page: ({ subject }) => `data/${subject ? `#${subject}` : ""}`,
  },
  {
    cue: "term",
    standing: "aside",
    slots: termsIn,
    page: ([number]) => `glossary/#term-${number}`,
    answer: (/** @type {number[]} */ numbers, { glossary }) =>
      numbers.map((number) => ({ question: glossary[number - 1][0], detail: glossary[number - 1][1], page: `glossary/#term-${number}` })),
  },
];
