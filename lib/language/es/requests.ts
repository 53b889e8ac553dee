import type { RequestTables, RequestWords } from '../lexicon/lexicon';

const ARTICLE = 'el|la|los|las|un|una|mi|mis|nuestro|nuestra|este|esta|ese|esa';

/** Each form, also with the pronouns that join it: "bórralo", "ponme". */
function joined(forms: string): string {
  return `(${forms.replace(/\p{L}+/gu, '$&|$&lo|$&la|$&los|$&las|$&le|$&me|$&melo|$&mela')})`;
}

/** A verb in -ar as an infinitive and as an order, to a friend and to a stranger. */
function ar(stems: string): string {
  return joined(stems.replace(/\p{L}+/gu, '$&ar|$&a|$&e'));
}

export const requestWords: RequestWords = {
  small: `${ARTICLE}|unos|unas|a|al|de|del|en|para|por|con|sin|sobre|y|e|o|que|me|te|se|le|les|lo|nos|yo|tu|su|sus|ya|es|está|son|he|ha|como|más|solo|otra vez|nomás|un (momento|rato|segundo)`,
  article: ARTICLE,
  indefinite: 'un|una|otro|otra',
  courtesy: `por favor|porfa|porfavor|xfa|por fa|muchas? gracias|hola|oye|che|buenas (tardes|noches)?|buenos días|buen día|adiós|chao|chau|bellhop|ok|vale|bueno|dale|ah|ya ,
    |me? (puedes|podrías|podés|puede|podría)`,
  remind: `(recuérdame|recordame|recuérdeme|recuérdanos|acuérdame|avísame|avíseme|avisarme|recordarme|recuerda|recordar|acordate|acuérdate|acordarme)
    |me (puedes|podrías|podés) (avisar|recordar)|me (recuerdas|recordás|avisas|avisás|recuerdes|avises|hacés acordar|haces acordar)|(haceme|hazme|hacerme) (acordar|recordar)|(quiero|necesito) que me (recuerdes|avises)
    |(que)? no (olvidar|olvides|olvidarme|se me olvide|se me pase|me olvide)|apunta|apúntame|anota|anótame|agéndame`,
  remindApart: '',
  wake: 'despiértame|despertame|despiérteme|levántame|me (despiertas|despertás)|despertarme',
  set: `${ar('cre|program|inici|activ|configur|agreg|arranc')}|${joined('poner|pon|poné|ponga|comenzar|comienza|empezar|empieza|añadir|añade|establece|establecer|hazme')}
    |me (pones|ponés)|quiero|necesito|nuevo|nueva`,
  titleStart: 'que|de|del|para|a|al|sobre|lo (de|del)|(tengo|tenemos|hay) que|tengo|debo|quiero|necesito|me|:',
  titleEnd: 'de|para|a|que|en|por|el|la',
  beforeVerb: '',
  naming: 'llamado|llamada|con el? nombre de?|que se llame',
  anyItem: 'cita|turno|tarea|evento|aviso|hora',
  pronoun: 'eso|esto|lo|la|ese|esa',
  all: 'todo|todos|todas|ambos|ambas',
  soonest: 'próximo|próxima|siguiente',
  latest: 'último|última',
  thisOnce: 'solo? por? esta vez|solo una vez',
  forGood: 'para siempre|de ahora en adelante|a partir de ahora|definitivamente|del todo|por completo',
  sameHour: ',? (a la)? misma hora',
  destination: 'a|al|para|hasta|por',
  someTime: 'más? tiempo',
  more: 'más tarde?|otros|otras|extra|después|+',
  less: 'menos|antes|más temprano',
  because: 'porque|, (que|ya que|pues)',
  correction:
    'no ,|mejor (que sea)?|perdón ,? (era|es)?|uy|quise decir|al final|en realidad|que sea|ahora es|de ahora en adelante|a partir de ahora',
  notNow: '(ahora|ahorita|todavía) no',
  undo: `${joined('deshacer|deshaz|deshacé|deshaga|revertir|revierte')} (eso|lo último|el último? cambio)?|(vuelve|volver)? atrás|recupéralo|recupérala|restáuralo|restáurala|(vuelve|volvé) a (ponerlo|ponerla)`,
  yes: 'sí|vale|claro|dale|de acuerdo|correcto|exacto|eso es?|va|hazlo|perfecto',
  no: 'no|mejor no|déjalo|nada|olvídalo|ninguno|ninguna',
  noTime: 'sin (hora|fecha)|algún día|cuando sea',
  asking:
    'cuánto|cuánta|cuántos|cuántas|cuál|cuáles|dónde|quién|por qué|a qué hora|cómo (está|va|estás|se|es)|qué (tengo|hay|me|hora|día|tiempo|tal|alarmas|recordatorios|temporizadores|resta|queda|es|toca)|tengo (algo|alguna|algún)|hay (algo|alguna|algún)|cuándo (es|tengo|suena|termina|acaba|toca)',
  timeLeft: `(cuánto|qué) (tiempo|rato)? (le|les|me)? (queda|quedan|falta|faltan|resta)|cuántos minutos (le|les)? (quedan|faltan)|tiempo restante|estado|(cuándo|a qué hora) (es|tengo|suena|termina|acaba|(me|le|les|nos)? (toca|tocan)|era)`,
  agenda: 'qué (tengo|hay|me toca|toca|tenemos)|(tengo|hay) algo|mis (citas|pendientes|tareas)|mi agenda|pendientes',
  show: `${joined('mostrar|muestra|mostrá|enseña|lista|listar|ver|lee')}|dime|decime|dame`,
  questionFiller:
    'tengo|hay|puestos|puestas|programado|programados|programadas|activos|activas|pendiente|hacer|agendado|apuntado|qué|son|termine|suene|estén|listos|listas|todavía|aún',
  otherOrder: 'reproduce|busca|búscame|cuéntame|dime|explícame|traduce|resérvame|pon (música|una canción|la radio)',
  must: '(tengo|tenemos|hay) que|debo',
  ownsTask: '(tengo|tenemos|hay) que|tengo|tenemos|debo|necesito|me toca|toca|voy al',
  is: 'es|son|empieza|empiezan|viene|vienen|sale|llega|será',
  occasion: 'cumpleaños|cumple|aniversario|vence|plazo|entrega|examen',
  remark: `nos vemos|yo|ella|está|(glucosa|azúcar|tensión|presión|peso|fiebre|pulso) (de|en)? DIGITS|están|estoy|estamos|va a|van a|voy a|hace|llueve|lloverá|llover|dura|duran|tarda|tardan|cuesta|gusta|encanta|quiero|creo|parece|dicen
    |abre|cierra|suelo|suele|normalmente|ojalá|quizás|tiene|tienen|hay|soy`,
  past: 'ayer|anoche|anteayer|antier|fue|fui|fuimos|estuve|estuvo|tuve|tuvo|era|estaba|solía|antes (yo|me|iba)|hice|hizo|dormí|llegué|salí|(semana|año|mes) (pasada|pasado)|hace (DIGITS|un|una|dos|tres)',
  negation: 'no|nunca|tampoco',
  didIt: 'ya (me|le|lo|la)? (he|está|están)?|(me|le)? he|acabo de|listo ,',
  anyDeed: 'tomé|tomado|tomada|tomadas|tomar|di|dado|hice',
  hadDose: 'tomé|tomó|tomado|di|dio|dimos|dado',
  hadDoseFiller: 'han|hemos|cuándo|por última vez',
  delayed:
    'se? (ha|han) (retrasado|atrasado)|se (retrasa|retrasó|atrasa|atrasó)|(retrasaron|atrasaron)|(lleva|tiene|va con)? de? retraso|(va|viene|está)? retrasado',
  missed: 'olvidó|olvidaron|olvidado|me (olvidé|salté|perdí)|saltado|se me (pasó|ha pasado)',
};

