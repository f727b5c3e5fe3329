import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/surfaces.css';
import './styles/shell.css';
import { render } from 'preact';
import { followLinks } from './lib/router.ts';
import { restoreSettings } from './lib/settings.ts';
import { App } from './shell/app.tsx';

followLinks();
void restoreSettings().then(() => render(<App />, document.getElementById('app')!));
