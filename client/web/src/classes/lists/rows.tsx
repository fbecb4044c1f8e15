import type { ListedRow } from '../../generated/protocol';

interface RowsProps {
  rows: ListedRow[];
  isTicked(row: ListedRow): boolean;
  onTick(rows: ListedRow[], ticked: boolean): void;
}

function detailsOf({ class: className, player_name: playerName, password, generated }: ListedRow): string {
  const passwordNote = password && (generated ? 'New password' : 'Password from the list');
  return [className, playerName, passwordNote].filter(Boolean).join(' · ');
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
              {detailsOf(row) && <small dir="auto">{detailsOf(row)}</small>}
              {row.reason && <small>{`Line ${row.line}: ${row.reason}`}</small>}
            </span>
          </label>
        </li>
      ))}
    </ul>
  );
}
