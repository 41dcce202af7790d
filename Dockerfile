FROM python:3.13-slim
COPY . /source
RUN pip install --no-cache-dir /source \
    && useradd --system shinpan \
    && install --directory --owner shinpan --mode 700 /data
USER shinpan
WORKDIR /data
VOLUME /data
ENV SHINPAN_DATABASE=/data/shinpan.db
ENTRYPOINT ["shinpan"]
CMD ["run"]
