import { resolve } from 'node:path';
import type { CDPSession, Page, Protocol } from 'puppeteer-core';
import { readManifest, unpackedId } from '../../../scripts/extension-folder';
import { BrowserWithExtension, type ExtensionApi, preparePage, type Running } from './browser-with-extension';
import { startChromium } from './chromium-process';
import { press } from './controls';
import { type Desktop, SCREEN } from './desktop';
import { FakeClock } from './fake-clock';
import { PackedExtension } from './packed-extension';
import { until } from './until';
import { Workspace } from './workspace';

declare const chrome: ExtensionApi;

export interface ChromiumOptions {
  extension?: string;
  /** Install as a store does. Crashes, restarts, updates and alarm timing are true to life only then. */
  packed?: boolean;
  /** Headless without one. */
  desktop?: Desktop;
  fakeClock?: boolean;
  timeZone?: string;
  args?: string[];
  /** The folders of other extensions to load beside it. */
  others?: string[];
}

/** Chromium with the extension, offline but for 127.0.0.1. No debugger ever attaches to the service worker. */
export class Chromium extends BrowserWithExtension {
  readonly id: string;
  readonly #folder: string;
  readonly #packed?: PackedExtension;
  readonly #clock?: FakeClock;
  #devTools?: CDPSession;

  private constructor(private readonly options: ChromiumOptions) {
    super(new Workspace(options.desktop?.env));
    this.#folder = resolve(options.extension ?? '.output/chrome-mv3');
    if (options.packed) this.#packed = new PackedExtension(this.workspace, this.profile);
    if (options.fakeClock) this.#clock = new FakeClock(this.workspace.path('clock-offset'));
    this.id = this.#packed?.id ?? unpackedId(this.#folder);
  }

  static async launch(options: ChromiumOptions = {}): Promise<Chromium> {
    const chromium = new Chromium(options);
    await chromium.#packed?.offer(chromium.#folder);
    await chromium.start(options);
    return chromium;
  }

  get profile(): string {
    return this.workspace.path('profile');
  }

  get clock(): FakeClock {
    if (!this.#clock) throw new Error('Launch with fakeClock: true to move the clock');
    return this.#clock;
  }

  url(path: string): string {
    return `chrome-extension://${this.id}/${path}`;
  }

  /** Restarts into the next higher version, made from the same build or from another folder. */
  async update(folder = this.#folder): Promise<void> {
    if (!this.#packed) throw new Error('Launch with packed: true to update');
    await this.#packed.offer(folder);
    await this.restart();
  }

  /** Asking does not wake it. */
  async isWorkerAlive(): Promise<boolean> {
    return (await this.#findWorker()) !== undefined;
  }

  /** Stops the worker, and says whether one ran. The next event starts a new one, which may be at once. */
  async killWorker(): Promise<boolean> {
    const worker = await this.#findWorker();
    if (!worker) return false;
    await this.#devTools?.send('Target.closeTarget', { targetId: worker.targetId });
    return until('the worker to stop', async () => (await this.#findWorker())?.targetId !== worker.targetId);
  }

  async hasOffscreenDocument(): Promise<boolean> {
    const contexts = await this.evaluate(() => chrome.runtime.getContexts({ contextTypes: ['OFFSCREEN_DOCUMENT'] }));
    return contexts.length > 0;
  }

  /** Opens the toolbar button's real popup. `page.close()` closes it, and so does losing the focus. */
  async openPopup(): Promise<Page> {
    // Chromium refuses while its window is not yet active, or the last popup is still closing.
    await until('the popup to open', () => this.evaluate(() => chrome.action.openPopup().then(() => true)));
    return this.waitForPopup();
  }

  /** The real popup, once something else has opened it: a shortcut, or the extension itself. */
  async waitForPopup(): Promise<Page> {
    const url = this.url(readManifest(this.#folder).action?.default_popup ?? '');
    const popup = await until('the popup', async () => {
      for (const target of this.puppeteer.targets().filter((candidate) => candidate.url().startsWith(url))) {
        const page = await target.asPage();
        if (await page.evaluate(() => chrome.extension.getViews({ type: 'popup' }).includes(window))) return page;
      }
    });
    await until('the popup to load', () => popup.evaluate(() => document.readyState === 'complete'));
    return preparePage(popup);
  }

  /** The real side panel, once a click has opened it. */
  async waitForSidePanel(): Promise<Page> {
    const panel = await until('the side panel', () =>
      this.puppeteer
        .targets()
        .find((target) => target.url() === this.url('sidepanel.html'))
        ?.asPage(),
    );
    await until('the side panel to load', () => panel.evaluate(() => document.readyState === 'complete'));
    return preparePage(panel);
  }

  /** Opens it as a user does, from the popup. */
  async openSidePanel(): Promise<Page> {
    const popup = await this.openPopup();
    // The popup closes in answer to the click, which Puppeteer may report as a failure.
    await Promise.race([press(popup, 'Side panel').catch(() => {}), this.waitForSidePanel()]);
    return this.waitForSidePanel();
  }

  protected async startProgram(): Promise<Running> {
    const unpacked = [...(this.#packed ? [] : [this.#folder]), ...(this.options.others ?? [])];
    const args = [
      `--user-data-dir=${this.profile}`,
      `--window-size=${SCREEN.width},${SCREEN.height}`,
      this.options.desktop ? '--start-maximized' : '--headless',
      ...(unpacked.length > 0 ? [`--load-extension=${unpacked.join()}`] : []),
      ...(this.options.args ?? []),
    ];
    const running = await startChromium(this.workspace, args, this.#clock?.env ?? {});
    this.#devTools = await running.browser.target().createCDPSession();
    await this.#packed?.finishInstall(running.browser);
    return running;
  }

  protected async openExtensionTab(path: string, background: boolean): Promise<Page> {
    const page = await this.puppeteer.newPage({ background });
    // Chromium blocks the address until it has loaded the extension.
    await until(`${path} to load`, async () => {
      await page.goto(this.url(path));
      return true;
    });
    await until('the worker to be registered', () => page.evaluate(isWorkerRegistered));
    return page;
  }

  async #findWorker(): Promise<Protocol.Target.TargetInfo | undefined> {
    const targets = await this.#devTools?.send('Target.getTargets');
    return targets?.targetInfos.find(({ type, url }) => type === 'service_worker' && url.startsWith(this.url('')));
  }
}

async function isWorkerRegistered(): Promise<boolean> {
  if (!chrome.runtime.getManifest().background) return true;
  return (await navigator.serviceWorker.getRegistration())?.active?.state === 'activated';
}
