//! Joining short edges into long strokes, which keeps files small and corners clean.

use crate::drawing::Step;
use crate::{Path, Xy};

/// A length, in cells, that can only be a rounding error.
const NOTHING: f64 = 1e-6;

/// A straight line, or an arc.
#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub from: Xy,
    pub to: Xy,
    /// An arc's centre, and its clockwise angle.
    pub bend: Option<(Xy, f64)>,
}

impl Segment {
    pub fn line(from: Xy, to: Xy) -> Self {
        Self { from, to, bend: None }
    }

    /// The arc that sets out from `from` along the unit vector `heading`, and ends at `to`.
    /// It is a line if `to` lies straight ahead.
    pub fn arc(from: Xy, heading: Xy, to: Xy) -> Self {
        let chord = to - from;
        let aside = chord.dot(heading.turned());
        let bend = (aside.abs() > NOTHING).then(|| {
            let centre = from + heading.turned() * (chord.dot(chord) / (2.0 * aside));
            (centre, 2.0 * libm::atan2(aside, chord.dot(heading)))
        });
        Self { from, to, bend }
    }

    /// The point `share` of the way along.
    pub fn at(&self, share: f64) -> Xy {
        match self.bend {
            None => self.from + (self.to - self.from) * share,
            Some((centre, sweep)) => {
                let arm = self.from - centre;
                let turn = Xy::heading(sweep * share);
                centre + arm * turn.x + arm.turned() * turn.y
            }
        }
    }

    pub fn middle(&self) -> Xy {
        self.at(0.5)
    }

    pub fn length(&self) -> f64 {
        match self.bend {
            None => (self.to - self.from).length(),
            Some((centre, sweep)) => (self.from - centre).length() * sweep.abs(),
        }
    }

    /// The direction in which it sets out.
    pub fn heading(&self) -> Xy {
        match self.bend {
            None => (self.to - self.from).unit(),
            Some((centre, sweep)) => (self.from - centre).turned().unit() * sweep.signum(),
        }
    }

    pub fn reversed(&self) -> Self {
        let bend = self.bend.map(|(centre, sweep)| (centre, -sweep));
        Self { from: self.to, to: self.from, bend }
    }

    /// How little `next` turns from the end of this edge: 1 for not at all, -1 for right round.
    fn straightness(&self, next: &Self) -> f64 {
        -self.reversed().heading().dot(next.heading())
    }

    /// This edge and the next as one, if they lie on one line or one circle.
    fn merged(&self, next: &Self) -> Option<Self> {
        let bend = match (self.bend, next.bend) {
            (None, None) => None,
            (Some((centre, sweep)), Some((other, more))) if (other - centre).length() < NOTHING => {
                Some((centre, sweep + more))
            }
            _ => return None,
        };
        (self.straightness(next) > 1.0 - 1e-9).then_some(Self { to: next.to, bend, ..*self })
    }

    /// Adds the edge to a path that has reached its start.
    pub fn extend(&self, path: &mut Path, place: impl Fn(Xy) -> Xy) {
        match self.bend {
            None => path.0.push(Step::Line(place(self.to))),
            Some((centre, sweep)) => path.add_arc(place(self.from), place(centre), sweep),
        }
    }
}

/// One path over every edge, lifting the pen as seldom as it can and going straight on where it
/// may. Edges are measured in cells; `place` takes them to the sheet.
pub fn strokes(edges: &[Segment], place: impl Fn(Xy) -> Xy) -> Path {
    // End `2i` is where edge `i` begins, and `2i + 1` where it finishes.
    let leaving =
        |end: usize| if end & 1 == 0 { edges[end / 2] } else { edges[end / 2].reversed() };
    // The odd offset keeps the corners of a tiling away from where rounding could part them.
    let key = |at: Xy| [at.y, at.x].map(|value| (value * 4096.0 + 0.371).floor() as i64);
    let mut ends: Vec<_> = (0..2 * edges.len()).map(|end| (key(leaving(end).from), end)).collect();
    ends.sort_unstable();
    let corners: Vec<_> = ends.chunk_by(|a, b| a.0 == b.0).collect();
    let mut corner_of = vec![0; ends.len()];
    for (corner, ends) in corners.iter().enumerate() {
        ends.iter().for_each(|&(_, end)| corner_of[end] = corner);
    }
    let unused = |corner: usize, used: &[bool]| {
        let mut free = [None; 8];
        let ends = corners[corner].iter().map(|&(_, end)| end).filter(|end| !used[end / 2]);
        free.iter_mut().zip(ends).for_each(|(slot, end)| *slot = Some(end));
        free.into_iter().flatten()
    };

    let mut path = Path::default();
    let mut used = vec![false; edges.len()];
    // A stroke must begin or finish wherever an odd number of edges meet, so those go first.
    for odd_only in [true, false] {
        for corner in 0..corners.len() {
            while !odd_only || unused(corner, &used).count() % 2 == 1 {
                let Some(mut end) = unused(corner, &used).next() else { break };
                let mut run = leaving(end);
                path.0.push(Step::Move(place(run.from)));
                loop {
                    used[end / 2] = true;
                    let onward = unused(corner_of[end ^ 1], &used);
                    let straightness = |&end: &usize| run.straightness(&leaving(end));
                    let straightest =
                        onward.max_by(|a, b| straightness(a).total_cmp(&straightness(b)));
                    let Some(next) = straightest else { break };
                    end = next;
                    run = run.merged(&leaving(end)).unwrap_or_else(|| {
                        run.extend(&mut path, &place);
                        leaving(end)
                    });
                }
                run.extend(&mut path, &place);
            }
        }
    }
    path
}
