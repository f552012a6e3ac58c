//! Puzzles spread over several lines. The scanner looks ahead from one line, and takes the first layout that fits.

mod faults;
mod gathered;
mod grids;
mod layout;
mod line;
mod rows;
mod run;
mod scanner;
mod tables;
mod wrapped;

pub(super) use scanner::Scanner;
