//! Messages that are put into a language only when they are shown.

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// A language that Gridwright speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Korean.
    Ko,
}

impl Lang {
    /// Both languages.
    pub const ALL: [Self; 2] = [Self::En, Self::Ko];

    /// The two-letter code.
    pub const fn code(self) -> &'static str {
        ["en", "ko"][self as usize]
    }
}

/// The `en.ftl` and `ko.ftl` of one folder. They are parsed on first use, so `solve` parses none.
pub struct Texts {
    sources: [&'static str; 2],
    bundles: [OnceLock<FluentBundle<FluentResource>>; 2],
}

/// Declares `TEXTS`, the messages that lie beside the calling file.
#[macro_export]
macro_rules! texts {
    () => {
        static TEXTS: $crate::Texts =
            $crate::Texts::new(include_str!("en.ftl"), include_str!("ko.ftl"));
    };
}

/// A [`Message`] from these [`Texts`]: `say!(TEXTS, "id", name = value, variable)`.
#[macro_export]
macro_rules! say {
    ($texts:path, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $texts.message($id)$(.with(stringify!($name), $crate::say!(@value $name $(= $value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
}

impl Texts {
    /// Takes Fluent sources.
    pub const fn new(english: &'static str, korean: &'static str) -> Self {
        Self {
            sources: [english, korean],
            bundles: [OnceLock::new(), OnceLock::new()],
        }
    }

    /// The message with this id, as yet without arguments.
    pub fn message(&'static self, id: impl Into<Cow<'static, str>>) -> Message {
        Message {
            texts: self,
            id: id.into(),
            arguments: Vec::new(),
        }
    }

    /// Whether there is a message with this id.
    pub fn has(&self, id: &str) -> bool {
        self.bundle(Lang::En).has_message(id)
    }

    fn bundle(&self, lang: Lang) -> &FluentBundle<FluentResource> {
        self.bundles[lang as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(lang.code().parse().into_iter().collect());
            // Terminals print the direction marks that would surround each argument.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.sources[lang as usize].to_owned());
            debug_assert!(
                resource.is_ok(),
                "{:?}",
                resource.as_ref().map_err(|failure| &failure.1).err()
            );
            bundle.add_resource_overriding(resource.unwrap_or_else(|(resource, _)| resource));
            bundle
        })
    }
}

/// A value inside a message.
#[derive(Clone, Debug)]
pub enum Argument {
    /// Shown as it is.
    Text(String),
    /// May select a plural form.
    Number(i128),
    /// Shown in the same language.
    Message(Message),
}

/// A sentence and its arguments.
#[derive(Clone)]
pub struct Message {
    texts: &'static Texts,
    id: Cow<'static, str>,
    arguments: Vec<(Cow<'static, str>, Argument)>,
}

impl Message {
    /// Adds an argument.
    #[must_use]
    pub fn with(mut self, name: impl Into<Cow<'static, str>>, value: impl Into<Argument>) -> Self {
        self.arguments.push((name.into(), value.into()));
        self
    }

    /// The id in the `.ftl` files.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The sentence in a language. A missing id or argument fails a debug build; a release shows the id.
    pub fn to(&self, lang: Lang) -> String {
        let bundle = self.texts.bundle(lang);
        let pattern = bundle
            .get_message(&self.id)
            .and_then(|message| message.value());
        debug_assert!(
            pattern.is_some(),
            "no message {} in {}.ftl",
            self.id,
            lang.code()
        );
        let Some(pattern) = pattern else {
            return self.id.to_string();
        };
        let mut arguments = FluentArgs::new();
        for (name, argument) in &self.arguments {
            let value: FluentValue<'_> = match argument {
                Argument::Text(text) => text.as_str().into(),
                // Fluent's numbers are doubles, which would round a large one.
                Argument::Number(number) => {
                    i32::try_from(*number).map_or_else(|_| number.to_string().into(), Into::into)
                }
                Argument::Message(message) => message.to(lang).into(),
            };
            arguments.set(name.as_ref(), value);
        }
        let mut errors = Vec::new();
        let sentence = bundle
            .format_pattern(pattern, Some(&arguments), &mut errors)
            .into_owned();
        debug_assert!(
            errors.is_empty(),
            "{} in {}.ftl: {errors:?}",
            self.id,
            lang.code()
        );
        sentence
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to(Lang::En))
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

macro_rules! arguments {
    ($($type:ty),+ => |$value:ident| $argument:expr) => {$(
        impl From<$type> for Argument {
            fn from($value: $type) -> Self {
                $argument
            }
        }
    )+};
}
arguments!(&str, &String, String, char => |text| Self::Text(text.to_string()));
arguments!(u8, u32, u64, usize, i32, i64, i128 => |number| Self::Number(number as i128));
