export const PROVISIONAL = 'A rating with a ? is provisional: it takes more rated games to be sure of it.';

export function Rating({ rating, provisional }: { rating: number; provisional?: boolean }) {
  return (
    <span title={provisional ? PROVISIONAL : undefined}>
      {Math.round(rating)}
      {provisional && (
        <>
          <span aria-hidden="true">?</span>
          <span class="unseen"> provisional</span>
        </>
      )}
    </span>
  );
}

export function RatingChange({ change }: { change: number | null }) {
  if (change === null) return null;
  return (
    <b class="change" data-sign={Math.sign(change)}>
      {change < 0 ? '−' : '+'}
      {Math.abs(change)}
    </b>
  );
}
