import type { ReactElement } from 'react';
import { Choice } from '@/components/forms/choice';
import type { Settings } from '@/lib/store/settings';
import { HoursSetting } from './hours-setting';
import type { SectionProps } from './section';
import { Setting } from './setting';
import { SwitchSetting } from './switch-setting';

const NIGHT = { from: 22 * 60, to: 7 * 60 };
const SPEECH: [Settings['speech'], string][] = [
  ['talking', 'When guiding or spoken to'],
  ['always', 'Always'],
  ['off', 'Never'],
];

export function InterruptionSettings({
  settings: { quietHours, speech },
  context,
  update,
}: SectionProps): ReactElement {
  return (
    <section>
      <h2>Quiet and speech</h2>
      <SwitchSetting
        label="Quiet hours"
        hint="Timers, urgent pings, reminders for a stated time and repeats four or more hours apart still ring. The rest wait, and so do the results of schedules and watches."
        isOn={quietHours !== null}
        onChange={(on) => update({ quietHours: on ? NIGHT : null })}
      />
      {quietHours && (
        <HoursSetting
          label="Quiet from"
          hours={quietHours}
          context={context}
          onChange={(hours) => update({ quietHours: hours })}
        />
      )}
      <Setting label="Speak" hint="Steps, replies and pings, with a voice on this computer.">
        {(id) => <Choice id={id} options={SPEECH} value={speech} onChange={(chosen) => update({ speech: chosen })} />}
      </Setting>
    </section>
  );
}
