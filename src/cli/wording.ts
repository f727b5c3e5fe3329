export const counted = (count: number, noun: string): string =>
  `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`;

export const timeText = (time: string): string => `${time.slice(0, 16).replace('T', ' ')} UTC`;
