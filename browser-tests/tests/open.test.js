// The ways in and out: pastes, files, links and addresses.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { pageTest, taka } from './harness.js';
import { START, User } from './user.js';

const POSITION = '10/10/10/2p7/10/10/10/10/10/10/10/10/10/10 b c4:n 0 1';
const MARKUP = '<img src=x onerror=document.title=1>';
/** The goalie may return from there only if it may return from anywhere. */
const FAR_RETURN = '[FEN "10/10/10/10/10/10/G9/10/10/10/10/9p/10/10 w j14 0 1"]\n\n1. Gw^';

const LINKS = [
  '#open?at=2_2-1&text=%5BResult+%22*%22%5D%0A%0A1.+e3-e5+%7BSolid.%7D+d10-d8+%281...+b9-a9%29%0A%0A',
  '#open?at=2_2-1&game=eNo1yUEKgCAYROG7zHoILQnqGi1_ZhFUEAgtWop3V0Hhrd5nJrbWhWGjD2KCw26OHXB88b0miM8Z_1vEXNkPHjurAPodFX4',
];

/**
 * Pastes or drops on the view, outside any field.
 * @param {User} user
 * @param {{text?: string, file?: string}} load
 */
async function hand({ page }, load) {
  await page.locator('#view > *').first().waitFor({ state: 'attached' });
  await page.evaluate(({ text, file }) => {
    const data = new DataTransfer();
    if (text) data.setData('text/plain', text);
    if (file) data.items.add(new File([file], 'game.tmn'));
    const event = new Event(file ? 'drop' : 'paste', { bubbles: true });
    document.body.dispatchEvent(Object.assign(event, { dataTransfer: data, clipboardData: data }));
  }, load);
}

/**
 * What a button copies, as the page shows it when the clipboard is shut.
 * @param {User} user
 * @param {string} name
 */
async function copied(user, name) {
  await user.page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('denied'));
  });
  await user.press(name);
  const text = await user.page.locator('dialog textarea').inputValue();
  await user.page.keyboard.press('Escape');
  return text;
}

pageTest('a position or some turns open, however they are written', async (gui) => {
  const user = new User(gui);
  for (const text of [POSITION, `[FEN "${POSITION}"]`, POSITION.replace('/2p7', '/\n2p7')]) {
    await user.analyse(text);
    await user.waitForPosition(POSITION);
  }
  await user.analyse('startpos');
  await user.waitForPosition(START);
  for (const text of ['e3-e5 d10-d8', '1. e3-e5 d10-d8 *', `${START} moves e3-e5 d10-d8`]) {
    await user.analyse(text);
    assert.deepEqual(await user.turns(2), ['e3-e5', 'd10-d8'], text);
  }
});

pageTest('a paste or a dropped file opens from any view', async (gui) => {
  const user = new User(gui);
  await gui.open('#games');
  await hand(user, { text: POSITION });
  await user.waitForPosition(POSITION);
  await hand(user, { file: '1. e3-e5 d10-d8' });
  assert.deepEqual(await user.turns(2), ['e3-e5', 'd10-d8']);
});

pageTest('a bad position is refused with its reason, beside what was typed', async (gui) => {
  const user = new User(gui);
  await user.paste('10/10/10/10 w e3 0 1');
  await user.page.getByRole('alert').getByText('14 rows, not 4').waitFor();
  assert.equal(await user.page.getByLabel('Paste it here').inputValue(), '10/10/10/10 w e3 0 1');
});

pageTest('an illegal game is offered the rule set that explains it, if one does', async (gui) => {
  const user = new User(gui);
  const dialog = user.page.getByRole('dialog');
  await user.paste('1. d10-d8');
  assert.match(await dialog.innerText(), /d10 is the opponent/);
  assert.deepEqual(await dialog.getByRole('button').allTextContents(), ['Close']);
  await user.press('Close');

  await user.paste(FAR_RETURN);
  assert.match(await dialog.getByRole('listitem').innerText(), /goalie/);
  await user.press('Open it under those rules');
  assert.deepEqual(await user.turns(1), ['Gw^']);
  assert.match(await user.saved('Save as file'), /\[Rules "1 return=anywhere"\]/);
});

