//! NumPy's `.npy` files: a header that gives the type and the shape, then the values.

use std::io::{self, Write};

use daedal_grid::Grid;

const MAGIC: &[u8] = b"\x93NUMPY";

/// Writes a NumPy array of bytes, indexed by row and then column, with 1 for wall and 0 for floor.
pub fn write_npy(grid: &Grid, out: &mut dyn Write) -> io::Result<()> {
    let shape = format!("({}, {})", grid.height(), grid.width());
    let mut header = format!("{{'descr': '|u1', 'fortran_order': False, 'shape': {shape}, }}");
    // Ten bytes come before the header, and the values must begin at a multiple of 64.
    header += &" ".repeat(63 - (header.len() + 10) % 64);
    header.push('\n');
    let length = (header.len() as u16).to_le_bytes();
    out.write_all(&[MAGIC, &[1, 0], &length, header.as_bytes()].concat())?;
    let mut row = vec![0; grid.pitch()];
    for y in 0..grid.height() {
        grid.spell_row(y, [1, 0], &mut row);
        out.write_all(&row[..grid.width()])?;
    }
    Ok(())
}
