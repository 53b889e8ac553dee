/** A tool's refusal opens with its name for the field at fault, which means nothing on a page. */
export function errorWords(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/^[a-z][a-zA-Z]*: (.)/, (_, first: string) => first.toUpperCase());
}
