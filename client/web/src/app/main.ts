import './first-visit.css';
import { startApp } from './app';

startApp();
