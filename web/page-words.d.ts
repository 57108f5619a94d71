// The module that scripts/web generates from each language's page.ftl.

declare const words: Record<string, Record<string, string>>;
export default words;
