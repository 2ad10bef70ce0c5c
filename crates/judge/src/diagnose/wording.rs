//! Says no more than is known. A mistake is a fact only if every remaining suspect makes it.

use gridwright_text::{Lang, Message, say};

use super::suspect::Suspect;
use crate::{KnownMistakes, Mistake, TEXTS};

pub(crate) struct Diagnosis<M> {
    /// One for each id.
    pub(crate) mistakes: Vec<M>,
    pub(crate) sentences: Vec<Message>,
    /// Whether every output was the input.
    pub(crate) is_echo: bool,
}

/// Variants that read the same, such as the orders of the directions, are one claim.
struct Claim {
    description: Message,
    english: String,
    /// How many suspects make it.
    suspects: usize,
}

impl<M: Mistake> Diagnosis<M> {
    pub(crate) fn without_mistakes(sentences: Vec<Message>) -> Self {
        Self {
            mistakes: Vec::new(),
            sentences,
            is_echo: false,
        }
    }

    pub(crate) fn none() -> Self {
        Self::without_mistakes(Vec::new())
    }

    pub(super) fn naming<Case>(
        known: &impl KnownMistakes<Case, Mistake = M>,
        suspects: &[Suspect<M>],
    ) -> Self {
        let mut diagnosis = Self::none();
        let mut claims: Vec<Claim> = Vec::new();
        for mistake in suspects.iter().flat_map(|suspect| &suspect.mistakes) {
            if diagnosis
                .mistakes
                .iter()
                .all(|named| named.id() != mistake.id())
            {
                diagnosis.mistakes.push(mistake.clone());
            }
            let description = known.describe(mistake);
            let english = description.to(Lang::En);
            match claims.iter_mut().find(|claim| claim.english == english) {
                Some(claim) => claim.suspects += 1,
                None => claims.push(Claim {
                    description,
                    english,
                    suspects: 1,
                }),
            }
        }

        let mut alternatives = Vec::new();
        for claim in claims {
            if claim.suspects == suspects.len() {
                diagnosis.sentences.push(claim.description);
            } else {
                alternatives.push(say!(TEXTS, "possibly", mistake = claim.description));
            }
        }
        if !alternatives.is_empty() {
            diagnosis.sentences.push(say!(TEXTS, "one-of-these"));
            diagnosis.sentences.append(&mut alternatives);
        }
        diagnosis
    }
}
