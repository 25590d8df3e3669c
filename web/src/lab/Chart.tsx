// A column chart of a study's summary, with the 95% confidence interval of each figure.

import type { SummaryRow } from "../engine/api";
import { number } from "../words";

export interface ChartPlan {
  title: string;
  /** What is written under the groups of columns. */
  axis: string;
  /** The summary's columns that are drawn, and their names. */
  series: Record<string, string>;
}

interface Props extends ChartPlan {
  rows: SummaryRow[];
  nameOf(row: SummaryRow): string;
}

export function Chart({ title, axis, series, rows, nameOf }: Props) {
  const columns = Object.keys(series);
  const upper = (row: SummaryRow, column: string) => Number(row[`${column}_high`] ?? row[column]);
  const top = Math.max(...rows.flatMap((row) => columns.map((column) => upper(row, column)))) || 1;
  const percent = (value: unknown) => `${(100 * Math.max(Number(value), 0)) / top}%`;
  return (
    <figure class="chart card">
      <figcaption>{title}</figcaption>
      <ul class="legend">
        {columns.map((column, index) => (
          <li key={column}>
            <i class={`series-${index}`} />
            {series[column]}
          </li>
        ))}
      </ul>
      <ol class="groups">
        {rows.map((row) => (
          <li key={nameOf(row)}>
            <span>{nameOf(row)}</span>
            <div>
              {columns.map((column, index) => (
                <div
                  key={column}
                  class="column"
                  style={{
                    "--value": percent(row[column]),
                    "--low": percent(row[`${column}_low`] ?? row[column]),
                    "--high": percent(upper(row, column)),
                  }}
                >
                  <i class={`series-${index}`} />
                  <span class="unseen">{series[column]}</span>
                  <b>{typeof row[column] === "number" ? number(row[column]) : "–"}</b>
                </div>
              ))}
            </div>
          </li>
        ))}
      </ol>
      <p class="muted">{axis}</p>
    </figure>
  );
}
