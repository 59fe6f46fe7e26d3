"""Two web processes and two workers under load. Each part fails in turn; nothing may be lost."""

import os
import sys

from benchmarks.installation import installation
from benchmarks.traffic import model
from tests.suppliers.fakes.liteapi import FakeLiteApi


def main() -> None:
    with model.standin() as standin, FakeLiteApi() as hotels, installation() as home:
        from benchmarks.traffic import ordeal

        os.environ |= {
            "ANTHROPIC_API_KEY": standin.key,
            "ANTHROPIC_BASE_URL": standin.url,
            "LITEAPI_KEY": "sand_fake",
            "LITEAPI_URL": hotels.url,
            "LITEAPI_BOOK_URL": hotels.url,
        }
        sys.exit(0 if ordeal.run(home, hotels) else "Something was lost or done twice.")


if __name__ == "__main__":
    main()
