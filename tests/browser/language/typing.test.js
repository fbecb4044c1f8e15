// Codes as Arabic and Chinese keyboards type them.

import assert from 'node:assert/strict';
import { journey } from '../support/journey.js';
import { PASSWORD } from '../support/visitor.js';

const fullWidth = (text) => text.replace(/[!-~]/g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0));

/** With Arabic-Indic digits and full-width letters, so that a code without digits tests something too. */
const foreign = (code) => fullWidth(code.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]));

journey('codes are taken in Arabic-Indic digits and full-width letters', async (site) => {
  const teacher = await site.admin();
  const { class_id } = await teacher.ok('class.create', { name: '5b' });
  const { pupils } = await teacher.ok('class.add', {
    class_id,
    pupils: Array.from({ length: 10 }, () => ({ real_name: 'Layla' })),
  });
  const pupil = pupils.find(({ card }) => /\d/.test(card));
  const { code } = await teacher.ok('challenge.create', { variant: 'classic' });

  const visitor = await site.visitor();
  await visitor.page.getByRole('textbox', { name: 'Got a code from a friend?' }).fill(foreign(code));
  await visitor.press('Open');
  await visitor.button('Join').waitFor();

  await visitor.visit('recover');
  await visitor.fill({ Name: 'Ms Okafor', 'Recovery code': foreign(teacher.recovery_code), 'New password': PASSWORD });
  await visitor.press('Set new password');
  await visitor.saveRecoveryCode();

  await visitor.visit(`class/${class_id}/tournaments`);
  await visitor.section('This season').waitFor();
  assert.equal(await visitor.page.title(), 'Tournaments · 5b · Noughts');

  await visitor.visit('card');
  await visitor.fill({ 'The code on your card': foreign(pupil.card) });
  await visitor.page.keyboard.press('Enter');
  await visitor.sees(`You are ${pupil.name}.`);
});
