"""Links between Markdown pages."""

import re


def broken_links(page, text):
    def anchors(markdown):
        return {re.sub(r"[^\w\- ]", "", it).lower().replace(" ", "-")
                for it in re.findall(r"^#+ (.*)$", markdown, re.M)}

    broken = []
    text = re.sub("```.*?```", "", text, flags=re.S)
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = (page.parent / name).resolve() if name else page
        if not target.exists() or anchor and anchor not in anchors(target.read_text()):
            broken.append(f"{name}#{anchor}")
    return broken
