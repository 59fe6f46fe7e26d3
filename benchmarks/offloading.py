"""An 83 KB tool result: what it leaves in the prompt, and whether it comes back unchanged."""

import argparse
import json

from benchmarks.installation import installation
from tests.standin.metering import count

SIZE = 83_000

parser = argparse.ArgumentParser(prog="./run bench offloading", description=__doc__)
parser.add_argument("--s3", metavar="URL", help="an S3-compatible server to use in place of files")
arguments = parser.parse_args()
bucket = {"WAYMARK_S3_BUCKET": "waymark-benchmark", "AWS_ENDPOINT_URL": arguments.s3}

with installation(**bucket if arguments.s3 else {}) as home:
    from django.contrib.auth.models import User
    from django.core.files.storage import default_storage

    from memory import offloading
    from memory.rights import forgetting

    if arguments.s3 and not default_storage.bucket.creation_date:
        default_storage.bucket.create()
    rows: list[dict[str, object]] = []
    while len(json.dumps(rows, ensure_ascii=False).encode()) < SIZE:
        rows.append({"row": len(rows), "fare": "Эконом\r\n«Лайт» ✈", "price": f"{len(rows)}.00"})
    result = json.dumps(rows, ensure_ascii=False)

    client = User.objects.create_user("reader")
    preview, reference = offloading.shrink(result, client_id=client.pk)
    back = offloading.load(reference, client_id=client.pk)
    forgetting.erase(client.pk)
    print(f"Store: {default_storage.__class__.__name__}")
    print(f"{len(result.encode()):,} bytes left {count(preview)} tokens in the prompt")
    print(f"Identical on the way back: {back.encode() == result.encode()}")
    print(f"Files left after erasure: {len(default_storage.listdir('offloaded')[1])}")
