//! Charts of estimates and their intervals.

#[cfg(feature = "plots")]
mod svg;

/// How many series can be told apart.
pub(crate) const MOST_SERIES: usize = 6;

#[derive(Default)]
pub(crate) struct Chart {
    pub title: String,
    pub x_label: String,
    pub y_label: String,
    pub form: Form,
    pub series: Vec<Series>,
    /// Points to number, and to name in the legend.
    pub named: Vec<(String, (f64, f64))>,
    /// Whether the axis of `y` is logarithmic. Then every `y` must be above 0.
    pub log: bool,
    /// Likewise for `x`.
    pub log_x: bool,
    /// Whether `y` is in seconds. Its ticks then have units.
    pub is_time: bool,
}

#[derive(Default)]
pub(crate) enum Form {
    /// Marks joined in the order of `x`.
    #[default]
    Lines,
    Points,
    /// A row for each name, from the top, with `y` running across. A mark's `x` is its row.
    Categories(Vec<String>),
}

pub(crate) struct Series {
    /// Empty for one that needs no legend.
    pub name: String,
    pub marks: Vec<Mark>,
}

#[derive(Clone)]
pub(crate) struct Mark {
    pub x: f64,
    pub y: f64,
    /// The 95% confidence interval of `y`.
    pub interval: Option<(f64, f64)>,
}
