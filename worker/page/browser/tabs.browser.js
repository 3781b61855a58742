import { byId } from "./dom.browser.js";

const tabs = [byId("run-tab", HTMLButtonElement), byId("text-tab", HTMLButtonElement)];

export const isTextTab = () => tabs[1]?.ariaSelected === "true";

/** @param {HTMLButtonElement} chosen */
function select(chosen) {
  for (const tab of tabs) {
    tab.ariaSelected = String(tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    byId(tab.getAttribute("aria-controls") ?? "", HTMLElement).hidden = tab !== chosen;
  }
}

/** @param {() => void} onChange */
export function wireTabs(onChange) {
  tabs.forEach((tab, at) => {
    tab.addEventListener("click", () => {
      select(tab);
      onChange();
    });
    tab.addEventListener("keydown", ({ key }) => {
      if (!/^Arrow(?:Left|Right)$/.test(key)) return;
      tabs[1 - at]?.click();
      tabs[1 - at]?.focus();
    });
  });
}
