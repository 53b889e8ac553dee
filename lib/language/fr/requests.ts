import type { RequestTables, RequestWords } from '../lexicon/lexicon';

const ARTICLE = 'le|la|l|les|un|une|mon|ma|mes|notre|nos|ce|cet|cette';

/** A verb in -er as an infinitive and as an order, to a friend and to a stranger. */
function er(stems: string): string {
  return `(${stems.replace(/\p{L}+/gu, '$&er|$&e|$&es|$&ez')}) moi?`;
}

const PUT = '(mets|met|mettre|mettez) moi?';

export const requestWords: RequestWords = {
  small: `${ARTICLE}|des|du|de|d|à|au|aux|en|dans|pour|par|sur|avec|chez|et|ou|que|qu|je|j|tu|me|m|moi|te|t|se|s|lui|y|c|est|ai|son|sa|ses|déjà|bien|autre|juste|encore|là|un (instant|moment)`,
  article: ARTICLE,
  indefinite: 'un|une|autre',
  courtesy: `s il (te|vous) plaît|stp|svp|veuillez|merci (beaucoup|bien|d avance)?|bonjour|bonsoir|salut|coucou|allô|au revoir|bonne (journée|soirée|nuit)|bon (week end|weekend)|hey|dis|bellhop|ok|bon|alors|c est bon ,|ah|oh
    |(peux|pourrais) tu|(pouvez|pourriez) vous|(est ce que)? (tu (peux|pourrais|sais)|vous (pouvez|pourriez))`,
  remind: `(rappelle|rappel|rappelles|rapelle|rappele|rappelez) (moi|nous)|(me|nous) (rappeler|rappelles|rappeliez|prévenir|avertir|faire penser)|(fais|faites|fait) moi penser
    |(préviens|prévenez|avertis|avertissez) moi|(ne)? pas oublier|il? ne? faut pas (que j oublie|oublier)|n (oublie|oubliez) pas|oublie pas|(penser|pense) à|j aimerais que (tu|vous) me (rappelles|rappeliez)`,
  remindApart: '',
  wake: '(réveille|réveillez|réveil) moi|me réveiller',
  set: `${er('cré|démarr|lanc|programm|régl|ajout|activ|plac')}|${PUT}|me (mettre|programmer)|pars|je (veux|voudrais)|j aimerais|il me faut|nouveau|nouvelle|nouvel`,
  titleStart: 'de|d|que|qu|à|pour|je dois|il faut (que je)?|j ai|merci de|:',
  titleEnd: 'de|d|pour|à|que|le|la',
  beforeVerb: '',
  naming: '(appelé|appelée|nommé|nommée|surnommé|surnommée|intitulé)',
  anyItem: 'rendez vous|rdv|tâche|truc',
  pronoun: 'ça|cela|le|la|celui ci?|celle ci?',
  all: 'tout|tous|toutes',
  soonest: 'prochain|prochaine|suivant',
  latest: 'dernier|dernière',
  thisOnce: '(juste|seulement|pour)? cette fois ci?|exceptionnellement|une fois',
  forGood: 'pour (toujours|de bon)|désormais|dorénavant|à partir de maintenant|définitivement|complètement',
  sameHour: ',? (à la)? même heure',
  destination: 'à|au|pour|vers|jusqu|en|dans',
  someTime: '(du|plus de)? temps',
  more: '(de|en) plus|plus tard?|encore|supplémentaires|+',
  less: '(de|en) moins|plus tôt|moins',
  because: 'parce (que|qu)|car|puisque',
  correction:
    'non|plutôt|finalement|en fait|pardon ,? (c (est|était))?|oups|maintenant|je voulais dire|mets plutôt|désormais|dorénavant|à partir de maintenant',
  notNow: 'pas (maintenant|tout de suite|là)',
  undo: `(défaire|défais|défaites) ça?|(annule|annuler|annulez) (ça|la (suppression|modification)|(la|ma) dernière (action|modification|modif)|(ce|le dernier|le) changement)?|(reviens|revenir|retour) en arrière|(remets|restaure|rétablis) (le|la|ça|comme avant)`,
  yes: 'oui|ouais|d accord|c est (ça|bon)|exact|exactement|vas y|parfait|volontiers|bien sûr',
  no: 'non|nan|laisse tomber|pas du tout|aucun|aucune|oublie ça?',
  noTime: 'sans (heure|date)|un jour|pas d heure',
  asking: `qu est ce|est ce (que|qu)|que (dois|faut|ai)|qu (ai|y)|quel|quelle|quels|quelles|quand est|combien|comment|où est|pourquoi|qui|à quelle heure|c est (quoi|quand)|il (me)? reste combien|j ai quoi|ai je|y a t il|dans combien`,
  timeLeft:
    'combien de (temps|minutes)|combien reste|(il)? reste combien|temps restant|état|statut|c est quand|quand (est|sonne)|à quelle heure',
  agenda: `qu est ce (que j ai|qui est prévu|qu il y a|que je dois)|qu ai je|j ai quoi|quoi de prévu|mes (rendez vous|rdv|tâches)|mon (agenda|programme|planning)|(ai je|j ai) quelque chose|au programme`,
  show: `${er('montr|affich|list|donn')}|voir|dis moi`,
  questionFiller:
    'reste|t|il|prévu|prévus|programmés|programmées|sont|actifs|en cours|faire|quoi|avant|ce|encore|quand',
  otherOrder: 'joue|cherche|trouve|raconte|traduis|explique|mets de la musique',
  must: 'je dois|faut (que je|que j)',
  ownsTask: 'je dois|on doit|(il)? faut (que je|que j)?|j ai|on a',
  is: 'c? est|sont|commence|vient|arrive|part|a lieu|sera|passe',
  occasion: 'anniversaire|anniv|échéance|date limite|examen',
  remark: `(glycémie|tension|pouls|poids|fièvre|température) (à|de)? DIGITS|je|j|tu|il|elle|on|nous|vous|ils|elles|ça|va|vont|fait|fera|pleut|pleuvoir|neige|dure|durent|coûte|ouvre|ferme|prend|météo|souvent|habitude|peut être`,
  past: 'hier|était|étais|avait|avais|autrefois|avant ,? (je|j|on)|a (été|duré|eu|fait)|(semaine|année|nuit) dernière|(mois|an) dernier|il y a (DIGITS|un|une|deux|trois)|depuis',
  negation: 'pas|jamais|aucun|aucune|ne|n',
  didIt: 'j ai (déjà|bien)?|je (suis|viens de)|déjà|on a|c est bon',
  anyDeed: 'pris|prise|prises|prendre|donné|fait|faite|faites',
  hadDose: 'pris|donné|eu|reçu',
  hadDoseFiller: 'a|ont|avons|on|elle|leur|leurs|la dernière fois',
  delayed: '(a|aura)? (de|du|en) retard|(est|a été)? (retardé|retardée)',
  missed: 'oubliée|oubliés|oubliées|(ai|a|ont) (oublié|raté|loupé|manqué|sauté)',
};

