"""Translatable text in HTML, which is written [[Whole sentence]]."""

import re
from collections.abc import Iterator

from gaps.cli.site.substitution import BuildError

SENTENCE = re.compile(r"\[\[(.+?)\]\]", re.DOTALL)
COMMENT = r"<!--.*?-->"
# These elements can hold no <span>, so they bear their text's mark themselves.
PLAIN_ELEMENT = r"(?P<plain><(?:title|option|textarea)\b[^>]*>)\[\[(?P<content>[^<]+?)\]\](?=</)"
TAG = r"""(?P<tag><\w(?:"[^"]*"|[^">])*>)"""
PART = re.compile("|".join([COMMENT, PLAIN_ELEMENT, TAG, r"\[\[(?P<text>[^<]+?)\]\]"]), re.DOTALL)
ATTRIBUTE = re.compile(r'([\w-]+)="\[\[([^"]+?)\]\]"')


def marked_sentences(html: str) -> Iterator[str]:
    """Each exactly as it is written between its brackets."""
    for found in SENTENCE.finditer(_without_comments(html)):
        if "<" in found[1]:
            raise BuildError(f"A sentence to translate can hold no tag: {found[0]}")
        yield found[1]


def with_marks(html: str) -> tuple[str, list[str]]:
    """The page in English with the marks that js/words.js reads, and the sentences they number."""
    sentences = list(dict.fromkeys(marked_sentences(html)))

    def place(sentence: str, attribute: str = "") -> str:
        return f"{attribute}:{sentences.index(sentence)}"

    def marked_tag(tag: str, *places: str) -> str:
        places += tuple(place(text, attribute) for attribute, text in ATTRIBUTE.findall(tag))
        if not places:
            return tag
        english = ATTRIBUTE.sub(r'\1="\2"', tag)
        return re.sub(r"^<[\w-]+", rf'\g<0> data-words="{" ".join(places)}"', english)

    def marked(part: re.Match[str]) -> str:
        if part["plain"]:
            return marked_tag(part["plain"], place(part["content"])) + part["content"]
        if part["text"]:
            return f"{marked_tag('<span>', place(part['text']))}{part['text']}</span>"
        return marked_tag(part["tag"]) if part["tag"] else part[0]

    page = PART.sub(marked, html)
    if left := re.search(r"\[\[.{,60}", _without_comments(page)):
        raise BuildError(f"Brackets must hold an attribute's whole value, and close: {left[0]}")
    return page, sentences


def _without_comments(html: str) -> str:
    return re.sub(COMMENT, "", html, flags=re.DOTALL)
