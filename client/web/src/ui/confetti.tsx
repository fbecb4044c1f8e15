const PIECES = 36;

/** Falls once over whatever holds it. */
export default function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        <i key={piece} style={{ '--across': piece / PIECES, '--lag': ((piece * 7) % 11) / 11 }} />
      ))}
    </div>
  );
}
