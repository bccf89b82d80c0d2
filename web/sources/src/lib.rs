//! Where a game's questions come from: the [`Picker`], its remembered [`Picks`], and [`load`].

mod course;
mod load;
mod picker;
mod picks;
mod topics;

pub use course::{ids as course_ids, items as course_items};
pub use load::{
    deal, deck, draws_on_course, load, load_graded, note_asked, topic_name, translations,
};
pub use picker::{Picker, reveal};
pub use picks::{Picks, whole_course};
pub use tessera::play::race::Sources;
