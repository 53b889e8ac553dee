import type { RequestTables, RequestWords } from '../lexicon/lexicon';

const ARTICLE = `der|die|das|den|dem|des|ein|eine|einen|einem|einer|nen|ne|mein|meine|meinen|meinem|meiner|meines|unser|unsere
  |unseren|unserem|unserer`;

/** "lösch", "lösche", "löscht", "löschen Sie" */
function orders(stems: string): string {
  return `(${stems.replace(/[\p{L}]+/gu, '$&|$&e|$&t|$&en sie')})`;
}

export const requestWords: RequestWords = {
  small: `${ARTICLE}|an|am|auf|aus|bei|beim|für|fürs|im|in|mit|nach|um|von|vom|zu|zum|zur|und|oder|mir|mich|uns|dich|ich|du|wir
    |dass|daran|dran|doch|mal|noch|schon|auch|nur|wieder|jetzt|ist|sind|hab|habe|wird|wurde|einfach|ganz|leider|kann|kannst|nochmal|nochmals|draus|kurz`,
  article: ARTICLE,
  indefinite: 'ein|eine|einen|nen|ne',
  courtesy: `bitte|danke|dankeschön|vielen dank|hallo|hi|hey|servus|moin|grüezi|guten (morgen|tag|abend)|gute nacht|tschüss|ciao|schönen (tag|abend)|schönes wochenende|bellhop|ok|okay|also|ach|oh|so ,
    |(kannst|könntest|würdest) du? (mir|uns)?|(können|könnten|würden) sie (mir|uns)?|sei so (gut|lieb|nett) und?`,
  remind: `(erinnere|erinner|erinnre|errinnere|errinner|erinnern sie|erinnerst du) (mich|uns)|erinnern|erinnert werden|erinnere an
    |(denk|denke) (dran|daran)|(dran|daran) denken|nicht vergessen|(vergiss|vergessen sie) nicht|(sag|gib) mir bescheid
    |merk dir|notiere|notier`,
  remindApart: '(sag|gib|sagst du|gibst du) mir … bescheid',
  wake: '(weck|wecke|wecken sie) (mich|uns)|geweckt werden|wecken',
  set: `${orders('stell|setz|erstell|start|mach|richt|leg|trag|programmier')} (mir|uns)? bitte? mal?|stellen|setzen|erstellen|starten|machen
    |einstellen|einrichten|hinzufügen|hinzu|${orders('füg')}|anlegen|eintragen|ein|an|neue|neuer|neuen|ich (brauche|brauch|möchte|will|hätte gerne?)`,
  titleStart: `ich (möchte|will|würde)|gerne|gern|mich|uns|mir|daran|dran|an|ans|dass ich|dass|um|zu|zum|für|fürs|wegen|doch|mal|noch|ich (muss|soll)|:`,
  titleEnd: 'daran|dran|muss|soll|sollte|um|für|mich',
  beforeVerb: 'zu',
  naming: 'namens|mit dem namen|und (nenne|nenn) (ihn|sie)|und (ihn|sie)|nennen',
  anyItem: 'termin|termine|eintrag|aufgabe|sache|treffen',
  pronoun: 'es|das|ihn|sie|den|dies|diesen|diese',
  all: 'alle|alles|allen|sämtliche|beide',
  soonest: 'nächste|nächsten|nächster|nächstes',
  latest: 'letzte|letzten|letzter',
  thisOnce: 'nur? (diesmal|dieses mal|einmal|ausnahmsweise)|ein mal',
  forGood: 'ab (jetzt|sofort)|für immer|dauerhaft|komplett|ganz|künftig|in zukunft|generell',
  sameHour: ',? (zur|um die)? (gleiche|gleichen|selbe|selben) (uhrzeit|zeit)',
  destination: 'auf|nach|zu|bis|in',
  someTime: 'mehr? zeit',
  more: 'mehr|länger|später|dazu|drauf|extra|noch (mal|einmal)?|nochmal|nochmals|plus|+|weitere|nach hinten',
  less: 'weniger|kürzer|früher|eher|minus|nach (vorne|vorn)',
  because: 'weil|, (da|denn)',
  correction:
    'ab (jetzt|sofort)|künftig|nein|nee|doch (lieber|erst|schon|besser)?|lieber|besser|stattdessen|sorry|ups|(ich|i) (meinte|meine|mein)|na ,|(ist|sind) jetzt|mach (lieber|besser|doch)|erst|jetzt (doch|erst)',
  notNow: '(jetzt|gerade|grad) nicht|nicht jetzt',
  undo: `(mach|mache|machen sie)? (das|es|die letzte änderung)? bitte? wieder? rückgängig machen?|zurück|nimm (das|es) zurück|wiederherstellen|(stell|stelle) (das|es|ihn|sie) wieder her|widerrufen|zurücknehmen`,
  yes: 'ja|jo|jep|jawohl|genau|richtig|stimmt|passt|gerne|gern|klar|mach das|einverstanden|in ordnung',
  no: 'nein|nee|ne|nö|lieber nicht|doch nicht|abbrechen|vergiss es|egal|lass (es|mal)|falsch',
  noTime: 'ohne (zeit|uhrzeit|termin|datum)|keine (zeit|uhrzeit)|irgendwann',
  asking: `was|wann|wie|wieviel|wieviele|wo|wer|wen|warum|wieso|welche|welcher|welches|welchen|woran|(um|zu|an|für|in) (welche|welcher|welchen|welchem|wie viel|wieviel)
    |(ist|sind|wird|werden|gibt|soll|sollte|kann|darf|hat|regnet|schneit|steht) (es|ich|wir|der|die|das|mein|meine|ein|eine)|(muss|bin|brauche) ich|(habe|hab) ich _? (was|etwas|termine)|läuft`,
  timeLeft: `wie lange|wie (viel|viele) (zeit|minuten)|wieviel zeit|restzeit|(verbleibende|restliche) zeit|status|wann (ist|sind|endet|läuft|klingelt|geht|muss|habe|hab)|was macht`,
  agenda: `was (steht|liegt|ist|hab|habe|haben|muss)|(meine|alle|welche) (termine|aufgaben)|(steht|liegt) _? _? _? (was|etwas) an|agenda|übersicht`,
  show: `${orders('zeig|list|les')}|lies|sag mir|anzeigen|auflisten|zeigen|vorlesen|sehen`,
  questionFiller: `an|ab|vor|fertig|zu ende|übrig|bleibt|braucht|brauchen|dauert|läuft|laufen|gestellt|eingestellt|gesetzt|geplant|aktiv|alles|so|denn
    |es|gibt|viele|bis|los|tun|machen|erledigen|is|voreingestellten|aktuellen|offenen|stehen`,
  otherOrder: `${orders('spiel|such|find|buch|reservier|bewert|füg|zeig|öffn|bestell|erzähl|erklär|übersetz|navigier|verwend|sag|les|setz')}|gib|lass (mich|uns)|wetter|wettervorhersage|vorhersage`,
  must: '(ich|wir) (muss|müssen)|(muss|müssen) (ich|wir)',
  ownsTask:
    '(ich|wir) (muss|müssen|soll|sollte|sollten|habe|hab|haben)|(muss|müssen|habe|hab|haben) (ich|wir)|muss|hab|habe',
  is: 'ist|sind|hat|beginnt|startet|kommt|kommen|findet|fährt|geht|fliegt',
  occasion: 'geburtstag|hochzeitstag|namenstag|jahrestag|fällig|frist|abgabe|prüfung|klausur',
  remark: `(blutzucker|zucker|blutdruck|puls|gewicht|fieber|temperatur) DIGITS|ich|du|er|es|wir|ihr|man|wird|werden|soll|sollen|möchte|möchten|will|wollen|kann|können|braucht|brauchen|brauche|dauert|dauern|bin|bist
    |regnet|schneit|scheint|kostet|gibt|wetter|vorhersage|wettervorhersage|regen|vielleicht|hoffentlich|leider`,
  past: 'gestern|vorgestern|war|waren|hatte|hatten|wurde|wurden|gewesen|ging|kam|früher (bin|habe|hab)|letzte (woche|nacht)|letzten (monat|sommer|winter)|letztes jahr|seit|vor (DIGITS|einer|einem|zwei|drei) (minuten|stunde|stunden|tagen|woche|wochen|jahren)|vorhin',
  negation: 'nicht|kein|keine|keinen|nie|nichts',
  didIt: 'ich? (habe|hab|bin)|(habe|hab) ich|schon|bereits|gerade|eben|wurde|hat',
  anyDeed: 'genommen|eingenommen|gegeben|gemacht',
  hadDose: 'genommen|eingenommen|gegeben|bekommen|gekriegt',
  hadDoseFiller: 'hat|haben|wurde|wurden|er|sie|ihm|ihr|ihre|ihren|sein|seine|seinen|bereits|zuletzt',
  delayed: 'verspätung|verspätet sich?|verzögert sich',
  missed: 'vergessen|verpasst|versäumt|ausgelassen|verschlafen',
};

