import { expect } from '@open-wc/testing';

const formsOf = (template) => (typeof template === 'string' ? [template] : Object.values(template));
const gapsIn = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

/** The types see to it that no key is missing. This checks what they cannot. */
export function describeMessages(name, { en, ...translations }) {
  describe(`the messages of ${name}`, () => {
    for (const [language, messages] of Object.entries(translations)) {
      it(`have the same gaps and lines in ${language} as in English`, () => {
        for (const [key, template] of Object.entries(messages)) {
          const english = formsOf(en[key]).at(-1);
          for (const form of formsOf(template)) {
            expect(gapsIn(form), key).to.eql(gapsIn(english));
            expect(form.split('\n').length, key).to.equal(english.split('\n').length);
          }
        }
      });
    }
  });
}
