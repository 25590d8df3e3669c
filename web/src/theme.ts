// Light or dark: the system's choice, until the user makes one.

import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "./storage";

const system = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;
const changes = new EventTarget();
const announce = () => changes.dispatchEvent(new Event("change"));

root.dataset.theme = recall<string>("theme") ?? "";
system.addEventListener("change", announce);

const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);

export function toggleTheme() {
  const wantsDark = !isDark();
  root.dataset.theme = wantsDark === system.matches ? "" : wantsDark ? "dark" : "light";
  remember("theme", root.dataset.theme);
  announce();
}

export function useIsDark(): boolean {
  const [dark, setDark] = useState(isDark);
  useEffect(() => {
    const follow = () => setDark(isDark());
    changes.addEventListener("change", follow);
    return () => changes.removeEventListener("change", follow);
  }, []);
  return dark;
}
