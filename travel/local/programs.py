"""Fetches PostgreSQL, pgvector and Redis from conda-forge, once for all installations."""

import asyncio
import hashlib
import os
import shutil
from pathlib import Path

from memory.conf import Options
from travel import env
from travel.local import LaunchError, say
from travel.operations.home import locked

PACKAGES = ["postgresql 18.*", "pgvector >=0.8", "redis-server 8.*"]
# PostgreSQL will not run as root, and the user it runs as cannot see into root's home.
ROOTS_CACHE = Path("/var/cache/waymark")


def programs() -> Path:
    """The folder that holds the executables."""
    own_cache = Path(env.text("WAYMARK_CACHE", str(Options.CACHE))).expanduser().resolve()
    cache = ROOTS_CACHE if os.geteuid() == 0 else own_cache
    prefix = cache / f"services-{hashlib.sha256(repr(PACKAGES).encode()).hexdigest()[:8]}"
    complete = prefix / "complete"
    if complete.exists():
        return prefix / "bin"

    umask = os.umask(0o022)
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with locked(cache / "services.lock"):
            if not complete.exists():
                say("Downloading PostgreSQL, pgvector and Redis (once, about 50 MB)")
                shutil.rmtree(prefix, ignore_errors=True)
                asyncio.run(_install(prefix, cache / "packages"))
                complete.touch()
    except Exception as error:  # rattler's errors share no base class.
        raise LaunchError(
            f"Could not download PostgreSQL and Redis from conda-forge: {error}\n"
            "Check the network and run this again, or set DATABASE_URL and REDIS_URL."
        ) from error
    finally:
        os.umask(umask)
    return prefix / "bin"


async def _install(prefix: Path, downloads: Path) -> None:
    from rattler import Gateway, VirtualPackage, install, solve  # Slow to import, rarely needed.

    gateway = Gateway(cache_dir=downloads / "index")
    machine = VirtualPackage.detect()
    records = await solve(["conda-forge"], PACKAGES, gateway=gateway, virtual_packages=machine)
    await install(records, prefix, cache_dir=downloads, show_progress=os.isatty(2))
