import { type Contenders, loadInPageCode } from './install';
import { besideFirst, type Figure } from './report';
import { TYPICAL_SENTENCES } from './sentences';

/** Reading touches no stored timer, so one install is enough. */
export async function measureReading({ installs: [install] }: Contenders): Promise<Figure[]> {
  if (!install) return [];
  await loadInPageCode(install.browser);
  const taken = await install.browser.evaluate((sentences) => inPage.timeReaders(sentences), TYPICAL_SENTENCES);
  return besideFirst('Reading a typical sentence', taken, 5);
}
