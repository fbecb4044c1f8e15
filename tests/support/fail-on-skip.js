// A reporter for Node's test runner that fails the run if a test was skipped. CI uses it through scripts/test.

export default async function* failOnSkip(events) {
  for await (const { type, data } of events) {
    const reason = type === 'test:pass' && (data.skip || data.todo);
    if (!reason) continue;
    process.exitCode = 1;
    yield `"${data.name}" was skipped, which NOUGHTS_NO_SKIPS forbids${reason === true ? '.' : `: ${reason}`}\n`;
  }
}
