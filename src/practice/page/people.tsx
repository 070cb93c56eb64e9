import type { JSX } from 'preact';
import { usePlace } from './connection.ts';

export function Avatar({ id }: { id: string }): JSX.Element {
  const { seats } = usePlace().setting;
  const index = seats.findIndex((seat) => seat.id === id);
  if (index < 0) return <img class="avatar" src="icon.svg" alt="" />;
  return <span class={`avatar seat-${index}`} data-initial={seats[index]?.name[0]} aria-hidden="true" />;
}

export function Name({ id }: { id: string }): JSX.Element {
  return <>{usePlace().setting.directory.find((entry) => entry.id === id)?.name ?? 'unknown'}</>;
}
