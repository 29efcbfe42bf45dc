/** Text with `{name}` gaps. A set of plural forms is chosen by the value called `count`. */
export type Template = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });
export type Messages<Key extends string> = Record<Key, Template>;
export type Values = Readonly<Record<string, string | number>>;

interface Grammar {
  plurals: Intl.PluralRules;
  numbers: Intl.NumberFormat;
}

// Building an Intl object costs as much as using it a hundred times, and a board has a thousand labels.
const grammars = new Map<string, Grammar>();

function grammarOf(language: string): Grammar {
  let grammar = grammars.get(language);
  if (!grammar) {
    grammar = { plurals: new Intl.PluralRules(language), numbers: new Intl.NumberFormat(language) };
    grammars.set(language, grammar);
  }
  return grammar;
}

export function fillTemplate(template: Template, values: Values, language: string): string {
  const { plurals, numbers } = grammarOf(language);
  const text =
    typeof template === 'string' ? template : (template[plurals.select(Number(values.count))] ?? template.other);
  return text.replace(/\{(\w+)\}/g, (gap, name: string) => {
    const value = values[name];
    return typeof value === 'number' ? numbers.format(value) : (value ?? gap);
  });
}
