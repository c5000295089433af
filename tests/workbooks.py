"""Small workbooks for tests, and what cardgen reads in them."""

import openpyxl

from cardgen import api


def save(path, sheets, change=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(path)
    return path


def column(game, field="name"):
    return [card.fields.get(field) for card in api.load(game).decks["main"].cards]
