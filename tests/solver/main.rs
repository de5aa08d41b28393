//! The solver, against recorded cases and plain searches written here.

mod cases;
