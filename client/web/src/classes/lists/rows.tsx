import type { ListedRow } from '../../generated/protocol';
import { isolated, t } from '../../language/messages';

interface RowsProps {
  rows: ListedRow[];
  isTicked(row: ListedRow): boolean;
  onTick(rows: ListedRow[], ticked: boolean): void;
}

function detailsOf({ class: className, player_name: playerName, password, generated }: ListedRow): string {
  const passwordNote = password && (generated ? t('New password') : t('Password from the list'));
  return [className, playerName, passwordNote].flatMap((detail) => (detail ? isolated(detail) : [])).join(' · ');
}

/** The names that a list gives, each with a tick. */
export function Rows({ rows, isTicked, onTick }: RowsProps) {
  return (
    <ul class="list-rows">
      {rows.map((row) => (
        <li key={row.line}>
          <label class="tick-box row">
            <input
              type="checkbox"
              checked={isTicked(row)}
              disabled={row.verdict === 'unusable'}
              onChange={(event) => onTick([row], event.currentTarget.checked)}
            />
            <span class="row-text">
              <b dir="auto">{row.name}</b>
              {detailsOf(row) && <small>{detailsOf(row)}</small>}
              {row.reason && (
                <small>{t('Line {line}: {reason}', { line: String(row.line), reason: row.reason })}</small>
              )}
            </span>
          </label>
        </li>
      ))}
    </ul>
  );
}
