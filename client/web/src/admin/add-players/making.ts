// Making a list's accounts. Their passwords are known beforehand, so a lost reply loses no slip.

import { type Chunk, chunksOf } from '../../classes/lists/pieces';
import { storedJob } from '../../classes/lists/stored-job';
import type { ListedRow, Phrase } from '../../generated/protocol';

/** Each password takes the server a moment to hash. */
const PLAYERS_OF_A_REQUEST = 30;

export interface NewPlayer {
  name: string;
  password?: string;
  generated?: boolean;
}

export interface Making {
  made: number;
  total: number;
  chunks: NewPlayer[][];
  /** Whether the first chunk has been sent, after a check that its names were free. */
  sent: boolean;
  slips: NewPlayer[];
  /** Those whose names were taken after the preview. */
  refused: { name: string; message: string; phrase?: Phrase }[];
}

export const making = storedJob<Making>('new-players', async (job, ask, save) => {
  const [chunk = [], ...chunks] = job.chunks;
  const players = chunk.map(({ name, password }) => ({ name, password })) as Chunk<NewPlayer>;
  const send = async (dry_run: boolean) => (await ask('admin.import', { players, dry_run })).faults;

  let faults = await send(!job.sent);
  // An import makes all or none. So if every name that was free is now taken, only its reply was lost.
  if (job.sent && faults.length === players.length) faults = [];
  if (!job.sent && faults.length === 0) {
    save({ ...job, sent: true });
    faults = await send(false);
  }
  if (faults.length === 0) {
    const slips = [...job.slips, ...chunk.filter(({ generated }) => generated)];
    return save({ ...job, chunks, slips, sent: false, made: job.made + chunk.length });
  }
  const rest = chunk.filter((_, place) => !faults.some(({ index }) => index === place));
  const refused = [
    ...job.refused,
    ...faults.map(({ index, message, phrase }) => ({ name: chunk[index]?.name ?? '', message, phrase })),
  ];
  save({ ...job, chunks: rest.length > 0 ? [rest, ...chunks] : chunks, refused, sent: false });
});

export function startMaking(rows: ListedRow[]): void {
  const players = rows.map(({ name, password, generated }) => ({ name, password, generated }));
  const chunks = chunksOf<NewPlayer>(players, PLAYERS_OF_A_REQUEST);
  making.start({ made: 0, total: rows.length, chunks, sent: false, slips: [], refused: [] });
}
