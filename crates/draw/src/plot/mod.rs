//! Charts of estimates and their intervals, as SVG.
//!
//! Series differ in marker and dash as well as in colour, so a chart survives black-and-white print.

use kuva::plot::line::LineStyle;
use kuva::plot::scatter::MarkerShape;
use kuva::prelude::{Layout, LegendPosition, LinePlot, Plot, ScatterPlot};

/// From Okabe and Ito's palette for the colour-blind, without its yellow, which paper loses.
const LOOKS: [(&str, MarkerShape, LineStyle); 6] = [
    ("#0072b2", MarkerShape::Circle, LineStyle::Solid),
    ("#d55e00", MarkerShape::Square, LineStyle::Dashed),
    ("#000000", MarkerShape::Triangle, LineStyle::Dotted),
    ("#009e73", MarkerShape::Diamond, LineStyle::DashDot),
    ("#cc79a7", MarkerShape::Cross, LineStyle::Solid),
    ("#e69f00", MarkerShape::Plus, LineStyle::Dashed),
];

/// How many series can be told apart.
pub const MOST_SERIES: usize = LOOKS.len();

pub struct Chart {
    pub title: String,
    pub x_label: String,
    pub y_label: String,
    pub form: Form,
    pub series: Vec<Series>,
    /// Whether the axis of `y` is logarithmic. Then every `y` must be above 0.
    pub log: bool,
}

pub enum Form {
    /// Marks joined in the order of `x`.
    Lines,
    Points,
    /// A row for each name, from the top, with `y` running across. A mark's `x` is its row.
    Categories(Vec<String>),
}

pub struct Series {
    /// Empty for one that needs no legend.
    pub name: String,
    pub marks: Vec<Mark>,
}

#[derive(Clone)]
pub struct Mark {
    pub x: f64,
    pub y: f64,
    /// The 95% confidence interval of `y`.
    pub interval: Option<(f64, f64)>,
    pub label: Option<String>,
}

impl Chart {
    pub fn to_svg(&self) -> String {
        let plots: Vec<Plot> =
            (0..self.series.len()).flat_map(|number| self.plots(number)).collect();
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
        let (mut named, mut marks): (Vec<_>, Vec<_>) =
            marks.iter().partition(|mark| mark.label.is_some());
        marks.sort_by(|a, b| a.x.total_cmp(&b.x));
        named.sort_by(|a, b| a.x.total_cmp(&b.x));
        let points =
            |marks: &[&Mark]| marks.iter().map(|mark| (mark.x, mark.y)).collect::<Vec<_>>();
        let whiskers =
            marks.iter().map(|mark| (mark.y - self.whisker(mark).0, self.whisker(mark).1 - mark.y));
        let has_whiskers = marks.iter().any(|mark| mark.interval.is_some());
        let mut dots = ScatterPlot::new().with_color(colour).with_marker(marker).with_size(4.5);
        if !name.is_empty() {
            dots = dots.with_legend(plain(name));
        }
        let mut plots = Vec::new();
        match &self.form {
            Form::Categories(names) => {
                let shift = (number as f64 - (self.series.len() - 1) as f64 / 2.0) * 0.6
                    / self.series.len() as f64;
                dots = dots.with_data(
                    marks.iter().map(|mark| (mark.y, names.len() as f64 - mark.x - shift)),
                );
                dots = if has_whiskers { dots.with_x_err_asymmetric(whiskers) } else { dots };
            }
            Form::Lines => {
                let line = LinePlot::new().with_data(points(&marks)).with_color(colour);
                plots.push(line.with_line_style(dash).with_stroke_width(1.5).into());
                dots = dots.with_data(points(&marks));
                dots = if has_whiskers { dots.with_y_err_asymmetric(whiskers) } else { dots };
            }
            Form::Points => {
                dots = dots.with_data(points(&marks)).with_size(3.5).with_marker_opacity(0.6)
            }
        }
        plots.extend((!marks.is_empty()).then(|| dots.into()));
        if !named.is_empty() {
            let (colour, ..) = LOOKS[(number + 1) % MOST_SERIES];
            let labels = named.iter().filter_map(|mark| mark.label.as_deref().map(plain));
            let dots =
                ScatterPlot::new().with_data(points(&named)).with_color(colour).with_size(6.0);
            plots.push(
                dots.with_marker(MarkerShape::Diamond)
                    .with_labels(labels)
                    .with_repel_labels()
                    .into(),
            );
        }
        plots
    }

    fn layout(&self, plots: &[Plot]) -> Layout {
        let mut layout = Layout::auto_from_plots(plots)
            .with_title(plain(&self.title))
            .with_legend_position(LegendPosition::OutsideRightTop)
            .with_legend_box(false)
            .with_width(820.0);
        if self.marks().any(|mark| mark.interval.is_some()) {
            layout = layout.with_subtitle("Whiskers: 95% confidence intervals");
        }
        // Lengths along an axis that starts at 0 can be compared by eye.
        let from_zero = !self.log && self.marks().all(|mark| self.whisker(mark).0 >= 0.0);
        let (x_label, y_label) = (plain(&self.x_label), plain(&self.y_label));
        let Form::Categories(names) = &self.form else {
            layout = layout.with_x_label(x_label).with_y_label(y_label).with_height(500.0);
            return match self.form {
                _ if self.log => layout.with_log_y(),
                Form::Lines if from_zero => layout.with_y_axis_min(0.0),
                _ => layout,
            };
        };
        let pitch = 14.0 + 8.0 * self.series.len() as f64;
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

/// Text without the control characters that XML cannot hold.
fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}
