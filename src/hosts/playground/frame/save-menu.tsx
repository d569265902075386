import {
  makeStyles,
  Menu,
  MenuButton,
  MenuItem,
  MenuItemCheckbox,
  MenuList,
  MenuPopover,
  MenuTrigger,
} from "@fluentui/react-components";
import type { ReactElement } from "react";
import { translator } from "../../../core/messages/catalog";
import type { Page } from "../page";
import type { PageState } from "../page-state";
import { CAN_SAVE_IN_PLACE } from "../save/in-place";
import { PLAYGROUND_TEXTS } from "../texts";

// Above the strip of messages.
const useStyles = makeStyles({ popover: { zIndex: 30, whiteSpace: "normal" } });

export function SaveMenu({ page, state }: { readonly page: Page; readonly state: PageState }): ReactElement {
  const t = translator(PLAYGROUND_TEXTS, state.language);
  const styles = useStyles();
  const { savesInPlace, isNoWorkbook, saving } = state;
  return (
    <Menu
      inline
      hasCheckmarks={CAN_SAVE_IN_PLACE}
      checkedValues={{ save: savesInPlace ? ["inPlace"] : [] }}
      onCheckedValueChange={() => void page.setSavesInPlace(!savesInPlace)}
    >
      <MenuTrigger disableButtonEnhancement>
        <MenuButton size="small" id="save-menu">
          {t("saveMenu")}
        </MenuButton>
      </MenuTrigger>
      <MenuPopover className={styles.popover}>
        <MenuList>
          {isNoWorkbook && (
            <MenuItem disabled={saving} onClick={() => void page.save("workbook")}>
              {t("saveAsWorkbook")}
            </MenuItem>
          )}
          <MenuItem disabled={saving} subText={t("saveValuesHint")} onClick={() => void page.save("values")}>
            {t("saveValues")}
          </MenuItem>
          {CAN_SAVE_IN_PLACE && (
            <MenuItemCheckbox name="save" value="inPlace" subText={t("saveInPlaceHint")}>
              {t("saveInPlace")}
            </MenuItemCheckbox>
          )}
          <MenuItem onClick={() => void page.offerRecoveries(true)}>{t("findUnsaved")}</MenuItem>
        </MenuList>
      </MenuPopover>
    </Menu>
  );
}
