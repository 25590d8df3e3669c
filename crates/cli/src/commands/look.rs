//! The flags that change how a picture looks.

use std::path::Path;

use daedal::Result;
use daedal::draw::{EndPicture, Style};
use daedal::picture::open_end_pictures;

use super::setting_flags::SettingFlags;
use crate::context::Context;

pub const HEADING: &str = "The look of an SVG, PNG or PDF";
pub const NEEDS_PICTURE: &str = "a look is for pictures; add -o FILE.svg, .png or .pdf";

pub type Args = SettingFlags<Style>;

impl Args {
    /// The style, with the files of its end pictures read.
    pub fn style(&self, context: &Context) -> Result<Style> {
        let mut style = self.settings()?;
        let pictures = style.start_picture.iter().chain(&style.goal_picture);
        for file in pictures.filter_map(EndPicture::unread_file) {
            context.guard.spare(Path::new(file))?;
        }
        open_end_pictures(&mut style, Path::new(""))?;
        style.validate()?;
        Ok(style)
    }
}
