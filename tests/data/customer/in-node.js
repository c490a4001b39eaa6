import 'lusoria';
import { loadEngine } from 'lusoria/engine';
import { report } from './report.js';

console.log(JSON.stringify(report(await loadEngine())));
