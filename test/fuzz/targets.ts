import { FILE_TARGETS } from './targets/files';
import { GROWTH_TARGETS } from './targets/growth';
import { TEXT_TARGETS } from './targets/texts';
import { TOOL_TARGETS } from './targets/tools';

export const TARGETS = [...TEXT_TARGETS, ...FILE_TARGETS, ...TOOL_TARGETS, ...GROWTH_TARGETS];
