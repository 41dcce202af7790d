"""How often each way of searching ranks the right page first, on phrasings kept out of its index."""

import random
import sqlite3

from numpy import argmax

from bot.handbook.ideas import units, words
from bot.handbook.index import Index, features
from bot.handbook.model import Model
from bot.handbook.search import model, pages
from bot.handbook.training import trained_network

KEPT_OUT = 0.1


def fts5(known, tokens):
    """SQLite's BM25, with a row for each phrasing."""

    def spelt(text):
        return [token.encode().hex() for token in tokens(text)]

    db = sqlite3.connect(":memory:")
    db.execute("CREATE VIRTUAL TABLE asked USING fts5(page UNINDEXED, text)")
    rows = ((name, " ".join(spelt(text))) for name, page in known.items() for text in page.phrasings)
    db.executemany("INSERT INTO asked VALUES (?, ?)", rows)

    def best(text):
        query = " OR ".join(spelt(text)) or "nothing"
        row = db.execute("SELECT page FROM asked WHERE asked MATCH ? ORDER BY rank", [query]).fetchone()
        return row and row[0]

    return best


def character_grams(text):
    text, size = "".join(units(text)), 4 if text.isascii() else 2
    return [text[at : at + size] for at in range(len(text) - size + 1)]


def main():
    chance, known, asked = random.Random(1), {}, []
    for name, page in pages().items():
        out = [text for text in page.phrasings if text not in page.headings and chance.random() < KEPT_OUT]
        known[name] = page._replace(phrasings=[text for text in page.phrasings if text not in out])
        asked += [(name, text) for text in out]
    index = Index(known)
    whole = Model(trained_network(known, index), model().weights)
    ways = {
        "FTS5, character n-grams": fts5(known, character_grams),
        "FTS5, ideas": fts5(known, lambda text: features(words(text))),
        "TF-IDF, ideas": lambda text: index.names[argmax(index.signals(index.read(text))["nearest"])],
        "TF-IDF and network": lambda text: index.names[argmax(whole.odds(index.read(text), index))],
    }
    print(f"{len(asked)} phrasings, {len(known)} pages")
    for way, best in ways.items():
        print(f"{way:28}{sum(best(text) == name for name, text in asked) / len(asked):6.1%}")


if __name__ == "__main__":
    main()
