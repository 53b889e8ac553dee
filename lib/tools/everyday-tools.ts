/** The tools that notifications, menus and the list call. The worker has them without loading the assistant. */
import { attentionTools } from './attention-tools';
import { changeTools } from './change-tools';
import { pageTools } from './page-tools';
import { settingTools } from './setting-tools';
import { timeTools } from './time-tools';
import { timerTools } from './timer-tools';

export const everydayTools = {
  ...timerTools,
  ...changeTools,
  ...pageTools,
  ...timeTools,
  ...settingTools,
  ...attentionTools,
};
