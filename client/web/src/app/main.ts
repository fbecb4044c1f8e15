import '../ui/theme.css';
import '../ui/page.css';
import '../ui/controls.css';
import '../ui/choices.css';
import '../lobby/home.css';
import '../board/marks.css';
import '../board/board.css';
import '../play/seat.css';
import '../play/game.css';
import '../board/themes.css';
import './notices.css';
import '../computer/portrait.css';
import { startApp } from './app';

startApp();
