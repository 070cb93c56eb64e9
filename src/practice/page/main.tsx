import '@fontsource-variable/figtree/wght.css';
import './styles/table.css';
import './styles/markdown.css';
import './styles/message.css';
import './styles/embed.css';
import './styles/controls.css';
import './styles/dialog.css';
import './styles/welcome.css';
import './styles/seats.css';
import './styles/command-box.css';
import { options, render } from 'preact';
import { Table } from './table.tsx';

// Effects run at once, not a frame later, so that the first key pressed already finds its listener.
options.requestAnimationFrame = (effects) => queueMicrotask(effects);

render(<Table />, document.body);
