const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

const SECONDS_IN = [
  ['year', 31_557_600],
  ['month', 2_629_800],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** `style` is the letter in Discord's `<t:…:R>`. */
export function formatTime(date: Date, style = 'f'): string {
  if (style !== 'R' || Number.isNaN(date.getTime())) return date.toLocaleString(undefined, STYLES[style]);
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, length] = SECONDS_IN.find(([, span]) => Math.abs(seconds) >= span) ?? ['second', 1];
  return new Intl.RelativeTimeFormat().format(Math.round(seconds / length), unit);
}

export function formatSent(timestamp: string): string {
  const date = new Date(timestamp);
  const today = date.toDateString() === new Date().toDateString();
  return today ? formatTime(date, 't') : `${formatTime(date, 'd')} ${formatTime(date, 't')}`;
}
