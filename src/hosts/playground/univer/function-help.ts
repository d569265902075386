import { FunctionType, IDescriptionService, type IFunctionInfo } from "@univerjs/preset-sheets-core";
import type { Injector } from "@univerjs/presets";
import type { HostedFunction } from "../../../runtime/functions/hosting";
import { translator, type Language } from "../../../core/messages/catalog";
import { EXCEL_TEXTS } from "../../excel/texts";
import { PLAYGROUND_TEXTS } from "../texts";

function helpOf({ name, help, parameters, example }: HostedFunction, language: Language): IFunctionInfo {
  const t = translator(PLAYGROUND_TEXTS, language);
  return {
    functionName: name,
    functionType: FunctionType.User,
    abstract: help[language],
    description: t("helpWithExample", { help: help[language], example }),
    functionParameter: [
      ...parameters.map((parameter) => ({
        name: parameter.name,
        detail: parameter.help[language],
        example: "",
        require: parameter.optional ? 0 : 1,
        repeat: 0,
      })),
      { name: t("settings"), detail: EXCEL_TEXTS.settingsHelp[language], example: "", require: 0, repeat: 1 },
    ],
  };
}

/** Puts the functions in the formula autocomplete, replacing their help in any other language. */
export function describeFunctions(injector: Injector, functions: readonly HostedFunction[], language: Language): void {
  injector.get(IDescriptionService).registerDescriptions(functions.map((hosted) => helpOf(hosted, language)));
}
