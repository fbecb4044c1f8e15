import { requestAsUser } from '../net/session';
import { ShortForm } from '../ui/short-form';

interface RenameProps {
  code: string;
  /** Whose nickname to change, in place of the tournament's name. */
  player?: string;
  onRenamed(): void;
}

/** For admins, who answer for the names on their server. */
export function Rename({ code, player, onRenamed }: RenameProps) {
  return (
    <ShortForm
      label={player ? 'As an admin, change this nickname' : 'As an admin, rename this tournament'}
      submit="Rename"
      onSubmit={(new_name) => requestAsUser('admin.rename_tournament', { code, player, new_name }).then(onRenamed)}
    />
  );
}
