"""Fictional client lists and chats, written the way that each program saves them."""

import csv
import io
import json
import random
import zipfile
from datetime import UTC, datetime

import openpyxl

NEXT_YEAR = datetime.now(UTC).year + 1
HEADER = ["Name", "Email", "Phone", "City", "Diet", "Budget", "Comments"]
ROWS = [
    ["Мария Иванова", "maria@example.com", "+7 916 123-45-67", "Москва", "веган", "1500 €", "VIP"],
    ["John Smith", "john@example.com", "+44 20 7946 0123", "London", "", "£800-1,200", ""],
    ["Пётр Сидоров", "", "+7 921 000-11-22", "Казань", "халяль", "150 000 руб.", ""],
]
CHAT = [
    (datetime(2025, 3, 4, 9, 5, tzinfo=UTC), "Maria", "Hello! I'm vegan."),
    (datetime(2025, 3, 4, 9, 6, tzinfo=UTC), "Sunny Tours", "Noted: and I live in Paris myself"),
    (datetime(2025, 3, 4, 12, 30, tzinfo=UTC), "Maria", "Two things:\nquiet room\nlate check-out"),
    (datetime(2025, 3, 24, 21, 40, tzinfo=UTC), "Maria", "My card is 4111 1111 1111 1111"),
]
STAMPS = {
    "android-us": "{0.month}/{0.day}/{0:%y}, {hour}:{0:%M}\u202f{0:%p} - ",
    "android-uk": "{0:%d/%m/%Y, %H:%M} - ",
    "android-ru": "{0:%d.%m.%Y, %H:%M} - ",
    "ios-us": "[{0.month}/{0.day}/{0:%y}, {hour}:{0:%M:%S}\u202f{0:%p}] ",
    "ios-ru": "[{0:%d.%m.%Y, %H:%M:%S}] ",
}
NOTICES = {
    "android-us": ["Messages and calls are end-to-end encrypted.", "Maria: <Media omitted>"],
    "android-uk": ["Maria: This message was deleted", "Maria: IMG-1.jpg (file attached)"],
    "android-ru": ["Сообщения и звонки защищены сквозным шифрованием.", "Maria: <Без медиафайлов>"],
    "ios-us": ["Maria: \u200eMaria is a contact.", "Maria: \u200e<attached: 01-PHOTO.jpg>"],
    "ios-ru": ["Maria: \u200eизображение отсутствует", "Maria: \u200eПропущенный аудиозвонок"],
}


def table(rows, encoding="utf-8", **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        sheet.row_dimensions[3].hidden = True  # As a filter leaves it.
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def many_clients(count):
    pick = random.Random(1).choice
    rows = [["ФИО", "E-mail", "Телефон", "Город", "Питание", "Тихий отель", "Бюджет, EUR"]]
    for n in range(count):
        name = f"{pick(['Орлова', 'Белова', 'Зайцева'])} {pick(['Анна', 'Ирина', 'Ольга'])}"
        facts = [pick(["Москва", "СПб", ""]), pick(["веган", "", "", ""]), "", pick([900, ""])]
        rows.append([name, f"client{n}@example.com", f"8 900 000-{n:04}", *facts])
    return rows


def whatsapp(kind, chat=CHAT):
    def stamp(at):
        return STAMPS[kind].format(at, hour=at.hour % 12 or 12)

    lines = [stamp(chat[0][0]) + notice for notice in NOTICES[kind]]
    lines += [f"{stamp(at)}{sender}: {text}" for at, sender, text in chat]
    return ("\r\n" if "ios" in kind else "\n").join(lines).encode()


def telegram(chat=CHAT, **extra):
    messages = [{"type": "service", "date": "2025-03-01T00:00:00", "action": "phone_call"}]
    for at, sender, text in chat:
        pieces = [text[:3], {"type": "bold", "text": text[3:]}] if "card" in text else text
        stamp = {"date": "2025-01-01T00:00:00", "date_unixtime": str(int(at.timestamp()))}
        messages.append({"type": "message", "from": sender, "text": pieces, **stamp, **extra})
    return json.dumps({"type": "personal_chat", "messages": messages}).encode()


def zipped(**members):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return saved.getvalue()
