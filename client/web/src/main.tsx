import './styles/theme.css';
import './styles/frame.css';
import './styles/controls.css';
import './styles/choices.css';
import './styles/lobby.css';
import './styles/marks.css';
import './styles/board.css';
import './styles/seat.css';
import './styles/game.css';
import { render } from 'preact';
import { App } from './app';
import { startSession } from './net/session';

startSession();
render(<App />, document.body);
