import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';

type Rule = (typeof rulesExtended)[string];
export type MarkdownNode = ReturnType<ReturnType<typeof SimpleMarkdown.parserFor>>[number];

/** A rule for a whole line. The library has none for lists, and misses a heading or subtext that follows a quote. */
function lineRule(pattern: RegExp): Rule {
  return {
    order: 0,
    match: (source, _, before) => (before === '' || before.endsWith('\n') ? pattern.exec(source) : null),
    parse: ([, mark = '', text = ''], parse, state) => ({ mark, content: parse(text, state) }),
  };
}

const parser = SimpleMarkdown.parserFor({
  ...rulesExtended,
  heading: lineRule(/^(#{1,3}) +([^\n]+)\n?/),
  subtext: lineRule(/^(-#) +([^\n]+)\n?/),
  listItem: lineRule(/^( *(?:[-*]|\d{1,9}\.)) +([^\n]+)\n?/),
});

export function parseMarkdown(markdown: string): MarkdownNode[] {
  return parser(markdown, { inline: true });
}
