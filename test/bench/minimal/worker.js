chrome.alarms.onAlarm.addListener(({ name }) => {
  chrome.notifications.create(name, { type: 'basic', iconUrl: 'icon.png', title: name, message: 'It is time.' });
});

chrome.runtime.onMessage.addListener((_message, _sender, respond) => respond({ ok: true }));
