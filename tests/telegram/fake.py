"""Telegram's Bot API on loopback, as its documents describe it. It refuses what Telegram would."""

import json
import re
import threading
from collections import deque
from contextlib import suppress
from html import unescape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import urlsplit
from xml.etree import ElementTree

TOKEN = "12345:a-fictional-token"
TAGS = {"b", "i", "u", "s", "a", "code", "pre", "blockquote"}


class Refusal(Exception):
    def __init__(self, status, description, **parameters):
        self.body = {"ok": False, "error_code": status, "description": description}
        self.body |= {"parameters": parameters} if parameters else {}


class FakeTelegram(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.ids = f"http://127.0.0.1:{self.server_port}", count(1000)
        self.sent, self.malformed, self.answered, self.blocked = [], [], [], set()
        self.faults = deque()  # For the next messages: a `Refusal`, or None to take one.
        self.webhook, self.waiting, self.arrived = {}, [], threading.Condition()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def message(self, chat, text, kind="private", **more):
        sender = {"id": chat, "is_bot": False, "first_name": "Anya", "language_code": "en"}
        said = {"message_id": next(self.ids), "from": sender, "chat": {"id": chat, "type": kind}}
        return {"update_id": next(self.ids), "message": said | {"text": text, **more}}

    def press(self, chat, data):
        said = self.message(chat, "")["message"]
        query = {"id": str(next(self.ids)), "from": said["from"], "message": said, "data": data}
        return {"update_id": next(self.ids), "callback_query": query}

    def offer(self, *updates):
        """For whoever polls."""
        with self.arrived:
            self.waiting += updates
            self.arrived.notify_all()

    def texts(self, chat):
        return [each["plain"] for each in self.sent if each["chat_id"] == chat]

    def buttons(self, label):
        boards = [each.get("reply_markup", {}).get("inline_keyboard", []) for each in self.sent]
        return [each for rows in boards for [each] in rows if each["text"] == label]

    def button(self, label):
        return self.buttons(label)[-1]

    def getMe(self):
        return {"id": 12345, "is_bot": True, "first_name": "Sunny", "username": "sunny_tours_bot"}

    def setWebhook(self, **hook):
        if not re.fullmatch(r"[\w-]{1,256}", hook["secret_token"], re.ASCII):
            raise Refusal(400, "Bad Request: secret token contains unallowed characters")
        if not hook["url"].startswith("https://"):
            raise Refusal(400, "Bad Request: bad webhook: An HTTPS URL must be provided")
        self.webhook = hook
        return True

    def deleteWebhook(self):
        self.webhook = {}
        return True

    def getWebhookInfo(self):
        return {"url": self.webhook.get("url", ""), "pending_update_count": len(self.waiting)}

    def getUpdates(self, offset=0, timeout=0, allowed_updates=()):
        if self.webhook:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        with self.arrived:
            self.waiting = [each for each in self.waiting if each["update_id"] >= offset]
            self.arrived.wait_for(lambda: self.waiting, min(timeout, 1))
            return self.waiting[:100]

    def sendChatAction(self, chat_id, action):
        return True

    def answerCallbackQuery(self, callback_query_id):
        self.answered.append(callback_query_id)
        return True

    def sendMessage(self, **message):
        if message["chat_id"] in self.blocked:
            raise Refusal(403, "Forbidden: bot was blocked by the user")
        if self.faults and (fault := self.faults.popleft()):
            raise fault
        if fault := malformed(message):
            self.malformed.append((fault, message))
            raise Refusal(400, f"Bad Request: {fault}")
        self.sent.append(message | {"plain": visible(message["text"])})
        return {"message_id": next(self.ids), "chat": {"id": message["chat_id"], "type": "private"}}


def visible(html):
    return unescape(re.sub(r"<[^>]*>", "", html))


def malformed(message):
    try:
        text = re.sub("[\x00-\x1f\ufffe\uffff]", " ", message["text"])  # Which only XML forbids.
        root = ElementTree.fromstring(f"<b>{text}</b>")
    except ElementTree.ParseError:
        return "can't parse entities"
    if not {each.tag for each in root.iter()} <= TAGS:
        return "unsupported start tag"
    if not 0 < len(visible(message["text"]).strip().encode("utf-16-le")) // 2 <= 4096:
        return "message text is empty or too long"
    for row in message.get("reply_markup", {}).get("inline_keyboard", []):
        for button in row:
            if "url" in button and "." not in urlsplit(button["url"]).hostname:
                return "BUTTON_URL_INVALID"
            if "url" not in button and not 0 < len(button["callback_data"].encode()) <= 64:
                return "BUTTON_DATA_INVALID"
    return ""


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        parameters = json.loads(self.rfile.read(int(self.headers["content-length"])))
        token, _slash, method = self.path.removeprefix("/bot").partition("/")
        try:
            if token != TOKEN:
                raise Refusal(401, "Unauthorized")
            answer = {"ok": True, "result": getattr(self.server, method)(**parameters)}
        except Refusal as refusal:
            answer = refusal.body
        with suppress(ConnectionError):
            self.send_response(answer.get("error_code", 200))
            self.send_header("content-length", len(body := json.dumps(answer).encode()))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *arguments):
        pass
