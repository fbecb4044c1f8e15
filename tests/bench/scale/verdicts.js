// Figures beside their targets. A miss makes the exit status 1.

export function judge(text, met) {
  console.log(`  ${met ? 'met ' : 'MISS'}  ${text}`);
  if (!met) process.exitCode = 1;
}

export function note(text) {
  console.log(`        ${text}`);
}

export function judgeRatio(what, before, after, most) {
  const ratio = after / before;
  judge(
    `${what}: ${before.toFixed(2)} to ${after.toFixed(2)}, ${ratio.toFixed(2)} times (at most ${most})`,
    ratio <= most,
  );
}

/** Of reports of `noughts bench`. Causes that match `expected` are no errors. */
export function judgeErrors(reports, expected = /^$/) {
  const errors = reports.flatMap((report) => Object.entries(report.errors)).filter(([cause]) => !expected.test(cause));
  judge(`errors: ${errors.map(([cause, count]) => `${cause} (${count})`).join(', ') || 'none'}`, errors.length === 0);
}

export const percentiles = ({ p50, p99, worst }) => `median ${p50}, 99th percentile ${p99}, worst ${worst} ms`;
