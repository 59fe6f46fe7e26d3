"""Two web processes and two workers under load. Parts fail at random; nothing may be lost."""

import argparse
import os
import shutil
import sys

from benchmarks.installation import installation
from benchmarks.traffic import model
from tests.smtp import MailServer
from tests.suppliers.fakes.liteapi import FakeLiteApi


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="it decides the faults and their times")
    parser.add_argument("--faults", type=int, default=36)
    parser.add_argument("--logs", metavar="FOLDER", help="keep the processes' logs there")
    given = parser.parse_args()
    with (
        model.standin() as standin,
        FakeLiteApi() as hotels,
        MailServer() as mail,
        installation() as home,
    ):
        from benchmarks.traffic import ordeal

        os.environ |= {
            "ANTHROPIC_API_KEY": standin.key,
            "ANTHROPIC_BASE_URL": standin.url,
            "LITEAPI_KEY": "sand_fake",
            "LITEAPI_URL": hotels.url,
            "LITEAPI_BOOK_URL": hotels.url,
            "EMAIL_HOST": "127.0.0.1",
            "EMAIL_PORT": str(mail.port),
        }
        is_sound = ordeal.run(home, hotels, mail, seed=given.seed, faults=given.faults)
        if given.logs:
            shutil.copytree(home.path / "logs", given.logs, dirs_exist_ok=True)
        sys.exit(0 if is_sound else "Something was lost or done twice.")


if __name__ == "__main__":
    main()
