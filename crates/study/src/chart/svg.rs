//! A chart as SVG.
//!
//! Series differ in marker and dash as well as in colour, so a chart survives black-and-white print.

use std::sync::Arc;

use kuva::plot::line::LineStyle;
use kuva::plot::scatter::MarkerShape;
use kuva::prelude::{
    Layout, LegendPosition, LinePlot, Plot, ReferenceLine, ScatterPlot, TickFormat,
};

use super::{Chart, Form, MOST_SERIES, Mark, Series};
use crate::findings::TimeUnit;

/// From Okabe and Ito's palette for the colour-blind, without its yellow, which paper loses.
const LOOKS: [(&str, MarkerShape, LineStyle); MOST_SERIES] = [
    ("#0072b2", MarkerShape::Circle, LineStyle::Solid),
    ("#d55e00", MarkerShape::Square, LineStyle::Dashed),
    ("#000000", MarkerShape::Triangle, LineStyle::Dotted),
    ("#009e73", MarkerShape::Diamond, LineStyle::DashDot),
    ("#cc79a7", MarkerShape::Cross, LineStyle::Solid),
    ("#e69f00", MarkerShape::Plus, LineStyle::Dashed),
];

impl Chart {
    pub fn to_svg(&self) -> String {
        let series = (0..self.series.len()).flat_map(|number| self.plots(number));
        let plots: Vec<Plot> = series.chain(self.named.iter().zip(1..).map(named_point)).collect();
        let layout = self.layout(&plots);
        kuva::render_to_svg(plots, layout)
    }

    fn marks(&self) -> impl Iterator<Item = &Mark> {
        self.series.iter().flat_map(|series| &series.marks)
    }

    /// The ends of a mark's whisker. A logarithmic axis cuts off one that would reach 0.
    fn whisker(&self, mark: &Mark) -> (f64, f64) {
        let (low, high) = mark.interval.unwrap_or((mark.y, mark.y));
        (if self.log { low.max(mark.y / 10.0) } else { low }, high)
    }

    fn plots(&self, number: usize) -> Vec<Plot> {
        let (colour, marker, dash) = LOOKS[number % MOST_SERIES].clone();
        let Series { name, marks } = &self.series[number];
        let mut marks = marks.clone();
        marks.sort_by(|a, b| a.x.total_cmp(&b.x));
        let points = marks.iter().map(|mark| (mark.x, mark.y));
        let whiskers =
            marks.iter().map(|mark| (mark.y - self.whisker(mark).0, self.whisker(mark).1 - mark.y));
        let has_whiskers = marks.iter().any(|mark| mark.interval.is_some());
        let mut dots = ScatterPlot::new().with_color(colour).with_marker(marker).with_size(4.5);
        if !name.is_empty() {
            dots = dots.with_legend(plain(name));
        }
        match &self.form {
            Form::Categories(names) => {
                let count = self.series.len() as f64;
                let top = names.len() as f64 - (number as f64 - (count - 1.0) / 2.0) * 0.5 / count;
                let dots = dots.with_data(points.map(|(row, value)| (value, top - row)));
                vec![if has_whiskers { dots.with_x_err_asymmetric(whiskers) } else { dots }.into()]
            }
            Form::Lines => {
                let line = LinePlot::new().with_data(points.clone()).with_color(colour);
                let dots = dots.with_data(points);
                let dots = if has_whiskers { dots.with_y_err_asymmetric(whiskers) } else { dots };
                vec![line.with_line_style(dash).with_stroke_width(1.5).into(), dots.into()]
            }
            Form::Points => {
                vec![dots.with_data(points).with_size(3.0).with_marker_opacity(0.5).into()]
            }
        }
    }

