import { expect, test } from 'vitest';
import { seatTable } from '../support/table.ts';

const QUESTIONS = {
  chronicles: {
    'how do i attack': 'Fights',
    'how do i atack': 'Fights',
    'How do I make a character?': 'Making a character',
    'delete my charcter': 'Making a character',
    'am i dead': 'Harm and healing',
    helth: 'Harm and healing',
    'what does yes but mean': 'Rolling and outcomes',
    reroll: 'Rolling and outcomes',
    '2K1': 'Rolling and outcomes',
    'chronical points': 'Chronicle Points',
    'level up': 'Tally marks',
    spells: 'Special abilities',
    'whisper to gm': 'Secret rolls',
    'change game': 'Campaigns',
    retrofantasy: 'Campaigns',
    'fight add': '/fight add',
    '/harm': '/harm',
  },
  retrofantasy: {
    'how do i parry': 'Combat',
    'hit points': 'Injuries and healing',
    armor: 'Injuries and healing',
    IP: 'Injuries and healing',
    fate: 'Fate Points',
    'chronicle points': 'Fate Points',
    'how do I make a character': 'Making a hero',
    xp: 'Experience',
  },
};

test.each(Object.entries(QUESTIONS))('help in %s answers questions as people ask them', async (game, questions) => {
  const { ana } = await seatTable();
  await ana.run(`/campaign create name:Vale game:${game}`);
  const answers = {};
  for (const question of Object.keys(questions))
    answers[question] = (await ana.run(`/help topic:${question}`)).content.split('\n')[0];
  expect(answers).toEqual(questions);
});

test('autocomplete forgives a typo, and nonsense gets the next step', async () => {
  const { ana } = await seatTable();
  expect(await ana.suggest('/help topic:helth')).toContain('Harm and healing');
  for (const nonsense of ['xyzzy', 'how do i', '???'])
    expect((await ana.run(`/help topic:${nonsense}`)).text).toContain('/help alone lists the topics');
});
