// The puzzle's pieces and hazards, each drawn around the origin for a square of 100.

import { useId } from 'preact/hooks';
import type { Piece } from './pieces';

function Sphere() {
  const id = useId();
  return (
    <>
      <radialGradient id={id} cx=".36" cy=".3" r=".75">
        <stop offset="0" stop-color="#fffbe6" />
        <stop offset=".3" stop-color="#f9d070" />
        <stop offset=".75" stop-color="#e39a2d" />
        <stop offset="1" stop-color="#9c5a17" />
      </radialGradient>
      <ellipse cy="32" rx="27" ry="8" fill="#0006" />
      <circle cy="-2" r="34" fill={`url(#${id})`} />
      <ellipse cx="-12" cy="-18" rx="9" ry="5.5" fill="#fffc" transform="rotate(-35 -12 -18)" />
    </>
  );
}

function Cube() {
  return (
    <g stroke-linejoin="round" stroke-width="3">
      <path d="M0 42l36-18-36-14-36 14z" fill="#0006" />
      <path d="M-31-20L0-5v41l-31-16z" fill="#7ba3de" stroke="#7ba3de" />
      <path d="M31-20L0-5v41l31-16z" fill="#5279c2" stroke="#5279c2" />
      <path d="M0-35l31 15L0-5l-31-15z" fill="#c9ddfb" stroke="#c9ddfb" />
    </g>
  );
}

function Cylinder() {
  const id = useId();
  return (
    <>
      <linearGradient id={id}>
        <stop offset="0" stop-color="#62b877" />
        <stop offset=".28" stop-color="#bdf0c5" />
        <stop offset="1" stop-color="#3d9159" />
      </linearGradient>
      <ellipse cy="30" rx="30" ry="11" fill="#0006" />
      <path d="M-24-26v51a24 11 0 0 0 48 0v-51z" fill={`url(#${id})`} />
      <ellipse cy="-26" rx="24" ry="11" fill="#dffbe3" />
    </>
  );
}

export const PIECE_ART: Record<Piece, typeof Cube> = { sphere: Sphere, cube: Cube, cylinder: Cylinder };

/** A pit seen from above and in front: a lit lip, the far wall, and the dark. */
export function Hole() {
  return (
    <>
      <ellipse cy="2" rx="41" ry="37" fill="#7a81bd" />
      <ellipse rx="39" ry="35" fill="#23274d" />
      <ellipse cy="6" rx="35" ry="29" fill="#12142b" />
      <ellipse cy="12" rx="29" ry="23" fill="#000" />
    </>
  );
}

/** It points down the board. */
export function Missile({ lit = true }: { lit?: boolean }) {
  return (
    <>
      {lit && (
        <g class="flame">
          <path d="M-9-22Q-13-36 0-52 13-36 9-22z" fill="#ff8a3c" />
          <path d="M-5-22Q-6-31 0-40 6-31 5-22z" fill="#ffec9e" />
        </g>
      )}
      <path d="M-11 0l-13-15v-14l13 8h22l13-8v14L11 0z" fill="#ff5c6f" />
      <path d="M-11-23Q-17 0-12 17h24Q17 0 11-23z" fill="#f6f4ff" />
      <path d="M-12 17Q-9 31 0 40 9 31 12 17z" fill="#ff5c6f" />
      <circle cy="1" r="5.5" fill="#454e92" />
    </>
  );
}

export function Launcher() {
  return (
    <>
      <path class="hazard" d="M-24-36h48q12 0 12 12v48q0 12-12 12h-48q-12 0-12-12v-48q0-12 12-12" />
      <g class="turret">
        <circle r="27" fill="#8d93c4" />
        <circle r="22" fill="#454e92" />
        <g transform="translate(0 -3) scale(.78)">
          <Missile lit={false} />
        </g>
      </g>
    </>
  );
}

const BURST = 'M0-46l10 22 21-13-4 24 22 5-20 13 13 20-24-3L12 47-2 28l-19 15-1-23-25-3 19-15-14-20 24 1z';

export function Blast() {
  return (
    <>
      <circle class="shock" r="46" />
      <g class="burst">
        <path d={BURST} fill="#ff6b4a" />
        <path d={BURST} fill="#ffc24b" transform="rotate(20) scale(.72)" />
        <path d={BURST} fill="#fffbe6" transform="scale(.4)" />
      </g>
    </>
  );
}
