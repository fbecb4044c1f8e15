// Classes whose making no page needs to show.

import { Client } from '../../support/client.js';

/** Resolves to the class's `id`, and its `pupils` as `class.add` gives them. Each entry is `[real name, player name]`. */
export async function classOf(teacher, className, entries) {
  const { class_id } = await teacher.ok('class.create', { name: className });
  const pupils = entries.map(([real_name, name]) => ({ real_name, name }));
  return { id: class_id, pupils: pupils.length ? (await teacher.ok('class.add', { class_id, pupils })).pupils : [] };
}

export const withCard = (site, { card }) => Client.signedIn(site.server, 'auth.card', { card });

export const openTab = (visitor, name) =>
  visitor.page.getByRole('navigation', { name: 'Class' }).getByRole('link', { name }).click();

/** Waits until the bar above the page names this pupil. */
export const seesCardOf = (visitor, name) =>
  visitor.page.getByRole('complementary', { name: 'Your card' }).getByText(`You are ${name}.`).waitFor();
