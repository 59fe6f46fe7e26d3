from bs4 import BeautifulSoup


def of(talker):
    return f"/admin/memory/profile/{getattr(talker, 'user', talker).pk}"


def soup(response):
    assert response.status_code == 200, response.status_code
    return BeautifulSoup(response.content, "lxml")


def text(response, selector="#content"):
    return " ".join(" ".join(part.get_text() for part in soup(response).select(selector)).split())


def links(response, selector="a"):
    return {" ".join(a.text.split()): a["href"] for a in soup(response).select(selector)}
