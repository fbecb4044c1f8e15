// Every address that has to do with classes. They share one row of app/routes.tsx, which the first visit pays for.

import { user } from '../net/session';
import { Restricted } from '../sign-in/access';
import { signInKey } from '../sign-in/secret';
import { lazy } from '../ui/lazy';
import type { PageProps } from '../ui/page';
import { CardSignInPage } from './cards/sign-in-page';
import type { ClassPageProps } from './class-page';
import { JoinClassPage } from './join-page';
import { MyClassesPage } from './my-classes-page';

const ClassPage = lazy<ClassPageProps>(() => import('./class-page'));
const AddPage = lazy(() => import('./lists/add-page'));

export default function ClassesRouter({ param: path, query }: PageProps) {
  const [first, id = '', tab = ''] = path.split('/');
  if (first === 'card') return <CardSignInPage />;
  if (first === 'join-class') return <JoinClassPage key={signInKey()} code={id} />;
  if (path === 'classes/add') return <AddPage param="" query={query} />;
  if (tab === 'add') return <AddPage param={id} query={query} />;
  if (first === 'classes') return <MyClassesPage key={signInKey()} />;
  return (
    <Restricted allowed={Boolean(user.value)}>
      <ClassPage key={signInKey()} id={id} tab={tab} query={query} />
    </Restricted>
  );
}
