import type { Desktop } from './desktop';
import type { Firefox } from './firefox';
import { until } from './until';

type ViewType = 'popup' | 'sidebar';
type View = Window & { mozInnerScreenX: number; mozInnerScreenY: number };
declare const chrome: { extension: { getViews(filter: { type: ViewType }): View[] } };

const STEADY_LOOKS = 5;
const OPENING_MS = 15_000;

/**
 * Firefox's real popup or sidebar. Remote control reaches neither, so this reads it from another of the extension's
 * pages, and works it with the real pointer and keyboard.
 */
export class FirefoxView {
  constructor(
    private readonly browser: Firefox,
    private readonly desktop: Desktop,
    private readonly type: ViewType,
  ) {}

  async waitForText(wanted: string | RegExp): Promise<void> {
    let shown = '';
    const isShown = async (): Promise<boolean> => {
      shown = await this.browser.evaluate(readText, this.type);
      return typeof wanted === 'string' ? shown.includes(wanted) : wanted.test(shown);
    };
    await until(`the ${this.type} to show ${wanted}`, isShown, { context: () => shown });
  }

  /** Clicks a button, found by its accessible name. */
  async press(name: string): Promise<void> {
    let nudge = 0;
    let steadyLooks = 0;
    await until(`the pointer to be over "${name}" in the ${this.type}`, async () => {
      const place = await this.browser.evaluate(findButton, this.type, name);
      nudge = 1 - nudge; // A pointer that stays still sends the page no event.
      if (place && !place.isHovered) await this.desktop.xdotool('mousemove', place.x + nudge, place.y);
      // A page that is still filling in can move the button from under the pointer.
      steadyLooks = place?.isHovered ? steadyLooks + 1 : 0;
      return steadyLooks === STEADY_LOOKS;
    });
    await this.desktop.xdotool('click', 1);
  }

  /** A Firefox that has just started can miss a shortcut, or take the focus back, so this tries again as a user would. */
  async openBy(gesture: () => Promise<void>): Promise<void> {
    const isReady = (): Promise<boolean> => this.browser.evaluate(isReadyForKeys, this.type);
    await until(`the ${this.type} to open with the focus`, async () => {
      await this.close();
      await gesture();
      return until('the focus', isReady, { timeoutMs: OPENING_MS });
    });
  }

  /** Types without clicking first, since the message box must have the focus already. */
  async send(text: string): Promise<void> {
    await until(`the ${this.type} to have the focus`, () => this.browser.evaluate(isReadyForKeys, this.type));
    await this.desktop.type(text);
    await this.desktop.pressKeys('Return');
  }

  async close(): Promise<void> {
    await this.browser.evaluate((type) => chrome.extension.getViews({ type })[0]?.close(), this.type);
    await until(`the ${this.type} to close`, async () => (await this.browser.evaluate(readText, this.type)) === '');
  }
}

function readText(type: ViewType): string {
  const [view] = chrome.extension.getViews({ type });
  // biome-ignore lint/performance/useDomNodeTextContent: only what is rendered counts as shown.
  return view?.document.body.innerText.replace(/\s+/g, ' ') ?? '';
}

function isReadyForKeys(type: ViewType): boolean {
  const [view] = chrome.extension.getViews({ type });
  return Boolean(view?.document.hasFocus() && view.document.activeElement?.matches('textarea'));
}

function findButton(type: ViewType, name: string): { x: number; y: number; isHovered: boolean } | undefined {
  const [view] = chrome.extension.getViews({ type });
  const buttons = [...(view?.document.querySelectorAll('button') ?? [])];
  const button = buttons.find(({ ariaLabel, textContent }) => (ariaLabel ?? textContent?.trim()) === name);
  if (!view || !button) return undefined;
  button.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = button.getBoundingClientRect();
  const { mozInnerScreenX: left, mozInnerScreenY: top } = view;
  return {
    x: Math.round(left + x + width / 2),
    y: Math.round(top + y + height / 2),
    isHovered: button.matches(':hover'),
  };
}
