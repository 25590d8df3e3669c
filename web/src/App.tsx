// The frame round the four screens.

import { Gamepad2, Link, Moon, PencilRuler, Radar, Route, Sun } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { SCREENS, hashOf, useAddress } from "./address";
import { Lab } from "./lab/Lab";
import { Make } from "./make/Make";
import { Play } from "./play/Play";
import { Solve } from "./solve/Solve";
import { toggleTheme, useIsDark } from "./theme";
import { IconButton } from "./ui/buttons";
import { CopyButton } from "./ui/Command";

const PARTS = {
  make: { title: "Make", icon: <PencilRuler />, View: Make },
  lab: { title: "Search lab", icon: <Radar />, View: Lab },
  solve: { title: "Solve", icon: <Route />, View: Solve },
  play: { title: "Play", icon: <Gamepad2 />, View: Play },
};

export function App() {
  const { screen, params } = useAddress();
  const isDark = useIsDark();
  const { title, View } = PARTS[screen];
  useEffect(() => {
    document.title = `${title} · daedal`;
    scrollTo(0, 0);
  }, [title]);

  return (
    <>
      <header class="masthead">
        <h1>
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d="M2 14V2h12v12H6V6h4v4" />
          </svg>
          daedal
        </h1>
        <nav aria-label="Parts of the app">
          {SCREENS.map((name) => {
            const { title, icon } = PARTS[name];
            const isCurrent = name === screen;
            const href = hashOf(name, isCurrent ? params : undefined);
            return (
              <a key={name} href={href} aria-current={isCurrent ? "page" : undefined}>
                {icon}
                {title}
              </a>
            );
          })}
        </nav>
        <div class="row">
          <CopyButton icon={Link} text={() => location.href}>
            Copy link
          </CopyButton>
          <IconButton
            icon={isDark ? Sun : Moon}
            label={isDark ? "Use light colours" : "Use dark colours"}
            onClick={toggleTheme}
          />
        </div>
      </header>
      <main class={`screen ${screen}`}>
        <View params={params} />
      </main>
    </>
  );
}