export const requestTables: RequestTables = {
  nouns: {
    'timer|timers|countdown|eieruhr|küchenuhr|kurzzeitwecker': { kind: 'countdown' },
    'wecker|weckers|alarm|weckruf|weckzeit|erinnerungsalarm': { kind: 'alarm' },
    'alarme|weckzeiten': { kind: 'alarm', isPlural: true },
    'erinnerung|reminder|errinnerung': { kind: 'reminder' },
    erinnerungen: { kind: 'reminder', isPlural: true },
  },
  leadingVerbs: {
    [`${orders('lösch|entfern|streich|stornier|cancel|beend|deaktivier')}|vergiss|erinnere mich nicht mehr an?`]:
      'cancel',
    [`${orders('brech|sag')}|brich … ab`]: 'cancel',
    'gib (mir|uns)?': 'add',
    'mach lieber? … draus|daraus': 'move',
    'nimm|mach … raus|weg': 'remove',
    [`${orders('stop|stopp')}|ruhe|aus`]: 'silence',
    [`${orders('schalt|mach|stell')} … aus|ab`]: 'silence',
    [`${orders('pausier|unterbrech')}|unterbrich|pause`]: 'pause',
    [`${orders('halt')} … an`]: 'pause',
    [`${orders('setz|führ')} … fort`]: 'resume',
    [`${orders('lass|mach')} … weiter laufen?|weiterlaufen`]: 'resume',
    [`${orders('start')} … neu|nochmal|von vorn`]: 'restart',
    [`${orders('setz')} … zurück`]: 'restart',
    [`${orders('verlänger|erhöh')}`]: 'add-time',
    [`${orders('füg|pack|mach|leg|tu')}|gib … hinzu|dazu|drauf`]: 'add',
    [`${orders('verkürz|verringer|reduzier')}`]: 'take-time',
    [`${orders('zieh')} … ab|vor`]: 'take-time',
    [`${orders('verschieb|verleg|änder|schieb|leg')}`]: 'move',
    [`${orders('stell|leg')} … um`]: 'move',
    [`${orders('verleg|stell')} … vor`]: 'take-time',
    'snooze|schlummern|schlummer|(erinnere|erinner) mich (nochmal|noch mal|noch einmal|erneut)': 'snooze',
    '(erinnere|erinner) mich … (nochmal|noch mal|noch einmal|erneut) (dran|daran)?': 'snooze',
    [`${orders('überspring')}`]: 'skip',
    [`${orders('lass')} … aus|ausfallen`]: 'skip',
    'erledigt|fertig :|abhaken': 'done',
    [`${orders('hak')} … ab`]: 'done',
    [`${orders('markier')} … als? (erledigt|fertig)`]: 'done',
  },
  trailingVerbs: {
    'löschen|entfernen|streichen|stornieren|abbrechen|absagen|beenden|deaktivieren|(ist|wurde)? abgesagt|fällt leider? aus|entfällt|kann weg|nimm (es|das|ihn) raus|(brauche|brauch) ich nicht mehr':
      'cancel',
    'stoppen|stopp|stop|ausschalten|ausmachen|abstellen|abschalten|aus': 'silence',
    'pausieren|anhalten|unterbrechen|pause': 'pause',
    'fortsetzen|fortführen|(weiter laufen|weiterlaufen) lassen?|weiter': 'resume',
    'neu starten|zurücksetzen': 'restart',
    'verlängern|erhöhen': 'add-time',
    hinzufügen: 'add',
    'verkürzen|verringern|reduzieren|abziehen|vorverlegen|vorziehen': 'take-time',
    'verschieben|verlegen|ändern|umstellen|schieben|legen|(ist|wurde|wird)? (verschoben|verlegt)': 'move',
    'snoozen|schlummern': 'snooze',
    'überspringen|auslassen|ausfallen lassen|aussetzen': 'skip',
    '(ist|sind|hab ich|habe ich)? schon? (erledigt|fertig)|(ist|hab ich|schon) schon? gemacht|abhaken|als erledigt markieren':
      'done',
  },
  clockQuestions: {
    'wie spät (ist es)?|wie viel uhr (ist es)?|wieviel uhr (ist es)?': 'time',
    '(welcher tag|welches datum|der wievielte) ist heute|welches datum haben wir heute?': 'date',
  },
  smallTalk: {
    'hallo|hi|servus|moin|grüezi|guten (morgen|tag|abend)': 'greeting',
    'hilfe|was kannst du alles?': 'help',
    'danke (schön|dir|sehr)?|dankeschön|vielen dank': 'thanks',
    'gut|super|prima|alles klar': 'assent',
  },
};