export const requestTables: RequestTables = {
  nouns: {
    'temporizador|cuenta (atrás|regresiva)|timer|cronómetro|contador': { kind: 'countdown' },
    'temporizadores|timers': { kind: 'countdown', isPlural: true },
    'alarma|despertador': { kind: 'alarm' },
    alarmas: { kind: 'alarm', isPlural: true },
    recordatorio: { kind: 'reminder' },
    'recordatorios|avisos': { kind: 'reminder', isPlural: true },
  },
  leadingVerbs: {
    [`${ar('cancel|borr|elimin|anul|desactiv')}|${joined('suprime|suprimir|olvida|olvídate')}|ya no (me recuerdes|necesito|quiero|hace falta)|se (canceló|suspendió|anuló)`]:
      'cancel',
    [`${ar('quit')}|${joined('saca|sacá')}`]: 'remove',
    [`${ar('silenci')}|${joined('apagar|apaga|apague|parar|detener|detén|detené|detenga')}|para|páralo|párala|stop|basta`]:
      'silence',
    [`${ar('paus')}|${joined('pon|poner|poné')} en pausa`]: 'pause',
    [`${joined('pon|poner|poné')} … en pausa`]: 'pause',
    [`${ar('reanud|continu|reactiv|retom')}|sigue|que siga|seguir|seguí`]: 'resume',
    [`${ar('reinici')}`]: 'restart',
    [`${ar('aument|increment')}|${joined('alargar|alarga|extender|extiende|ampliar|amplía')}`]: 'add-time',
    [`${ar('sum')}|${joined('añadir|añade|añada|agregar|agrega|agregá|agregue')}`]: 'add',
    [`${ar('rest|acort|adelant')}|${joined('reducir|reduce|disminuir|disminuye')}`]: 'take-time',
    [`${ar('cambi|pas|retras|atras|reprogram|aplaz')}|${joined('mover|mueve|mové|mueva|recorre|corré')}|déjalo (para|hasta)|déjala (para|hasta)|ponlo|ponla|ponelo|ponela`]:
      'move',
    [`${joined('posponer|pospón|pospone|posponé|posponga|postergar|posterga')}|snooze|recuérdamelo|recordámelo|(recuérdamelo|avísame|recuérdame) (otra vez|de nuevo)`]:
      'snooze',
    [`${ar('salt')}|sáltate|${joined('omitir|omite|saltear|salteá')}`]: 'skip',
    [`ya? está? (hecho|hecha|listo)|(listo ,)? ya (lo|la) hice|ya (está|quedó)|completado|${ar('complet|tach')}|terminé`]:
      'done',
    [`${joined('marcar|marca|marcá')} … como? (hecho|hecha|completado|completada|listo)`]: 'done',
    [`${joined('marcar|marca|marcá')} como (hecho|hecha|completado|completada|listo)`]: 'done',
  },
  trailingVerbs: {
    '(está|queda)? (cancelado|cancelada|anulado|anulada)|se (canceló|cancela|suspendió)|ya no|cancélalo|cancélala|bórralo|bórrala|quítalo|quítala|sácalo|sácala':
      'cancel',
    'ya? (está|están)? (hecho|hecha|listo|listos|completado|completada)|ya está': 'done',
  },
  clockQuestions: { 'qué (hora es|horas son)': 'time', 'qué (día|fecha) es hoy?|a qué estamos hoy?': 'date' },
  smallTalk: {
    'hola|buenas (tardes|noches)?|buenos días|buen día': 'greeting',
    'ayuda|qué (puedes|sabes) hacer': 'help',
    'muchas? gracias': 'thanks',
    'vale|genial|bien|perfecto': 'assent',
  },
};
