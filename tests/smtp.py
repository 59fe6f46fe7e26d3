"""A mail server on loopback, which can be stopped and started on the same port."""

import email
import email.policy
import socketserver
import threading
from contextlib import suppress


class MailServer:
    def __init__(self):
        self.port, self.received = 0, []
        self.answers = {}  # A command's reply, in place of success. None hangs up.
        self.on_message = lambda: None

    def __enter__(self):
        self._server = _Server(("127.0.0.1", self.port), _Handler)
        self._server.mail, self.port = self, self._server.server_address[1]
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()

    start, stop = __enter__, __exit__


class _Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True


class _Handler(socketserver.StreamRequestHandler):
    def handle(self):
        with suppress(ConnectionError):
            self.converse(self.server.mail)

    def converse(self, mail):
        self.wfile.write(b"220 Hello\r\n")
        for line in self.rfile:
            verb = line[:4].decode().upper()
            if verb == "DATA" and not self.take_message(mail):
                return
            answer = mail.answers.get(verb, "221 Bye" if verb == "QUIT" else "250 OK")
            if answer is None:
                return
            self.wfile.write(f"{answer}\r\n".encode())

    def take_message(self, mail):
        self.wfile.write(b"354 Go on\r\n")
        lines = []
        for line in self.rfile:
            if line == b".\r\n":
                if "DATA" not in mail.answers:
                    parsed = email.message_from_bytes(b"".join(lines), policy=email.policy.default)
                    mail.received.append(parsed)
                mail.on_message()
                return True
            lines.append(line.removeprefix(b"."))
        return False
