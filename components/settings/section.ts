import type { Settings } from '@/lib/store/settings';

export interface SectionProps {
  settings: Settings;
  update(changes: Partial<Settings>): void;
}
