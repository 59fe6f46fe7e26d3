import re
from typing import Any

import nh3
from django import template
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

register = template.Library()

# No raw HTML and no images: an image is a request that the model could aim anywhere.
_MARKDOWN = MarkdownIt("js-default", {"breaks": True}).disable("image")
_CLEANER = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS - {"img", "h1", "h2"},
    url_schemes={"https", "http", "mailto"},
    link_rel="noopener noreferrer nofollow",
    set_tag_attribute_values={"a": {"target": "_blank"}},
)


@register.filter
def markdown(text: str) -> SafeString:
    return mark_safe(_CLEANER.clean(_MARKDOWN.render(text)))


@register.filter
def card_template(card: dict[str, Any]) -> str:
    return f"cards/{card['type']}.html"


@register.filter
def inert(value: object) -> str:
    """One line of a markdown file, in which nothing can become a tag, a link or an image."""
    return re.sub(r"[<\[\\]", r"\\\g<0>", " ".join(str(value).split()))
