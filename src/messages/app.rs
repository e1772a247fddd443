//! Notices, questions and menus.
