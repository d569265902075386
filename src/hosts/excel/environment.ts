// What asks Office may be called only once Office is ready.
import { languageOfLocale, type Language } from "../../core/messages/catalog";

export function displayLanguage(): Language {
  return languageOfLocale(Office.context.displayLanguage);
}

/**
 * The code needs Safari 16.4, Chromium 110 or Firefox 115. These are the two features that came last: lookbehind, without
 * which the calculator cannot even be parsed, and the arrays of ES2023.
 */
export function isEngineTooOld(): boolean {
  try {
    new RegExp("(?<=a)");
    return !("toSorted" in Array.prototype);
  } catch {
    return true;
  }
}

export function isOnTheWeb(): boolean {
  return Office.context.platform === Office.PlatformType.OfficeOnline;
}

function themeBackground(): string | undefined {
  try {
    return Office.context.officeTheme.bodyBackgroundColor;
  } catch {
    // Older versions of Excel have no theme to give.
    return undefined;
  }
}

/** Read from the colour, because `isDarkTheme` is newer than the oldest Excel that we support. */
export function isDark(): boolean {
  const green = /^#\w\w(\w\w)\w\w$/.exec(themeBackground() ?? "")?.[1];
  return green ? parseInt(green, 16) < 0x80 : matchMedia("(prefers-color-scheme: dark)").matches;
}
