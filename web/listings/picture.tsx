import './picture.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ListingView } from '../../src/server/views/schemas.ts';
import { publicAddress } from '../lib/addresses.ts';
import { Icon } from '../ui/index.ts';
import { domainIcon } from './attributes.ts';

type Layer = [paint: 'ground' | 'body' | 'shade' | 'glass' | 'dark', path: string];

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0 ${r} ${r} 0 1 0 ${-2 * r} 0`;
const GROUND: Layer = ['ground', 'M10 82a70 4 0 1 0 140 0 70 4 0 1 0-140 0'];

const CAR: Layer[] = [
  GROUND,
  ['body', 'M12 66V54q0-6 6-8l14-3q11-16 24-17h30q10 0 26 17l26 5q10 2 10 11v8q0 5-5 5H18q-6 0-6-6'],
  ['glass', 'M41 44q8-12 17-13h12v13zM74 31h12q7 0 18 13H74zM138 52q6 1 7 6h-9zM12 52h7v5h-7z'],
  ['shade', 'M12 65h136v2q0 5-5 5H18q-6 0-6-7M60 49h8v2h-8zM77 49h8v2h-8z'],
  ['dark', disc(42, 70, 12) + disc(119, 70, 12)],
  ['glass', disc(42, 70, 5.5) + disc(119, 70, 5.5)],
];

const HOUSE: Layer[] = [
  GROUND,
  ['body', 'M34 82V42l32-26 32 26v8h28v32z'],
  ['shade', `M98 50h28v32H98z${disc(23, 73, 9)}${disc(136, 75, 7)}`],
  ['dark', 'M66 9l39 32-4 5-35-29-35 29-4-5zM98 46h32v5H98zM70 82V58h15v24z'],
  ['glass', `M44 56h17v15H44zM104 58h16v12h-16z${disc(66, 38, 6)}`],
];

const WINDOWS = [20, 34, 48].flatMap((y) => [52, 66, 80].map((x) => `M${x} ${y}h8v8h-8z`)).join('');

const FLATS: Layer[] = [
  GROUND,
  ['body', 'M45 82V13h50v69z'],
  ['shade', `M95 36h27v46H95z${disc(33, 73, 9)}${disc(132, 75, 7)}`],
  ['dark', 'M42 9h56v5H42zM95 32h30v5H95zM63 82V65h14v17z'],
  ['glass', `${WINDOWS}M102 44h13v8h-13zM102 59h13v8h-13z`],
];

const LAPTOP: Layer[] = [
  GROUND,
  ['dark', 'M36 74V20q0-5 5-5h78q5 0 5 5v54z'],
  ['body', 'M40 19h80v51H40z'],
  ['shade', 'M40 70V56q20-18 40-4t40-10v28z'],
  ['glass', `M20 74h120q0 7-8 7H28q-8 0-8-7${disc(102, 32, 6)}`],
];

/** By a listing's type, or else its domain. */
const DRAWINGS = new Map([
  ['cars', CAR],
  ['homes', HOUSE],
  ['apartment', FLATS],
  ['laptops', LAPTOP],
]);
const HUES = [170, 250, 60, 210, 25, 140, 285];

/** The listing's picture. Until it loads, or without one, a drawing in the colour that the listing states. */
export function Picture({ listing }: { listing: ListingView }): VNode {
  const [loaded, setLoaded] = useState<string>();
  const address = publicAddress(listing.image);
  const termOf = (name: string): string => String(listing.fields.find(({ attribute }) => attribute === name)?.value);
  const drawing = DRAWINGS.get(termOf('type')) ?? DRAWINGS.get(listing.domain);
  const colour = termOf('colour');
  const paint = /^[a-z]+$/.test(colour) && CSS.supports('color', colour) ? colour : undefined;
  return (
    <div
      class={drawing === CAR ? 'picture cars' : 'picture'}
      style={{ '--hue': String(HUES[listing.id % HUES.length]), '--paint': paint }}
    >
      {drawing ? (
        <svg viewBox="0 0 160 90" aria-hidden="true">
          {drawing.map(([layer, path]) => (
            <path class={layer} d={path} />
          ))}
        </svg>
      ) : (
        <Icon name={domainIcon(listing.domain)} />
      )}
      {address && (
        <img
          src={address}
          alt=""
          loading="lazy"
          referrerpolicy="no-referrer"
          class={loaded === address ? 'loaded' : undefined}
          onLoad={() => setLoaded(address)}
        />
      )}
    </div>
  );
}
