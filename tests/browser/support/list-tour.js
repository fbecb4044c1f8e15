const BOX = 'Paste or type the names';

const SCHOOL = `Riverside Primary School
First name,Cyfenw,Class,Role
Maximiliana,Featherstone,5B,Student
Zoë,Ruiz,5B,Student
Jo,Fry,5B,Teacher
Cy,Young,6A,Student
Al,Ek,6A,Former student`;

/** Takes an admin through adding pupils and players from a list, and awaits `stop(name, page)` at each screen. */
export async function listTour(site, stop) {
  const as = await site.admin();
  await as.ok('class.create', { name: '5B' });
  const visitor = await site.visitor({ as, at: 'classes/add' });
  const at = async (name, text) => {
    await visitor.sees(text);
    await stop(name, visitor.page);
  };
  await visitor.fill({ [BOX]: SCHOOL });
  await at('list-question', 'which is not understood');
  await visitor.field('Column 2').selectOption('surname');
  await at('list-preview', 'A new class');
  await visitor.press('Add 3 pupils');
  await at('list-added', 'Now print the cards');

  await visitor.visit('admin/players?add');
  await visitor.fill({ [BOX]: 'Name,Password\nMaximiliana Featherstone,\nBo,not-set-yet\nMs Okafor,' });
  await at('admin-add-players', 'Keep doubtful passwords');
  await visitor.press('Add 2 players');
  await at('admin-slips', 'Print the slips');
}
