# Build it from the project's root: docker build --file deploy/Dockerfile --tag mecatol .
FROM python:3.11-slim

WORKDIR /source
COPY requirements/run.lock .
RUN pip install --no-cache-dir --requirement run.lock

# Named one by one, so that neither .env nor a database gets into the image.
COPY pyproject.toml .
COPY bot bot
COPY data data
COPY engine engine
COPY render render
RUN pip install --no-cache-dir --no-deps --no-build-isolation . \
    && useradd --system mecatol \
    && install --directory --owner mecatol --mode 700 /games

USER mecatol
WORKDIR /games
VOLUME /games
ENTRYPOINT ["mecatol"]