    fn layout(&self, plots: &[Plot]) -> Layout {
        let mut layout = Layout::auto_from_plots(plots)
            .with_title(plain(&self.title))
            .with_legend_position(LegendPosition::OutsideRightTop)
            .with_legend_box(false)
            .with_width(820.0);
        if self.log || self.log_x {
            layout = layout.with_tick_format(TickFormat::Custom(Arc::new(plain_tick)));
        }
        if self.log_x {
            layout = layout.with_log_x();
        }
        if self.is_time {
            let ticks = TickFormat::Custom(Arc::new(time_tick));
            layout = match self.form {
                Form::Categories(_) => layout.with_x_tick_format(ticks),
                _ => layout.with_y_tick_format(ticks),
            };
        }
        if self.marks().any(|mark| mark.interval.is_some()) {
            layout = layout.with_subtitle("Whiskers: 95% confidence intervals");
        }
        // Lengths along an axis that starts at 0 can be compared by eye.
        let from_zero = !self.log && self.marks().all(|mark| self.whisker(mark).0 >= 0.0);
        let x_label = plain(&self.x_label);
        let y_label = plain(&self.y_label);
        let Form::Categories(names) = &self.form else {
            layout = layout.with_x_label(x_label).with_y_label(y_label).with_height(500.0);
            if let Form::Lines = self.form {
                // A margin keeps the first and last marks off the frame.
                let ends = |(min, max): (f64, f64), mark: &Mark| (min.min(mark.x), max.max(mark.x));
                let (min, max) = self.marks().fold((f64::MAX, f64::MIN), ends);
                let margin = if max > min { (max - min) / 25.0 } else { 1.0 };
                layout = layout.with_x_axis_min(min - margin).with_x_axis_max(max + margin);
                if max - min < 8.0 && self.marks().all(|mark| mark.x.fract() == 0.0) {
                    layout = layout.with_x_tick_step(1.0);
                }
            }
            return match self.form {
                _ if self.log => layout.with_log_y(),
                Form::Lines if from_zero => layout.with_y_axis_min(0.0),
                _ => layout,
            };
        };
        for row in 1..=names.len() {
            let guide = ReferenceLine::horizontal(row as f64).with_color("#999999");
            layout = layout.with_reference_line(guide.with_stroke_width(0.5).with_dasharray("1 3"));
        }
        let pitch = 12.0 + 8.0 * self.series.len() as f64;
        layout = layout
            .with_y_categories(names.iter().rev().map(|name| plain(name)).collect())
            .with_y_axis_min(0.5)
            .with_y_axis_max(names.len() as f64 + 0.5)
            .with_x_label(y_label)
            .with_y_label(x_label)
            .with_height(160.0 + (pitch * names.len() as f64).max(130.0));
        match (self.log, from_zero) {
            (true, _) => layout.with_log_x(),
            (false, true) => layout.with_x_axis_min(0.0),
            (false, false) => layout,
        }
    }
}

/// A tick's number with no exponent and no rounding error.
fn plain_tick(tick: f64) -> String {
    (tick as f32).to_string()
}

fn time_tick(seconds: f64) -> String {
    // A tick that is meant to be 0.001 may be a hair less.
    let unit = TimeUnit::for_time(seconds * 1.000_001);
    if seconds == 0.0 {
        "0".into()
    } else {
        format!("{} {}", plain_tick(seconds * unit.per_second), unit.symbol)
    }
}

fn named_point(((name, point), number): (&(String, (f64, f64)), usize)) -> Plot {
    let dot = ScatterPlot::new().with_data([*point]).with_marker(MarkerShape::Diamond);
    // Every other number stands aside, so that those of two close points can both be read.
    let indent = "\u{a0}".repeat(if number % 2 == 0 { 5 } else { 0 });
    let dot = dot.with_color(LOOKS[1].0).with_size(5.0).with_labels([format!("{indent}{number}")]);
    dot.with_legend(format!("{number}  {}", plain(name))).into()
}

/// Text without the control characters that XML cannot hold, and not to be read as mathematics.
fn plain(text: &str) -> String {
    text.replace(char::is_control, " ").replace('$', "\\$")
}
