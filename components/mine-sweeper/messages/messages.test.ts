import { expect } from '@open-wc/testing';
import { fillTemplate } from '../../../src/game/text.ts';
import { describeMessages } from '../../../src/testing/messages.ts';
import { messages } from './index.ts';

describeMessages('<mine-sweeper>', messages);

it('declines the count of mines', () => {
  const counted = (language) =>
    [1, 2, 5, 11, 21].map((count) => fillTemplate(messages[language].mineCount, { count }, language));
  expect(counted('ru')).to.eql(['1 мина', '2 мины', '5 мин', '11 мин', '21 мина']);
  expect(counted('fi')).to.eql(['1 miina', '2 miinaa', '5 miinaa', '11 miinaa', '21 miinaa']);
});
