import 'lusoria';
import { loadEngine } from 'lusoria/engine';
import { report } from './report.js';

loadEngine().then((engine) => (document.querySelector('output').textContent = JSON.stringify(report(engine))));
