const clock = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });
const calendar = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });

/** "today at 19:30", "3 May 2027 at 21:05". */
export function dayAndTime(time: string): string {
  const date = new Date(time);
  // A backup's date is read from its file's name, which anyone can change.
  if (Number.isNaN(date.getTime())) return time;
  const yesterday = new Date();
  yesterday.setDate(yesterday.getDate() - 1);
  const day = calendar.format(date);
  const near = { [calendar.format()]: 'today', [calendar.format(yesterday)]: 'yesterday' };
  return `${near[day] ?? day} at ${clock.format(date)}`;
}

export const dayOf = (time: string): string =>
  new Date(time).toLocaleDateString('en-GB', { day: 'numeric', month: 'short', year: 'numeric' });