export const requestTables: RequestTables = {
  nouns: {
    'minuteur|minuterie|compte à rebours|timer|chrono|chronomètre': { kind: 'countdown' },
    'minuteurs|minuteries|timers': { kind: 'countdown', isPlural: true },
    'réveil|alarme|cadran': { kind: 'alarm' },
    'réveils|alarmes': { kind: 'alarm', isPlural: true },
    rappel: { kind: 'reminder' },
    rappels: { kind: 'reminder', isPlural: true },
  },
  leadingVerbs: {
    [`${er('supprim|annul|effac|désactiv|vir|cancell')}|oublie|laisse tomber|ne me rappelle plus|plus besoin (de|du)`]:
      'cancel',
    [er('enlev|retir|ôt')]: 'remove',
    [`${er('arrêt|stopp|coup')}|éteins|éteindre|éteignez|stop|silence`]: 'silence',
    [`${PUT} (en|sur) pause|pause|suspends|suspendre`]: 'pause',
    [`${PUT} … (en|sur) pause`]: 'pause',
    [`reprends|reprend|reprendre|reprenez|${er('continu|relanc|réactiv')}`]: 'resume',
    [er('redémarr|recommenc|réinitialis')]: 'restart',
    [er('prolong|rallong|augment')]: 'add-time',
    [er('ajout|rajout')]: 'add',
    [`${er('avanc|devanc|diminu')}|raccourcis|raccourcir|réduis|réduire|réduisez`]: 'take-time',
    [`${er('déplac|décal|chang|repouss|modifi|recul|retard|boug|pass|postpos')}|remets|remettre|remettez`]: 'move',
    [`${PUT} (le|la|ça) plutôt? (à|au|pour)`]: 'move',
    [`${er('report')}|snooze|répéter|redis le moi|rappelle le moi`]: 'snooze',
    [er('saut|ignor')]: 'skip',
    [`(c est)? (fait|terminé|fini)|${er('coch|valid')}`]: 'done',
    [`${er('marqu')} … comme? (fait|faite|terminé|terminée)`]: 'done',
    [`${er('marqu')} comme (fait|faite|terminé|terminée)`]: 'done',
  },
  trailingVerbs: {
    '(est|a été)? (annulé|annulée)': 'cancel',
    '(c est|est)? (fait|faite|faites|terminé|terminée|fini|finie|réglé|ok)': 'done',
    'en pause': 'pause',
  },
  clockQuestions: {
    'quelle heure (est il|il est)|il est quelle heure': 'time',
    'quel jour (sommes nous|on est|est on)|on est quel jour|on est le combien': 'date',
  },
  smallTalk: {
    'bonjour|bonsoir|salut|coucou|allô': 'greeting',
    'aide|que (sais|peux) tu faire': 'help',
    'merci (beaucoup|bien)?': 'thanks',
    'super|parfait|très bien|d accord': 'assent',
  },
};
