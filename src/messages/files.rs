//! Why a file cannot be read or written.
