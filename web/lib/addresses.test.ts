import { expect, test } from 'vitest';
import { publicAddress, webAddress } from './addresses.ts';

test.each(['javascript:alert(1)', ' JavaScript:alert(1)', 'data:text/html,x', '/api/profiles', ''])(
  '%j is no link',
  (address) => {
    expect(webAddress(address)).toBeUndefined();
  },
);

test.each([
  'http://localhost/a.png',
  'http://shop.localhost./a.png',
  'http://127.0.0.1/a.png',
  'http://2130706433/a.png',
  'http://[::1]/a.png',
  'http://192.168.1.1/a.png',
  'http://router/a.png',
  'http://printer.local/a.png',
  'https://example.com:8443/a.png',
  'https://user:secret@example.com/a.png',
])('no picture is loaded from %s', (address) => {
  expect(publicAddress(address)).toBeUndefined();
});

test.each(['https://img.example.com/a.png?w=300', 'http://xn--e1afmkfd.xn--p1ai/a.png'])(
  'one is loaded from %s',
  (address) => {
    expect(publicAddress(address)).toBe(address);
  },
);
