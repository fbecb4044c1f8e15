import './styles/theme.css';
import './styles/frame.css';
import './styles/controls.css';
import './styles/choices.css';
import './styles/lobby.css';
import './styles/marks.css';
import './styles/board.css';
import './styles/seat.css';
import './styles/game.css';
import './styles/looks.css';
import './styles/notices.css';
import './styles/computer.css';
import { startApp } from './app';

startApp();
