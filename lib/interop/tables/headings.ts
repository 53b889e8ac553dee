/** What a column's heading says that it holds. The German ones are Outlook's. */

/** The first that fits is taken. A `name` is the title only in a table that has no `title`. */
const HEADINGS = {
  title:
    /^((task|event|item|reminder|card|to ?do) )?(title|subject|summary)$|^(task|event|item|reminder|card|to ?do) name$|^(tasks?|to ?do|betreff|titel|aufgabe)$/,
  name: /^(name|event|item|action( item)?|activity|assignment|chore|what|text|appointment|(medication|medicine|drug)s?( name)?|meds)$/,
  dose: /^(dose|dosage|strength)$/,
  bookkeeping: /\b(creat|modif|updat|add|edit|enter)(ed|ion|e)?\b|\b(modified|last)\b|^timestamp$/,
  done: /^(is )?(done|completed?|finished|checked|erledigt)( (date|at|on|time|am))?$|^date (done|completed)$|^completion date$/,
  status: /^(status|state)$/,
  reminderOn: /^(reminder on off|erinnerung ein aus)$/,
  reminderDate: /^(reminder date|remind (at|on)|erinnerung am|erinnerungsdatum)$/,
  reminderTime: /^(reminder time|erinnerung um|erinnerungszeit)$/,
  allDay: /^(is )?all ?day( event)?$|^ganztägiges ereignis$/,
  due: /^(due|deadline)( (date|on|at|by|date ?time))?$|^date due$|^fällig( am)?$/,
  dueTime: /^(due|deadline) time$/,
  day: /^(date|when|date (and )?time|datetime|datum)$/,
  time: /^(times?|at|time of day|uhrzeit|zeit)$/,
  start: /^(starts?|begins?|planned|scheduled|do)( (date|on|at|for|date ?time))?$|^beginnt am$/,
  startTime: /^(start|begin) time$|^beginnt um$/,
  end: /^(ends?|finish)( (date|on|at|date ?time))?$|^endet am$/,
  endTime: /^(end|finish) time$|^endet um$/,
  zone: /^(time ?zone|zone|tz)$/,
  otherDate: /\b(date|due|deadline|expires|expiry)\b/,
  minutes: /^(duration|length|minutes|estimate)( (in )?(min|mins|minutes))?$/,
  repeat: /^(repeats?|recurrence|recurring|frequency|how often|rrule)$/,
  list: /^(list|project|folder|category|categories)( name)?$|^kategorien$/,
  notes: /^(notes?|description|details|comments?|instructions|directions|content|body|memo|beschreibung|notizen)$/,
  url: /^(url|link|website)$/,
  location: /^(location|place|where|ort)$/,
  tags: /^(tags?|labels?)$/,
};

export type Kind = keyof typeof HEADINGS;

/** "Due_Date", "dueDate" and "Due date (local)" are all "due date". */
export function plainHeading(heading: string): string {
  return heading
    .slice(0, 100)
    .normalize()
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .replace(/(?<=\S) ?\((?!.*(hour|hr|day|sec|utc|gmt)).*\)/, '')
    .replace(/[^\p{L}\p{N}%]+/gu, ' ')
    .trim();
}

export function kindOf(heading: string): Kind | undefined {
  const plain = plainHeading(heading);
  // A longer cell is a sentence that happens to have "date" in it.
  if (plain.split(' ').length > 4) return undefined;
  return (Object.keys(HEADINGS) as Kind[]).find((kind) => HEADINGS[kind].test(plain));
}
