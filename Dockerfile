FROM python:3.13-slim

# `backup` needs a pg_dump as new as the server, which PostgreSQL's own packages provide.
RUN apt-get update \
 && apt-get install -y --no-install-recommends ca-certificates postgresql-common \
 && /usr/share/postgresql-common/pgdg/apt.postgresql.org.sh -y \
 && apt-get install -y --no-install-recommends postgresql-client-18 \
 && rm -rf /var/lib/apt/lists/*

COPY . /source
RUN --mount=type=cache,target=/root/.cache/pip \
    pip install --constraint /source/constraints.txt /source

RUN useradd --uid 1000 --create-home waymark && install -d -o waymark -m 700 /data
USER waymark
WORKDIR /data
ENV WAYMARK_HOME=/data WAYMARK_CACHE=/data/cache

EXPOSE 8000
ENTRYPOINT ["waymark"]
CMD ["serve", "web", "--host", "0.0.0.0"]
