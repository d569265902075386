// Runs in the page before office.js, and is what desktop Excel puts at window.external. The rest of the host is in Node.
(() => {
  const { locale, platform, displayMode, theme, sets } = window.hostDescription;
  const [RICH_API_REQUEST, RICH_API_MESSAGE] = [93, 33];
  const [BODY, FLAGS] = [4, 6];
  const handlers = [];

  // What came after Safari 16.4, the oldest engine that the add-in supports, is taken away.
  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  for (const [owner, names] of [
    [window, "requestIdleCallback cancelIdleCallback scheduler Iterator Float16Array"],
    [Object, "groupBy"],
    [Map, "groupBy"],
    [Map.prototype, "getOrInsert getOrInsertComputed"],
    [Promise, "withResolvers try"],
    [RegExp, "escape"],
    [Math, "sumPrecise"],
    [URL, "canParse parse"],
    [AbortSignal, "any"],
    [Set.prototype, "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom"],
    [iterators, "map filter take drop flatMap reduce toArray forEach some every find"],
  ]) {
    for (const name of names.split(" ")) delete owner[name];
  }

  const context = {
    GetAppType: () => 1,
    GetSolutionRef: () => "critsheet",
    GetAppVersionMajor: () => 16,
    GetAppVersionMinor: () => 1,
    GetAppUILocale: () => locale,
    GetAppDataLocale: () => locale,
    GetDocUrl: () => "",
    GetAppCapabilities: () => 0,
    GetActivationMode: () => 1,
    GetControlIntegrationLevel: () => 0,
    GetSolutionToken: () => "",
    GetInitialDisplayMode: () => displayMode,
    GetHostFullVersion: () => "16.0.14332.20000",
    GetSettings: () => ({ Read() {}, Write() {} }),
    GetSupportedMatrix: () => JSON.stringify(sets),
    GetOfficeThemeInfo: () => JSON.stringify(theme),
  };

  const external = {
    // The last field asks for a shared runtime (1) with custom functions (2).
    GetHostInfo: () => `Excel$Win32$16.01$${locale}$$$disableLogging$3`,
    GetContext() {
      // The web's own transport needs Microsoft's servers, so only the name of the platform changes.
      window.OSF._OfficeAppFactory.getHostInfo().hostPlatform = platform;
      return context;
    },
    Execute(id, [request], done) {
      if (id !== RICH_API_REQUEST) throw new Error(`The test host has no method ${id}`);
      // This build of office.js knows each member's API set, but leaves the check switched off.
      window.OfficeExtension.CommonUtility._doApiNotSupportedCheck = true;
      window.hostRequest(request[BODY], request[FLAGS]).then((reply) => done({ toArray: () => reply }));
    },
    RegisterEvent(id, _target, handler, done) {
      if (id !== RICH_API_MESSAGE) throw new Error(`The test host has no event ${id}`);
      handlers.push(handler);
      done({ toArray: () => [0] });
    },
  };
  Object.defineProperty(window, "external", { value: external });
  window.hostMessages = (json) =>
    handlers.forEach((handler) => handler(RICH_API_MESSAGE, { toArray: () => JSON.parse(json) }));
})();
