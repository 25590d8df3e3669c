// Play: mazes of every shape, and Coil.

import { useLayoutEffect } from "preact/hooks";
import { type Params, cleared, step, update } from "../address";
import { recall, remember } from "../storage";
import { Choices } from "../ui/fields";
import { CoilGame } from "./CoilGame";
import { MazeGame } from "./MazeGame";
import { releaseKeys } from "./parts";

type Game = "maze" | "coil";

/** The keys with which a game was last played. */
const resumed = (game: Game) => ({ ...cleared(), ...recall<Params>(`play.${game}`), game });

export function Play({ params }: { params: Params }) {
  const game: Game = params.game === "coil" ? "coil" : "maze";
  const isBare = Object.keys(params).length === 0;
  useLayoutEffect(() => {
    if (isBare) return update(resumed(recall<Game>("play.game") ?? "maze"), { replace: true });
    remember("play.game", game);
    remember(`play.${game}`, params);
  }, [params]);
  if (isBare) return null;

  return (
    <>
      <div class="tabs" onClick={releaseKeys}>
        <Choices
          label="Game"
          hidesLabel
          value={game}
          onChange={(game) => step(resumed(game as Game))}
          options={[
            { value: "maze", label: "Mazes" },
            { value: "coil", label: "Coil" },
          ]}
        />
      </div>
      {game === "coil" ? <CoilGame params={params} /> : <MazeGame params={params} />}
    </>
  );
}
