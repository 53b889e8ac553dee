import { expect, test } from 'vitest';
import { meaningOf } from './meaning';

test.each([
  ['8, 2 and 8', '8:00 AM, 2:00 PM and 8:00 PM'],
  ['6, 2 and 10', '6:00 AM, 2:00 PM and 10:00 PM'],
  ['6am, 2 and 10', '6:00 AM, 2:00 PM and 10:00 PM'],
  ['8, 2 and 10pm', '8:00 AM, 2:00 PM and 10:00 PM'],
  ['8 and 9pm', '8:00 PM and 9:00 PM'],
  ['6 and 6', '6:00 AM and 6:00 PM'],
  ['9pm and 9', '9:00 AM and 9:00 PM'],
  ['2 and 8', '2:00 PM and 8:00 PM'],
  ['10pm, 6 and 2', '6:00 AM, 2:00 PM and 10:00 PM'],
  ['10, 6 and 2', '2:00 AM, 10:00 AM and 6:00 PM'],
  ['10pm, 2 and 6', '2:00 AM, 6:00 AM and 10:00 PM'],
  ['5pm, 3 and 1', '1:00 PM, 3:00 PM and 5:00 PM'],
  ['5pm and 3', '3:00 PM and 5:00 PM'],
  ['7, 1, 7 and 1', '1:00 AM, 7:00 AM, 1:00 PM and 7:00 PM'],
  ['9 and 3 in the afternoon', '9:00 AM and 3:00 PM'],
  ['8 and 8 at night', '8:00 AM and 8:00 PM'],
  ['8am and 9 at night', '8:00 AM and 9:00 PM'],
  ['8am 2pm 8pm', '8:00 AM, 2:00 PM and 8:00 PM'],
])('every day at %s', (hours, times) => {
  expect(meaningOf(`pill every day at ${hours}`)).toContain(`Every day at ${times};`);
});

test.each([
  ['feed at 11 and 3 at night', '“feed”, Wed 13 Jan 23:00 + “feed”, Thu 14 Jan 03:00'],
  ['11am standup\n3pm gym', '“standup”, Wed 13 Jan 11:00 + “gym”, Wed 13 Jan 15:00'],
  ['pill 30 minutes before dinner', '“pill”, Wed 13 Jan 17:30'],
  ['pill with every meal daily', 'Every day at 9:00 AM, 12:00 PM and 6:00 PM'],
  ['take one at 8am and two at 8pm daily', '“take one”, Every day at 8:00 AM'],
  ['pill with breakfast at 7:30 and dinner at 6 every day', '“pill with dinner”, Every day at 6:00 PM'],
  ['insulin before breakfast at 7, lunch at 12 and dinner at 6 daily', '“insulin before dinner”, Every day at 6:00 PM'],
  ['call Bo after lunch and dinner at 7', '“dinner”, Wed 13 Jan 19:00'],
  ['water every 2 hours while awake', 'Every 2 hours, 9:00 AM to 8:00 PM'],
  ['dose every 8 hours, last dose at 10pm', 'no time yet'],
  ['dose every 8 hours, last dose at 10pm friday', 'no time yet'],
  ['gym mon wed fri 7am', 'Every Monday, Wednesday and Friday at 7:00 AM'],
  ['check in 24 hours before my flight friday 6pm', 'Thu 14 Jan 18:00'],
  ['I fly to Rome friday at 6pm', 'Fri 15 Jan 18:00'],
  ['flight 6pm, lands saturday 7am', 'no time yet'],
  ['train leaves 1745', 'Wed 13 Jan 17:45'],
  ['call Bo tomorrow 9am local time in Tokyo', '“call Bo”, Wed 13 Jan 19:00'],
  ['the scan is on friday, arrive at 3', 'Fri 15 Jan 15:00'],
  ['dentist 15.01. 10:00 Uhr', '“dentist”, Fri 15 Jan 10:00'],
  ['friday 12h shift', '“12h shift”, Fri 15 Jan 09:00'],
  ['roast 1,5 hours', 'countdown “roast”, 1 hour 30 minutes'],
  ['I just put the cake in, 35 minutes', '35 minutes'],
  ['meet Al at 400 for coffee', '“meet Al for coffee”, Wed 13 Jan 16:00'],
  ['call mum about the will on friday', '“call mum about the will”, Fri 15 Jan 09:00'],
  ['call mum at 5;30', '“call mum”, Wed 13 Jan 17:30'],
  ['meds 12nn tomorrow', '“meds”, Thu 14 Jan 12:00'],
  ['remind me too call Bo at 5', '“call Bo”, Wed 13 Jan 17:00'],
  ['remindme in 20 to move the car', '“move the car”, Wed 13 Jan 09:40'],
  ['I fed her at 9 remind me again at 5', 'Wed 13 Jan 17:00'],
])('%j', (text, meaning) => {
  expect(meaningOf(text)).toContain(meaning);
});