pageTest('a link carries a game and the place in it, or a position and its rules', async (gui) => {
  const user = new User(gui);
  await user.analyse('[Rules "1 kicks=three"]\n\n1. e3-e5 {50% & #1} d10-d8 (1... b9-a9)');
  await user.turn('b9-a9').click();
  await user.waitForStatus('White to play');
  const [position, text] = [await copied(user, 'Copy position'), await copied(user, 'Copy game')];
  const links = [await copied(user, 'Link to game'), await copied(user, 'Link to position')];

  for (const link of links) {
    await user.page.evaluate(() => localStorage.clear());
    await user.page.goto('about:blank');
    await user.page.goto(link);
    await user.waitForPosition(position);
    await user.page.getByText('Other rules').waitFor();
    if (link === links[0]) assert.equal(await copied(user, 'Copy game'), text);
  }
  await user.analyse(links[0]);
  assert.equal(await copied(user, 'Copy game'), text);
});

pageTest('a link to 60 reviewed turns is short, and opened twice is one game', async (gui) => {
  const user = new User(gui);
  const played = readFileSync(new URL('stored/sixty-turns.tmn', import.meta.url), 'utf8');
  await user.analyse(taka(['annotate', '-', '--nodes', '50'], played));
  const turns = (await user.turns(60)).map((turn) => turn.replace(/[?!]+$/, ''));
  const [link, whole] = [
    await copied(user, 'Link to game'),
    await copied(user, 'Link with review'),
  ];
  assert.ok(link.length < 500, `it has ${link.length} characters`);
  const reviewed = await user.savedTurns();
  await user.forget();
  for (const view of ['#games', '#rules']) {
    await user.page.goto(link);
    assert.deepEqual(await user.turns(60), turns);
    await gui.open(view);
  }
  await user.follow('Games');
  assert.equal((await user.games()).length, 1);
  await user.page.goto(whole);
  assert.equal(await user.savedTurns(), reviewed);
  await user.page.goto(link.slice(0, -9));
  await user.page.getByText('The link is cut short').waitFor();
});

pageTest('the links of 0.2.0 and 0.3.0 open at their turn', async (gui) => {
  const user = new User(gui);
  for (const link of LINKS) {
    await gui.open(link);
    await user.turn('b9-a9').and(user.page.locator('[aria-current]')).waitFor();
    assert.equal(await user.savedTurns(), '1. e3-e5 {Solid.} d10-d8 (1... b9-a9)');
    await user.forget();
  }
});

pageTest('names, comments and faults stay text', async (gui) => {
  const user = new User(gui);
  const text = `[Event "${MARKUP}"]\n[White "${MARKUP}"]\n[Black "&amp;"]\n\n1. e3-e5 {</p>${MARKUP}}`;
  const assertShown = async (/** @type {string} */ words) => {
    await user.page.getByText(words).first().waitFor();
    assert.equal(await user.page.locator('img[src="x"]').count(), 0);
  };
  await gui.open(`#open?${new URLSearchParams({ text })}`);
  await assertShown(`${MARKUP} – &amp;`);
  await assertShown(`</p>${MARKUP}`);
  await user.follow('Games');
  await user.page.locator('.kept-games').waitFor();
  await assertShown(`${MARKUP} – &amp;`);
  await user.paste(`1. e3-e5 ${MARKUP}`);
  await user.page.getByRole('dialog').waitFor();
  await assertShown('<img');
});

pageTest('Back, Forward and a typed address go to their views', async (gui) => {
  const user = new User(gui);
  const waitForView = (/** @type {string} */ name) =>
    user.page.getByRole('heading', { level: 1, name }).waitFor({ state: 'attached' });
  await gui.open();
  await waitForView('Play');
  await user.follow('Analyse');
  await user.page.locator('#score-bar').waitFor();
  await user.enter('e3-e5');
  await gui.open('#games');
  await waitForView('Your games');
  await user.page.goBack();
  await user.waitForStatus('Black to play');
  await user.page.goBack();
  await waitForView('Play');
  await user.page.goForward();
  await waitForView('Analysis');
});

pageTest('an address that leads nowhere says so', async (gui) => {
  const addresses = ['#nowhere', '#constructor', '#play/unknown', '#analyse/%', '#new?position=x'];
  for (const address of addresses) {
    await gui.open('#games');
    await gui.page.getByRole('heading', { name: 'Your games' }).waitFor();
    await gui.open(address);
    await gui.page.getByText('This cannot be shown').waitFor();
  }
});
