/** Meetings that stay in a calendar although its owner will not be there. */
import { type Component, first, keywordOf, textOf } from './components';

const EMAIL = /[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}/g;
/** Outlook publishes no attendees. It leaves such a meeting CONFIRMED, and says so only here, in the user's language. */
const OUTLOOK_PREFIX = /^(declined|cancell?ed|abgelehnt|abgesagt|refusée?|annulée?|rechazad[oa]|cancelad[oa])\s?:/i;

export function isCalledOff(title: string): boolean {
  return OUTLOOK_PREFIX.test(title);
}

export function emailsIn(text: string): string[] {
  return text.toLowerCase().match(EMAIL) ?? [];
}

/** Google names a person's own calendar by their address, and a file from Outlook has X-OWNER. */
export function declinedTest(calendar: Component, ownEmails: string[]): (event: Component) => boolean {
  const owners = ['X-WR-CALNAME', 'X-OWNER'].flatMap((name) => emailsIn(textOf(calendar, name)));
  const emails = new Set([...owners, ...ownEmails.map((email) => email.toLowerCase())]);
  const isFromOutlook = /microsoft/i.test(textOf(calendar, 'PRODID'));

  function hasOwnerDeclined({ properties }: Component): boolean {
    return (properties.get('ATTENDEE') ?? []).some(({ params: { partstat = '', email = '' }, value }) => {
      // iCloud gives an account's path as the value, and the address as a parameter.
      const addresses = [value.replace(/^\s*mailto:/i, ''), email].map((it) => it.trim().toLowerCase());
      return partstat.toUpperCase() === 'DECLINED' && addresses.some((address) => emails.has(address));
    });
  }

  /** One that still takes the user's time is their own note, such as "Declined: call the bank". */
  function isMarkedByOutlook(event: Component): boolean {
    const status = keywordOf(first(event, 'X-MICROSOFT-CDO-BUSYSTATUS'));
    return (status ? status === 'FREE' : isFromOutlook) && isCalledOff(textOf(event, 'SUMMARY'));
  }

  return (event) => hasOwnerDeclined(event) || isMarkedByOutlook(event);
}
