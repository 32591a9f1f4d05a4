// The tests that need a browser, in one process, so that it is started only once.

import './turns.js';
import './play.js';
import './replay.js';
