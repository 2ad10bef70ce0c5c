//! What every page is made of: one file with its style, data and script, which may request nothing.

use serde::Serialize;

use crate::style::STYLE;
use crate::svg::escaped;

const CONTROLS: &str = include_str!("controls.html");

/// A page that steps through a run, with the shared colours and controls.
pub struct Document<'a> {
    /// The two-letter code of its language.
    pub lang: &'a str,
    /// Plain text.
    pub title: &'a str,
    /// The page's own CSS.
    pub style: &'a str,
    /// The page's own HTML, with `<!-- controls -->` where the buttons and the slider go.
    pub markup: &'a str,
    /// The page's own scripts. They are joined into one after the shared ones, without their imports.
    pub modules: &'a [&'a str],
}

impl Document<'_> {
    /// The `data-word` keys of this markup and of the controls.
    pub fn word_keys(markup: &'static str) -> impl Iterator<Item = &'static str> {
        [markup, CONTROLS]
            .into_iter()
            .flat_map(|markup| markup.split("data-word=\"").skip(1))
            .filter_map(|rest| rest.split('"').next())
    }

    /// The whole file. Its script finds `data` as JSON in the element `#data`.
    pub fn to_html(&self, data: &impl Serialize) -> String {
        // Within a script element only `<` can end or change it.
        let data = serde_json::to_string(data)
            .expect("all keys are strings")
            .replace('<', "\\u003c");
        let script: Vec<&str> = [include_str!("memory.js"), include_str!("controls.js")]
            .iter()
            .chain(self.modules)
            .flat_map(|module| module.lines())
            .filter(|line| !line.starts_with("import "))
            .collect();
        format!(
            r#"<!doctype html>
<html lang="{lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>{STYLE}{shell}{style}</style>
{markup}
<script type="application/json" id="data">{data}</script>
<script type="module">{script}</script>
</html>
"#,
            lang = self.lang,
            title = escaped(self.title),
            shell = include_str!("shell.css"),
            style = self.style,
            markup = self.markup.replace("<!-- controls -->", CONTROLS),
            script = script.join("\n"),
        )
    }
}
