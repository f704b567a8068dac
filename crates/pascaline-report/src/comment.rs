//! What is said of a move as soon as it is made.

#[derive(serde::Serialize)]
pub struct Comment {
    pub text: String,
    pub is_mistake: bool,
}
