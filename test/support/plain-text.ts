import { type MarkdownNode, parseMarkdown } from '../../src/practice/app/markdown.ts';
import type { Embed } from '../../src/practice/limits/message.ts';

/** Markdown as a reader sees it: no marks, no escapes, and `@Ana` for a mention. */
export function plainText(markdown: string, nameOf: (id: string) => string): string {
  const read = (node: MarkdownNode | MarkdownNode[] | string): string => {
    if (typeof node === 'string') return node;
    if (Array.isArray(node)) return node.map(read).join('');
    if (node.type === 'br' || node.type === 'newline') return '\n';
    if (node.type === 'user' || node.type === 'role') return `@${nameOf(node.id)}`;
    if (node.type === 'channel') return `#${nameOf(node.id)}`;
    if (node.type === 'everyone' || node.type === 'here') return `@${node.type}`;
    if (node.type === 'timestamp') return new Date(Number(node.timestamp) * 1000).toISOString();
    if (node.type === 'slashCommand') return `/${node.fullName}`;
    if (node.type === 'heading' || node.type === 'subtext') return `${read(node.content)}\n`;
    if (node.type === 'listItem') return `${node.mark} ${read(node.content)}\n`;
    return read(node.content ?? node.name ?? '');
  };
  return read(parseMarkdown(markdown)).trimEnd();
}

/** An embed's text, top to bottom. Discord shows the author and footer as they are, without Markdown. */
export function embedLines(embed: Embed, plain: (markdown: string) => string): string[] {
  const { author, title, description, fields, footer } = embed;
  const marked = [title, description, ...(fields ?? []).flatMap(({ name, value }) => [name, value])];
  return [author?.name ?? '', ...marked.map((markdown) => plain(markdown ?? '')), footer?.text ?? ''];
}
