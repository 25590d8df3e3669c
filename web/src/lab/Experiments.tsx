// Two of the program's built-in studies, run in the page.

import { Dices, Hand, Radar } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { type Params, freshSeed, step, update, wholeIn } from "../address";
import type { SummaryRow } from "../engine/api";
import { useCall } from "../engine/hooks";
import { Activity, Problem } from "../ui/Activity";
import { Button } from "../ui/buttons";
import { Command } from "../ui/Command";
import { Choices, Slider } from "../ui/fields";
import { number } from "../words";
import { Chart, type ChartPlan } from "./Chart";
import { SEARCHES } from "./searches";

interface Experiment {
  question: string;
  method: string;
  nameOf(row: SummaryRow): string;
  finding(rows: SummaryRow[]): string;
  charts: ChartPlan[];
}

const figure = (row: SummaryRow | undefined, column: string) => number(Number(row?.[column]));

const EXPERIMENTS: Record<"harris" | "search", Experiment> = {
  harris: {
    question: "Does one hand on the wall always lead to the centre?",
    method:
      "Harris, in Three Men in a Boat, is sure of his rule for Hampton Court maze. Each trial here carves a 15×15 maze, knocks out some walls to make loops, and walks in with the right hand on the wall.",
    nameOf: (row) => String(row.removed),
    finding: (rows) =>
      `With no loops, the hand reached the centre in ${figure(rows[0], "right_hand")} of ${figure(rows[0], "runs")} mazes. With ${rows.at(-1)?.removed} walls removed, it did so in ${figure(rows.at(-1), "right_hand")}.`,
    charts: [
      {
        title: "Mazes in which the centre was reached",
        axis: "Walls removed",
        series: { right_hand: "Hand on the wall", bfs: "Breadth-first search" },
      },
      {
        title: "Average steps to the centre",
        axis: "Walls removed",
        series: { mean_walk: "Hand on the wall, when it arrives", mean_shortest: "Shortest route" },
      },
    ],
  },
  search: {
    question: "Which search finds a short route with the least work?",
    method:
      "Each trial scatters obstacles over a board, and runs depth-first, breadth-first and A* search between the same two squares.",
    nameOf: (row) => SEARCHES[String(row.solver)].label,
    finding: (rows) =>
      `Of ${figure(rows[0], "runs")} boards, ${figure(rows[0], "failures")} had no way through. The averages are of the others.`,
    charts: [
      {
        title: "Length of the route found",
        axis: "Search",
        series: { mean_steps: "Average steps" },
      },
      {
        title: "Work done to find it",
        axis: "Search",
        series: { mean_expanded: "Average squares expanded" },
      },
    ],
  },
};

export function Experiments({ params, tabs }: { params: Params; tabs: ComponentChildren }) {
  const name = params.experiment === "search" ? "search" : "harris";
  const runs = wholeIn(params.runs, 10, 100_000, 1000);
  const side = wholeIn(params.side, 5, 60, 10);
  const density = wholeIn(params.density, 0, 50, 30);
  const settings = {
    runs,
    ...(params.seed && { seed: wholeIn(params.seed, 0, 1e9, 0) }),
    ...(name === "search" && { width: side, height: side, density }),
  };
  const study = useCall("experiment", { name, settings });
  const rows = study.input?.name === name ? study.value?.summary : undefined;
  const experiment = EXPERIMENTS[name];
  const flags = Object.entries(settings).map(([key, value]) => `--set ${key}=${value}`);

  return (
    <>
      <div class="tabs">{tabs}</div>
      <div class="stage">
        <article class="experiment" tabIndex={0}>
          <h2>{experiment.question}</h2>
          <p class="muted">{experiment.method}</p>
          <Problem message={study.problem} />
          <p class="finding" role="status">
            {rows && experiment.finding(rows)}
          </p>
          {rows && (
            <>
              <div class="charts">
                {experiment.charts.map((plan) => (
                  <Chart key={plan.title} {...plan} rows={rows} nameOf={experiment.nameOf} />
                ))}
              </div>
              <p class="muted">The thin lines are 95% confidence intervals.</p>
            </>
          )}
        </article>
        <Activity task={study} doing="Running the trials" />
      </div>
      <div class="controls stack">
        <Choices
          label="Experiment"
          look="tiles"
          value={name}
          onChange={(experiment) => step({ experiment })}
          options={[
            { value: "harris", label: "Hand on the wall", picture: <Hand /> },
            { value: "search", label: "Compare searches", picture: <Radar /> },
          ]}
        />
        <Choices
          label="Trials"
          value={String(runs)}
          onChange={(runs) => step({ runs })}
          options={[100, 1000, 10_000].map((count) => ({
            value: String(count),
            label: number(count),
          }))}
        />
        {name === "search" && (
          <>
            <Slider
              label="Size"
              min={5}
              max={60}
              value={side}
              shown={`${side} × ${side}`}
              onChange={(side) => update({ side })}
            />
            <Slider
              label="Obstacles"
              min={0}
              max={50}
              value={density}
              shown={`${density}%`}
              onChange={(density) => update({ density })}
            />
          </>
        )}
        <Button icon={Dices} class="primary" onClick={() => step({ seed: freshSeed() })}>
          Run again on new boards
        </Button>
        <Command text={["daedal study", name, ...flags].join(" ")} />
      </div>
    </>
  );
}
